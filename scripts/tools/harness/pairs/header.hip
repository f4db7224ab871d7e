// Cause: gap
// Remedy: next to each other
#include "kernel.h"
#ifdef MENDED
struct packet { unsigned short from, to; unsigned length, checksum; };
#else
struct packet { unsigned short from; unsigned length; unsigned short to; unsigned checksum; };
#endif
KERNEL k(unsigned *__restrict__ out, const packet *__restrict__ packets) {
  out[GID] = packets[GID].from * packets[GID].to; // here
}
