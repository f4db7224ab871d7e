// Cause: different-blocks
// Remedy: one bounds check
#include "kernel.h"
KERNEL k(short *__restrict__ out, long n, short value) {
  long i = 4L * GID;
  for (int j = 0; j < 4; j++)
    if (i + CHANGE(j, 3) < n) out[i + j] = value + j; // here
}
