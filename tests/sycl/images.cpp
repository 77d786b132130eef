// Images that kernels take as arguments, bindless images, and what other APIs share as files.
#include "harness.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <cmath>
#include <optional>

namespace bindless = sycl::ext::oneapi::experimental;
using sycl::aspect;
using sycl::image_channel_order;
using sycl::image_channel_type;
using sycl::access::mode;

// Keeps a kernel out of the modules that devices without the aspect must build.
#define NEEDS(...) [[sycl::device_has(aspect::__VA_ARGS__)]]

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

static bool has_handles(const sycl::queue &queue) {
  bool has = has_images(queue.get_device());
  CHECK(!has || queue.get_device().has(aspect::ext_oneapi_bindless_images));
  return has;
}

// Pixels in image memory or in rows of device memory, and handles to them.
class Texture {
public:
  Texture(sycl::queue queue, bindless::image_descriptor shape, bool in_rows = false)
      : queue(queue), shape(shape) {
    if (!in_rows) memory.emplace(shape, queue);
    else if (shape.height) rows = bindless::pitched_alloc_device(&pitch, shape, queue);
    else rows = sycl::malloc_device(pitch = shape.width * 4, queue);
  }
  Texture(const Texture &) = delete;
  ~Texture() {
    queue.wait();
    for (auto &handle : plain) bindless::destroy_image_handle(handle, queue);
    for (auto &handle : sampling) bindless::destroy_image_handle(handle, queue);
    if (rows) sycl::free(rows, queue);
  }

  // Rows must have pixels of four bytes.
  template <class T> void write(const std::vector<T> &pixels) {
    if (memory) queue.ext_oneapi_copy(pixels.data(), memory->get_handle(), shape);
    else
      for (size_t y = 0; y * shape.width < pixels.size(); y++)
        queue.memcpy(row(y), &pixels[y * shape.width], shape.width * sizeof(T));
    queue.wait_and_throw();
  }

  template <class T> std::vector<T> read(size_t count) {
    std::vector<T> pixels(count);
    if (memory) queue.ext_oneapi_copy(memory->get_handle(), pixels.data(), shape);
    else
      for (size_t y = 0; y * shape.width < count; y++)
        queue.memcpy(&pixels[y * shape.width], row(y), shape.width * sizeof(T));
    queue.wait_and_throw();
    return pixels;
  }

  bindless::unsampled_image_handle handle() {
    // No overload takes rows, but adapters tell them from image memory by their address.
    auto name = memory ? memory->get_handle() : bindless::image_mem_handle{uintptr_t(rows)};
    return plain.emplace_back(bindless::create_image(name, shape, queue));
  }

  bindless::sampled_image_handle handle(const bindless::bindless_image_sampler &sampler) {
    return sampling.emplace_back(memory
                                     ? bindless::create_image(*memory, sampler, shape, queue)
                                     : bindless::create_image(rows, pitch, sampler, shape, queue));
  }

private:
  void *row(size_t y) const { return static_cast<char *>(rows) + y * pitch; }

  sycl::queue queue;
  bindless::image_descriptor shape;
  std::optional<bindless::image_mem> memory;
  void *rows = nullptr;
  size_t pitch = 0;
  std::vector<bindless::unsampled_image_handle> plain;
  std::vector<bindless::sampled_image_handle> sampling;
};

// Sixty pixels of one channel. An array's layers lie along the axis after its last.
struct Layout {
  int axes;
  bool array, in_rows;
  std::array<int, 3> size;

  static constexpr size_t pixels = 60;

  bindless::image_descriptor describe(image_channel_type type) const {
    size_t width = size[0], height = size[1], depth = size[2];
    auto kind = array ? bindless::image_type::array : bindless::image_type::standard;
    unsigned layers = array ? size[axes] : 1;
    if (axes == 1) return {sycl::range(width), 1, type, kind, 1, layers};
    if (axes == 2) return {sycl::range(width, height), 1, type, kind, 1, layers};
    return {sycl::range(width, height, depth), 1, type};
  }

  sycl::int3 place(int pixel) const {
    return {pixel % size[0], pixel / size[0] % size[1], pixel / size[0] / size[1]};
  }

