// Usage: program COUNT. Launches that many items, of which the third fails an assertion.
#include <sycl/sycl.hpp>

#include <cassert>
#include <cstdio>
#include <string>

int main(int, char **argv) {
  sycl::queue queue;
  queue.parallel_for(std::stoul(argv[1]), [](sycl::id<1> i) { assert(i[0] != 2); });
  queue.wait_and_throw();
  std::fputs("the queue finished\n", stderr);
}
