// Cause: distance-unknown
// Remedy: incx
#include "kernel.h"
kernel void k(global float *restrict out, global const float *restrict x, int incx, int n) {
  float sum = 0;
  const int step = CHANGE(incx, 1);
#pragma nounroll
  for (int i = 4 * GID; i < n; i += 4096)
    for (int j = 0; j < 4; j++) sum += x[(i + j) * step]; // here
  out[GID] = sum;
}
