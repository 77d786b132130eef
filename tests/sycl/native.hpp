// Direct calls to Level Zero.
#pragma once

#include "harness.hpp"

#include <dlfcn.h>
#include <level_zero/ze_api.h>
#include <sycl/ext/oneapi/backend/level_zero.hpp>

inline constexpr auto ZE = sycl::backend::ext_oneapi_level_zero;
inline constexpr auto KEEP = sycl::ext::oneapi::level_zero::ownership::keep;
inline constexpr auto TRANSFER = sycl::ext::oneapi::level_zero::ownership::transfer;

inline void *loader_symbol(const char *name) {
  static void *loader = dlopen("libze_loader.so.1", RTLD_NOW);
  CHECK(loader);
  void *symbol = dlsym(loader, name);
  CHECK(symbol);
  return symbol;
}

#define CALL(function, ...)                                                                        \
  CHECK(reinterpret_cast<decltype(&function)>(loader_symbol(#function))(__VA_ARGS__) ==            \
        ZE_RESULT_SUCCESS)

template <class Struct> Struct tagged(ze_structure_type_t type) {
  Struct value{};
  value.stype = type;
  return value;
}

template <class Object> auto native(const Object &object) {
  return sycl::get_native<ZE>(object);
}

inline sycl::queue immediate_queue() {
  return sycl::queue({sycl::property::queue::in_order{},
                      sycl::ext::intel::property::queue::immediate_command_list{}});
}

inline ze_command_list_handle_t native_list(const sycl::queue &queue) {
  return std::get<ze_command_list_handle_t>(native(queue));
}

// Copies words of USM on `list`, after its earlier commands and before its later ones.
inline void append_copy(ze_command_list_handle_t list, const uint32_t *from, uint32_t *to) {
  CALL(zeCommandListAppendBarrier, list, nullptr, 0, nullptr);
  CALL(zeCommandListAppendMemoryCopy, list, to, from, WORDS * sizeof *to, nullptr, 0, nullptr);
  CALL(zeCommandListAppendBarrier, list, nullptr, 0, nullptr);
}
