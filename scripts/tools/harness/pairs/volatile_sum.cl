// Cause: volatile
// Remedy: volatile
#include "kernel.h"
kernel void k(global float *restrict out, global const CHANGE(volatile, ) float *restrict in) {
  long i = 4L * GID;
  out[GID] = in[i] + in[i + 1] + in[i + 2] + in[i + 3]; // here
}