  template <class T, class Handle> T fetch(Handle image, int pixel) const {
    sycl::int3 at = place(pixel);
    sycl::int2 flat{at[0], at[1]};
    if (array)
      return axes == 1 ? bindless::fetch_image_array<T>(image, int(at[0]), at[1])
                       : bindless::fetch_image_array<T>(image, flat, at[2]);
    if (axes == 1) return bindless::fetch_image<T>(image, int(at[0]));
    return axes == 2 ? bindless::fetch_image<T>(image, flat) : bindless::fetch_image<T>(image, at);
  }

  void write(bindless::unsampled_image_handle image, int pixel, uint32_t value) const {
    sycl::int3 at = place(pixel);
    sycl::int2 flat{at[0], at[1]};
    if (array && axes == 1) bindless::write_image_array(image, int(at[0]), at[1], value);
    else if (array) bindless::write_image_array(image, flat, at[2], value);
    else if (axes == 1) bindless::write_image(image, int(at[0]), value);
    else if (axes == 2) bindless::write_image(image, flat, value);
    else bindless::write_image(image, at, value);
  }

  float sample(bindless::sampled_image_handle image, sycl::float3 at) const {
    sycl::float2 flat{at[0], at[1]};
    if (array)
      return axes == 1 ? bindless::sample_image_array<float>(image, float(at[0]), at[1])
                       : bindless::sample_image_array<float>(image, flat, at[2]);
    if (axes == 1) return bindless::sample_image<float>(image, float(at[0]));
    return axes == 2 ? bindless::sample_image<float>(image, flat)
                     : bindless::sample_image<float>(image, at);
  }
};

static const Layout layouts[] = {
    {1, false, false, {60, 1, 1}}, {2, false, false, {10, 6, 1}}, {3, false, false, {5, 4, 3}},
    {1, true, false, {20, 3, 1}},  {2, true, false, {5, 4, 3}},   {1, false, true, {60, 1, 1}},
    {2, false, true, {10, 6, 1}},
};

CASE(image_handles_fetch_and_write) {
  auto queue = in_order_queue();
  if (!has_handles(queue)) return;
  for (Layout layout : layouts) {
    auto shape = layout.describe(image_channel_type::unsigned_int32);
    Texture input(queue, shape, layout.in_rows), output(queue, shape, layout.in_rows);
    input.write(counting<uint32_t>(Layout::pixels));
    auto plain = input.handle(), out = output.handle();
    auto sampled = input.handle({sycl::addressing_mode::clamp_to_edge,
                                 sycl::coordinate_normalization_mode::unnormalized,
                                 sycl::filtering_mode::nearest});
    queue.parallel_for(Layout::pixels, [=](sycl::id<1> i) NEEDS(ext_oneapi_bindless_images) {
      auto mirrored = layout.fetch<uint32_t>(sampled, Layout::pixels - 1 - i);
      layout.write(out, i, layout.fetch<uint32_t>(plain, i) * 1000 + mirrored);
    });
    CHECK_EACH(output.read<uint32_t>(Layout::pixels), [](size_t i) { return i * 1000 + 59 - i; });
  }
}

// A kernel reads one pixel, which must be `seen`, and writes it to another image unchanged.
template <class Stored, class Seen, int channels>
static void check_format(sycl::queue queue, image_channel_type type, std::vector<Stored> stored,
                         std::array<Seen, channels> seen) {
  using Pixel = sycl::vec<Seen, channels>;
  bindless::image_descriptor shape({1, 1}, channels, type);
  Texture input(queue, shape), output(queue, shape);
  input.write(stored);
  Usm<Seen> found(queue, channels);
  auto in = input.handle(), out = output.handle();
  queue.single_task([=, found = found.get()]() NEEDS(ext_oneapi_bindless_images, aspect::fp16) {
    auto pixel = bindless::fetch_image<Pixel>(in, sycl::int2(0));
    for (int i = 0; i < channels; i++) found[i] = pixel[i];
    bindless::write_image(out, sycl::int2(0), pixel);
  });
  CHECK_EACH(found.read(), [&](size_t i) { return seen[i]; });
  CHECK_EACH(output.read<Stored>(channels), [&](size_t i) { return stored[i]; });
}

