kernel void scale(global float *out,
                  global const float *in) {
  int i = get_global_id(0);
  out[i] = 2 * in[i];
}
