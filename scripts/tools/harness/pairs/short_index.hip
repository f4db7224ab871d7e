// Cause: index-may-wrap
// Remedy: size_t
#include "kernel.h"
KERNEL k(float *__restrict__ out, const float *__restrict__ in, const unsigned short *__restrict__ first) {
  CHANGE(unsigned short, unsigned long) i = first[GID];
  float a = in[i++]; // here
  float b = in[i++];
  out[GID] = a * b;
}
