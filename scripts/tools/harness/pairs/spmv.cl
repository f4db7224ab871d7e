// Cause: gap
// Remedy: next to each other
#include "kernel.h"
#ifdef MENDED
typedef struct { int column; float value; int row, flags; } Entry;
#else
typedef struct { int column, row; float value; int flags; } Entry;
#endif
kernel void k(global float *restrict y, global const Entry *restrict entries, global const int *restrict starts,
              global const float *restrict x) {
  float sum = 0;
  for (int e = starts[GID]; e < starts[GID + 1]; e++)
    sum += entries[e].value * x[entries[e].column]; // here
  y[GID] = sum;
}
