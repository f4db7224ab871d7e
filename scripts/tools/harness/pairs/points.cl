// Cause: index-may-wrap
// Remedy: size_t
#include "kernel.h"
kernel void k(global float *restrict length, global const float *restrict xyz) {
  CHANGE(uint, ulong) i = GID;
  float x = xyz[3 * i], y = xyz[3 * i + 1], z = xyz[3 * i + 2]; // here
  length[i] = x * x + y * y + z * z;
}
