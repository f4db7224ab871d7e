// Cause: different-blocks
// Remedy: one bounds check
#include "kernel.h"
template <int K> DEVICE float window(const float *in, const float *w, int i, int n) {
  float sum = 0;
#ifdef MENDED
  if (i < 0 || i + K > n) return 0;
#endif
  for (int j = 0; j < K; j++)
    if (CHANGE(i + j >= 0 && i + j < n, true)) sum += in[i + j] * w[j]; // here
  return sum;
}
KERNEL k(float *__restrict__ out, const float *__restrict__ in, const float *__restrict__ w, int n) {
  out[GID] = window<4>(in, w, (int)GID - 2, n);
}
