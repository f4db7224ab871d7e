// Cause: distance-unknown
// Remedy: Make threads
#include "kernel.h"
KERNEL k(float *__restrict__ out, const float *__restrict__ in, int threads) {
  extern SHARED float smem[];
  float *mean = smem, *square = smem + CHANGE(threads, 256);
  float v = in[GID];
  mean[TX] = v; // here
  square[TX] = v * v;
  SYNC;
  out[GID] = mean[TX ^ 1] * square[TX ^ 1];
}
