// Cause: gap
// Remedy: next to each other
#include "kernel.h"
#ifdef MENDED
struct node { int next; float weight; char label[24]; };
#else
struct node { int next; char label[24]; float weight; };
#endif
KERNEL k(float *__restrict__ out, const node *__restrict__ nodes) {
  float sum = 0;
  for (int at = GID; at >= 0;) {
    const node &n = nodes[at];
    sum += n.weight; // here
    at = n.next;
  }
  out[GID] = sum;
}
