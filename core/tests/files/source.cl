// The source of the files beside it that are named after a processor. llc-22 wrote them.
#ifdef __AMDGCN__
#define LANE __builtin_amdgcn_workitem_id_x()
#else
#define LANE __builtin_r600_read_tidig_x()
#endif

#ifdef CALLS
float weigh(private float *taps, uint count);
#else
#define weigh(taps, count) (taps[0] * -__builtin_fabsf(taps[1]) + 2.5f * (count))
#endif

kernel void taps(global float *restrict out, local const float *tile, global const uint *packed) {
  uint id = LANE, word = packed[id];
  float taps[2] = {tile[id], tile[id + 2]};
#ifdef CALLS
  __asm volatile("v_not_b32 %0, %0 ; \"flip\"" : "+v"(word) : : "vcc");
#endif
  if (word >> 24) out[id] = weigh(taps, (word & 255) + (word >> 16));
}
