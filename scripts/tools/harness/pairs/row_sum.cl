// Cause: index-may-wrap
// Remedy: size_t
#include "kernel.h"
kernel void k(global float *restrict out, global const float *restrict a, uint n) {
  float sum = 0;
  CHANGE(uint, size_t) row = GID;
#pragma unroll 4
  for (CHANGE(uint, size_t) j = 0; j < n; j++) sum += a[row * n + j]; // here
  out[GID] = sum;
}
