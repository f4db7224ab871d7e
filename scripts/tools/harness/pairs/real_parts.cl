// Cause: gap
// Remedy: array of their own
#include "kernel.h"
kernel void k(global float *restrict out, global const float *restrict signal) {
  float sum = 0;
  for (int j = 0; j < 4; j++) sum += signal[(4L * GID + j) * CHANGE(2, 1)]; // here
  out[GID] = sum;
}
