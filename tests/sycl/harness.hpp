// Named test cases that share one program, since each translation unit is slow to compile.
#pragma once

#include <sycl/sycl.hpp>

#include <cstdio>
#include <numeric>
#include <stdexcept>
#include <string>
#include <vector>

namespace experimental = sycl::ext::oneapi::experimental;

// False on a driver that accepts commands without running them.
extern bool device_executes;
extern std::string running_case;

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

template <class Body> bool throws(Body body) {
  try {
    body();
    return false;
  } catch (const sycl::exception &) {
    return true;
  }
}

// A feature must work if it is advertised, and be refused if not. The caller of the program knows
// which of the two to expect.
template <class Body> void works_exactly_if(bool advertised, const char *feature, Body body) {
  advertised ? body() : CHECK(throws(body));
  std::printf("%s: %s\n", advertised ? "worked" : "refused", feature);
}

#define WORKS_WITH_ASPECT(device, name, ...)                                                       \
  works_exactly_if((device).has(sycl::aspect::name), #name, __VA_ARGS__)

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

// What each word holds after the first `steps` steps, for `CHECK_EACH`.
inline auto mixed(uint32_t steps) {
  return [value = mix_chain(steps)](size_t) { return value; };
}

inline constexpr size_t WORDS = 64;

struct MixStep {
  uint32_t *words;
  uint32_t step;
  void operator()(sycl::nd_item<1> item) const {
    uint32_t &word = words[item.get_global_id(0)];
    word = mix(word, step);
  }
};

// Enqueues the steps from `first` up to `end` on an in-order queue, and returns the last.
inline sycl::event mix_steps(sycl::queue &queue, uint32_t *words, uint32_t first, uint32_t end) {
  sycl::event last;
  for (uint32_t step = first; step < end; step++)
    last = queue.parallel_for(sycl::nd_range<1>(WORDS, 16), MixStep{words, step});
  return last;
}

inline void mix_on_host(uint32_t *words, uint32_t step) {
  for (size_t i = 0; i < WORDS; i++) words[i] = mix(words[i], step);
}

inline std::vector<uint32_t> read_words(sycl::queue &queue, const uint32_t *words) {
  std::vector<uint32_t> values(WORDS);
  queue.copy(words, values.data(), WORDS).wait_and_throw();
  return values;
}
