// Cause: under-aligned
// Remedy: from 12 to 16
#include "kernel.h"
typedef struct __attribute__((aligned(CHANGE(4, 16)))) { float x, y, z; } point;
kernel void k(global float *restrict out, local const point *points, int n) {
  float sum = 0;
#pragma nounroll
  for (int j = TX; j < n; j += 64) sum += points[j].x * points[j].y + points[j].z; // here
  out[GID] = sum;
}
