// Cause: under-aligned
// Remedy: aligned(16)
#include "kernel.h"
typedef struct __attribute__((aligned(CHANGE(4, 16)))) { int key, left, right, depth; } node;
kernel void k(local node *nodes, int key) {
  nodes[TX] = (node){key, 2 * TX, 2 * TX + 1, key >> 3}; // here
}
