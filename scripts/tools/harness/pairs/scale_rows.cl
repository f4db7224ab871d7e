// Cause: may-alias
// Remedy: dst and src restrict
#include "kernel.h"
#define R CHANGE(, restrict)
kernel void k(global float *R dst, global const float *R src, int rows, float gain) {
#pragma nounroll
  for (int row = 0; row < rows; row++) {
    long at = (row * 4096L + GID) * 4;
    for (int c = 0; c < 4; c++)
      dst[at + c] = gain * src[at + c]; // here
  }
}
