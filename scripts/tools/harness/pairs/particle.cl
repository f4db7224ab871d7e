// Cause: gap
// Remedy: next to each other
#include "kernel.h"
#ifdef MENDED
typedef struct { float x, y, vx, vy, age, size; } particle;
#else
typedef struct { float x, vx, age, y, vy, size; } particle;
#endif
kernel void k(global particle *restrict all, float x, float y) {
  global particle *p = all + GID;
  p->x = x; // here
  p->y = y;
}
