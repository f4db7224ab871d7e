// Cause: different-blocks
// Remedy: one bounds check
#include "kernel.h"
kernel void k(global uchar *restrict out, long n, uint word) {
  long i = 4L * GID;
  if (CHANGE(false, i + 3 >= n)) return;
  for (int j = 0; j < 4; j++) {
    if (CHANGE(i + j >= n, false)) return;
    out[i + j] = (word + TX) >> (5 * j); // here
  }
}
