// Cause: may-alias
// Remedy: __restrict__
#include "kernel.h"
#define R CHANGE(, __restrict__)
DEVICE void add(_Float16 *c, const _Float16 *a, const _Float16 *b, long i) {
  c[i] = a[i] + b[i]; // here
}
KERNEL k(_Float16 *R c, const _Float16 *R a, const _Float16 *R b) {
  for (int j = 0; j < 8; j++) add(c, a, b, 8L * GID + j);
}
