// Cause: may-alias
// Remedy: before storing any
#include "kernel.h"
struct view { float *out; const float *in; int n; };
KERNEL k(view v) {
  const float *in = v.in + 4L * GID;
  float *out = v.out + 4L * GID;
#ifdef MENDED
  float x[4] = {in[0], in[1], in[2], in[3]};
  for (int j = 0; j < 4; j++) out[j] = x[j] * x[j];
#else
  for (int j = 0; j < 4; j++) out[j] = in[j] * in[j]; // here
#endif
}
