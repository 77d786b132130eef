// Named test cases that share one program, since each translation unit is slow to compile.
#pragma once

#include <sycl/sycl.hpp>

#include <cstdio>
#include <numeric>
#include <stdexcept>
#include <string>
#include <vector>

// False on a driver that accepts commands without running them.
extern bool device_executes;

bool register_case(const char *name, void (*body)());
[[noreturn]] void fail(const char *file, int line, const std::string &message);

#define CASE(name)                                                                                 \
  static void name();                                                                              \
  [[maybe_unused]] static const bool name##_registered = register_case(#name, name);               \
  static void name()

// For what must hold on every driver.
#define CHECK(...) ((__VA_ARGS__) ? void() : fail(__FILE__, __LINE__, #__VA_ARGS__))

// For what holds only once commands have really run.
#define CHECK_RESULT(...) (device_executes ? CHECK(__VA_ARGS__) : void())

// Checks the result `values[i] == expected(i)` for every index.
#define CHECK_EACH(values, ...) check_each(__FILE__, __LINE__, values, __VA_ARGS__)

template <class Values, class Expected>
void check_each(const char *file, int line, const Values &values, Expected expected) {
  if (!device_executes) return;
  for (size_t i = 0; i < values.size(); i++) {
    auto wanted = static_cast<std::decay_t<decltype(values[i])>>(expected(i));
    if (values[i] != wanted)
      fail(file, line,
           "element " + std::to_string(i) + " is " + std::to_string(values[i]) + ", not " +
               std::to_string(wanted));
  }
}

inline sycl::queue in_order_queue() { return sycl::queue{sycl::property::queue::in_order{}}; }

// An allocation of unified shared memory that starts as zeros.
template <class T> class Usm {
public:
  Usm(sycl::queue queue, size_t count, sycl::usm::alloc kind = sycl::usm::alloc::device)
      : queue(queue), count(count), pointer(sycl::malloc<T>(count, queue, kind)) {
    CHECK(pointer);
    queue.memset(pointer, 0, count * sizeof(T)).wait();
  }
  Usm(const Usm &) = delete;
  Usm &operator=(const Usm &) = delete;
  ~Usm() { sycl::free(pointer, queue); }

  T *get() const { return pointer; }

  // Waits for `after` and no more, so that a missing dependency shows.
  std::vector<T> read(sycl::event after = {}) {
    std::vector<T> values(count);
    queue.copy(pointer, values.data(), count, after).wait_and_throw();
    return values;
  }

private:
  sycl::queue queue;
  size_t count;
  T *pointer;
};

// One step of a hash. A chain of them gives another value if any step is lost, repeated or moved.
inline uint32_t mix(uint32_t state, uint32_t step) { return state * 1664525u + step + 1; }

inline uint32_t mix_chain(uint32_t steps) {
  uint32_t state = 0;
  for (uint32_t step = 0; step < steps; step++) state = mix(state, step);
  return state;
}
