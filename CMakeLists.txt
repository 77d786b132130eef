# Builds Ferroze with Cargo, and installs it into a prefix or, through pyproject.toml, a wheel.
cmake_minimum_required(VERSION 3.20)

file(STRINGS Cargo.toml version REGEX "^version = ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
# Cargo links with the C compiler, and the install folders depend on it.
project(Ferroze VERSION ${version} DESCRIPTION "A Level Zero adapter for the SYCL runtime"
        LANGUAGES C)

find_program(CARGO cargo HINTS "$ENV{HOME}/.cargo/bin")
if(NOT CARGO)
  message(FATAL_ERROR "Ferroze is built by Cargo, which is not on PATH. Install Rust with rustup.")
endif()

set(target_folder "${PROJECT_BINARY_DIR}/cargo")
if(NOT "$ENV{CARGO_TARGET_DIR}" STREQUAL "")
  get_filename_component(target_folder "$ENV{CARGO_TARGET_DIR}" ABSOLUTE)
endif()
string(TOLOWER "${CMAKE_BUILD_TYPE}" build_type)
if(build_type STREQUAL "debug")
  set(profile dev)
  set(built "${target_folder}/debug")
else()
  set(profile release)
  set(built "${target_folder}/release")
endif()

add_custom_target(
  ferroze ALL
  COMMAND "${CARGO}" build --locked --profile ${profile} --target-dir "${target_folder}"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)

if(SKBUILD)
  # A wheel cannot hold links, so each library has just the name that the command looks for.
  install(PROGRAMS "${built}/ferroze" DESTINATION "${SKBUILD_SCRIPTS_DIR}")
  install(FILES "${built}/libferroze.so" "${built}/libferroze_cpu.so"
          DESTINATION "${SKBUILD_DATA_DIR}/lib")
else()
  include(cmake/Install.cmake)
endif()
