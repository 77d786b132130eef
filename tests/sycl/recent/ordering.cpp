// Device-wide waits, host tasks that the adapter runs, and reusable events.
#include "../harness.hpp"

CASE(device_wait_finishes_every_queue) {
  auto first = in_order_queue(), second = in_order_queue();
  Usm<uint32_t> left(first, WORDS, sycl::usm::alloc::host),
      right(second, WORDS, sycl::usm::alloc::host);
  auto device = first.get_device();
  WORKS_WITH_ASPECT(device, ext_oneapi_device_wait, [&] {
    device.ext_oneapi_wait_and_throw();
    mix_steps(first, left.get(), 0, 200);
    mix_steps(second, right.get(), 0, 100);
    device.ext_oneapi_wait_and_throw();
    CHECK_EACH(sycl::span(left.get(), WORDS), mixed(200));
    CHECK_EACH(sycl::span(right.get(), WORDS), mixed(100));
  });
}

#if RELEASE >= 202601

CASE(enqueued_host_tasks_run_between_kernels) {
  auto queue = in_order_queue();
  Usm<uint32_t> state(queue, WORDS, sycl::usm::alloc::host);
  uint32_t *words = state.get();
  for (uint32_t step = 0; step < 50; step += 5) {
    mix_steps(queue, words, step, step + 4);
    experimental::host_task(queue, [=] { mix_on_host(words, step + 4); });
  }
  queue.wait_and_throw();
  CHECK_EACH(sycl::span(words, WORDS), mixed(50));
}

#endif
#if RELEASE >= 202602

CASE(reusable_event_hands_work_back_and_forth) {
  sycl::queue queues[] = {in_order_queue(), in_order_queue()};
  Usm<uint32_t> state(queues[0], WORDS, sycl::usm::alloc::host);
  auto baton = experimental::make_event(queues[0].get_context());
  // It is complete before its first signal.
  baton.wait();
  for (uint32_t turn = 0; turn < 20; turn++) {
    auto &queue = queues[turn % 2];
    experimental::enqueue_wait_event(queue, baton);
    mix_steps(queue, state.get(), 5 * turn, 5 * turn + 5);
    experimental::enqueue_signal_event(queue, baton);
  }
  baton.wait_and_throw();
  CHECK_EACH(sycl::span(state.get(), WORDS), mixed(100));
}

CASE(reusable_event_times_its_latest_signal) {
  auto queue = in_order_queue();
  Usm<uint32_t> state(queue, WORDS);
  WORKS_WITH_ASPECT(queue.get_device(), ext_oneapi_per_event_profiling, [&] {
    auto mark = experimental::make_event(
        queue.get_context(), experimental::properties{experimental::enable_profiling{true}});
    uint64_t previous = 0;
    for (int round = 0; round < 3; round++) {
      mix_steps(queue, state.get(), 0, 5);
      experimental::enqueue_signal_event(queue, mark);
      mark.wait_and_throw();
      auto time = mark.get_profiling_info<sycl::info::event_profiling::command_end>();
      CHECK_RESULT(time > previous);
      previous = time;
    }
  });
}

#endif
