// Cause: distance-unknown
// Remedy: half can be 1
#include "kernel.h"
KERNEL k(float *__restrict__ out, const float *__restrict__ q, const float *__restrict__ angle, int half) {
  long i = 2L * GID;
  float a = q[i], b = q[i + CHANGE(half, 1)]; // here
  float c = angle[i], s = angle[i + 1];
  out[i] = a * c - b * s;
  out[i + 1] = a * s + b * c;
}
