// Cause: different-bases
// Remedy: wrap only at the edges
#include "kernel.h"
kernel void k(global float *restrict out, global const float *restrict ring, uint head, uint mask) {
  ulong i = head + 4L * GID;
  float sum = 0;
  for (int j = 0; j < 4; j++) sum += ring[CHANGE((i + j) & mask, (i & mask) + j)]; // here
  out[GID] = sum;
}
