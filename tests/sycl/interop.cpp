// Native handles, used as oneMKL uses them: by calling Level Zero directly.
#include "native.hpp"

using sycl::bundle_state;
using sycl::usm::alloc;

struct Increment {
  int *values;
  void operator()(sycl::nd_item<1> item) const { values[item.get_global_id(0)]++; }
};
static constexpr size_t COUNT = 64;
static const sycl::nd_range<1> ALL(COUNT, 16);

static void *native_memory(const sycl::context &context) {
  auto desc = tagged<ze_device_mem_alloc_desc_t>(ZE_STRUCTURE_TYPE_DEVICE_MEM_ALLOC_DESC);
  void *memory;
  CALL(zeMemAllocDevice, native(context), &desc, COUNT * sizeof(int), 64,
       native(context.get_devices()[0]), &memory);
  return memory;
}

CASE(interop_platform_and_device_round_trip) {
  sycl::device device;
  auto properties = tagged<ze_device_properties_t>(ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES);
  CALL(zeDeviceGetProperties, native(device), &properties);
  CHECK(properties.name == device.get_info<sycl::info::device::name>());
  CHECK(sycl::make_platform<ZE>(native(device.get_platform())) == device.get_platform());
  CHECK(sycl::make_device<ZE>(native(device)) == device);
}

CASE(interop_imported_context_and_memory) {
  sycl::device device;
  auto context_desc = tagged<ze_context_desc_t>(ZE_STRUCTURE_TYPE_CONTEXT_DESC);
  ze_context_handle_t handle;
  CALL(zeContextCreate, native(device.get_platform()), &context_desc, &handle);
  auto context = sycl::make_context<ZE>({handle, {device}, TRANSFER});
  CHECK(native(context) == handle);

  void *memory = native_memory(context);
  CHECK(sycl::get_pointer_type(memory, context) == alloc::device);

  sycl::queue queue(context, device, sycl::property::queue::in_order{});
  std::vector<int> values(COUNT);
  queue.fill(memory, 4, COUNT);
  queue.parallel_for(ALL, Increment{static_cast<int *>(memory)});
  queue.memcpy(values.data(), memory, COUNT * sizeof(int));
  queue.wait();
  CALL(zeMemFree, handle, memory);
  CHECK_EACH(values, [](size_t) { return 5; });
}

CASE(interop_exported_queue_keeps_order) {
  auto queue = immediate_queue();
  Usm<int> values(queue, COUNT), copy(queue, COUNT, alloc::host);
  auto list = native_list(queue);
  for (int launch = 0; launch < 50; launch++) queue.parallel_for(ALL, Increment{values.get()});
  CALL(zeCommandListAppendBarrier, list, nullptr, 0, nullptr);
  CALL(zeCommandListAppendMemoryCopy, list, copy.get(), values.get(), COUNT * sizeof(int), nullptr,
       0, nullptr);
  CALL(zeCommandListHostSynchronize, list, UINT64_MAX);
  CHECK_EACH(sycl::span<int>(copy.get(), COUNT), [](size_t) { return 50; });
  queue.wait();
}

CASE(interop_imported_queue) {
  sycl::queue owner;
  auto context = owner.get_context();
  auto device = owner.get_device();
  auto desc = tagged<ze_command_queue_desc_t>(ZE_STRUCTURE_TYPE_COMMAND_QUEUE_DESC);
  desc.flags = ZE_COMMAND_QUEUE_FLAG_IN_ORDER;
  desc.mode = ZE_COMMAND_QUEUE_MODE_ASYNCHRONOUS;
  ze_command_list_handle_t list;
  CALL(zeCommandListCreateImmediate, native(context), native(device), &desc, &list);
  Usm<int> values(owner, COUNT, alloc::host);
  {
    auto queue =
        sycl::make_queue<ZE>({list, device, KEEP, sycl::property::queue::in_order{}}, context);
    for (int launch = 0; launch < 50; launch++) queue.parallel_for(ALL, Increment{values.get()});
    CALL(zeCommandListHostSynchronize, list, UINT64_MAX);
    CHECK_EACH(sycl::span<int>(values.get(), COUNT), [](size_t) { return 50; });
    queue.wait();
  }
  CALL(zeCommandListDestroy, list);
}

