constant sampler_t fixed = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_NEAREST;

// Writes three pixels for each work-item. Some of the places lie outside the image.
kernel void survey(global float4 *out, read_only image2d_t image, sampler_t sampler) {
  int i = get_global_id(0);
  float2 place = (float2)(i % 8, i / 8) * 0.375f - 0.8125f;
  out[3 * i] = read_imagef(image, sampler, place);
  out[3 * i + 1] = read_imagef(image, fixed, place);
  out[3 * i + 2] = (float4)(convert_float2(get_image_dim(image)), get_image_channel_order(image),
                            get_image_channel_data_type(image));
}
