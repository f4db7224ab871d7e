// Cause: index-may-wrap
// Remedy: size_t
#include "kernel.h"
typedef CHANGE(unsigned, unsigned long) index_t;
DEVICE int at(const short *image, index_t width, index_t x, index_t y) {
  return image[y * width + x];
}
KERNEL k(int *__restrict__ out, const short *__restrict__ image, unsigned width) {
  index_t x = BX * 64 + TX, y = BY * 4 + TY;
  out[y * width + x] = at(image, width, x, y) - at(image, width, x + 1, y + 1) + at(image, width, x + 1, y) - // here
                       at(image, width, x, y + 1);
}
