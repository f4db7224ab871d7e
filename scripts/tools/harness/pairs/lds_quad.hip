// Cause: under-aligned
// Remedy: alignas(16)
#include "kernel.h"
struct alignas(CHANGE(4, 16)) quad { float x, y, z, w; };
KERNEL k(float *__restrict__ out, int n) {
  extern SHARED quad cells[];
  quad q = cells[TX + n]; // here
  out[GID] = q.x * q.y + q.z * q.w;
}
