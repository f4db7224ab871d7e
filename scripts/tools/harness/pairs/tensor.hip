// Cause: distance-unknown
// Remedy: make it a constant
#include "kernel.h"
struct tensor { const _Float16 *data; long rows, columns; };
KERNEL k(float *__restrict__ out, tensor t) {
  float sum = 0;
  for (int j = 0; j < 8; j++) sum += t.data[GID * t.rows + j * CHANGE(t.columns, 1)]; // here
  out[GID] = sum;
}
