// Cause: distance-unknown
// Remedy: pitch
#include "kernel.h"
KERNEL k(float *__restrict__ out, int pitch) {
  extern SHARED float tile[];
  const int step = CHANGE(pitch, 32);
  float sum = 0;
  for (int row = 0; row < 4; row++) sum += tile[row * step + TX]; // here
  out[GID] = sum;
}
