// Device and platform queries.
#define SYCL_DISABLE_IMAGE_ASPECT_WARNING
#include "harness.hpp"

#include <sstream>

// The runtime's lists of queries name deprecated ones too.
#pragma clang diagnostic ignored "-Wdeprecated-declarations"

namespace {

template <class T, class = void> constexpr bool is_list = false;
template <class T> constexpr bool is_list<T, std::void_t<typename T::value_type>> = true;

template <class T> constexpr int dimensions = 0;
template <int N> constexpr int dimensions<sycl::id<N>> = N;
template <int N> constexpr int dimensions<sycl::range<N>> = N;

template <class T> void print(std::ostream &out, const T &value) {
  if constexpr (std::is_same_v<T, std::string>) {
    out << value;
  } else if constexpr (std::is_enum_v<T>) {
    out << static_cast<int64_t>(value);
  } else if constexpr (std::is_arithmetic_v<T>) {
    out << +value;
  } else if constexpr (dimensions<T> > 0) {
    for (int i = 0; i < dimensions<T>; i++) out << value[i] << ' ';
  } else if constexpr (is_list<T>) {
    for (auto &element : value) print(out, element), out << ' ';
  } else {
    out << "(object)";
  }
}

template <class Query> void report(const char *name, const sycl::device &device) {
  try {
    std::ostringstream text;
    print(text, device.get_info<Query>());
    std::printf("answered: %s = %s\n", name, text.str().c_str());
  } catch (const sycl::exception &error) {
    // These two are how SYCL says that a query does not apply to the device.
    bool inapplicable =
        error.code() == sycl::errc::feature_not_supported || error.code() == sycl::errc::invalid;
    std::printf("%s: %s = %s\n", inapplicable ? "inapplicable" : "broken", name, error.what());
  }
}

} // namespace

// Asks everything in the runtime's own lists. The caller compares the lines between adapters.
CASE(device_every_query) {
  sycl::device device;
#define __SYCL_PARAM_TRAITS_SPEC(Class, Name, Type, Code)                                          \
  report<sycl::info::Class::Name>(#Name, device);
#define __SYCL_PARAM_TRAITS_SPEC_SPECIALIZED __SYCL_PARAM_TRAITS_SPEC
#include <sycl/info/device_traits.def>
#undef __SYCL_PARAM_TRAITS_SPEC
#define __SYCL_PARAM_TRAITS_SPEC(Namespace, Class, Name, Type, Code)                               \
  report<sycl::Namespace::info::Class::Name>(#Namespace "::" #Name, device);
  namespace ext = sycl::ext;
#include <sycl/info/ext_intel_device_traits.def>
#include <sycl/info/ext_oneapi_device_traits.def>
#undef __SYCL_PARAM_TRAITS_SPEC

  // The list of aspects and the question for each of them must agree.
  auto listed = device.get_info<sycl::info::device::aspects>();
#define __SYCL_ASPECT(Name, Number)                                                                \
  CHECK(device.has(sycl::aspect::Name) ==                                                          \
        (std::find(listed.begin(), listed.end(), sycl::aspect::Name) != listed.end()));
#include <sycl/info/aspects.def>
#undef __SYCL_ASPECT
}

CASE(device_limits_are_consistent) {
  namespace info = sycl::info::device;
  sycl::device device;
  CHECK(device.is_gpu() && device.get_info<info::vendor_id>() == 0x8086);
  CHECK(device.get_info<info::is_available>() && device.get_info<info::address_bits>() == 64);
  CHECK(device.get_info<info::max_compute_units>() > 0);
  CHECK(device.get_info<info::max_work_item_dimensions>() == 3);
  size_t group = device.get_info<info::max_work_group_size>();
  auto item_sizes = device.get_info<info::max_work_item_sizes<3>>();
  for (int i = 0; i < 3; i++) CHECK(item_sizes[i] > 0 && item_sizes[i] <= group);
  auto sub_group_sizes = device.get_info<info::sub_group_sizes>();
  CHECK(!sub_group_sizes.empty());
  for (size_t size : sub_group_sizes) CHECK(size > 0 && size <= group);
  CHECK(device.get_info<info::max_mem_alloc_size>() > 0);
  CHECK(device.get_info<info::max_mem_alloc_size>() <= device.get_info<info::global_mem_size>());
  CHECK(device.get_info<info::local_mem_size>() >= 32 * 1024);
  CHECK(device.has(sycl::aspect::fp64) == !device.get_info<info::double_fp_config>().empty());
  CHECK(device.has(sycl::aspect::usm_device_allocations));
  CHECK(device.has(sycl::aspect::queue_profiling));
}

CASE(platform_context_and_queue_agree) {
  sycl::queue queue;
  auto device = queue.get_device();
  auto platform = device.get_platform();
  CHECK(!platform.get_info<sycl::info::platform::name>().empty());
  CHECK(!platform.get_info<sycl::info::platform::vendor>().empty());
  CHECK(!platform.get_info<sycl::info::platform::version>().empty());
  CHECK(platform.get_devices() == std::vector{device});
  CHECK(platform.get_devices(sycl::info::device_type::cpu).empty());
  CHECK(queue.get_context().get_devices() == std::vector{device});
  CHECK(!queue.get_context()
             .get_info<sycl::info::context::atomic_memory_order_capabilities>()
             .empty());
}
