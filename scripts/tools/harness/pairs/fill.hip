// Cause: index-may-wrap
// Remedy: size_t
#include "kernel.h"
KERNEL k(int *__restrict__ out, unsigned start, unsigned count, int value) {
  for (CHANGE(unsigned, unsigned long) i = start + 4 * GID; i < count; i += 65536) {
    out[i] = value; // clang joins this with the next, and gives both its line.
    out[i + 1] = value + 1; // here
    out[i + 2] = value + 2;
    out[i + 3] = value + 3;
  }
}
