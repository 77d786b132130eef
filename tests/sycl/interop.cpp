// Native handles, used as oneMKL uses them: by calling Level Zero directly.
#include "harness.hpp"

#include <dlfcn.h>
#include <level_zero/ze_api.h>
#include <sycl/ext/oneapi/backend/level_zero.hpp>

using sycl::bundle_state;
using sycl::usm::alloc;

static constexpr auto ZE = sycl::backend::ext_oneapi_level_zero;
static constexpr auto KEEP = sycl::ext::oneapi::level_zero::ownership::keep;
static constexpr auto TRANSFER = sycl::ext::oneapi::level_zero::ownership::transfer;

static void *loader_symbol(const char *name) {
  static void *loader = dlopen("libze_loader.so.1", RTLD_NOW);
  CHECK(loader);
  void *symbol = dlsym(loader, name);
  CHECK(symbol);
  return symbol;
}

#define CALL(function, ...)                                                                        \
  CHECK(reinterpret_cast<decltype(&function)>(loader_symbol(#function))(__VA_ARGS__) ==            \
        ZE_RESULT_SUCCESS)

template <class Struct> static Struct tagged(ze_structure_type_t type) {
  Struct value{};
  value.stype = type;
  return value;
}

template <class Object> static auto native(const Object &object) {
  return sycl::get_native<ZE>(object);
}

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
  sycl::queue queue({sycl::property::queue::in_order{},
                     sycl::ext::intel::property::queue::immediate_command_list{}});
  Usm<int> values(queue, COUNT), copy(queue, COUNT, alloc::host);
  auto list = std::get<ze_command_list_handle_t>(native(queue));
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