CASE(image_handles_convert_each_kind_of_channel) {
  auto queue = in_order_queue();
  if (!has_handles(queue)) return;
  using type = image_channel_type;
  check_format<uint8_t, uint8_t, 4>(queue, type::unsigned_int8, {1, 2, 200, 255}, {1, 2, 200, 255});
  check_format<int16_t, int16_t, 2>(queue, type::signed_int16, {-300, 7}, {-300, 7});
  check_format<int8_t, int, 2>(queue, type::signed_int8, {-128, 127}, {-128, 127});
  check_format<uint8_t, float, 4>(queue, type::unorm_int8, {0, 51, 255, 102}, {0, .2f, 1, .4f});
  check_format<int16_t, float, 2>(queue, type::snorm_int16, {-32767, 32767}, {-1, 1});
  check_format<uint16_t, float, 2>(queue, type::fp16, {0x3e00, 0xc000}, {1.5f, -2});
  check_format<uint16_t, sycl::half, 2>(queue, type::fp16, {0x3e00, 0xc000}, {1.5f, -2.f});
}

// A sample of the pixels 1, 2, 3 and so on, by the formulas of OpenCL's specification.
static double expected_sample(Layout layout, const bindless::bindless_image_sampler &sampler,
                              sycl::float3 at, int axis = 0, int pixel = 0, int stride = 1) {
  using sycl::addressing_mode;
  if (axis == layout.axes) return 1 + pixel + (layout.array ? at[axis] * stride : 0);
  int length = layout.size[axis];
  auto mode = sampler.addressing[0];
  double u = at[axis];
  if (mode == addressing_mode::repeat) u -= std::floor(u);
  if (mode == addressing_mode::mirrored_repeat) u = std::abs(u - 2 * std::rint(u / 2));
  if (sampler.coordinate == sycl::coordinate_normalization_mode::normalized) u *= length;
  auto along = [&](int i) {
    if (mode == addressing_mode::repeat) i = (i + length) % length;
    else if (mode != addressing_mode::clamp) i = std::clamp(i, 0, length - 1);
    if (i < 0 || i >= length) return 0.;
    return expected_sample(layout, sampler, at, axis + 1, pixel + i * stride, stride * length);
  };
  if (sampler.filtering == sycl::filtering_mode::nearest) return along(std::floor(u));
  double first = std::floor(u - .5), share = u - .5 - first;
  return (1 - share) * along(first) + share * along(first + 1);
}

// Odd quarters of a pixel, so that no rounding moves one to another pixel. All but `none` also
// get those from a whole image before the first pixel to a whole one after the last.
static sycl::float3 sample_point(Layout layout, const bindless::bindless_image_sampler &sampler,
                                 uint32_t seed) {
  sycl::float3 at(0);
  for (int axis = 0; axis < layout.axes; axis++) {
    int length = layout.size[axis], random = (seed = mix(mix(seed, 1), axis)) >> 12;
    bool inside = sampler.addressing[0] == sycl::addressing_mode::none || random % 3 == 0;
    random /= 3;
    int half = inside ? 1 + random % (2 * length - 2) : random % (6 * length) - 2 * length;
    bool normalized = sampler.coordinate == sycl::coordinate_normalization_mode::normalized;
    at[axis] = (half * .5f + .25f) / (normalized ? length : 1);
  }
  if (layout.array) at[layout.axes] = (seed >> 24) % layout.size[layout.axes];
  return at;
}

