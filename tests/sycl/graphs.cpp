// SYCL graphs, which the runtime builds on command buffers.
#include "harness.hpp"

namespace property = experimental::property;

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
                       {property::node::depends_on(upload, clear)});
  graph.add([&](sycl::handler &h) { h.copy(b, output.data(), 16); },
            {property::node::depends_on(sum)});
  auto executable = graph.finalize();
  for (int round = 1; round <= 3; round++) {
    std::fill(input.begin(), input.end(), round);
    queue.ext_oneapi_graph(executable).wait_and_throw();
    CHECK_EACH(output, [=](size_t) { return 0x01010101 + round; });
  }
}

static const sycl::nd_range<1> ALL_WORDS(WORDS, 16);

// In 2025.3 the constructor needs the graph, though it is deprecated.
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
template <class T> static auto dynamic(const experimental::command_graph<> &graph, T value) {
  using Parameter = experimental::dynamic_parameter<T>;
  if constexpr (std::is_constructible_v<Parameter, T>) {
    return Parameter(value);
  } else {
    return Parameter(graph, value);
  }
}

CASE(graph_update_of_parameters) {
  auto queue = in_order_queue();
  Usm<uint32_t> first(queue, WORDS), second(queue, WORDS);
  experimental::command_graph graph(queue);
  auto words = dynamic(graph, first.get());
  auto step = dynamic(graph, uint32_t{0});
  auto id = sycl::get_kernel_id<MixStep>();
  auto bundle = sycl::get_kernel_bundle<sycl::bundle_state::executable>(queue.get_context(), {id});
  auto node = graph.add([&](sycl::handler &h) {
    h.set_arg(0, words);
    h.set_arg(1, step);
    h.parallel_for(ALL_WORDS, bundle.get_kernel(id));
  });
  WORKS_WITH_ASPECT(queue.get_device(), ext_oneapi_graph, [&] {
    auto executable = graph.finalize(property::graph::updatable{});
    // With no wait, so that an update must leave earlier submissions alone.
    for (uint32_t round = 0; round < 15; round++) {
      if (round == 10) words.update(second.get());
      step.update(round % 10);
      executable.update(node);
      queue.ext_oneapi_graph(executable);
    }
    CHECK_EACH(first.read(), mixed(10));
    CHECK_EACH(second.read(), mixed(5));
  });
}

struct Double {
  uint32_t *words;
  void operator()(sycl::nd_item<1> item) const { words[item.get_global_id(0)] *= 2; }
};

CASE(graph_update_of_range_and_kernel) {
  auto queue = in_order_queue();
  Usm<uint32_t> state(queue, WORDS);
  experimental::command_graph graph(queue);
  experimental::dynamic_command_group choices(
      graph, {[&](sycl::handler &h) { h.parallel_for(ALL_WORDS, MixStep{state.get(), 0}); },
              [&](sycl::handler &h) { h.parallel_for(ALL_WORDS, Double{state.get()}); }});
  auto node = graph.add(choices);
  WORKS_WITH_ASPECT(queue.get_device(), ext_oneapi_graph, [&] {
    auto executable = graph.finalize(property::graph::updatable{});
    queue.ext_oneapi_graph(executable);
    node.update_nd_range(sycl::nd_range<1>(24, 8));
    executable.update(node);
    queue.ext_oneapi_graph(executable);
    choices.set_active_index(1);
    executable.update(node);
    queue.ext_oneapi_graph(executable);
    CHECK_EACH(state.read(), [](size_t i) { return 2 * (i < 24 ? mix(1, 0) : 1); });
  });
}

CASE(graph_update_from_another_graph) {
  auto queue = in_order_queue();
  Usm<uint32_t> first(queue, WORDS), second(queue, WORDS);
  auto record = [&](uint32_t *words, uint32_t start) {
    experimental::command_graph graph(queue);
    graph.begin_recording(queue);
    mix_steps(queue, words, start, start + 5);
    graph.end_recording();
    return graph;
  };
  WORKS_WITH_ASPECT(queue.get_device(), ext_oneapi_graph, [&] {
    auto executable = record(first.get(), 0).finalize(property::graph::updatable{});
    queue.ext_oneapi_graph(executable);
    for (uint32_t start : {0, 5, 10}) {
      executable.update(record(second.get(), start));
      queue.ext_oneapi_graph(executable);
    }
    CHECK_EACH(first.read(), mixed(5));
    CHECK_EACH(second.read(), mixed(15));
  });
}

