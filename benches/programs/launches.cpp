// The worker of the SYCL rows: launches events|no-events LAUNCHES_PER_WAIT PERIOD
// Launches repeat with the period, unless it is 0.
// It speaks the protocol of src/worker/mod.rs, and its work is that of the UR rows.
#include <array>
#include <chrono>
#include <cstdio>
#include <string>
#include <sycl/sycl.hpp>
#include <unistd.h>

constexpr size_t WORK_ITEMS = 1024, GROUP_SIZE = 64;

class Launcher {
  sycl::queue queue{sycl::gpu_selector_v, sycl::property::queue::in_order{}};
  std::array<float *, 4> arrays;
  bool with_events;
  unsigned period, count = 0;

  template <class Kernel> void submit(Kernel kernel) {
    sycl::nd_range<1> range{WORK_ITEMS, GROUP_SIZE};
    if (with_events)
      queue.parallel_for(range, kernel);
    else
      sycl::ext::oneapi::experimental::nd_launch(queue, range, kernel);
  }

  void launch() {
    unsigned value = count++;
    if (count == period)
      count = 0;
    float *out = arrays[(value + 1) % arrays.size()];
    const float *in = arrays[value % arrays.size()];
    using Item = sycl::nd_item<1>;
    if (value % 3 == 0)
      submit([=](Item i) { out[i.get_global_id(0)] = in[i.get_global_id(0)] + value; });
    else if (value % 3 == 1)
      submit([=](Item i) { out[i.get_global_id(0)] = in[i.get_global_id(0)] * value; });
    else
      submit([=](Item i) { out[i.get_global_id(0)] += in[i.get_global_id(0)] * value; });
  }

public:
  Launcher(bool with_events, unsigned period) : with_events(with_events), period(period) {
    for (float *&array : arrays)
      array = sycl::malloc_device<float>(WORK_ITEMS, queue);
  }

  ~Launcher() {
    for (float *array : arrays)
      sycl::free(array, queue);
  }

  void step(unsigned long launches) {
    while (launches--)
      launch();
    queue.wait();
  }
};

int main(int argc, char **argv) {
  if (argc != 4) {
    std::fprintf(stderr, "usage: %s events|no-events LAUNCHES_PER_WAIT PERIOD\n", argv[0]);
    return 2;
  }
  Launcher launcher(argv[1] == std::string("events"), std::stoul(argv[3]));
  unsigned long launches = std::stoul(argv[2]), steps;
  while (std::scanf("%lu", &steps) == 1) {
    auto start = std::chrono::steady_clock::now();
    while (steps--)
      launcher.step(launches);
    std::chrono::nanoseconds time = std::chrono::steady_clock::now() - start;
    dprintf(STDIN_FILENO, "%ld\n", time.count());
  }
}
