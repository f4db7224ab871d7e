// Cause: under-aligned
// Remedy: Keep the layout
#include "kernel.h"
KERNEL k(float *__restrict__ out, const float *__restrict__ in) {
  SHARED float tile[64][CHANGE(33, 36)] __attribute__((aligned(16)));
  tile[TY][TX] = in[GID];
  SYNC;
  const float *row = tile[TX];
  out[GID] = row[0] * row[1] + row[2] * row[3] + row[4] * row[5] + row[6] * row[7]; // here
}