// As a renderer does, the kernel takes its handles from a table in device memory.
CASE(image_handles_sample_in_each_mode) {
  auto queue = in_order_queue();
  if (!has_handles(queue)) return;
  using sycl::addressing_mode;
  std::vector<bindless::bindless_image_sampler> samplers;
  for (auto filter : {sycl::filtering_mode::nearest, sycl::filtering_mode::linear}) {
    for (auto mode :
         {addressing_mode::none, addressing_mode::clamp, addressing_mode::clamp_to_edge})
      samplers.emplace_back(mode, sycl::coordinate_normalization_mode::unnormalized, filter);
    for (auto mode : {addressing_mode::none, addressing_mode::clamp, addressing_mode::clamp_to_edge,
                      addressing_mode::repeat, addressing_mode::mirrored_repeat})
      samplers.emplace_back(mode, sycl::coordinate_normalization_mode::normalized, filter);
  }
  const size_t each = 256, count = samplers.size() * each;
  std::vector<float> pixels(Layout::pixels);
  std::iota(pixels.begin(), pixels.end(), 1);
  Usm<bindless::sampled_image_handle> table(queue, samplers.size());
  Usm<sycl::float3> places(queue, count);
  Usm<int> found(queue, count);
  for (Layout layout : layouts) {
    Texture texture(queue, layout.describe(image_channel_type::fp32), layout.in_rows);
    texture.write(pixels);
    std::vector<bindless::sampled_image_handle> handles;
    for (auto &sampler : samplers) handles.push_back(texture.handle(sampler));
    std::vector<sycl::float3> points;
    for (size_t i = 0; i < count; i++)
      points.push_back(sample_point(layout, samplers[i / each], i));
    queue.copy(handles.data(), table.get(), handles.size());
    queue.copy(points.data(), places.get(), count);
    // Weights are multiples of a quarter on each axis.
    queue.parallel_for(count, [=, table = table.get(), places = places.get(), found = found.get()](
                                  sycl::id<1> i) NEEDS(ext_oneapi_bindless_images) {
      found[i] = sycl::round(64 * layout.sample(table[i / each], places[i]));
    });
    CHECK_EACH(found.read(), [&](size_t i) {
      return std::lround(64 * expected_sample(layout, samplers[i / each], points[i]));
    });
  }
}

// Each launch reads what the one before wrote, though none of them names any memory.
CASE(image_handles_order_a_long_burst) {
  auto queue = in_order_queue();
  if (!has_handles(queue)) return;
  bindless::image_descriptor shape(sycl::range(1), 1, image_channel_type::unsigned_int32);
  Texture even(queue, shape), odd(queue, shape);
  even.write(std::vector<uint32_t>{0});
  std::array handles{even.handle(), odd.handle()};
  CHECK(handles[0].raw_handle != handles[1].raw_handle);
  for (uint32_t step = 0; step < 200; step++)
    queue.single_task([=]() NEEDS(ext_oneapi_bindless_images) {
      auto state = bindless::fetch_image<uint32_t>(handles[step % 2], 0);
      bindless::write_image(handles[1 - step % 2], 0, mix(state, step));
    });
  CHECK_RESULT(even.read<uint32_t>(1)[0] == mix_chain(200));
}

// The results go to an image, since as an A770 Intel's driver may abort under any adapter if a
// kernel's arguments have both an image and a pointer into the middle of an allocation.
CASE(image_handles_beside_arguments_and_groups) {
  auto queue = in_order_queue();
  if (!has_handles(queue)) return;
  constexpr int width = 32;
  bindless::image_descriptor shape(sycl::range(width), 1, image_channel_type::signed_int32);
  Texture input(queue, shape), output(queue, shape);
  input.write(counting<int>(width));
  auto in = input.handle(), out = output.handle();
  auto pixels = counting<int>(width * 4);
  sycl::image<1> image(pixels.data(), image_channel_order::rgba, image_channel_type::signed_int32,
                       width);
  sycl::sampler sampler(sycl::coordinate_normalization_mode::unnormalized,
                        sycl::addressing_mode::clamp_to_edge, sycl::filtering_mode::nearest);
  queue.submit([&](sycl::handler &handler) {
    auto bound = image.get_access<sycl::int4, mode::read>(handler);
    sycl::local_accessor<int> shared(width, handler);
    handler.parallel_for(
        sycl::nd_range<1>(width, width),
        [=](sycl::nd_item<1> item)
            [[sycl::reqd_sub_group_size(16),
              sycl::device_has(aspect::ext_oneapi_bindless_images,
                               aspect::ext_intel_legacy_image)]] {
              int x = item.get_global_id(0);
              shared[x] = bindless::fetch_image<int>(in, x);
              sycl::group_barrier(item.get_group());
              int last = sycl::group_broadcast(item.get_sub_group(), shared[width - 1 - x], 15);
              int next = bound.read(x + 1, sampler)[2], length = bound.get_range()[0];
              bindless::write_image(out, x, next * 10000 + length * 100 + last);
            });
  });
  CHECK_EACH(output.read<int>(width), [](int x) {
    return (std::min(x + 1, width - 1) * 4 + 2) * 10000 + width * 100 + (x < 16 ? 16 : 0);
  });
}

