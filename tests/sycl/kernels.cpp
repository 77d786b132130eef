// Launch shapes, kernel arguments, and programs.
#include "harness.hpp"

using sycl::bundle_state;

CASE(launch_in_three_dimensions) {
  sycl::queue queue;
  const sycl::range<3> global(4, 6, 10), local(2, 3, 5);
  Usm<size_t> ids(queue, global.size()), groups(queue, global.size());
  auto plain = queue.parallel_for(global, [ids = ids.get()](sycl::item<3> item) {
    ids[item.get_linear_id()] = item[0] * 10000 + item[1] * 100 + item[2];
  });
  auto grouped = queue.parallel_for(
      sycl::nd_range(global, local), [groups = groups.get()](sycl::nd_item<3> item) {
        groups[item.get_global_linear_id()] = item.get_group_linear_id();
      });
  CHECK_EACH(ids.read(plain), [](size_t i) { return i / 60 * 10000 + i / 10 % 6 * 100 + i % 10; });
  CHECK_EACH(groups.read(grouped),
             [](size_t i) { return i / 60 / 2 * 4 + i / 10 % 6 / 3 * 2 + i % 10 / 5; });
}

CASE(launch_sizes_change_between_launches) {
  auto queue = in_order_queue();
  const std::vector<size_t> sizes{1, 1024, 7, 1021, 1024, 96, 1, 4099};
  Usm<int> visits(queue, 4100);
  for (size_t size : sizes)
    queue.parallel_for(size, [visits = visits.get()](sycl::id<1> i) { visits[i]++; });
  CHECK_EACH(visits.read(), [&](size_t i) {
    return std::count_if(sizes.begin(), sizes.end(), [&](size_t size) { return i < size; });
  });
}

CASE(launch_offset_ends_with_its_launch) {
  auto queue = in_order_queue();
  Usm<int> visits(queue, 48);
  for (size_t offset : {32, 0}) {
    // Offsets are deprecated, and programs still use them.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
    sycl::nd_range<1> range(16, 8, offset);
#pragma clang diagnostic pop
    queue.parallel_for(
        range, [visits = visits.get()](sycl::nd_item<1> item) { visits[item.get_global_id(0)]++; });
  }
  CHECK_EACH(visits.read(), [](size_t i) { return i / 16 != 1; });
}

CASE(launch_with_a_bad_group_size_throws) {
  auto queue = in_order_queue();
  size_t limit = queue.get_device().get_info<sycl::info::device::max_work_group_size>();
  Usm<int> visits(queue, 2 * limit);
  auto accepted = [&](size_t global, size_t local) {
    try {
      queue.parallel_for(
          sycl::nd_range<1>(global, local),
          [visits = visits.get()](sycl::nd_item<1> item) { visits[item.get_global_id(0)]++; });
      return true;
    } catch (const sycl::exception &error) {
      CHECK(error.code() == sycl::errc::nd_range);
      return false;
    }
  };
  CHECK(!accepted(10, 3));
  CHECK(!accepted(2 * limit, 2 * limit));
  CHECK(accepted(8, 4));
  CHECK_EACH(visits.read(), [](size_t i) { return i < 8; });
}

CASE(arguments_of_many_sizes) {
  sycl::queue queue;
  Usm<int64_t> results(queue, 6);
  int8_t tiny = -3;
  uint16_t small = 60000;
  int64_t large = int64_t{1} << 40;
  float real = 2.5f;
  std::array<int, 200> array;
  std::iota(array.begin(), array.end(), 1);
  int *null = nullptr;
  auto done = queue.single_task([=, out = results.get()] {
    out[0] = tiny, out[1] = small, out[2] = large, out[3] = real * 4, out[4] = null == nullptr;
    for (int value : array) out[5] += value;
  });
  const int64_t expected[] = {-3, 60000, large, 10, 1, 20100};
  CHECK_EACH(results.read(done), [&](size_t i) { return expected[i]; });
}

CASE(local_memory_of_changing_size) {
  constexpr size_t count = 512;
  sycl::queue queue;
  Usm<size_t> reversed(queue, count);
  for (size_t group : {8, 128, 32}) {
    auto done = queue.submit([&](sycl::handler &handler) {
      sycl::local_accessor<uint8_t> low(group, handler);
      sycl::local_accessor<size_t> high(group, handler);
      handler.parallel_for(sycl::nd_range<1>(count, group),
                           [=, out = reversed.get()](sycl::nd_item<1> item) {
                             size_t id = item.get_global_id(0), here = item.get_local_id(0);
                             low[here] = id % 16, high[here] = id / 16;
                             sycl::group_barrier(item.get_group());
                             out[id] = high[group - 1 - here] * 16 + low[group - 1 - here];
                           });
    });
    CHECK_EACH(reversed.read(done), [&](size_t i) { return i ^ (group - 1); });
  }
}

CASE(reductions) {
  constexpr size_t count = 100000;
  sycl::queue queue;
  Usm<int64_t> sum(queue, 1);
  auto summed = queue.parallel_for(sycl::range(count), sycl::reduction(sum.get(), sycl::plus<>()),
                                   [](sycl::id<1> i, auto &total) { total += i[0]; });
  CHECK_RESULT(sum.read(summed)[0] == count * (count - 1) / 2);

  int largest = 0, smallest = 5000;
  {
    sycl::buffer<int> high(&largest, 1), low(&smallest, 1);
    queue.submit([&](sycl::handler &handler) {
      handler.parallel_for(sycl::nd_range<1>(4096, 64),
                           sycl::reduction(high, handler, sycl::maximum<>()),
                           sycl::reduction(low, handler, sycl::minimum<>()),
                           [](sycl::nd_item<1> item, auto &high, auto &low) {
                             int value = 3 + item.get_global_id(0) * 7 % 4096;
                             high.combine(value), low.combine(value);
                           });
    });
  }
  CHECK_RESULT(largest == 4098 && smallest == 3);
}

