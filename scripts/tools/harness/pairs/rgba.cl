// Cause: may-alias
// Remedy: restrict
#include "kernel.h"
#define R CHANGE(, restrict)
kernel void k(global uchar *R out, global const uchar *R in) {
  long p = 4L * GID;
  out[p] = 255 - in[p]; // here
  out[p + 1] = 255 - in[p + 1];
  out[p + 2] = 255 - in[p + 2];
  out[p + 3] = in[p + 3];
}
