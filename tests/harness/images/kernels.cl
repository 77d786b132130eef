// Writes the first channel of each layer's second pixel.
kernel void layers(read_only image1d_array_t image, sampler_t sampler, global uint *out) {
  int layer = get_global_id(0);
  out[layer] = read_imageui(image, sampler, (int2)(1, layer)).x;
}

// Gives each pixel its coordinates as decimal digits.
kernel void label(write_only image2d_array_t image) {
  int4 place = (int4)(get_global_id(0), get_global_id(1), get_global_id(2), 0);
  write_imageui(image, place, (uint4)(place.x + 10 * place.y + 100 * place.z));
}
