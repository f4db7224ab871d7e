// Cause: under-aligned
// Remedy: from 68 to 80
#include "kernel.h"
KERNEL k(float *__restrict__ c, const float *__restrict__ a, int n) {
  alignas(16) SHARED float tile[16][CHANGE(17, 20)];
  float sum = 0;
#pragma nounroll
  for (int t = 0; t < n; t += 16) {
    tile[TY][TX] = a[(BY * 16L + TY) * n + t + TX];
    SYNC;
    for (int j = 0; j < 16; j++) sum = sum * 0.5f + tile[TY][j]; // here
    SYNC;
  }
  c[GID] = sum;
}
