// Device globals. The runtime copies to a global in the wrong program if the global has external
// linkage or shares its image with specialization constants, hence `static` and this file.
#include "harness.hpp"

static experimental::device_global<int[4]> counters;
using ImageScope = decltype(experimental::properties(experimental::device_image_scope));
static experimental::device_global<int, ImageScope> image_counter;

// If a later launch finds only the first of the globals' two initializing events complete, the runtime
// releases the other by mistake and goes on using it. Ferroze never leaves that one pending.
static void settle_under_intel(sycl::queue &queue) {
  auto platform = queue.get_device().get_platform().get_info<sycl::info::platform::name>();
  if (platform.rfind("Ferroze", 0) != 0) queue.wait();
}

CASE(device_global_shared_by_kernels) {
  auto queue = in_order_queue();
  std::vector<int> values{1, 2, 3, 4};
  queue.memcpy(counters, values.data());
  queue.parallel_for(4, [](sycl::id<1> i) { counters[i[0]] *= 10; });
  settle_under_intel(queue);
  queue.single_task([] { counters[3] += counters[0]; });
  queue.memcpy(values.data(), counters).wait();
  CHECK_EACH(values, [](size_t i) { return std::array{10, 20, 30, 50}[i]; });
}

// This kind lives in the module, so the adapter must find its address.
CASE(device_global_in_its_image) {
  auto queue = in_order_queue();
  int value = 5;
  queue.memcpy(image_counter, &value).wait();
  auto twice = [] { image_counter.get() *= 2; };
  queue.single_task(twice);
  settle_under_intel(queue);
  for (int round = 1; round < 3; round++) queue.single_task(twice);
  queue.memcpy(&value, image_counter).wait();
  CHECK_RESULT(value == 40);
}
