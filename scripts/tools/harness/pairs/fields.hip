// Cause: gap
// Remedy: next to each other
#include "kernel.h"
#ifdef MENDED
struct body { float x, y, z, mass; int kind, cell; };
#else
struct body { float x; int kind; float y; int cell; float z, mass; };
#endif
KERNEL k(float *__restrict__ out, const body *__restrict__ bodies) {
  const body &b = bodies[GID];
  out[GID] = b.x * b.y * b.z; // here
}
