// Cause: volatile
// Remedy: Drop volatile
#include "kernel.h"
DEVICE void finish(CHANGE(volatile, ) float *s, unsigned t) {
  s[t] = s[t] + s[t + 32] + s[t + 64] + s[t + 96]; // here
}
KERNEL k(float *out, const float *in) {
  SHARED float s[256];
  s[TX] = in[GID];
  SYNC;
  if (TX < 32) finish(s, TX);
  SYNC;
  if (TX == 0) out[BX] = s[0];
}
