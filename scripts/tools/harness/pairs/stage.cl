// Cause: may-alias
// Remedy: restrict
#include "kernel.h"
#define R CHANGE(, restrict)
kernel void k(local float *R next, local const float *R now) {
  next[TX] = 2 * now[TX]; // here
  next[TX + 64] = 2 * now[TX + 64];
}
