// Graphs that the adapter captures from a queue, with no command buffer.
#include "../native.hpp"

#include <filesystem>
#include <fstream>
#include <unistd.h>

#if RELEASE >= 202601

static auto native_graph(const sycl::queue &queue) {
  return experimental::command_graph(queue,
                                     {experimental::property::graph::enable_native_recording{}});
}

// The graph clears its memory and takes `steps` steps to `result`, but only when it is submitted.
static void check_replays(sycl::queue &queue, const experimental::command_graph<> &graph,
                          Usm<uint32_t> &result, uint32_t steps) {
  auto executable = graph.finalize();
  for (int round = 0; round < 3; round++) {
    CHECK_EACH(result.read(), mixed(0));
    queue.ext_oneapi_graph(executable);
    CHECK_EACH(result.read(queue.ext_oneapi_graph(executable)), mixed(steps));
    queue.memset(result.get(), 0, WORDS * sizeof(uint32_t));
  }
  queue.wait_and_throw();
}

CASE(recording_replays_kernels_copies_and_fills) {
  auto queue = immediate_queue();
  Usm<uint32_t> state(queue, WORDS), result(queue, WORDS);
  auto graph = native_graph(queue);
  CHECK(graph.empty());
  graph.begin_recording(queue);
  CHECK(queue.ext_oneapi_get_state() == experimental::queue_state::recording);
  CHECK(queue.ext_oneapi_get_graph() == graph);
  queue.fill(state.get(), 0u, WORDS);
  mix_steps(queue, state.get(), 0, 10);
  queue.copy(state.get(), result.get(), WORDS);
  CHECK(throws([&] { queue.wait(); }));
  graph.end_recording();
  CHECK(queue.ext_oneapi_get_state() == experimental::queue_state::executing);
  CHECK(!graph.empty());
  check_replays(queue, graph, result, 10);
}

// Five steps on each of `queue`, a fork and `queue` again. `move` takes the words to `result`.
template <class Move> static void record_a_fork(Move move) {
  auto queue = immediate_queue(), fork = immediate_queue();
  Usm<uint32_t> state(queue, WORDS), result(queue, WORDS);
  auto graph = native_graph(queue);
  graph.begin_recording(queue);
  queue.fill(state.get(), 0u, WORDS);
  fork.ext_oneapi_submit_barrier({mix_steps(queue, state.get(), 0, 5)});
  CHECK(fork.ext_oneapi_get_state() == experimental::queue_state::recording);
  move(fork, state.get(), result.get());
  queue.ext_oneapi_submit_barrier({mix_steps(fork, result.get(), 5, 10)});
  mix_steps(queue, result.get(), 10, 15);
  graph.end_recording();
  CHECK(fork.ext_oneapi_get_state() == experimental::queue_state::executing);
  check_replays(queue, graph, result, 15);
  CHECK_EACH(state.read(mix_steps(fork, state.get(), 5, 10)), mixed(10));
}

CASE(recording_forks_to_a_second_queue) {
  record_a_fork([](sycl::queue &fork, uint32_t *from, uint32_t *to) { fork.copy(from, to, WORDS); });
}

CASE(recording_of_a_plain_queue_replays_on_another) {
  auto queue = in_order_queue(), other = in_order_queue();
  Usm<uint32_t> result(other, WORDS);
  auto graph = native_graph(queue);
  graph.begin_recording(queue);
  experimental::memset(queue, result.get(), 0, WORDS * sizeof(uint32_t));
  for (uint32_t step = 0; step < 10; step++)
    experimental::nd_launch(queue, sycl::nd_range<1>(WORDS, 16), MixStep{result.get(), step});
  graph.end_recording();
  check_replays(other, graph, result, 10);
}

CASE(recording_holds_direct_appends_to_a_fork) {
  record_a_fork([](sycl::queue &fork, uint32_t *from, uint32_t *to) {
    append_copy(native_list(fork), from, to);
  });
}

// As oneMKL does. A library may have asked for the list before, or ask in the middle.
CASE(recording_holds_direct_appends) {
  for (bool asked_before : {false, true}) {
    auto queue = immediate_queue();
    Usm<uint32_t> state(queue, WORDS), result(queue, WORDS);
    auto list = asked_before ? native_list(queue) : nullptr;
    auto graph = native_graph(queue);
    graph.begin_recording(queue);
    queue.fill(state.get(), 0u, WORDS);
    mix_steps(queue, state.get(), 0, 5);
    append_copy(list ? list : native_list(queue), state.get(), result.get());
    mix_steps(queue, result.get(), 5, 10);
    graph.end_recording();
    check_replays(queue, graph, result, 10);
  }
}

CASE(recording_holds_host_tasks) {
  auto queue = immediate_queue();
  Usm<uint32_t> result(queue, WORDS, sycl::usm::alloc::host);
  uint32_t *words = result.get();
  auto graph = native_graph(queue);
  graph.begin_recording(queue);
  queue.fill(words, 0u, WORDS);
  mix_steps(queue, words, 0, 5);
  experimental::host_task(queue, [=] { mix_on_host(words, 5); });
  mix_steps(queue, words, 6, 10);
  graph.end_recording();
  check_replays(queue, graph, result, 10);
}

#endif
#if RELEASE >= 202602

CASE(recording_is_printed_and_calls_back_when_destroyed) {
  auto queue = immediate_queue();
  Usm<uint32_t> state(queue, WORDS);
  auto calls = std::make_shared<int>(0);
  {
    auto graph = native_graph(queue);
    CHECK(graph.get_id() != native_graph(queue).get_id());
    graph.set_destruction_callback([=] { ++*calls; });
    graph.begin_recording(queue);
    mix_steps(queue, state.get(), 0, 2);
    graph.end_recording();
    std::string path = std::filesystem::temp_directory_path() / "ferroze-XXXXXX.dot";
    CHECK(close(mkstemps(path.data(), 4)) == 0);
    graph.print_graph(path);
    std::string word;
    std::ifstream(path) >> word;
    std::filesystem::remove(path);
    CHECK(word == "digraph" && *calls == 0);
  }
  CHECK(*calls == 1);
}

#endif
