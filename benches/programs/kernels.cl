// The three kernels of the UR and bare-driver rows. launches.cpp has the same three.

kernel void add(global float *out, global const float *in, uint value) {
  out[get_global_id(0)] = in[get_global_id(0)] + value;
}

kernel void scale(global float *out, global const float *in, uint value) {
  out[get_global_id(0)] = in[get_global_id(0)] * value;
}

kernel void accumulate(global float *out, global const float *in, uint value) {
  out[get_global_id(0)] += in[get_global_id(0)] * value;
}
