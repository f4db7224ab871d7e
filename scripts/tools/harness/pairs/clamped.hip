// Cause: different-bases
// Remedy: clamp or wrap only at the edges
#include "kernel.h"
DEVICE long least(long a, long b) { return a < b ? a : b; }
KERNEL k(float *__restrict__ out, const float *__restrict__ in, long last) {
  long i = GID;
  float sum = 0;
  if (CHANGE(true, i + 3 <= last))
    for (int j = 0; j < 4; j++) sum += in[CHANGE(least(i + j, last), i + j)]; // here
  out[i] = sum;
}
