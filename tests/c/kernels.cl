// Reverses each work-group's part of `data`, and adds `value`.
kernel void mirror_groups(global uint *data, local uint *scratch, uint value) {
  scratch[get_local_id(0)] = data[get_global_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  data[get_global_id(0)] = scratch[get_local_size(0) - 1 - get_local_id(0)] + value;
}
