// Unified shared memory and buffers.
#include "harness.hpp"

#include <array>
#include <memory>

using sycl::usm::alloc;

static constexpr alloc KINDS[] = {alloc::device, alloc::host, alloc::shared};

template <class T> static std::vector<T> counting(size_t count) {
  std::vector<T> values(count);
  std::iota(values.begin(), values.end(), T{});
  return values;
}

CASE(usm_vector_add) {
  constexpr size_t count = 10007;
  sycl::queue queue;
  auto input = counting<int>(count);
  for (alloc kind : KINDS) {
    Usm<int> a(queue, count, kind), b(queue, count, kind), sum(queue, count, kind);
    std::vector inputs{queue.copy(input.data(), a.get(), count), queue.fill(b.get(), 7, count)};
    auto added = queue.parallel_for(
        count, inputs,
        [a = a.get(), b = b.get(), sum = sum.get()](sycl::id<1> i) { sum[i] = a[i] + b[i]; });
    CHECK_EACH(sum.read(added), [](size_t i) { return i + 7; });
  }
}

CASE(usm_pointer_queries) {
  sycl::queue queue;
  auto context = queue.get_context();
  for (alloc kind : KINDS) {
    Usm<char> bytes(queue, 1000, kind);
    CHECK(sycl::get_pointer_type(bytes.get(), context) == kind);
    CHECK(sycl::get_pointer_type(bytes.get() + 999, context) == kind);
    CHECK(sycl::get_pointer_device(bytes.get() + 1, context) == queue.get_device());
  }
  int on_stack = 0;
  CHECK(sycl::get_pointer_type(&on_stack, context) == alloc::unknown);
}

CASE(usm_alignment) {
  sycl::queue queue;
  for (alloc kind : KINDS)
    for (size_t alignment : {8, 64, 256, 4096, 65536}) {
      // The first allocation may be aligned by luck.
      std::array<void *, 3> live;
      for (auto &pointer : live) {
        pointer = sycl::aligned_alloc(alignment, 24, queue, kind);
        CHECK(pointer && reinterpret_cast<uintptr_t>(pointer) % alignment == 0);
      }
      for (auto pointer : live) sycl::free(pointer, queue);
    }
}

CASE(usm_impossible_size_gives_null) {
  sycl::queue queue;
  CHECK(sycl::malloc_device(size_t{1} << 56, queue) == nullptr);
}

CASE(usm_live_allocations_do_not_overlap) {
  auto queue = in_order_queue();
  std::vector<std::unique_ptr<Usm<uint8_t>>> slots(24);
  for (size_t round = 0; round < 96; round++) {
    size_t slot = round * 7 % slots.size(), size = 1 + (size_t{37} << round % 15);
    slots[slot] = std::make_unique<Usm<uint8_t>>(queue, size);
    queue.memset(slots[slot]->get(), slot + 1, size).wait();
  }
  for (size_t slot = 0; slot < slots.size(); slot++)
    CHECK_EACH(slots[slot]->read(), [&](size_t) { return slot + 1; });
}

CASE(usm_shared_alternates_between_host_and_device) {
  constexpr size_t count = 5000;
  auto queue = in_order_queue();
  Usm<int> shared(queue, count, alloc::shared);
  int *values = shared.get();
  for (int round = 0; round < 4; round++) {
    for (size_t i = 0; i < count; i++) values[i] += 1;
    if (round % 2) queue.prefetch(values, count * sizeof(int));
    queue.mem_advise(values, count * sizeof(int), 0);
    queue.parallel_for(count, [=](sycl::id<1> i) { values[i] *= 2; });
    queue.wait();
  }
  CHECK_EACH(sycl::span<int>(values, count), [](size_t) { return 30; });
}

CASE(usm_reached_only_through_a_stored_pointer) {
  auto queue = in_order_queue();
  Usm<int *> table(queue, std::size(KINDS), alloc::host);
  Usm<int> device(queue, 1), host(queue, 1, alloc::host), shared(queue, 1, alloc::shared);
  int **pointers = table.get();
  pointers[0] = device.get(), pointers[1] = host.get(), pointers[2] = shared.get();
  *shared.get() = 100;
  queue.parallel_for(3, [=](sycl::id<1> i) { *pointers[i] += i + 1; }).wait();
  CHECK_RESULT(device.read()[0] == 1 && *host.get() == 2 && *shared.get() == 103);
}

