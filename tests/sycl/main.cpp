// Usage: program [--calls-only] [--except=CASE...] [CASE...]. With no name, every case runs.
#include "harness.hpp"

#include <link.h>

#include <map>

bool device_executes = true;
std::string running_case;

static auto &cases() {
  static std::map<std::string, void (*)()> by_name;
  return by_name;
}

bool register_case(const char *name, void (*body)()) { return cases().emplace(name, body).second; }

void fail(const char *file, int line, const std::string &message) {
  std::string path = file;
  throw std::runtime_error(path.substr(path.rfind('/') + 1) + ":" + std::to_string(line) + ": " +
                           message);
}

// Says what is really in use, for the caller to compare with what it asked for.
static void describe_stack() {
  sycl::device device;
  bool level_zero = device.get_backend() == sycl::backend::ext_oneapi_level_zero;
  std::printf("backend: %s\n", level_zero ? "level_zero" : "other");
  std::printf("device: %s\n", device.get_info<sycl::info::device::name>().c_str());
  dl_iterate_phdr(
      [](dl_phdr_info *library, size_t, void *) {
        std::string path = library->dlpi_name;
        for (auto part : {"/libsycl.so", "/libur_adapter_", "/libferroze", "/libze_intel_gpu"})
          if (path.find(part) != std::string::npos) std::printf("library: %s\n", path.c_str());
        return 0;
      },
      nullptr);
}

int main(int argc, char **argv) {
  // After a crash or a hang, the last line names the case.
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  const std::string except = "--except=";
  std::vector<std::string> names;
  for (std::string argument : std::vector<char *>(argv + 1, argv + argc)) {
    if (argument == "--calls-only") {
      device_executes = false;
    } else if (argument.rfind(except, 0) == 0 && cases().erase(argument.substr(except.size()))) {
      std::printf("left out: %s\n", argument.c_str() + except.size());
    } else if (cases().count(argument)) {
      names.push_back(argument);
    } else {
      std::fprintf(stderr, "There is no case named %s. The cases are:\n", argument.c_str());
      for (auto &entry : cases()) std::fprintf(stderr, "  %s\n", entry.first.c_str());
      return 2;
    }
  }
  if (names.empty())
    for (auto &entry : cases()) names.push_back(entry.first);

  describe_stack();
  size_t failed = 0;
  for (auto &name : names) {
    std::printf("case: %s\n", name.c_str());
    running_case = name;
    try {
      cases().at(name)();
    } catch (const std::exception &error) {
      std::printf("FAILED %s: %s\n", name.c_str(), error.what());
      failed++;
    }
  }
  std::printf("result: %zu passed, %zu failed\n", names.size() - failed, failed);
  return failed != 0;
}