CASE(graph_with_buffers) {
  sycl::queue queue;
  std::vector<uint32_t> input(WORDS), output(WORDS);
  sycl::buffer<uint32_t> terms(WORDS), sums(WORDS), copies(WORDS);
  experimental::command_graph graph(queue, {property::graph::assume_buffer_outlives_graph{}});
  graph.begin_recording(queue);
  queue.submit([&](sycl::handler &h) { h.copy(input.data(), terms.get_access(h, sycl::write_only)); });
  queue.submit([&](sycl::handler &h) { h.fill(sums.get_access(h, sycl::write_only), 100u); });
  queue.submit([&](sycl::handler &h) {
    sycl::accessor term(terms, h, sycl::read_only);
    sycl::accessor sum(sums, h);
    h.parallel_for(ALL_WORDS, [=](sycl::nd_item<1> item) {
      sum[item.get_global_id()] += term[item.get_global_id()];
    });
  });
  queue.submit([&](sycl::handler &h) {
    h.copy(sums.get_access(h, sycl::read_only), copies.get_access(h, sycl::write_only));
  });
  queue.submit([&](sycl::handler &h) { h.copy(copies.get_access(h, sycl::read_only), output.data()); });
  graph.end_recording();
  auto executable = graph.finalize();
  for (uint32_t round = 1; round <= 3; round++) {
    std::iota(input.begin(), input.end(), round);
    queue.ext_oneapi_graph(executable).wait_and_throw();
    CHECK_EACH(output, [=](size_t i) { return 100 + round + i; });
  }
}

CASE(graph_copies_boxes_of_buffers) {
  sycl::queue queue;
  const sycl::range<2> whole(8, 8), box(3, 4);
  std::vector<uint32_t> input(box.size()), output(box.size());
  std::iota(input.begin(), input.end(), 1);
  sycl::buffer<uint32_t, 2> first(whole), second(whole);
  // The host may not access a buffer while a graph has it.
  {
    experimental::command_graph graph(queue, {property::graph::assume_buffer_outlives_graph{}});
    graph.begin_recording(queue);
    queue.submit([&](sycl::handler &h) {
      h.copy(input.data(), sycl::accessor(first, h, box, sycl::id(1, 2), sycl::write_only));
    });
    queue.submit([&](sycl::handler &h) {
      h.copy(sycl::accessor(first, h, box, sycl::id(1, 2), sycl::read_only),
             sycl::accessor(second, h, box, sycl::id(4, 3), sycl::write_only));
    });
    queue.submit([&](sycl::handler &h) {
      h.copy(sycl::accessor(second, h, box, sycl::id(4, 3), sycl::read_only), output.data());
    });
    graph.end_recording();
    queue.ext_oneapi_graph(graph.finalize()).wait_and_throw();
  }
  CHECK_EACH(output, [](size_t i) { return i + 1; });
  sycl::host_accessor placed(second, sycl::read_only);
  CHECK_RESULT(placed[4][3] == 1 && placed[6][6] == 12);
}

CASE(graph_with_hints_on_shared_memory) {
  auto queue = in_order_queue();
  Usm<uint32_t> state(queue, WORDS, sycl::usm::alloc::shared);
  experimental::command_graph graph(queue);
  graph.begin_recording(queue);
  queue.mem_advise(state.get(), WORDS * sizeof(uint32_t), 0);
  queue.prefetch(state.get(), WORDS * sizeof(uint32_t));
  mix_steps(queue, state.get(), 1, 5);
  graph.end_recording();
  mix_on_host(state.get(), 0);
  queue.ext_oneapi_graph(graph.finalize()).wait_and_throw();
  CHECK_EACH(sycl::span(state.get(), WORDS), mixed(5));
}

CASE(graph_with_host_tasks) {
  auto queue = in_order_queue();
  Usm<uint32_t> state(queue, WORDS, sycl::usm::alloc::host);
  uint32_t *words = state.get();
  experimental::command_graph graph(queue);
  graph.begin_recording(queue);
  queue.memset(words, 0, WORDS * sizeof *words);
  for (uint32_t step : {5, 11}) {
    mix_steps(queue, words, step - 5, step);
    queue.submit([&](sycl::handler &h) { h.host_task([=] { mix_on_host(words, step); }); });
  }
  mix_steps(queue, words, 12, 15);
  graph.end_recording();
  auto executable = graph.finalize();
  for (int round = 0; round < 3; round++) {
    queue.ext_oneapi_graph(executable).wait_and_throw();
    CHECK_EACH(sycl::span(words, WORDS), mixed(15));
  }
}

CASE(graph_profiling_times_each_submission) {
  namespace times = sycl::info::event_profiling;
  sycl::queue queue({sycl::property::queue::in_order{}, sycl::property::queue::enable_profiling{}});
  Usm<uint32_t> state(queue, WORDS);
  experimental::command_graph graph(queue);
  graph.begin_recording(queue);
  mix_steps(queue, state.get(), 0, 10);
  graph.end_recording();
  auto executable = graph.finalize(property::graph::enable_profiling{});
  uint64_t previous_end = 0;
  for (int round = 0; round < 3; round++) {
    auto run = queue.ext_oneapi_graph(executable);
    run.wait_and_throw();
    auto start = run.get_profiling_info<times::command_start>();
    auto end = run.get_profiling_info<times::command_end>();
    CHECK_RESULT(run.get_profiling_info<times::command_submit>() <= start);
    CHECK_RESULT(previous_end <= start && start < end);
    previous_end = end;
  }
}
