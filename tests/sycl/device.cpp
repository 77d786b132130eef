// Device and platform queries, and work on the devices and queues that they offer.
#define SYCL_DISABLE_IMAGE_ASPECT_WARNING
#include "harness.hpp"

#include <list>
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

namespace intel = sycl::ext::intel;

// Each device in turn continues one chain of steps, in memory of its own.
static void pass_work_along(const std::vector<sycl::device> &devices) {
  sycl::context context(devices);
  std::list<Usm<uint32_t>> states;
  sycl::event last;
  uint32_t steps = 0;
  for (auto &device : devices) {
    sycl::queue queue(context, device, sycl::property::queue::in_order{});
    CHECK(queue.get_device() == device);
    uint32_t *previous = states.empty() ? nullptr : states.back().get();
    uint32_t *words = states.emplace_back(queue, WORDS).get();
    if (previous) queue.copy(previous, words, WORDS, last);
    last = mix_steps(queue, words, steps, steps + 5);
    steps += 5;
  }
  CHECK_EACH(states.back().read(last), mixed(steps));
}

static bool splits(const sycl::device &device, sycl::info::partition_property way) {
  auto ways = device.get_info<sycl::info::device::partition_properties>();
  return std::count(ways.begin(), ways.end(), way);
}

constexpr auto BY_DOMAIN = sycl::info::partition_property::partition_by_affinity_domain;

static std::vector<sycl::device> sub_devices(const sycl::device &root) {
  return root.create_sub_devices<BY_DOMAIN>(sycl::info::partition_affinity_domain::numa);
}

CASE(sub_devices_share_work) {
  namespace info = sycl::info::device;
  sycl::device root;
  works_exactly_if(splits(root, BY_DOMAIN), "sub-devices", [&] {
    auto parts = sub_devices(root);
    CHECK(parts.size() == root.get_info<info::partition_max_sub_devices>());
    CHECK(parts.size() > 1 && parts[0] != parts[1]);
    for (auto &part : parts) CHECK(part.get_info<info::parent_device>() == root);
    parts.push_back(root);
    pass_work_along(parts);
  });
}

CASE(compute_slices_share_work) {
  constexpr auto BY_SLICE = sycl::info::partition_property::ext_intel_partition_by_cslice;
  sycl::device tile;
  if (splits(tile, BY_DOMAIN)) tile = sub_devices(tile).back();
  works_exactly_if(splits(tile, BY_SLICE), "compute slices", [&] {
    auto slices = tile.create_sub_devices<BY_SLICE>();
    CHECK(slices.size() > 1 && slices[1].get_info<sycl::info::device::parent_device>() == tile);
    pass_work_along(slices);
  });
}

CASE(composite_device_and_its_components_share_work) {
  namespace info = experimental::info::device;
  sycl::device device;
  auto composites = experimental::get_composite_devices();
  CHECK(composites.empty() != device.has(sycl::aspect::ext_oneapi_is_component));
  WORKS_WITH_ASPECT(device, ext_oneapi_is_component, [&] {
    auto whole = device.get_info<info::composite_device>();
    CHECK(whole.has(sycl::aspect::ext_oneapi_is_composite) && composites == std::vector{whole});
    auto components = whole.get_info<info::component_devices>();
    CHECK(components == device.get_platform().get_devices());
    pass_work_along(components);
    pass_work_along({whole});
  });
}

CASE(peers_reach_or_copy_each_others_memory) {
  auto devices = sycl::platform().get_devices();
  pass_work_along(devices);
  if (devices.size() < 2) return;
  std::printf("worked: two devices\n");
  sycl::context context(devices);
  sycl::queue owner(context, devices[0], sycl::property::queue::in_order{});
  sycl::queue peer(context, devices[1], sycl::property::queue::in_order{});
  Usm<uint32_t> earlier(owner, WORDS);
  works_exactly_if(devices[1].ext_oneapi_can_access_peer(devices[0]), "peer access", [&] {
    devices[1].ext_oneapi_enable_peer_access(devices[0]);
    Usm<uint32_t> later(owner, 1 << 20);
    peer.ext_oneapi_submit_barrier({mix_steps(owner, earlier.get(), 0, 5)});
    mix_steps(peer, earlier.get(), 5, 10);
    auto last = mix_steps(peer, later.get(), 0, 5);
    CHECK_EACH(earlier.read(last), mixed(10));
    CHECK_RESULT(later.read(last)[WORDS - 1] == mix_chain(5));
    devices[1].ext_oneapi_disable_peer_access(devices[0]);
  });
}

CASE(queues_of_each_priority_and_index) {
  namespace priority = sycl::ext::oneapi::property::queue;
  sycl::property::queue::in_order in_order;
  std::vector queues{sycl::queue({in_order, priority::priority_low{}}),
                     sycl::queue({in_order, priority::priority_normal{}}),
                     sycl::queue({in_order, priority::priority_high{}})};
  int indices = sycl::device().get_info<intel::info::device::max_compute_queue_indices>();
  CHECK(indices > 0);
  auto with_index = [&](int index) {
    return sycl::queue({in_order, intel::property::queue::compute_index(index)});
  };
  for (int index = 0; index < indices; index++) queues.push_back(with_index(index));
  CHECK(throws([&] { with_index(indices); }));
  if (indices > 1) std::printf("worked: several queue indices\n");

  Usm<uint32_t> state(queues[0], WORDS);
  sycl::event last;
  for (uint32_t turn = 0; turn < queues.size(); turn++) {
    queues[turn].ext_oneapi_submit_barrier({last});
    last = mix_steps(queues[turn], state.get(), 5 * turn, 5 * turn + 5);
  }
  CHECK_EACH(state.read(last), mixed(5 * queues.size()));
}

CASE(free_memory_falls_with_an_allocation) {
  sycl::device device;
  auto free_memory = [&] { return device.get_info<intel::info::device::free_memory>(); };
  WORKS_WITH_ASPECT(device, ext_intel_free_memory, [&] {
    // In a context of its own, so that no memory from an earlier case is used again.
    sycl::queue queue(sycl::context(device), device);
    constexpr size_t SIZE = 64 << 20;
    uint64_t before = free_memory();
    CHECK(SIZE < before && before <= device.get_info<sycl::info::device::global_mem_size>());
    Usm<char> block(queue, SIZE);
    CHECK_RESULT(free_memory() <= before - SIZE);
  });
}

// The caller knows the readings.
CASE(sensors_give_readings) {
  namespace info = intel::info::device;
  sycl::device device;
  WORKS_WITH_ASPECT(device, ext_intel_fan_speed,
                    [&] { std::printf("fan: %d\n", device.get_info<info::fan_speed>()); });
  WORKS_WITH_ASPECT(device, ext_intel_power_limits, [&] {
    std::printf("power: %d to %d\n", device.get_info<info::min_power_limit>(),
                device.get_info<info::max_power_limit>());
  });
  WORKS_WITH_ASPECT(device, ext_intel_current_clock_throttle_reasons, [&] {
    std::ostringstream reasons;
    print(reasons, device.get_info<info::current_clock_throttle_reasons>());
    std::printf("throttled by: %s\n", reasons.str().c_str());
  });
}
