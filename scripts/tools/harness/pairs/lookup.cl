// Cause: may-alias
// Remedy: restrict
#include "kernel.h"
#define R CHANGE(, restrict)
kernel void k(global ushort *R out, global const ushort *R table, uint seed) {
  global ushort *mine = out + 4L * GID;
  for (int j = 0; j < 4; j++) {
    seed = seed * 1664525 + GID;
    mine[j] = table[seed >> 24]; // here
  }
}
