// Memory from elsewhere than `sycl::malloc`: pools, and virtual, prepared or exportable memory.
#include "harness.hpp"

#include <sycl/ext/oneapi/experimental/async_alloc/async_alloc.hpp>
#include <sycl/ext/oneapi/experimental/async_alloc/memory_pool.hpp>
#include <sycl/ext/oneapi/memory_export.hpp>
#include <unistd.h>

using experimental::address_access_mode;
using sycl::usm::alloc;

static constexpr size_t BYTES = WORDS * sizeof(uint32_t);
static constexpr size_t LARGE = 1 << 20;

// Takes one chain of steps through a new temporary for each, with no wait.
template <class Allocate> static void mix_in_temporaries(sycl::queue &queue, Allocate allocate) {
  Usm<uint32_t> state(queue, WORDS);
  for (uint32_t step = 0; step < 20; step++) {
    auto temporary = static_cast<uint32_t *>(allocate());
    queue.copy(state.get(), temporary, WORDS);
    mix_steps(queue, temporary, step, step + 1);
    queue.copy(temporary, state.get(), WORDS);
    experimental::async_free(queue, temporary);
  }
  CHECK_EACH(state.read(), mixed(20));
  queue.wait_and_throw();
}

CASE(async_allocation_from_the_default_pool) {
  auto queue = in_order_queue();
  auto device = queue.get_device();
  WORKS_WITH_ASPECT(device, ext_oneapi_async_memory_alloc, [&] {
    mix_in_temporaries(queue, [&] { return experimental::async_malloc(queue, alloc::device, BYTES); });
    auto pool = queue.get_context().ext_oneapi_get_default_memory_pool(device, alloc::device);
    mix_in_temporaries(queue, [&] { return experimental::async_malloc_from_pool(queue, BYTES, pool); });
  });
}

CASE(async_allocation_from_a_pool_that_counts) {
  auto queue = in_order_queue();
  WORKS_WITH_ASPECT(queue.get_device(), ext_oneapi_async_memory_alloc, [&] {
    experimental::memory_pool pool(queue, alloc::device);
    CHECK(pool.get_used_size_current() == 0);
    void *held = experimental::async_malloc_from_pool(queue, LARGE, pool);
    queue.wait_and_throw();
    CHECK(pool.get_used_size_current() == LARGE && pool.get_reserved_size_current() >= LARGE);
    mix_in_temporaries(queue, [&] { return experimental::async_malloc_from_pool(queue, BYTES, pool); });
    experimental::async_free(queue, held);
    queue.wait_and_throw();
    CHECK(pool.get_used_size_current() == 0);
  });
}

CASE(pool_keeps_its_threshold) {
  auto queue = in_order_queue();
  WORKS_WITH_ASPECT(queue.get_device(), ext_oneapi_async_memory_alloc, [&] {
    experimental::memory_pool pool(queue, alloc::device);
    pool.increase_threshold_to(4 * LARGE);
    CHECK(pool.get_threshold() == 4 * LARGE);
    experimental::async_free(queue, experimental::async_malloc_from_pool(queue, LARGE, pool));
    queue.wait_and_throw();
    CHECK(pool.get_reserved_size_current() >= LARGE);
  });
}

// The runtime backs these with virtual memory.
CASE(async_allocation_in_a_graph) {
  auto queue = in_order_queue();
  // The runtime would make the allocation wait for an earlier command, which a graph cannot.
  Usm<uint32_t> result(in_order_queue(), WORDS);
  experimental::command_graph graph(queue);
  graph.begin_recording(queue);
  auto temporary = static_cast<uint32_t *>(experimental::async_malloc(queue, alloc::device, BYTES));
  queue.memset(temporary, 0, BYTES);
  mix_steps(queue, temporary, 0, 5);
  queue.copy(temporary, result.get(), WORDS);
  experimental::async_free(queue, temporary);
  graph.end_recording();
  auto executable = graph.finalize();
  queue.ext_oneapi_graph(executable);
  CHECK_EACH(result.read(queue.ext_oneapi_graph(executable)), mixed(5));
}

CASE(virtual_memory_keeps_its_contents_when_mapped_elsewhere) {
  auto queue = in_order_queue();
  auto context = queue.get_context();
  WORKS_WITH_ASPECT(queue.get_device(), ext_oneapi_virtual_mem, [&] {
    size_t page = experimental::get_mem_granularity(queue.get_device(), context);
    uintptr_t range = experimental::reserve_virtual_mem(2 * page, context);
    experimental::physical_mem memory(queue, page);
    auto map = [&](uintptr_t address) {
      return static_cast<uint32_t *>(memory.map(address, page, address_access_mode::read_write));
    };
    uint32_t *words = map(range);
    queue.memset(words, 0, BYTES);
    mix_steps(queue, words, 0, 10).wait_and_throw();
    experimental::unmap(words, page, context);

    words = map(range + page);
    CHECK(experimental::get_access_mode(words, page, context) == address_access_mode::read_write);
    mix_steps(queue, words, 10, 20).wait_and_throw();
    experimental::set_access_mode(words, page, address_access_mode::read, context);
    CHECK(experimental::get_access_mode(words, page, context) == address_access_mode::read);
    CHECK_EACH(read_words(queue, words), mixed(20));
    experimental::unmap(words, page, context);
    experimental::free_virtual_mem(range, 2 * page, context);
  });
}

CASE(memory_prepared_for_copies_is_copied) {
  auto queue = in_order_queue();
  Usm<uint32_t> state(queue, WORDS);
  std::vector<uint32_t> words(WORDS, mix_chain(1));
  experimental::prepare_for_device_copy(words.data(), BYTES, queue);
  queue.copy(words.data(), state.get(), WORDS);
  mix_steps(queue, state.get(), 1, 5);
  queue.copy(state.get(), words.data(), WORDS).wait_and_throw();
  experimental::release_from_device_copy(words.data(), queue);
  CHECK_EACH(words, mixed(5));
}

CASE(exported_memory_is_imported_again) {
  constexpr auto OPAQUE = experimental::external_mem_handle_type::opaque_fd;
  constexpr size_t SIZE = 1 << 16;
  auto queue = in_order_queue();
  WORKS_WITH_ASPECT(queue.get_device(), ext_oneapi_exportable_device_mem, [&] {
    auto words =
        static_cast<uint32_t *>(experimental::alloc_exportable_device_mem(0, SIZE, OPAQUE, queue));
    int descriptor = experimental::export_device_mem_handle<OPAQUE>(words, queue);
    queue.memset(words, 0, BYTES);
    mix_steps(queue, words, 0, 5).wait_and_throw();

    auto imported = experimental::import_external_memory(
        experimental::external_mem_descriptor<experimental::resource_fd>{
            {dup(descriptor)}, OPAQUE, SIZE},
        queue);
    void *alias = experimental::map_external_linear_memory(imported, 0, SIZE, queue);
    mix_steps(queue, static_cast<uint32_t *>(alias), 5, 10).wait_and_throw();
    CHECK_EACH(read_words(queue, words), mixed(10));
    experimental::unmap_external_linear_memory(alias, queue);
    experimental::release_external_memory(imported, queue);
    experimental::free_exportable_memory(words, queue);
  });
}
