// Cause: different-blocks
// Remedy: one bounds check
#include "kernel.h"
kernel void k(global float *restrict out, global const float *restrict in, int n) {
  int i = 4 * GID;
  float sum = 0;
  if (CHANGE(true, i + 3 < n))
    for (int j = 0; j < 4; j++)
      if (CHANGE(i + j < n, true)) sum += in[i + j]; // here
  out[GID] = sum;
}
