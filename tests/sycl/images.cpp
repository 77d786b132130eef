// Images that kernels take as arguments, bindless images, and what other APIs share as files.
#include "harness.hpp"

#include <sys/mman.h>
#include <unistd.h>

namespace bindless = sycl::ext::oneapi::experimental;
using sycl::aspect;
using sycl::image_channel_order;
using sycl::image_channel_type;
using sycl::access::mode;

// Keeps a kernel out of the modules that devices without the aspect must build.
#define NEEDS(name) [[sycl::device_has(aspect::name)]]

// The Max 1100 has no hardware for images. It must say so, and every other device must have them.
static bool has_images(const sycl::device &device) {
  bool has = device.has(aspect::ext_intel_legacy_image);
  CHECK(has == (device.get_info<sycl::info::device::name>().find("Max") == std::string::npos));
  return has;
}

template <class T> static std::vector<T> counting(size_t count) {
  std::vector<T> values(count);
  std::iota(values.begin(), values.end(), 0);
  return values;
}

CASE(image_read_and_written_by_a_kernel) {
  sycl::queue queue;
  if (!has_images(queue.get_device())) return;
  sycl::range<2> size{5, 3};
  auto input = counting<int>(size.size() * 4);
  std::vector<int> output(input.size());
  {
    auto order = image_channel_order::rgba;
    sycl::image<2> from(input.data(), order, image_channel_type::signed_int32, size);
    sycl::image<2> to(output.data(), order, image_channel_type::signed_int32, size);
    queue.submit([&](sycl::handler &handler) {
      auto in = from.get_access<sycl::int4, mode::read>(handler);
      auto out = to.get_access<sycl::int4, mode::write>(handler);
      handler.parallel_for(size, [=](sycl::item<2> item) NEEDS(ext_intel_legacy_image) {
        sycl::int2 place{int(item[0]), int(item[1])};
        out.write(place, in.read(place) * 3);
      });
    });
  }
  CHECK_EACH(output, [](size_t i) { return i * 3; });
}

CASE(image_sampled_in_each_mode) {
  sycl::queue queue;
  if (!has_images(queue.get_device())) return;
  std::vector<sycl::float4> pixels{sycl::float4(10), sycl::float4(20), sycl::float4(30),
                                   sycl::float4(40)};
  sycl::image<1> image(pixels.data(), image_channel_order::rgba, image_channel_type::fp32, 4);
  Usm<float> result(queue, 1);
  auto sample = [&](sycl::addressing_mode addressing, sycl::filtering_mode filter, float x) {
    sycl::sampler sampler(sycl::coordinate_normalization_mode::normalized, addressing, filter);
    return result.read(queue.submit([&, out = result.get()](sycl::handler &handler) {
      auto in = image.get_access<sycl::float4, mode::read>(handler);
      handler.single_task([=]() NEEDS(ext_intel_legacy_image) { *out = in.read(x, sampler)[0]; });
    }))[0];
  };
  using sycl::addressing_mode;
  auto nearest = sycl::filtering_mode::nearest;
  std::vector<float> found{
      sample(addressing_mode::none, sycl::filtering_mode::linear, 0.5f),
      sample(addressing_mode::clamp, nearest, 1.375f),
      sample(addressing_mode::clamp_to_edge, nearest, 1.375f),
      sample(addressing_mode::repeat, nearest, 1.375f),
      sample(addressing_mode::mirrored_repeat, nearest, 1.375f),
  };
  CHECK_EACH(found, [](size_t i) { return std::array{25, 0, 40, 20, 30}[i]; });
}

CASE(image_memory_copied_whole) {
  auto queue = in_order_queue();
  if (!has_images(queue.get_device())) return;
  auto array = bindless::image_type::array;
  auto type = image_channel_type::unsigned_int32;
  for (auto shape : {bindless::image_descriptor({60}, 1, type),
                     {{10, 6}, 1, type},
                     {{5, 4, 3}, 1, type},
                     {{20}, 1, type, array, 1, 3},
                     {{5, 4}, 1, type, array, 1, 3}}) {
    auto input = counting<uint32_t>(60);
    std::vector<uint32_t> output(60);
    bindless::image_mem first(shape, queue), second(shape, queue);
    queue.ext_oneapi_copy(input.data(), first.get_handle(), shape);
    queue.ext_oneapi_copy(first.get_handle(), shape, second.get_handle(), shape);
    queue.ext_oneapi_copy(second.get_handle(), output.data(), shape).wait_and_throw();
    CHECK_EACH(output, [](size_t i) { return i; });
    CHECK(bindless::get_image_range(first.get_handle(), queue)[0] == shape.width);
    CHECK(bindless::get_image_channel_type(first.get_handle(), queue) == type);
  }
}