static void run_on_a_command_queue(sycl::ext::oneapi::level_zero::ownership ownership) {
  auto owner = in_order_queue();
  auto context = owner.get_context();
  auto device = owner.get_device();
  auto desc = tagged<ze_command_queue_desc_t>(ZE_STRUCTURE_TYPE_COMMAND_QUEUE_DESC);
  desc.mode = ZE_COMMAND_QUEUE_MODE_ASYNCHRONOUS;
  ze_command_queue_handle_t handle;
  CALL(zeCommandQueueCreate, native(context), native(device), &desc, &handle);
  Usm<uint32_t> state(owner, WORDS), copy(owner, WORDS);
  {
    auto queue = sycl::make_queue<ZE>(
        {handle, device, ownership, sycl::property::queue::in_order{}}, context);
    CHECK(std::get<ze_command_queue_handle_t>(native(queue)) == handle);
    queue.ext_oneapi_submit_barrier({mix_steps(owner, state.get(), 0, 10)});
    mix_steps(queue, state.get(), 10, 20);
    queue.copy(state.get(), copy.get(), WORDS);
    auto last = mix_steps(queue, copy.get(), 20, 30);
    CHECK_EACH(copy.read(last), mixed(30));
    queue.wait_and_throw();
  }
  // The strict driver reports a queue that is destroyed twice, or not at all.
  if (ownership == KEEP) CALL(zeCommandQueueDestroy, handle);
}

CASE(interop_borrowed_command_queue) { run_on_a_command_queue(KEEP); }
CASE(interop_owned_command_queue) { run_on_a_command_queue(TRANSFER); }

// Ten steps on `from`, a native copy to `to`, and ten more steps there.
static sycl::event steps_around_a_native_copy(sycl::queue &queue, uint32_t *from, uint32_t *to) {
  mix_steps(queue, from, 0, 10);
  queue.submit([&](sycl::handler &handler) {
    handler.ext_codeplay_enqueue_native_command([=](sycl::interop_handle interop) {
      bool in_graph = interop.ext_codeplay_has_graph();
      append_copy(in_graph ? interop.ext_codeplay_get_native_graph<ZE>() : native_list(queue), from,
                  to);
    });
  });
  return mix_steps(queue, to, 10, 20);
}

CASE(native_command_in_a_queue) {
  auto queue = immediate_queue();
  Usm<uint32_t> state(queue, WORDS), copy(queue, WORDS);
  CHECK_EACH(copy.read(steps_around_a_native_copy(queue, state.get(), copy.get())), mixed(20));
}

CASE(native_command_in_a_graph) {
  auto queue = immediate_queue();
  Usm<uint32_t> state(queue, WORDS), copy(queue, WORDS);
  experimental::command_graph graph(queue);
  graph.begin_recording(queue);
  queue.memset(state.get(), 0, WORDS * sizeof(uint32_t));
  steps_around_a_native_copy(queue, state.get(), copy.get());
  graph.end_recording();
  auto executable = graph.finalize();
  CHECK_EACH(copy.read(), mixed(0));
  for (int round = 0; round < 3; round++) queue.ext_oneapi_graph(executable);
  CHECK_EACH(copy.read(), mixed(20));
}

CASE(interop_exported_event) {
  auto queue = in_order_queue();
  Usm<int> values(queue, COUNT, alloc::host);
  sycl::event last;
  for (int launch = 0; launch < 50; launch++)
    last = queue.parallel_for(ALL, Increment{values.get()});
  CALL(zeEventHostSynchronize, native(last), UINT64_MAX);
  CHECK_EACH(sycl::span<int>(values.get(), COUNT), [](size_t) { return 50; });
  queue.wait();
}

CASE(interop_imported_event_gates_a_kernel) {
  auto queue = in_order_queue();
  auto context = queue.get_context();
  auto pool_desc = tagged<ze_event_pool_desc_t>(ZE_STRUCTURE_TYPE_EVENT_POOL_DESC);
  pool_desc.flags = ZE_EVENT_POOL_FLAG_HOST_VISIBLE;
  pool_desc.count = 1;
  ze_event_pool_handle_t pool;
  CALL(zeEventPoolCreate, native(context), &pool_desc, 0, nullptr, &pool);
  auto event_desc = tagged<ze_event_desc_t>(ZE_STRUCTURE_TYPE_EVENT_DESC);
  event_desc.signal = event_desc.wait = ZE_EVENT_SCOPE_FLAG_HOST;
  ze_event_handle_t gate;
  CALL(zeEventCreate, pool, &event_desc, &gate);

  Usm<int> values(queue, COUNT, alloc::host);
  // The first launch builds the kernel, which must not happen behind the gate.
  queue.parallel_for(ALL, Increment{values.get()}).wait();
  auto imported = sycl::make_event<ZE>({gate, KEEP}, context);
  queue.parallel_for(ALL, imported, Increment{values.get()});
  std::fill_n(values.get(), COUNT, 10);
  CALL(zeEventHostSignal, gate);
  queue.wait();
  CHECK_EACH(sycl::span<int>(values.get(), COUNT), [](size_t) { return 11; });
  // The event and its pool stay: the runtime may look at a dependency until the process ends.
}

