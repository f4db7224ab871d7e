// Matrix instructions, whose results live in accumulator registers.
// Only for: gfx90a gfx942 gfx90a gfx942
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void product(global const half4 *a, global const half4 *b, global float *c, local half4 *tile, int depth) {
  int id = get_local_id(0);
  float16 sums = 0;
  for (int k = 0; k < depth; k++) {
    tile[2 * id] = a[k * 64 + id];
    tile[2 * id + 1] = b[k * 64 + id];
    barrier(CLK_LOCAL_MEM_FENCE);
    __builtin_amdgcn_sched_group_barrier(8, 1, 0);
#pragma unroll
    for (int i = 0; i < 4; i++) sums = __builtin_amdgcn_mfma_f32_32x32x8f16(tile[id + i], tile[id + 64 + i], sums, 0, 0, 0);
  }
#pragma unroll
  for (int i = 0; i < 16; i++) c[16 * id + i] = sums[i];
}

kernel void pinned(global float *out, local float *tile) {
  int id = get_local_id(0);
  float first, second;
  __asm volatile("; %0 %1" : "=a"(first), "=a"(second) : "a"(tile[id + 2]), "a"(tile[id + 3]));
  float4 sums = __builtin_amdgcn_mfma_f32_4x4x1f32(first, second, (float4)tile[id], 0, 0, 0);
  tile[id] = first;
  tile[id + 1] = second;
  out[4 * id] = sums.x;
  out[4 * id + 1] = sums.y;
}
