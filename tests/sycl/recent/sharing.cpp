// Memory and events that are shared with a second process, and registered host memory.
#include "../native.hpp"

#include <list>
#include <optional>
#include <sstream>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

using Bytes = std::vector<std::byte>;

#if RELEASE >= 202602
namespace ipc = experimental::ipc;
namespace ipc_memory = ipc::memory;
#else
namespace ipc_memory = experimental::ipc_memory;
#endif

// The running case, started again in another process. There, `received` gives it the handles.
class SecondProcess {
public:
  explicit SecondProcess(const std::vector<Bytes> &handles) {
    // Opening a handle takes a descriptor from this process, which Yama must allow its children.
    prctl(PR_SET_PTRACER, getpid());
    std::string command;
    for (size_t i = 0; i < handles.size(); i++) {
      command += variable(i) + "='";
      for (auto byte : handles[i]) command += std::to_string(int(byte)) + " ";
      command += "' ";
    }
    command += "/proc/" + std::to_string(getpid()) + "/exe " + running_case;
    output.reset(popen(command.c_str(), "r"));
    CHECK(output);
  }

  // Empty in the first process.
  static Bytes received(size_t index) {
    const char *text = std::getenv(variable(index).c_str());
    std::istringstream numbers(text ? text : "");
    Bytes bytes;
    for (int number; numbers >> number;) bytes.push_back(std::byte(number));
    return bytes;
  }

  void await(const std::string &wanted) {
    std::string seen;
    for (char line[1024]; std::fgets(line, sizeof line, output.get()); seen += line)
      if (line == wanted + "\n") return;
    fail(__FILE__, __LINE__, "the second process ended with:\n" + seen);
  }

  void finish() {
    await("result: 1 passed, 0 failed");
    CHECK(pclose(output.release()) == 0);
  }

private:
  static std::string variable(size_t index) { return "FERROZE_DEV_HANDLE_" + std::to_string(index); }

  std::unique_ptr<FILE, int (*)(FILE *)> output{nullptr, pclose};
};

CASE(ipc_memory_is_changed_by_a_second_process) {
  auto queue = in_order_queue();
  auto context = queue.get_context();
  if (auto handle = SecondProcess::received(0); !handle.empty()) {
    void *words = ipc_memory::open(handle, context, queue.get_device());
    mix_steps(queue, static_cast<uint32_t *>(words), 5, 10).wait_and_throw();
    return ipc_memory::close(words, context);
  }
  // The second is unlikely to start its slab.
  Usm<uint32_t> neighbour(queue, WORDS), state(queue, WORDS);
  mix_steps(queue, state.get(), 0, 5).wait_and_throw();
  WORKS_WITH_ASPECT(queue.get_device(), ext_oneapi_ipc_memory, [&] {
    auto handle = ipc_memory::get(state.get(), context);
    SecondProcess({handle.data()}).finish();
    ipc_memory::put(handle, context);
    CHECK_EACH(state.read(), mixed(10));
    CHECK_EACH(neighbour.read(), mixed(0));
  });
}

#if RELEASE >= 202602

static const experimental::properties SHARED{experimental::enable_ipc{true}};

template <class Body> static void with_mapping(const experimental::physical_mem &memory, Body body) {
  auto context = memory.get_context();
  uintptr_t range = experimental::reserve_virtual_mem(memory.size(), context);
  void *words = memory.map(range, memory.size(), experimental::address_access_mode::read_write);
  body(static_cast<uint32_t *>(words));
  experimental::unmap(words, memory.size(), context);
  experimental::free_virtual_mem(range, memory.size(), context);
}

CASE(ipc_physical_memory_is_changed_by_a_second_process) {
  auto queue = in_order_queue();
  auto context = queue.get_context();
  auto device = queue.get_device();
  if (auto handle = SecondProcess::received(0); !handle.empty())
    return with_mapping(ipc::physical_memory::open(handle, context, device),
                        [&](uint32_t *words) { mix_steps(queue, words, 5, 10).wait_and_throw(); });
  WORKS_WITH_ASPECT(device, ext_oneapi_ipc_physical_memory, [&] {
    size_t page = experimental::get_mem_granularity(device, context);
    experimental::physical_mem memory(queue, page, SHARED);
    with_mapping(memory, [&](uint32_t *words) {
      queue.fill(words, 0u, WORDS);
      mix_steps(queue, words, 0, 5).wait_and_throw();
      auto handle = ipc::physical_memory::get(memory);
      SecondProcess({handle.data()}).finish();
      ipc::physical_memory::put(handle, context);
      CHECK_EACH(read_words(queue, words), mixed(10));
    });
  });
}

