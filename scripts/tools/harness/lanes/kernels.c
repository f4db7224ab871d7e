// Index arithmetic that is compiled twice: as OpenCL kernels, and for the host, where it is run for each work-item.
// Each kernel stores once, through GLOBAL or LOCAL. core/tests/lanes_on_the_host.rs compares the addresses.

typedef unsigned uint;

#ifdef __AMDGCN__
#define ID(what, axis) (int)__builtin_amdgcn_##what##_##axis()
#define IDS(what) ID(what, x), ID(what, y), ID(what, z)
#define GLOBAL(type, index) ((volatile global type *)memory)[index] = 1
#define LOCAL(type, index) ((volatile local type *)lds)[index] = 1
#define MEMORY global char *memory, local char *lds,
#define KERNEL(name) \
  static void body_##name(PARAMETERS); \
  kernel void name(MEMORY short small, int n, long far, int m) { \
    body_##name(memory, lds, IDS(workitem_id), IDS(workgroup_id), IDS(workgroup_size), small, n, far, m); \
  } \
  static void body_##name(PARAMETERS)
#else
#include <stdio.h>
#include <stdlib.h>
#define STORE(type, index) printf("%s %ld\n", label, (long)(index) * (long)sizeof(type))
#define GLOBAL(type, index) STORE(type, index)
#define LOCAL(type, index) STORE(type, index)
#define MEMORY const char *label,
#define KERNEL(name) \
  static void name(PARAMETERS); \
  __attribute__((constructor)) static void add_##name(void) { names[count] = #name, kernels[count++] = name; } \
  static void name(PARAMETERS)
typedef int __attribute__((vector_size(16))) int4;
#endif

#define PARAMETERS \
  MEMORY int x, int y, int z, int gx, int gy, int gz, int sx, int sy, int sz, short small, int n, long far, int m

#ifndef __AMDGCN__
static void (*kernels[64])(PARAMETERS);
static const char *names[64];
static int count;

// Arguments: the workgroup's size and id, then small, n, far and m. Prints "kernel work-item offset" for each store.
int main(int argc, char **argv) {
  long a[10];
  for (int i = 0; i < 10; i++) a[i] = atol(argv[i + 1]);
  for (int k = 0; k < count; k++)
    for (int i = 0; i < a[0] * a[1] * a[2]; i++) {
      char label[64];
      snprintf(label, sizeof label, "%s %d", names[k], i);
      kernels[k](label, i % a[0], i / a[0] % a[1], i / a[0] / a[1], a[3], a[4], a[5], a[0], a[1], a[2], a[6], a[7], a[8], a[9]);
    }
}
#endif

__attribute__((noinline)) static int mirrored(int index, int size) { return index < size ? index : 2 * size - index + 500; }

KERNEL(copy) { GLOBAL(float, gx * sx + x); }
KERNEL(bounded) { if (gx * sx + x < n) GLOBAL(float, gx * sx + x); }
KERNEL(strided) { GLOBAL(float, (gx * sx + x) * m); }
KERNEL(rows) { GLOBAL(float, (gy * sy + y) * n + gx * sx + x); }
KERNEL(columns) { GLOBAL(double, (long)(gx * sx + x) * n + gy * sy + y); }
KERNEL(volume) { GLOBAL(short, ((gz * sz + z) * m + gy * sy + y) * n + x); }
KERNEL(backwards) { GLOBAL(int, n - 1 - x - m * y); }
KERNEL(distant) { GLOBAL(char, far * (x + 1) + y); }
KERNEL(narrow_argument) { GLOBAL(int, x * small + y); }
KERNEL(divided) { GLOBAL(int, (gx * sx + x - 40) / m * n + (x + y) % m); }
KERNEL(divided_unsigned) { GLOBAL(int, (uint)(x * 977 + y) / (uint)m); }
KERNEL(divided_by_constant) { GLOBAL(int, (x + n) / 7 * 100 + (x + n) % 7); }
KERNEL(divided_narrow) { GLOBAL(int, (short)(x * 37) / small); }
KERNEL(clamped) { int i = x * 3 - m; GLOBAL(int, i < 0 ? 0 : i > n ? n : i); }
KERNEL(bytes) { GLOBAL(char, (unsigned char)(x * 29 + m) + ((n * x) >> 8 & 255)); }
KERNEL(called) { GLOBAL(int, mirrored(x + y, m)); }
KERNEL(scaled) { GLOBAL(int, (int)(x * 0.75f) + y * n); }
KERNEL(scaled_double) { GLOBAL(int, (int)((x + 0.5) * 0.7 - 0.25) + (long)(y * 1e3 / m)); }
KERNEL(resized) { GLOBAL(int, (int)__builtin_floorf((x - 7.5f) / m) + (int)__builtin_ceil(y / 3.0) * n); }
KERNEL(rounded) { GLOBAL(int, (int)__builtin_rintf(__builtin_fminf(__builtin_fmaxf(x * 0.5f, 2), 20.5f))); }
KERNEL(rotated) {
  typedef float __attribute__((ext_vector_type(2))) pair;
  pair p = {x, y}, q = p.yx * (pair){0.75f, -0.5f} - p * (float)m;
  GLOBAL(int, (int)q.x * n + (int)q.y);
}
KERNEL(folded) { float f = x * 0.25f - m; GLOBAL(int, (int)(y & 1 ? -f : __builtin_fabsf(f)) + (int)__builtin_ldexpf(x, m & 3)); }
KERNEL(classified) { float f = (x - 3.0f) / (y - 1.0f); GLOBAL(int, __builtin_isfpclass(f, 0x1c) + 2 * __builtin_isfpclass(f, 0x243)); }
KERNEL(preceding) { GLOBAL(int, (long)x * m - 2); }
KERNEL(branches) {
  int i = y;
  if (x & 1) i = (x + n) / m;
  else if (x & 2) i = n % (x + 1);
  if (x % 3) GLOBAL(int, i);
}
KERNEL(uniform_branch) { GLOBAL(int, n > 100 ? x / m : y % m); }
KERNEL(tile) { LOCAL(float, x * 32 + y); }
KERNEL(padded_tile) { LOCAL(float, x * 33 + y); }
KERNEL(swizzled) { LOCAL(float, x * 32 + (y ^ x & 31)); }
KERNEL(wide) { LOCAL(int4, y * sx + x); }
KERNEL(reduction) { if (2 * m * x < 256) LOCAL(int, 2 * m * x + m); }
KERNEL(butterfly) { LOCAL(double, (x >> (m & 3) << ((m & 3) + 1)) | (x & ((1 << (m & 3)) - 1))); }
KERNEL(bit_reversed) { LOCAL(float, __builtin_bitreverse32(x + y * sx) >> 24); }
KERNEL(counted_bits) { LOCAL(short, __builtin_popcount(x * 11) + 8 * __builtin_clz(x + 1)); }
