// Cause: index-may-wrap
// Remedy: size_t
#include "kernel.h"
template <typename T, typename I> struct Span {
  T *data;
  __attribute__((device)) T &operator[](I i) const { return data[i]; }
};
using Index = CHANGE(unsigned, unsigned long);
KERNEL k(float *__restrict__ out, Span<const float, Index> in, Index first, Index n) {
  float sum = 0;
  for (Index i = first + 3 * GID; i < n; i += 3 * 65536)
    sum += in[i] * in[i + 1] - in[i + 2]; // here
  out[GID] = sum;
}