// Holds back a queue's later commands while it lasts, unknown to the SYCL runtime.
class Gate {
public:
  explicit Gate(const sycl::queue &queue) : list(native_list(queue)) {
    auto pool_desc = tagged<ze_event_pool_desc_t>(ZE_STRUCTURE_TYPE_EVENT_POOL_DESC);
    pool_desc.flags = ZE_EVENT_POOL_FLAG_HOST_VISIBLE;
    pool_desc.count = 1;
    CALL(zeEventPoolCreate, native(queue.get_context()), &pool_desc, 0, nullptr, &pool);
    auto desc = tagged<ze_event_desc_t>(ZE_STRUCTURE_TYPE_EVENT_DESC);
    CALL(zeEventCreate, pool, &desc, &event);
    CALL(zeCommandListAppendWaitOnEvents, list, 1, &event);
  }
  Gate(const Gate &) = delete;
  ~Gate() {
    CALL(zeEventHostSignal, event);
    CALL(zeCommandListHostSynchronize, list, UINT64_MAX);
    CALL(zeEventDestroy, event);
    CALL(zeEventPoolDestroy, pool);
  }

private:
  ze_command_list_handle_t list;
  ze_event_pool_handle_t pool;
  ze_event_handle_t event;
};

CASE(ipc_event_holds_back_a_second_process) {
  auto queue = immediate_queue();
  auto context = queue.get_context();
  if (auto handle = SecondProcess::received(0); !handle.empty()) {
    void *words = ipc_memory::open(handle, context, queue.get_device());
    auto ready = ipc::event::open(SecondProcess::received(1), context);
    CHECK(ready.get_info<sycl::info::event::command_execution_status>() !=
          sycl::info::event_command_status::complete);
    experimental::enqueue_wait_event(queue, ready);
    auto last = mix_steps(queue, static_cast<uint32_t *>(words), 5, 10);
    std::printf("enqueued\n");
    last.wait_and_throw();
    return ipc_memory::close(words, context);
  }
  Usm<uint32_t> state(queue, WORDS);
  // The first launch builds the kernel, which must not happen behind the gate.
  mix_steps(queue, state.get(), 0, 1).wait_and_throw();
  WORKS_WITH_ASPECT(queue.get_device(), ext_oneapi_ipc_event, [&] {
    auto ready = experimental::make_event(context, SHARED);
    auto memory = ipc_memory::get(state.get(), context);
    // Declared first, so that after a failure the gate opens before the process is waited for.
    std::optional<SecondProcess> second;
    std::optional<Gate> gate(queue);
    mix_steps(queue, state.get(), 1, 5);
    experimental::enqueue_signal_event(queue, ready);
    auto event = ipc::event::get(ready);
    second.emplace(std::vector{memory.data(), event.data()}).await("enqueued");
    gate.reset();
    second->finish();
    ipc::event::put(event, context);
    ipc_memory::put(memory, context);
    CHECK_EACH(state.read(), mixed(10));
  });
}

static constexpr size_t REGISTERED = 4 << 20;

// Runs `during` while some pages are registered, and `after` when they no longer are.
template <class During, class After>
static void with_registered_pages(const sycl::queue &queue, During during, After after) {
  WORKS_WITH_ASPECT(queue.get_device(), ext_oneapi_register_host_memory, [&] {
    // They stay mapped, since a driver may remember their address.
    void *pages =
        mmap(nullptr, REGISTERED, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(pages != MAP_FAILED);
    experimental::register_host_memory(pages, REGISTERED, queue.get_context());
    during(static_cast<uint32_t *>(pages));
    experimental::unregister_host_memory(pages, queue.get_context());
    after(static_cast<uint32_t *>(pages));
  });
}

CASE(registered_memory_is_used_by_kernels) {
  auto queue = in_order_queue();
  with_registered_pages(
      queue,
      [&](uint32_t *words) {
        mix_on_host(words, 0);
        mix_steps(queue, words, 1, 10).wait_and_throw();
      },
      [](uint32_t *words) { CHECK_EACH(sycl::span(words, WORDS), mixed(10)); });
}

CASE(registered_memory_is_host_memory_meanwhile) {
  sycl::queue queue;
  auto kind = [&](uint32_t *word) { return sycl::get_pointer_type(word, queue.get_context()); };
  with_registered_pages(
      queue, [&](uint32_t *words) { CHECK(kind(words + 1) == sycl::usm::alloc::host); },
      [&](uint32_t *words) { CHECK(kind(words) == sycl::usm::alloc::unknown); });
}

CASE(registered_memory_is_not_allocated_afterwards) {
  sycl::queue queue;
  with_registered_pages(
      queue, [](uint32_t *) {},
      [&](uint32_t *words) {
        // The driver may hold the pages of earlier cases too, and give those out first.
        std::list<Usm<char>> later;
        for (int i = 0; i < 4; i++)
          CHECK(later.emplace_back(queue, REGISTERED, sycl::usm::alloc::host).get() !=
                reinterpret_cast<char *>(words));
      });
}

#endif
