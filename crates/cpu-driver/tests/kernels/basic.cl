// Appends a digit, so that the result spells out the order of the launches.
kernel void digit(global uint *number, uint digit) { *number = *number * 10 + digit; }

kernel void ids(global uint *out) { out[get_global_linear_id()] = get_global_id(0) + 100 * get_global_id(1); }

typedef struct {
  char small;
  long large;
} Pair;

kernel __attribute__((reqd_work_group_size(4, 1, 1))) __attribute__((intel_reqd_sub_group_size(8)))
void reverse(global uint *out, local uint *scratch, Pair pair, global uint *absent) {
  size_t id = get_local_id(0);
  scratch[id] = id + pair.small + pair.large + (absent ? 1000 : 0);
  barrier(CLK_LOCAL_MEM_FENCE);
  out[id] = scratch[3 - id];
}

kernel void spin(volatile global uint *flag) {
  while (*flag == 0) {}
}

uint __attribute__((overloadable)) __spirv_SpecConstant(int id, uint fallback);
kernel void constant_seven(global uint *out) { *out = __spirv_SpecConstant(7, 1u); }

kernel void follow(global ulong *address) { **(global uint *global *)address = 1; }
