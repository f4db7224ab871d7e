// Cause: distance-unknown
// Remedy: step
#include "kernel.h"
kernel void k(global int *restrict out, int step, int count) {
  global int *p = out + 4096L * GID;
#pragma nounroll
  for (int i = 0; i < count; i++) {
    *p = i; // here
    p += CHANGE(step, 1);
    *p = -i;
    p += CHANGE(step, 1);
  }
}
