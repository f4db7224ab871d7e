// Cause: different-bases
// Remedy: clamp or wrap only at the edges
#include "kernel.h"
DEVICE int least(int a, int b) { return a < b ? a : b; }
KERNEL k(float *__restrict__ out, const float *__restrict__ in, int w, int h, float scale) {
  int x = BX * 16 + TX, y = BY * 16 + TY;
  float fx = x * scale, fy = y * scale;
  int x0 = CHANGE((int)fx, least((int)fx, w - 2)), y0 = (int)fy;
  int x1 = CHANGE(least(x0 + 1, w - 1), x0 + 1), y1 = least(y0 + 1, h - 1);
  const float *top = in + (long)y0 * w, *bottom = in + (long)y1 * w;
  float a = top[x0] + (top[x1] - top[x0]) * (fx - x0); // here
  float b = bottom[x0] + (bottom[x1] - bottom[x0]) * (fx - x0);
  out[(long)y * 512 + x] = a + (b - a) * (fy - y0);
}
