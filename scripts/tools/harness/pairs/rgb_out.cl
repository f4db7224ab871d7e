// Cause: index-may-wrap
// Remedy: size_t
#include "kernel.h"
kernel void k(global int *restrict out, uint pitch, int r, int g) {
  CHANGE(uint, ulong) at = BY * pitch + 3 * GID;
  out[at] = r; // here
  out[at + 1] = g;
  out[at + 2] = r ^ g;
}
