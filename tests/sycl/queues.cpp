// Order between commands, queues, threads and the host.
#include "harness.hpp"

#include <chrono>
#include <deque>
#include <future>
#include <thread>

using sycl::usm::alloc;
using namespace std::chrono_literals;

struct Mix {
  uint32_t *state, step;
  void operator()() const { *state = mix(*state, step); }
};

// The only kind of launch for which the runtime asks for no event.
static void launch_without_event(sycl::queue &queue, Mix work) {
  experimental::nd_launch(queue, sycl::nd_range<1>(1, 1), [=](sycl::nd_item<1>) { work(); });
}

// Takes long enough that a command which fails to wait for it gets ahead.
struct SlowChain {
  uint32_t *state, steps;
  void operator()() const { *state = mix_chain(steps); }
};
static constexpr uint32_t SLOW = 3000000;

// Polls without blocking. The limit only keeps a failure from hanging.
template <class Condition> static bool eventually(Condition holds) {
  auto deadline = std::chrono::steady_clock::now() + 30s;
  while (!holds()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(100us);
  }
  return true;
}

static bool complete(const sycl::event &event) {
  return event.get_info<sycl::info::event::command_execution_status>() ==
         sycl::info::event_command_status::complete;
}

CASE(burst_in_order_holding_recent_events) {
  constexpr uint32_t steps = 5000;
  auto queue = in_order_queue();
  Usm<uint32_t> state(queue, 1);
  std::deque<sycl::event> recent;
  for (uint32_t step = 0; step < steps; step++) {
    recent.push_back(queue.single_task(Mix{state.get(), step}));
    if (recent.size() > 64) recent.pop_front();
    if (step % 1500 == 1499) recent.front().wait();
  }
  queue.wait();
  for (auto &event : recent) CHECK(complete(event));
  CHECK_RESULT(state.read()[0] == mix_chain(steps));
}

CASE(burst_without_events) {
  constexpr uint32_t steps = 5000;
  auto queue = in_order_queue();
  Usm<uint32_t> state(queue, 1);
  for (uint32_t step = 0; step < steps; step++) launch_without_event(queue, Mix{state.get(), step});
  queue.wait();
  CHECK_RESULT(state.read()[0] == mix_chain(steps));
}

CASE(burst_out_of_order_each_waiting_on_the_last) {
  constexpr uint32_t steps = 2000;
  sycl::queue queue;
  Usm<uint32_t> state(queue, 1);
  sycl::event last;
  for (uint32_t step = 0; step < steps; step++)
    last = queue.single_task(last, Mix{state.get(), step});
  CHECK_RESULT(state.read(last)[0] == mix_chain(steps));
}

CASE(burst_repeated_with_one_change) {
  auto queue = in_order_queue();
  Usm<uint32_t> state(queue, 1);
  uint32_t expected = 0;
  for (uint32_t round = 0; round < 12; round++) {
    for (uint32_t i = 0; i < 50; i++) {
      uint32_t step = round == 9 && i == 31 ? 999 : i;
      launch_without_event(queue, Mix{state.get(), step});
      expected = mix(expected, step);
    }
    queue.wait();
  }
  CHECK_RESULT(state.read()[0] == expected);
}

CASE(burst_of_kernels_copies_and_fills) {
  constexpr uint32_t steps = 400;
  auto queue = in_order_queue();
  Usm<uint32_t> state(queue, 1), spare(queue, 1);
  std::vector<uint32_t> history(steps);
  for (uint32_t step = 0; step < steps; step++) {
    queue.single_task(Mix{state.get(), step});
    queue.copy(state.get(), spare.get(), 1);
    queue.fill(state.get(), ~0u, 1);
    queue.copy(spare.get(), state.get(), 1);
    queue.copy(state.get(), &history[step], 1);
  }
  queue.wait();
  CHECK_EACH(history, [](size_t i) { return mix_chain(i + 1); });
}

CASE(work_starts_without_another_call) {
  constexpr uint32_t steps = 100;
  auto queue = in_order_queue();
  Usm<uint32_t> state(queue, 1, alloc::host);
  for (uint32_t step = 0; step < steps; step++) queue.single_task(Mix{state.get(), step});
  volatile uint32_t *seen = state.get();
  CHECK_RESULT(eventually([&] { return *seen == mix_chain(steps); }));
  queue.wait();
}

