// Fourier transforms that exchange values through local memory at wide strides.
static float2 times(float2 a, float2 b) { return (float2)(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x); }

static void butterfly(float2 *a, float2 *b) {
  float2 difference = *a - *b;
  *a += *b;
  *b = difference;
}

static void radix8(float2 *v) {
#pragma unroll
  for (int span = 4; span > 0; span /= 2)
#pragma unroll
    for (int i = 0; i < 8; i++)
      if (!(i & span)) {
        butterfly(v + i, v + i + span);
        if (i % span) v[i + span] = times(v[i + span], (float2)(M_SQRT1_2_F, -M_SQRT1_2_F * (i % span)));
      }
}

#define TRANSFORM(name, STRIDE)                                                  \
  kernel void name(global float2 *data, constant float2 *twiddles) {             \
    local float real[8 * STRIDE], imaginary[8 * STRIDE];                         \
    int id = get_local_id(0);                                                    \
    global float2 *p = data + get_group_id(0) * 8 * STRIDE + id;                 \
    float2 v[8];                                                                 \
    _Pragma("unroll") for (int i = 0; i < 8; i++) v[i] = p[i * STRIDE];          \
    _Pragma("unroll") for (int stage = 0; stage < 3; stage++) {                  \
      radix8(v);                                                                 \
      _Pragma("unroll") for (int i = 0; i < 8; i++) {                            \
        float2 turned = times(v[i], twiddles[stage * 8 + i]);                    \
        real[id * 8 + i] = turned.x;                                             \
        imaginary[id * 8 + i] = turned.y;                                        \
      }                                                                          \
      barrier(CLK_LOCAL_MEM_FENCE);                                              \
      _Pragma("unroll") for (int i = 0; i < 8; i++)                              \
        v[i] = (float2)(real[id + i * STRIDE], imaginary[id + i * STRIDE]);      \
      barrier(CLK_LOCAL_MEM_FENCE);                                              \
    }                                                                            \
    _Pragma("unroll") for (int i = 0; i < 8; i++) p[i * STRIDE] = v[i];          \
  }

TRANSFORM(fft512, 64)
TRANSFORM(fft1600, 200)
