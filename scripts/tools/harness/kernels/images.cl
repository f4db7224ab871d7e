// Image, buffer and typed-buffer accesses, through LLVM's intrinsics since libclc has none for them.
// Only for: gfx700 gfx803 gfx900 gfx90a gfx942 gfx1030 gfx1100 gfx1200
float texel(int mask, int x, int y, int8 image, int fail, int policy) __asm("llvm.amdgcn.image.load.2d.f32.i32");
float word(int4 buffer, int offset, int scalar, int policy) __asm("llvm.amdgcn.raw.buffer.load.f32");
void put(float value, int4 buffer, int offset, int scalar, int policy) __asm("llvm.amdgcn.raw.buffer.store.f32");
float element(int4 buffer, int index, int offset, int scalar, int format, int policy) __asm("llvm.amdgcn.struct.tbuffer.load.f32");
int setting(int4 buffer, int offset, int policy) __asm("llvm.amdgcn.s.buffer.load.i32");

#if defined(__GFX10__) || defined(__GFX11__) || defined(__GFX12__)
#define FLOAT_FORMAT 22
#else
#define FLOAT_FORMAT 116
#endif

#ifndef __gfx942__
kernel void grey(int8 image, int4 out) {
  int x = get_global_id(0), y = get_global_id(1);
  float red = texel(1, x, y, image, 0, 0), green = texel(2, x, y, image, 0, 0), alpha = texel(8, x, y, image, 0, 0);
  put(red * alpha, out, 16 * x, 0, 0);
  put(green * alpha, out, 16 * x + 4, 0, 0);
  put(red + green, out, 16 * x + 8, 0, 0);
}
#endif

kernel void vertices(int4 positions, int4 weights, int4 settings, global float *out) {
  int id = get_local_id(0);
  float sum = 0;
#pragma unroll
  for (int i = 0; i < 7; i++)
    sum += element(positions, id, 4 * i, 0, FLOAT_FORMAT, 0) * word(weights, 32 * id + 4 * i, 0, 0) + setting(settings, 4 * i, 0);
  out[id] = sum;
}

float sampled(int mask, float x, float y, int8 image, int4 sampler, bool unnormalised, int fail, int policy) __asm("llvm.amdgcn.image.sample.lz.2d.f32.f32");
void put_element(float value, int4 buffer, int offset, int scalar, int format, int policy) __asm("llvm.amdgcn.raw.tbuffer.store.f32");

#if !defined(__gfx90a__) && !defined(__gfx942__)
kernel void tint(int8 image, int4 sampler, int4 out, int4 settings) {
  int id = get_local_id(0);
  float x = id * 0.25f, y = id * 0.5f;
  float red = sampled(1, x, y, image, sampler, false, 0, 0), blue = sampled(4, x, y, image, sampler, false, 0, 0);
  put_element(red * setting(settings, 16, 0), out, 16 * id, 0, FLOAT_FORMAT, 0);
  put_element(blue * setting(settings, 20, 0), out, 16 * id + 4, 0, FLOAT_FORMAT, 0);
  put_element(red + blue, out, 16 * id + 8, 0, FLOAT_FORMAT, 0);
}
#endif