CASE(flush_keeps_order_and_starts_the_work) {
  auto queue = in_order_queue();
  Usm<uint32_t> state(queue, WORDS, sycl::usm::alloc::host);
  for (uint32_t step = 0; step < 100; step += 25) {
    mix_steps(queue, state.get(), step, step + 25);
    queue.ext_oneapi_prod();
  }
  volatile uint32_t *seen = state.get();
  CHECK_RESULT(eventually([&] { return *seen == mix_chain(100); }));
  CHECK_EACH(state.read(), mixed(100));
}

CASE(polling_sees_completion) {
  auto queue = in_order_queue();
  Usm<uint32_t> state(queue, 1, alloc::host);
  auto event = queue.single_task(SlowChain{state.get(), SLOW});
  CHECK(eventually([&] { return complete(event); }));
  CHECK_RESULT(*state.get() == mix_chain(SLOW));
}

CASE(polling_sees_an_empty_queue) {
  auto queue = in_order_queue();
  Usm<uint32_t> state(queue, 1, alloc::host);
  queue.single_task(SlowChain{state.get(), SLOW});
  queue.single_task(Mix{state.get(), SLOW});
  CHECK(eventually([&] { return queue.ext_oneapi_empty(); }));
  CHECK_RESULT(*state.get() == mix_chain(SLOW + 1));
}

CASE(event_outlives_its_queue) {
  sycl::queue owner;
  Usm<uint32_t> state(owner, 1);
  auto event = in_order_queue().single_task(SlowChain{state.get(), SLOW});
  CHECK_RESULT(state.read(event)[0] == mix_chain(SLOW));
  event.wait();
  CHECK(complete(event));
}

CASE(chain_across_queues_of_both_kinds) {
  constexpr uint32_t steps = 600;
  std::vector queues{in_order_queue(), sycl::queue{}, in_order_queue(), sycl::queue{}};
  Usm<uint32_t> state(queues[0], 1);
  sycl::event last = queues[1].single_task(SlowChain{state.get(), SLOW});
  for (uint32_t step = 0; step < steps; step++)
    last = queues[step * step / 7 % 4].single_task(last, Mix{state.get(), SLOW + step});
  CHECK_RESULT(state.read(last)[0] == mix_chain(SLOW + steps));
}

CASE(barrier_orders_an_out_of_order_queue) {
  constexpr uint32_t lanes = 8, steps = 20;
  sycl::queue queue;
  Usm<uint32_t> states(queue, lanes);
  for (uint32_t lane = 0; lane < lanes; lane++)
    queue.single_task(SlowChain{states.get() + lane, SLOW / 8});
  for (uint32_t step = 0; step < steps; step++) {
    queue.ext_oneapi_submit_barrier();
    for (uint32_t lane = 0; lane < lanes; lane++)
      queue.single_task(Mix{states.get() + lane, SLOW / 8 + step});
  }
  CHECK_EACH(states.read(queue.ext_oneapi_submit_barrier()),
             [](size_t) { return mix_chain(SLOW / 8 + steps); });
}

CASE(barrier_waits_for_other_queues) {
  auto first = in_order_queue(), consumer = in_order_queue();
  sycl::queue second;
  Usm<uint32_t> states(consumer, 2);
  consumer.ext_oneapi_submit_barrier({first.single_task(SlowChain{states.get(), SLOW}),
                                      second.single_task(SlowChain{states.get() + 1, SLOW})});
  for (int lane : {0, 1}) consumer.single_task(Mix{states.get() + lane, SLOW});
  CHECK_EACH(states.read(), [](size_t) { return mix_chain(SLOW + 1); });
}

CASE(host_tasks_between_kernels) {
  constexpr uint32_t steps = 90;
  for (auto queue : {in_order_queue(), sycl::queue{}}) {
    Usm<uint32_t> state(queue, 1, alloc::host);
    sycl::event last;
    for (uint32_t step = 0; step < steps; step++)
      last = queue.submit([&](sycl::handler &handler) {
        Mix work{state.get(), step};
        handler.depends_on(last);
        if (step % 3 == 1)
          handler.host_task([=] { work(); });
        else
          handler.single_task(work);
      });
    queue.wait_and_throw();
    CHECK_RESULT(*state.get() == mix_chain(steps));
  }
}

