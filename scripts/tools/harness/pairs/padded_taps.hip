// Cause: different-blocks
// Remedy: one bounds check
#include "kernel.h"
DEVICE float tap(const float *row, int x, int width) {
  return CHANGE(x >= 0 && x < width, true) ? row[x] : 0;
}
KERNEL k(float *__restrict__ out, const float *__restrict__ in, int width) {
  const float *row = in + (long)BY * width;
  int x = GID;
  if (CHANGE(true, x > 0 && x + 1 < width)) out[x] = tap(row, x - 1, width) + tap(row, x, width) + tap(row, x + 1, width); // here
}