// Three by two pixels go from (1, 2) of the host's 8 by 6, through pitched memory and an image, to
// (4, 3).
CASE(image_memory_copied_in_part) {
  auto queue = in_order_queue();
  if (!has_images(queue.get_device())) return;
  bindless::image_descriptor shape({8, 6}, 1, image_channel_type::unsigned_int32);
  auto input = counting<uint32_t>(48);
  std::vector<uint32_t> output(48);
  size_t pitch = 0;
  void *rows = bindless::pitched_alloc_device(&pitch, shape, queue);
  CHECK(rows && pitch >= 32);
  bindless::image_mem image(shape, queue);
  sycl::range<3> part{3, 2, 1}, host{8, 6, 1};
  queue.ext_oneapi_copy(input.data(), {1, 2, 0}, rows, {2, 1, 0}, shape, pitch, host, part);
  queue.ext_oneapi_copy(rows, {2, 1, 0}, shape, pitch, image.get_handle(), {5, 4, 0}, shape, part);
  queue.ext_oneapi_copy(image.get_handle(), {5, 4, 0}, shape, output.data(), {4, 3, 0}, host, part);
  queue.wait_and_throw();
  sycl::free(rows, queue);
  CHECK_EACH(output, [](size_t i) {
    size_t x = i % 8 - 4, y = i / 8 - 3;
    return x < 3 && y < 2 ? (y + 2) * 8 + x + 1 : 0;
  });
}

CASE(image_handles_exist_exactly_where_advertised) {
  auto queue = in_order_queue();
  if (!has_images(queue.get_device())) return;
  bindless::image_descriptor shape({32, 8}, 4, image_channel_type::fp32);
  bindless::image_mem memory(shape, queue);
  if (!queue.get_device().has(aspect::ext_oneapi_bindless_images)) {
    CHECK(device_executes);
    try {
      bindless::create_image(memory, shape, queue);
    } catch (const sycl::exception &) {
      return;
    }
    CHECK(!"a handle was made");
  }
  size_t pitch = 0;
  void *rows = bindless::pitched_alloc_device(&pitch, shape, queue);
  bindless::bindless_image_sampler sampler(sycl::addressing_mode::repeat,
                                           sycl::coordinate_normalization_mode::normalized,
                                           sycl::filtering_mode::linear);
  auto plain = bindless::create_image(memory, shape, queue);
  auto sampled = bindless::create_image(memory, sampler, shape, queue);
  auto linear = bindless::create_image(rows, pitch, sampler, shape, queue);
  CHECK(plain.raw_handle != sampled.raw_handle && sampled.raw_handle != linear.raw_handle);
  Usm<sycl::float4> out(queue, 1);
  for (int round = 0; round < 100; round++)
    queue.single_task([=, out = out.get()]() NEEDS(ext_oneapi_bindless_images) {
      *out = bindless::sample_image<sycl::float4>(sampled, sycl::float2(0.5f)) +
             bindless::sample_image<sycl::float4>(linear, sycl::float2(0.5f));
      bindless::write_image(plain, sycl::int2(round % 32, 0), *out);
    });
  queue.wait_and_throw();
  bindless::destroy_image_handle(plain, queue);
  bindless::destroy_image_handle(sampled, queue);
  bindless::destroy_image_handle(linear, queue);
  sycl::free(rows, queue);
}

// A file that stands for another API's memory or semaphore, and this process's view of it.
struct SharedFile {
  static constexpr size_t size = 1 << 16;
  int descriptor = memfd_create("shared", 0);
  volatile uint32_t *words;

  SharedFile() {
    CHECK(ftruncate(descriptor, size) == 0);
    words = static_cast<uint32_t *>(
        mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0));
    CHECK(words != MAP_FAILED);
  }
};

CASE(external_memory_behind_an_external_semaphore) {
  auto queue = in_order_queue();
  SharedFile data, ready;
  auto memory = bindless::import_external_memory(
      bindless::external_mem_descriptor<bindless::resource_fd>{
          {data.descriptor}, bindless::external_mem_handle_type::opaque_fd, data.size},
      queue);
  auto semaphore = bindless::import_external_semaphore(
      bindless::external_semaphore_descriptor<bindless::resource_fd>{
          {ready.descriptor}, bindless::external_semaphore_handle_type::opaque_fd},
      queue);
  auto word =
      static_cast<uint32_t *>(bindless::map_external_linear_memory(memory, 0, data.size, queue));
  queue.ext_oneapi_wait_external_semaphore(semaphore);
  queue.single_task([=] { *word *= 2; });
  data.words[0] = 21;
  ready.words[0] = 1;
  queue.wait_and_throw();
  CHECK_RESULT(data.words[0] == 42);
  bindless::release_external_semaphore(semaphore, queue);
  bindless::unmap_external_linear_memory(word, queue);
  bindless::release_external_memory(memory, queue);
}
