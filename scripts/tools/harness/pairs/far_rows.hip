// Cause: too-far-apart
// Remedy: multiple of 256 bytes
#include "kernel.h"
KERNEL k(float *__restrict__ out, const float *__restrict__ in) {
  SHARED float rows[2][CHANGE(1000, 1024)];
  rows[TY][TX] = in[GID];
  SYNC;
  out[GID] = rows[0][TX] - rows[1][TX]; // here
}
