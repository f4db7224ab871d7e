// Cause: index-may-wrap
// Remedy: size_t
#include "kernel.h"
typedef CHANGE(uint, size_t) index_t;
kernel void k(global float *restrict out, global const float *restrict in, uint width, uint left) {
  index_t x = BX * 16 + TX, y = BY * 16 + TY;
  float best = -1e30f;
  for (index_t dy = 0; dy < 2; dy++)
    for (index_t dx = 0; dx < 2; dx++)
      best = __builtin_fmaxf(best, in[(2 * y + dy) * width + 2 * x + left + dx]); // here
  out[y * (width / 2) + x] = best;
}
