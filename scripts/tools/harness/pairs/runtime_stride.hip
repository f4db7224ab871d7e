// Cause: distance-unknown
// Remedy: stride
#include "kernel.h"
KERNEL k(float *__restrict__ out, const float *__restrict__ in, long stride) {
  const float *p = in + 4L * GID;
  const long s = CHANGE(stride, 1);
  out[GID] = p[0] + p[s] + p[2 * s] + p[3 * s]; // here
}
