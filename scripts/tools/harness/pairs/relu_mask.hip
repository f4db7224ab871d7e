// Cause: different-blocks
// Remedy: one bounds check
#include "kernel.h"
template <typename T, int ILP> DEVICE void apply(T *__restrict__ out, const T *__restrict__ in, long base, long n) {
  T values[ILP];
#ifdef MENDED
  if (base + ILP > n) return;
#endif
  for (int j = 0; j < ILP; j++) values[j] = CHANGE(base + j < n, true) ? in[base + j] : T(0); // here
  for (int j = 0; j < ILP; j++) {
    if (CHANGE(base + j >= n, false)) break;
    out[base + j] = values[j] > T(0) ? values[j] : T(0);
  }
}
KERNEL k(__bf16 *out, const __bf16 *in, long n) { apply<__bf16, 4>(out, in, 4L * GID, n); }