CASE(image_support_queries_follow_the_limits) {
  auto queue = in_order_queue();
  if (!has_handles(queue)) return;
  using memory = bindless::image_memory_handle_type;
  auto check = [&](bindless::image_descriptor shape, memory kind, bool expected) {
    auto kinds = bindless::get_image_memory_support(shape, queue);
    CHECK(std::count(kinds.begin(), kinds.end(), kind) == expected);
    using bindless::is_image_handle_supported;
    CHECK(is_image_handle_supported<bindless::sampled_image_handle>(shape, kind, queue) == expected);
    if (kind == memory::opaque_handle)
      CHECK(is_image_handle_supported<bindless::unsampled_image_handle>(shape, kind, queue) ==
            expected);
  };
  auto type = image_channel_type::fp32;
  check({{16, 4}, 4, type}, memory::opaque_handle, true);
  check({{16, 4}, 4, type}, memory::usm_pointer, true);
  check({{16, 4, 2}, 4, type}, memory::opaque_handle, true);
  size_t widest = queue.get_device().get_info<sycl::info::device::image2d_max_width>();
  check({{widest, 4}, 4, type}, memory::opaque_handle, true);
  check({{widest + 1, 4}, 4, type}, memory::opaque_handle, false);
  check({{16, 4}, 4, type, bindless::image_type::mipmap, 2}, memory::opaque_handle, false);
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

  bindless::external_mem as_memory(const sycl::queue &queue) const {
    return bindless::import_external_memory(
        bindless::external_mem_descriptor<bindless::resource_fd>{
            {descriptor}, bindless::external_mem_handle_type::opaque_fd, size},
        queue);
  }

  bindless::external_semaphore as_semaphore(const sycl::queue &queue) const {
    return bindless::import_external_semaphore(
        bindless::external_semaphore_descriptor<bindless::resource_fd>{
            {descriptor}, bindless::external_semaphore_handle_type::opaque_fd},
        queue);
  }
};

CASE(external_memory_behind_an_external_semaphore) {
  auto queue = in_order_queue();
  SharedFile data, ready;
  auto memory = data.as_memory(queue);
  auto semaphore = ready.as_semaphore(queue);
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

// The other API gives pixels in a file, and learns from a semaphore that they have been changed.
CASE(external_image_ahead_of_an_external_semaphore) {
  auto queue = in_order_queue();
  if (!has_handles(queue)) return;
  auto opaque = bindless::external_mem_handle_type::opaque_fd;
  CHECK(bindless::supports_importing_handle_type(opaque, queue.get_device()));
  SharedFile data, done;
  for (uint32_t i = 0; i < 64; i++) data.words[i] = i;
  auto memory = data.as_memory(queue);
  auto semaphore = done.as_semaphore(queue);
  bindless::image_descriptor shape({16, 4}, 1, image_channel_type::unsigned_int32);
  auto pixels = bindless::map_external_image_memory(memory, shape, queue);
  auto image = bindless::create_image(pixels, shape, queue);
  queue.parallel_for(64, [=](sycl::id<1> i) NEEDS(ext_oneapi_bindless_images) {
    sycl::int2 place{int(i % 16), int(i / 16)};
    bindless::write_image(image, place, bindless::fetch_image<uint32_t>(image, place) * 3);
  });
  CHECK(done.words[0] == 0);
  queue.ext_oneapi_signal_external_semaphore(semaphore);
  for (int tries = 0; device_executes && !done.words[0] && tries < 60000; tries++) usleep(1000);
  CHECK_RESULT(done.words[0] != 0);
  CHECK_EACH(std::vector<uint32_t>(data.words, data.words + 64), [](size_t i) { return i * 3; });
  queue.wait_and_throw();
  bindless::release_external_semaphore(semaphore, queue);
  bindless::destroy_image_handle(image, queue);
  bindless::unmap_external_image_memory(pixels, shape.type, queue);
  bindless::release_external_memory(memory, queue);
}
