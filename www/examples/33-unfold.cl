kernel void negate(global float *out,
                   float x, float y) {
  *out = -x * y;
}
