// Cause: volatile
// Remedy: Drop volatile
#include "kernel.h"
struct message { int kind, sender, size, data; };
KERNEL k(CHANGE(volatile, ) message *box, int kind) {
  auto &mine = box[GID];
  mine.kind = kind; // here
  mine.sender = TX;
  mine.size = 4;
}
