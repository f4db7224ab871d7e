// Cause: distance-unknown
// Remedy: plane
#include "kernel.h"
KERNEL k(float *__restrict__ image, int pixel, int plane, float r, float g, float b) {
  float *p = image + (long)GID * pixel;
  const int step = CHANGE(plane, 1);
  p[0] = r; // here
  p[step] = g;
  p[2 * step] = b;
}