CASE(usm_copies_between_all_kinds) {
  constexpr size_t size = 70001;
  auto queue = in_order_queue();
  auto input = counting<uint8_t>(size);
  for (alloc from : KINDS)
    for (alloc to : KINDS) {
      Usm<uint8_t> source(queue, size, from), target(queue, size, to);
      queue.memcpy(source.get(), input.data(), size);
      queue.memcpy(target.get() + 1, source.get() + 4, size - 4);
      CHECK_EACH(target.read(), [](size_t i) { return i >= 1 && i < size - 3 ? i + 3 : 0; });
    }
}

// On Level Zero the headers turn `fill` into a kernel, so only this private method passes a long
// pattern to the adapter. An explicit instantiation is allowed to name it.
using FillMethod = void (sycl::handler::*)(void *, const void *, size_t, size_t);
FillMethod adapter_fill();
template <FillMethod Method> struct Expose {
  friend FillMethod adapter_fill() { return Method; }
};
template struct Expose<&sycl::handler::fill_impl>;

static void fill_with_patterns(std::initializer_list<size_t> sizes) {
  for (auto queue : {sycl::queue{}, in_order_queue()})
    for (size_t size : sizes)
      for (size_t repeats : {1, 2, 37, 301}) {
        auto pattern = counting<uint8_t>(size);
        for (auto &byte : pattern) byte = 1 + byte % 251;
        // One element on each side must stay untouched.
        Usm<uint8_t> bytes(queue, (repeats + 2) * size);
        auto filled = queue.submit([&](sycl::handler &handler) {
          (handler.*adapter_fill())(bytes.get() + size, pattern.data(), size, repeats);
        });
        CHECK_EACH(bytes.read(filled), [&](size_t i) {
          return i >= size && i < (repeats + 1) * size ? pattern[i % size] : 0;
        });
      }
}

CASE(usm_fill_power_of_two_patterns) { fill_with_patterns({1, 2, 4, 8, 16, 128}); }

// Level Zero itself fills only patterns whose size is a power of two.
CASE(usm_fill_odd_patterns) { fill_with_patterns({3, 5, 7, 12, 24, 100}); }

CASE(usm_2d_copy_and_fill) {
  constexpr size_t width = 13, height = 9, source_pitch = 20, pitch = 17;
  auto queue = in_order_queue();
  auto input = counting<int>(source_pitch * height);
  Usm<int> source(queue, input.size()), target(queue, pitch * height);
  auto inside = [](size_t i) { return i % pitch < width; };
  auto copied = [&](size_t i) { return inside(i) ? i / pitch * source_pitch + i % pitch : 0; };

  queue.ext_oneapi_copy2d(input.data(), source_pitch, target.get(), pitch, width, height);
  CHECK_EACH(target.read(), copied);

  queue.ext_oneapi_fill2d(target.get(), pitch, 42, width, height);
  CHECK_EACH(target.read(), [&](size_t i) { return inside(i) ? 42 : 0; });

  queue.copy(input.data(), source.get(), input.size());
  queue.ext_oneapi_copy2d(source.get(), source_pitch, target.get(), pitch, width, height);
  CHECK_EACH(target.read(), copied);

  queue.ext_oneapi_memset2d(target.get(), pitch * sizeof(int), 1, width * sizeof(int), height);
  CHECK_EACH(target.read(), [&](size_t i) { return inside(i) ? 0x01010101 : 0; });
}

static void add_to_buffer(sycl::queue &queue, sycl::buffer<int> &buffer, int amount) {
  queue.submit([&](sycl::handler &handler) {
    sycl::accessor values(buffer, handler);
    handler.parallel_for(buffer.get_range(), [=](sycl::id<1> i) { values[i] += amount; });
  });
}

CASE(buffer_writes_back_when_destroyed) {
  sycl::queue queue;
  for (bool use_host_pointer : {false, true}) {
    auto values = counting<int>(3001);
    {
      sycl::property_list in_place{sycl::property::buffer::use_host_ptr{}};
      sycl::buffer buffer(values, use_host_pointer ? in_place : sycl::property_list{});
      for (int amount : {1, 10, 100}) add_to_buffer(queue, buffer, amount);
    }
    CHECK_EACH(values, [](size_t i) { return i + 111; });
  }
}

CASE(buffer_host_accessors_between_kernels) {
  sycl::queue queue;
  sycl::buffer<int> buffer(1000);
  {
    sycl::host_accessor values(buffer, sycl::write_only, sycl::no_init);
    std::iota(values.begin(), values.end(), 0);
  }
  for (int round = 0; round < 3; round++) {
    add_to_buffer(queue, buffer, 1);
    for (int &value : sycl::host_accessor(buffer)) value *= 2;
  }
  CHECK_EACH(sycl::host_accessor(buffer, sycl::read_only), [](size_t i) { return 8 * i + 14; });
}

