"""The worker of the dpnp row. It speaks the protocol of src/worker/mod.rs."""

import os
import sys
import time

import dpnp  # type: ignore[import-not-found]


def main() -> None:
    additions = int(sys.argv[1])
    ones = dpnp.ones(1024, dtype=dpnp.float32)
    for line in sys.stdin:
        start = time.perf_counter_ns()
        for _ in range(int(line)):
            total = ones
            for _ in range(additions):
                total = total + ones
            ones.sycl_queue.wait()
        os.write(0, f"{time.perf_counter_ns() - start}\n".encode())


if __name__ == "__main__":
    main()
