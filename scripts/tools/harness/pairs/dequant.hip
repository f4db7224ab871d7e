// Cause: may-alias
// Remedy: __restrict__
#include "kernel.h"
struct block { _Float16 d, m; unsigned char qs[16]; };
#define R CHANGE(, __restrict__)
KERNEL k(float *R y, const block *R blocks) {
  const block &b = blocks[GID / 4];
  int part = GID % 4;
  float *dst = y + 8L * GID;
  float d = b.d, m = b.m;
  for (int j = 0; j < 4; j++) {
    unsigned char q = b.qs[4 * part + j]; // here
    dst[2 * j] = (q & 15) * d + m;
    dst[2 * j + 1] = (q >> 4) * d + m;
  }
}
