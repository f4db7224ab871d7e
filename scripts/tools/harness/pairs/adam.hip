// Cause: may-alias
// Remedy: Load all
#include "kernel.h"
struct State { float *p, *m, *v; const float *g; };
KERNEL k(State s, float lr, float b1, float b2) {
  long i = 4L * GID;
#ifndef MENDED
  for (int j = 0; j < 4; j++) {
    float g = s.g[i + j]; // here
    s.m[i + j] = b1 * s.m[i + j] + g;
    s.p[i + j] -= lr * s.m[i + j];
  }
#else
  float g[4], m[4], p[4];
  for (int j = 0; j < 4; j++) g[j] = s.g[i + j], m[j] = s.m[i + j], p[j] = s.p[i + j];
  for (int j = 0; j < 4; j++) s.m[i + j] = m[j] = b1 * m[j] + g[j];
  for (int j = 0; j < 4; j++) s.p[i + j] = p[j] - lr * m[j];
#endif
}