CASE(atomics_and_group_algorithms) {
  sycl::queue queue;
  Usm<int> totals(queue, 2);
  auto done = queue.parallel_for(sycl::nd_range<1>(1024, 64), [totals = totals.get()](
                                                                  sycl::nd_item<1> item) {
    using Atomic = sycl::atomic_ref<int, sycl::memory_order::relaxed, sycl::memory_scope::device>;
    int in_group = sycl::reduce_over_group(item.get_group(), 2, sycl::plus<>());
    int in_sub_group = sycl::reduce_over_group(item.get_sub_group(), 1, sycl::plus<>());
    if (item.get_group().leader()) Atomic{totals[0]} += in_group;
    if (item.get_sub_group().leader()) Atomic{totals[1]} += in_sub_group;
  });
  CHECK_EACH(totals.read(done), [](size_t i) { return 2048 >> i; });
}

struct Line {
  int slope;
  int16_t offset;
};
constexpr sycl::specialization_id<int64_t> factor(3);
constexpr sycl::specialization_id<Line> line(Line{1, 0});

CASE(specialization_constants) {
  sycl::queue queue;
  Usm<int64_t> result(queue, 1);
  auto evaluate = [&](auto specialize) {
    auto done = queue.submit([&](sycl::handler &handler) {
      specialize(handler);
      handler.single_task([out = result.get()](sycl::kernel_handler kernel) {
        Line chosen = kernel.get_specialization_constant<line>();
        *out = kernel.get_specialization_constant<factor>() * chosen.slope + chosen.offset;
      });
    });
    return result.read(done)[0];
  };
  auto defaults = evaluate([](sycl::handler &) {});
  CHECK_RESULT(defaults == 3);
  for (int value : {10, 20}) {
    auto specialized = evaluate([&](sycl::handler &handler) {
      handler.set_specialization_constant<factor>(value);
      handler.set_specialization_constant<line>({5, -2});
    });
    CHECK_RESULT(specialized == 5 * value - 2);
  }
}

class Squares;
using Executable = sycl::kernel_bundle<bundle_state::executable>;

static auto squares_source(sycl::queue &queue) {
  return sycl::get_kernel_bundle<bundle_state::input>(queue.get_context(),
                                                      {sycl::get_kernel_id<Squares>()});
}

static void check_squares(sycl::queue &queue, const Executable &bundle) {
  Usm<size_t> squares(queue, 64);
  auto done = queue.submit([&](sycl::handler &handler) {
    handler.use_kernel_bundle(bundle);
    handler.parallel_for<Squares>(sycl::nd_range<1>(64, 16),
                                  [out = squares.get()](sycl::nd_item<1> item) {
                                    size_t i = item.get_global_id(0);
                                    out[i] = i * i;
                                  });
  });
  CHECK_EACH(squares.read(done), [](size_t i) { return i * i; });
}

CASE(bundle_build) {
  sycl::queue queue;
  check_squares(queue, sycl::build(squares_source(queue)));
}

CASE(bundle_compile_and_link) {
  sycl::queue queue;
  check_squares(queue, sycl::link(sycl::compile(squares_source(queue))));
}

CASE(bundle_kernel_queries) {
  namespace info = sycl::info::kernel_device_specific;
  sycl::queue queue;
  auto device = queue.get_device();
  auto kernel = sycl::build(squares_source(queue)).get_kernel<Squares>();
  CHECK(kernel.get_info<sycl::info::kernel::context>() == queue.get_context());
  size_t group = kernel.get_info<info::work_group_size>(device);
  CHECK(group >= 16 && group <= device.get_info<sycl::info::device::max_work_group_size>());
  CHECK(kernel.get_info<info::preferred_work_group_size_multiple>(device) > 0);
  CHECK(kernel.get_info<info::max_sub_group_size>(device) > 0);
  CHECK(kernel.get_info<info::compile_work_group_size>(device).size() == 0);
}

// Each item takes the value that its mirror image, in the other half of the launch, wrote.
struct Mirror {
  size_t *written, *taken;
  void operator()(sycl::nd_item<1> item) const {
    size_t i = item.get_global_id(0);
    written[i] = i * i;
    sycl::group_barrier(item.ext_oneapi_get_root_group());
    taken[i] = written[item.get_global_range(0) - 1 - i];
  }
  auto get(experimental::properties_tag) const {
    return experimental::properties{experimental::use_root_sync};
  }
};

CASE(root_group_of_as_many_groups_as_fit) {
  sycl::queue queue;
  auto id = sycl::get_kernel_id<Mirror>();
  auto bundle = sycl::get_kernel_bundle<sycl::bundle_state::executable>(queue.get_context(), {id});
  using Most = experimental::info::kernel_queue_specific::max_num_work_groups;
  size_t groups = bundle.get_kernel(id).ext_oneapi_get_info<Most>(queue, sycl::range(32), 0);
  CHECK(groups > 0);
  size_t count = groups * 32;
  Usm<size_t> written(queue, count), taken(queue, count);
  auto done = queue.parallel_for(sycl::nd_range<1>(count, 32), Mirror{written.get(), taken.get()});
  CHECK_EACH(taken.read(done), [&](size_t i) { return (count - 1 - i) * (count - 1 - i); });
}
