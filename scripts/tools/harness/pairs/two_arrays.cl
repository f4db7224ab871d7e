// Cause: too-far-apart
// Remedy: multiple of 256 bytes
#include "kernel.h"
kernel void k(global int *restrict out, global const int *restrict in) {
  local int keys[CHANGE(300, 320)], values[CHANGE(300, 320)];
  keys[TX] = in[GID]; // here
  values[TX] = TX;
  SYNC;
  out[GID] = values[keys[TX ^ 1]];
}
