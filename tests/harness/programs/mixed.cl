// Kernels with and without state, for an image that is split.

global uint counter = 5;
constant uint squares[4] = {0, 1, 4, 9};
constant uint cubes[4] = {0, 1, 8, 27};

__attribute__((noinline)) uint twice(uint x) { return 2 * x; }

kernel void one(global uint *out) { out[0] = twice(out[0]) + 1; }
kernel void two(global uint *out) { out[0] = twice(out[0]) + 2; }
kernel void square(global uint *out) { out[0] = squares[out[0] % 4]; }

kernel void increment(global uint *out) { out[0] = ++counter; }
kernel void read_counter(global uint *out) { out[0] = counter; }

kernel void store_address(global uint *out) { out[0] = (uint)(size_t)cubes; }
kernel void compare_address(global uint *out) { out[0] = out[0] == (uint)(size_t)cubes; }

__attribute__((overloadable)) int __spirv_SpecConstant(int id, int otherwise);
kernel void specialized(global uint *out) { out[0] = __spirv_SpecConstant(7, 3); }

// Gives a denormal number, unless the build flushes them to zero.
kernel void halve(global float *out) { out[0] *= 0.5f; }
