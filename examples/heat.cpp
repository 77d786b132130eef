// Heat spreading over a plate: a long run of small dependent kernels, checked against the host.
// It is ordinary SYCL and knows nothing of Ferroze.
#include <sycl/sycl.hpp>

#include <cmath>
#include <cstdio>
#include <vector>

constexpr size_t SIDE = 64, CELLS = SIDE * SIDE;
constexpr int STEPS = 2000;

// The edges keep their temperature. Every other cell takes the mean of its neighbours.
static float next_temperature(const float *plate, size_t cell) {
  size_t row = cell / SIDE, column = cell % SIDE;
  if (row == 0 || row == SIDE - 1 || column == 0 || column == SIDE - 1) return plate[cell];
  return (plate[cell - 1] + plate[cell + 1] + plate[cell - SIDE] + plate[cell + SIDE]) / 4;
}

static std::vector<float> simulate_on_device(sycl::queue &queue, std::vector<float> plate) {
  float *now = sycl::malloc_device<float>(CELLS, queue);
  float *next = sycl::malloc_device<float>(CELLS, queue);
  queue.copy(plate.data(), now, CELLS);
  for (int step = 0; step < STEPS; step++) {
    queue.parallel_for(CELLS, [=](sycl::id<1> cell) { next[cell] = next_temperature(now, cell); });
    std::swap(now, next);
  }
  queue.copy(now, plate.data(), CELLS).wait();
  sycl::free(now, queue);
  sycl::free(next, queue);
  return plate;
}

static std::vector<float> simulate_on_host(std::vector<float> plate) {
  std::vector<float> next(CELLS);
  for (int step = 0; step < STEPS; step++) {
    for (size_t cell = 0; cell < CELLS; cell++) next[cell] = next_temperature(plate.data(), cell);
    plate.swap(next);
  }
  return plate;
}

int main() {
  sycl::queue queue(sycl::gpu_selector_v, sycl::property::queue::in_order{});
  auto device = queue.get_device();
  std::printf("Platform: %s\n",
              device.get_platform().get_info<sycl::info::platform::name>().c_str());
  std::printf("Device:   %s\n", device.get_info<sycl::info::device::name>().c_str());

  std::vector<float> plate(CELLS);
  std::fill_n(plate.begin(), SIDE, 100.0f);
  auto result = simulate_on_device(queue, plate), expected = simulate_on_host(plate);

  size_t wrong = 0;
  for (size_t cell = 0; cell < CELLS; cell++)
    wrong += !(std::fabs(result[cell] - expected[cell]) <= 1e-3f);
  std::printf("After %d launches the centre is at %.2f degrees.\n", STEPS,
              result[CELLS / 2 + SIDE / 2]);
  std::printf("%zu of %zu cells match the host's result.\n", CELLS - wrong, CELLS);
  return wrong != 0;
}
