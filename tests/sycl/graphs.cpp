// SYCL graphs, which the runtime builds on command buffers.
#include "harness.hpp"

namespace experimental = sycl::ext::oneapi::experimental;

CASE(graph_runs_each_time_that_it_is_submitted) {
  auto queue = in_order_queue();
  Usm<uint32_t> state(queue, 64);
  uint32_t *values = state.get();
  experimental::command_graph graph(queue);
  graph.begin_recording(queue);
  for (uint32_t step = 0; step < 20; step++)
    queue.parallel_for(64, [=](sycl::id<1> i) { values[i] = mix(values[i], step); });
  graph.end_recording();
  CHECK_EACH(state.read(), [](size_t) { return 0; });

  auto executable = graph.finalize();
  uint32_t expected = 0;
  for (int round = 0; round < 10; round++) {
    queue.ext_oneapi_graph(executable);
    for (uint32_t step = 0; step < 20; step++) expected = mix(expected, step);
  }
  CHECK_EACH(state.read(), [=](size_t) { return expected; });
}

CASE(graph_branches_join_and_see_fresh_host_memory) {
  sycl::queue queue;
  Usm<int> left(queue, 16), right(queue, 16);
  int *a = left.get(), *b = right.get();
  std::vector<int> input(16), output(16);
  experimental::command_graph graph(queue);
  auto upload = graph.add([&](sycl::handler &h) { h.copy(input.data(), a, 16); });
  auto clear = graph.add([&](sycl::handler &h) { h.memset(b, 1, 16 * sizeof(int)); });
  auto sum = graph.add([&](sycl::handler &h) { h.parallel_for(16, [=](sycl::id<1> i) { b[i] += a[i]; }); },
                       {experimental::property::node::depends_on(upload, clear)});
  graph.add([&](sycl::handler &h) { h.copy(b, output.data(), 16); },
            {experimental::property::node::depends_on(sum)});
  auto executable = graph.finalize();
  for (int round = 1; round <= 3; round++) {
    std::fill(input.begin(), input.end(), round);
    queue.ext_oneapi_graph(executable).wait_and_throw();
    CHECK_EACH(output, [=](size_t) { return 0x01010101 + round; });
  }
}