CASE(interop_buffer_over_native_memory) {
  sycl::queue queue;
  void *memory = native_memory(queue.get_context());
  queue.fill(memory, 6, COUNT).wait();
  auto buffer = sycl::make_buffer<ZE, int>({memory, TRANSFER}, queue.get_context());
  // A driver may report the size rounded up.
  CHECK(buffer.size() >= COUNT);
  void *seen = nullptr;
  std::vector<int> values(COUNT);
  queue.submit([&](sycl::handler &handler) {
    sycl::accessor access(buffer, handler, sycl::read_only);
    handler.host_task(
        [=, &seen](sycl::interop_handle interop) { seen = interop.get_native_mem<ZE>(access); });
  });
  queue.submit([&](sycl::handler &handler) {
    handler.copy(sycl::accessor(buffer, handler, sycl::range(COUNT), sycl::read_only),
                 values.data());
  });
  queue.wait();
  CHECK(seen == memory);
  CHECK_EACH(values, [](size_t) { return 6; });
}

CASE(interop_module_and_kernel_round_trip) {
  sycl::queue queue;
  auto context = queue.get_context();
  auto id = sycl::get_kernel_id<Increment>();
  auto built = sycl::get_kernel_bundle<bundle_state::executable>(context, {id});
  auto modules = native(built);
  CHECK(modules.size() == 1);
  size_t name_size = 0;
  CALL(zeKernelGetName, native(built.get_kernel(id)), &name_size, nullptr);
  CHECK(name_size == std::string(id.get_name()).size() + 1);

  auto desc = tagged<ze_kernel_desc_t>(ZE_STRUCTURE_TYPE_KERNEL_DESC);
  desc.pKernelName = id.get_name();
  ze_kernel_handle_t handle;
  CALL(zeKernelCreate, modules[0], &desc, &handle);
  auto bundle = sycl::make_kernel_bundle<ZE, bundle_state::executable>({modules[0], KEEP}, context);
  auto kernel = sycl::make_kernel<ZE>({bundle, handle, TRANSFER}, context);
  CHECK(kernel.get_info<sycl::info::kernel::num_args>() == 1);

  Usm<int> values(queue, COUNT);
  auto done = queue.submit([&](sycl::handler &handler) {
    handler.set_args(values.get());
    handler.parallel_for(ALL, kernel);
  });
  CHECK_EACH(values.read(done), [](size_t) { return 1; });
}

// A second image over the same handle must find what a kernel wrote through the first.
CASE(interop_image_over_a_native_image) {
  sycl::queue queue;
  auto context = queue.get_context();
  // The cases of images check which devices may lack them.
  if (!queue.get_device().has(sycl::aspect::ext_intel_legacy_image)) return;
  auto desc = tagged<ze_image_desc_t>(ZE_STRUCTURE_TYPE_IMAGE_DESC);
  desc.flags = ZE_IMAGE_FLAG_KERNEL_WRITE;
  desc.type = ZE_IMAGE_TYPE_2D;
  desc.format = {ZE_IMAGE_FORMAT_LAYOUT_32_32_32_32, ZE_IMAGE_FORMAT_TYPE_SINT,
                 ZE_IMAGE_FORMAT_SWIZZLE_R,          ZE_IMAGE_FORMAT_SWIZZLE_G,
                 ZE_IMAGE_FORMAT_SWIZZLE_B,          ZE_IMAGE_FORMAT_SWIZZLE_A};
  desc.width = desc.height = 4;
  desc.depth = 1;
  ze_image_handle_t handle;
  CALL(zeImageCreate, native(context), native(queue.get_device()), &desc, &handle);
  sycl::range<2> size{4, 4};
  auto order = sycl::image_channel_order::rgba;
  auto type = sycl::image_channel_type::signed_int32;
  std::vector<int> input(size.size() * 4), output(input.size());
  std::iota(input.begin(), input.end(), 0);
  auto triple = [&](sycl::image<2> from, sycl::image<2> to) {
    queue.submit([&](sycl::handler &handler) {
      auto in = from.get_access<sycl::int4, sycl::access::mode::read>(handler);
      auto out = to.get_access<sycl::int4, sycl::access::mode::write>(handler);
      handler.parallel_for(
          size, [=](sycl::item<2> item) [[sycl::device_has(sycl::aspect::ext_intel_legacy_image)]] {
            sycl::int2 place{int(item[0]), int(item[1])};
            out.write(place, in.read(place) * 3);
          });
    });
    queue.wait_and_throw();
  };
  triple({input.data(), order, type, size},
         sycl::make_image<ZE, 2>({handle, order, type, size, KEEP}, context));
  triple(sycl::make_image<ZE, 2>({handle, order, type, size, TRANSFER}, context),
         {output.data(), order, type, size});
  CHECK_EACH(output, [](size_t i) { return i * 9; });
}
