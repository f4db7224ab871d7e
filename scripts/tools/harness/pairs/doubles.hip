// Cause: may-alias
// Remedy: __restrict__
#include "kernel.h"
#define R CHANGE(, __restrict__)
struct complex { double re, im; };
KERNEL k(double *R out, const complex *R in) {
  for (long i = 2L * GID, j = 0; j < 2; j++) {
    out[i + j] = in[i + j].re * in[i + j].im; // here
  }
}
