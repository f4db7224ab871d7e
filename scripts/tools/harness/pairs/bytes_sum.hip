// Cause: index-may-wrap
// Remedy: size_t
#include "kernel.h"
KERNEL k(unsigned *__restrict__ out, const unsigned char *__restrict__ text, const unsigned *__restrict__ starts) {
  CHANGE(unsigned, unsigned long) at = starts[GID];
  unsigned hash = 0;
  for (unsigned j = 0; j < 4; j++) hash = hash * 31 + text[at + j]; // here
  out[GID] = hash;
}
