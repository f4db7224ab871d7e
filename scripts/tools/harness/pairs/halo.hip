// Cause: different-bases
// Remedy: margin at its start
#include "kernel.h"
constexpr int MARGIN = CHANGE(0, 8);
KERNEL k(float *__restrict__ out, const float *__restrict__ in, int first) {
  SHARED float tile[MARGIN + 512];
  tile[MARGIN + TX] = in[GID];
  SYNC;
  int t = TX + first;
  out[GID] = tile[MARGIN + t - 3] * tile[MARGIN + t - 7]; // here
}
