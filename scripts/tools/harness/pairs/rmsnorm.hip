// Cause: may-alias
// Remedy: __restrict__
#include "kernel.h"
#define R CHANGE(, __restrict__)
template <typename T, int N>
DEVICE void normalise(T *out, const T *in, const T *weight, float scale) {
  for (int j = 0; j < N; j++)
    out[j] = (T)((float)in[j] * scale) * weight[j]; // here
}
KERNEL k(_Float16 *R out, const _Float16 *R in, const _Float16 *R weight, const float *R scales, int hidden) {
  long row = (long)BX * hidden;
  for (int i = TX * 8; i < hidden; i += 256 * 8)
    normalise<_Float16, 8>(out + row + i, in + row + i, weight + i, scales[BX]);
}
