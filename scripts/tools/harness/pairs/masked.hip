// Cause: different-blocks
// Remedy: one bounds check
#include "kernel.h"
KERNEL k(float *__restrict__ out, const float *__restrict__ in, long n) {
  long i = 2L * GID;
#ifdef MENDED
  if (i + 1 < n) { out[i] = in[i]; out[i + 1] = in[i + 1]; }
#else
  if (i < n) out[i] = in[i]; // here
  if (i + 1 < n) out[i + 1] = in[i + 1];
#endif
}
