// Cause: may-alias
// Remedy: restrict
#include "kernel.h"
#define R CHANGE(, restrict)
static uchar clip(int v) { return v < 0 ? 0 : v > 255 ? 255 : v; }
kernel void k(global uchar *R rgba, global const uchar *R yuyv, int width) {
  int x = BX * 32 + TX, y = BY * 8 + TY;
  global const uchar *p = yuyv + 4L * (y * width + x);
  global uchar *q = rgba + 8L * (y * width + x);
  for (int i = 0; i < 2; i++) {
    q[4 * i] = clip(p[2 * i] + (359 * (p[3] - 128) >> 8)); // here
    q[4 * i + 1] = clip(p[2 * i] - (88 * (p[1] - 128) >> 8));
    q[4 * i + 2] = clip(p[2 * i] + (454 * (p[1] - 128) >> 8));
    q[4 * i + 3] = 255;
  }
}
