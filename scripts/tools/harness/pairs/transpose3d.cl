// Cause: distance-unknown
// Remedy: sc can be 1
#include "kernel.h"
kernel void k(global float *restrict out, global const float *restrict in, int sn, int sh, int sw, int sc) {
  long at = (long)BY * sn + (long)BX * sh + (long)TX * sw;
  float grey = 0;
  const float w[3] = {0.3f, 0.6f, 0.1f};
  for (int c = 0; c < 3; c++) grey += w[c] * in[at + c * CHANGE(sc, 1)]; // here
  out[(BY * 256L + BX) * 256 + TX] = grey;
}
