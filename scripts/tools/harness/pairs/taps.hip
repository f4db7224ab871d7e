// Cause: index-may-wrap
// Remedy: size_t
#include "kernel.h"
KERNEL k(float *__restrict__ out, const float *__restrict__ in, unsigned first) {
  CHANGE(unsigned, unsigned long) i = first + GID;
  out[i] = in[i] + in[i + 1] + in[i + 2]; // here
}
