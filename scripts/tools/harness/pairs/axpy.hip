// Cause: may-alias
// Remedy: y and x __restrict__
#include "kernel.h"
#define R CHANGE(, __restrict__)
KERNEL k(float *R y, const float *R x, float a) {
  long i = 4L * GID;
  y[i] += a * x[i]; // here
  y[i + 1] += a * x[i + 1];
  y[i + 2] += a * x[i + 2];
  y[i + 3] += a * x[i + 3];
}
