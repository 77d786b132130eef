kernel void add(global uint *data, uint value) { data[get_global_id(0)] += value; }

// One work-item that takes some tens of milliseconds before it adds.
kernel void slow_add(global uint *data, uint value, uint count) {
  for (volatile uint spin = 0; spin < 20000000; ++spin) {
  }
  for (uint i = 0; i < count; ++i)
    data[i] += value;
}

// Any change in the order of these two, or a launch lost or repeated, changes the result.
kernel void blend(global uint *target, global const uint *source, uint salt) {
  size_t i = get_global_id(0);
  target[i] = target[i] * 31 + source[i] + salt;
}

kernel void stir(global uint *target, global const uint *source, uint salt) {
  size_t i = get_global_id(0);
  target[i] = target[i] * 17 + (source[i] ^ salt);
}

kernel void add_indirectly(global const ulong *address, uint value) {
  *(global uint *)*address += value;
}

kernel void say(uint number) { printf("the kernel says %u\n", number); }

global uint total = 0;

kernel void add_to_total(uint value) { total += value; }

kernel void read_total(global uint *out) { *out = total; }

// Runs until the host sets the flag.
kernel void await_flag(global volatile uint *flag) {
  while (!*flag) {
  }
}

kernel void nothing() {}