CASE(buffer_sub_buffers) {
  sycl::queue queue;
  size_t part = queue.get_device().get_info<sycl::info::device::mem_base_addr_align>() * 8;
  std::vector<int> values(4 * part);
  {
    sycl::buffer whole(values);
    sycl::buffer<int> second(whole, part, part), fourth(whole, 3 * part, part);
    add_to_buffer(queue, whole, 1);
    add_to_buffer(queue, second, 10);
    add_to_buffer(queue, fourth, 100);
    CHECK_EACH(sycl::host_accessor(second, sycl::read_only), [](size_t) { return 11; });
  }
  CHECK_EACH(values, [&](size_t i) { return std::array{1, 11, 1, 101}[i / part]; });
}

CASE(buffer_moves_between_contexts) {
  sycl::device device;
  sycl::queue first(sycl::context{device}, device), second(sycl::context{device}, device);
  auto values = counting<int>(500);
  {
    sycl::buffer buffer(values);
    add_to_buffer(first, buffer, 1);
    add_to_buffer(second, buffer, 10);
    add_to_buffer(first, buffer, 100);
  }
  CHECK_EACH(values, [](size_t i) { return i + 111; });
}

CASE(buffer_fill_and_copy_of_ranges) {
  sycl::queue queue;
  auto input = counting<int>(100);
  std::vector<int> output(100);
  {
    sycl::buffer source(input), target(output);
    queue.submit([&](sycl::handler &handler) {
      handler.fill(sycl::accessor(target, handler, sycl::range(30), sycl::id(5)), -1);
    });
    queue.submit([&](sycl::handler &handler) {
      handler.copy(sycl::accessor(source, handler, sycl::range(20), sycl::id(3), sycl::read_only),
                   sycl::accessor(target, handler, sycl::range(20), sycl::id(50)));
    });
  }
  CHECK_EACH(output, [](int i) { return i >= 5 && i < 35 ? -1 : i >= 50 && i < 70 ? i - 47 : 0; });
}

CASE(buffer_copies_of_boxes) {
  sycl::queue queue;
  const sycl::range<3> whole(5, 6, 7), box(2, 3, 4);
  const sycl::id<3> first_corner(1, 2, 3), second_corner(3, 1, 2);
  auto input = counting<int>(box.size());
  std::vector<int> zeros(whole.size()), placed(whole.size()), output(box.size());
  {
    sycl::buffer<int, 3> first(zeros.data(), whole), second(placed.data(), whole);
    queue.submit([&](sycl::handler &handler) {
      handler.copy(input.data(), sycl::accessor(first, handler, box, first_corner));
    });
    queue.submit([&](sycl::handler &handler) {
      handler.copy(sycl::accessor(first, handler, box, first_corner, sycl::read_only),
                   sycl::accessor(second, handler, box, second_corner));
    });
    queue.submit([&](sycl::handler &handler) {
      handler.copy(sycl::accessor(second, handler, box, second_corner, sycl::read_only),
                   output.data());
    });
    queue.wait();
  }
  CHECK_EACH(output, [](size_t i) { return i; });
  CHECK_EACH(placed, [](size_t i) {
    // Outside the box, a coordinate is too large or wraps around.
    size_t z = i / 42 - 3, y = i / 7 % 6 - 1, x = i % 7 - 2;
    return z < 2 && y < 3 && x < 4 ? z * 12 + y * 4 + x : 0;
  });
}

// The runtime maps such a buffer for the host, where it would copy another.
CASE(buffer_in_pinned_memory_goes_back_and_forth) {
  sycl::queue queue;
  sycl::buffer<uint32_t> buffer(WORDS,
                                {sycl::ext::oneapi::property::buffer::use_pinned_host_memory{}});
  queue.submit([&](sycl::handler &handler) {
    handler.fill(sycl::accessor(buffer, handler, sycl::write_only), 0u);
  });
  for (uint32_t step = 0; step < 6; step += 2) {
    mix_on_host(&sycl::host_accessor(buffer)[0], step);
    queue.submit([&](sycl::handler &handler) {
      sycl::accessor words(buffer, handler);
      handler.parallel_for(WORDS, [=](sycl::id<1> i) { words[i] = mix(words[i], step + 1); });
    });
  }
  CHECK_EACH(sycl::host_accessor(buffer, sycl::read_only), mixed(6));
}
