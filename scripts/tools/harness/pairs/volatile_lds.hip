// Cause: volatile
// Remedy: volatile
#include "kernel.h"
KERNEL k(float *__restrict__ out, const float *__restrict__ in) {
  SHARED float partial[512];
  partial[TX] = in[GID];
  SYNC;
  CHANGE(volatile, ) float *p = partial;
  out[GID] = p[TX] + p[TX + 32] + p[TX + 64] + p[TX + 96]; // here
}
