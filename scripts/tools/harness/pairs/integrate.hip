// Cause: may-alias
// Remedy: __restrict__
#include "kernel.h"
#define R CHANGE(, __restrict__)
struct vec3 { float x, y, z; };
DEVICE void advance(vec3 &p, const vec3 &v, float dt) {
  p.x += v.x * dt; // here
  p.y += v.y * dt;
  p.z += v.z * dt;
}
KERNEL k(vec3 *R position, const vec3 *R velocity, float dt, int n) {
  if (int(GID) < n) advance(position[GID], velocity[GID], dt);
}
