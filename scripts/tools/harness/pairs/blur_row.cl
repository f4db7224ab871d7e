// Cause: index-may-wrap
// Remedy: size_t
#include "kernel.h"
kernel void k(global float *restrict out, global const float *restrict in, uint width) {
  CHANGE(uint, ulong) at = (BY * 16 + TY) * width + BX * 16 + TX;
  out[at] = 0.25f * in[at - 1] + 0.5f * in[at] + 0.25f * in[at + 1]; // here
}
