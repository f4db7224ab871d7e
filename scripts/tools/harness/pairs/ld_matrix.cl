// Cause: distance-unknown
// Remedy: ld
#include "kernel.h"
kernel void k(global double *restrict out, global const double *restrict m, uint ld) {
  ulong row = GID;
  out[row] = m[2 * row] * m[2 * row + CHANGE(ld, 1)]; // here
}