CASE(host_task_uses_a_buffer) {
  sycl::queue queue;
  uint32_t state = 0;
  {
    sycl::buffer<uint32_t> buffer(&state, 1);
    for (uint32_t step = 0; step < 6; step += 2) {
      queue.submit([&](sycl::handler &handler) {
        sycl::accessor value(buffer, handler);
        handler.single_task([=] { value[0] = mix(value[0], step); });
      });
      queue.submit([&](sycl::handler &handler) {
        sycl::accessor value(buffer, handler, sycl::read_write_host_task);
        handler.host_task([=] { value[0] = mix(value[0], step + 1); });
      });
    }
  }
  CHECK_RESULT(state == mix_chain(6));
}

CASE(blocked_host_task_does_not_hold_back_earlier_work) {
  auto queue = in_order_queue();
  Usm<uint32_t> state(queue, 1);
  sycl::event early;
  for (uint32_t step = 0; step < 30; step++) early = queue.single_task(Mix{state.get(), step});
  std::promise<void> gate;
  queue.submit([&](sycl::handler &handler) {
    handler.host_task([opened = gate.get_future().share()] { opened.wait(); });
  });
  auto late = queue.single_task(Mix{state.get(), 30});
  bool only_early_is_done = eventually([&] { return complete(early); }) && !complete(late);
  gate.set_value();
  queue.wait();
  CHECK(only_early_is_done);
  CHECK_RESULT(state.read()[0] == mix_chain(31));
}

// Runs `work` on several threads at once, and passes on what any of them throws.
template <class Work> static void on_threads(uint32_t count, Work work) {
  std::vector<std::future<void>> threads;
  for (uint32_t index = 0; index < count; index++)
    threads.push_back(std::async(std::launch::async, work, index));
  for (auto &thread : threads) thread.get();
}

CASE(threads_with_a_queue_each) {
  on_threads(4, [](uint32_t index) {
    for (int round = 0; round < 4; round++) {
      auto queue = in_order_queue();
      Usm<uint32_t> state(queue, 1);
      uint32_t steps = 150 + index;
      for (uint32_t step = 0; step < steps; step++) queue.single_task(Mix{state.get(), step});
      CHECK_RESULT(state.read()[0] == mix_chain(steps));
    }
  });
}

CASE(threads_share_a_queue_and_a_kernel) {
  constexpr uint32_t threads = 4, steps = 400;
  for (auto queue : {in_order_queue(), sycl::queue{}}) {
    Usm<uint32_t> states(queue, threads);
    on_threads(threads, [&](uint32_t index) {
      sycl::event last;
      for (uint32_t step = 0; step < steps + index; step++) {
        last = queue.single_task(last, Mix{states.get() + index, step});
        if (step % 97 == index) last.wait();
        if (step == 100 * index) queue.wait();
      }
    });
    queue.wait();
    CHECK_EACH(states.read(), [](size_t i) { return mix_chain(steps + i); });
  }
}

struct Times {
  uint64_t submit, start, end;
  explicit Times(const sycl::event &event)
      : submit(event.get_profiling_info<sycl::info::event_profiling::command_submit>()),
        start(event.get_profiling_info<sycl::info::event_profiling::command_start>()),
        end(event.get_profiling_info<sycl::info::event_profiling::command_end>()) {}
};

CASE(profiling_gives_each_command_its_own_times) {
  sycl::queue queue({sycl::property::queue::in_order{}, sycl::property::queue::enable_profiling{}});
  Usm<uint32_t> state(queue, 2);
  std::vector events{queue.single_task(SlowChain{state.get(), SLOW})};
  for (uint32_t step = 0; step < 40; step++)
    events.push_back(queue.single_task(Mix{state.get(), SLOW + step}));
  events.push_back(queue.copy(state.get(), state.get() + 1, 1));
  queue.wait();

  uint64_t previous_end = 0;
  for (auto &event : events) {
    Times times(event);
    CHECK_RESULT(times.submit > 0 && times.submit <= times.start && times.start <= times.end);
    CHECK_RESULT(previous_end <= times.start);
    previous_end = times.end;
  }
  Times slow(events[0]);
  CHECK_RESULT(slow.start < slow.end);
  CHECK_RESULT(state.read()[1] == mix_chain(SLOW + 40));
}

CASE(profiling_tags_enclose_the_work_between_them) {
  auto queue = in_order_queue();
  Usm<uint32_t> state(queue, 1);
  auto before = experimental::submit_profiling_tag(queue);
  queue.single_task(SlowChain{state.get(), SLOW});
  auto after = experimental::submit_profiling_tag(queue);
  queue.wait();
  Times first(before), second(after);
  CHECK_RESULT(first.end < second.end);
}
