// Matrix products, tiled through local memory and blocked in registers.
#define TILE 16

kernel void tiled(global const float *restrict a, global const float *restrict b, global float *restrict c, int n) {
  local float left[TILE][TILE], right[TILE][TILE + 1];
  int x = get_local_id(0), y = get_local_id(1), row = get_global_id(1), column = get_global_id(0);
  float sum = 0;
  for (int start = 0; start < n; start += TILE) {
    left[y][x] = a[row * n + start + x];
    right[y][x] = b[(start + y) * n + column];
    barrier(CLK_LOCAL_MEM_FENCE);
#pragma unroll
    for (int k = 0; k < TILE; k++) sum = fma(left[y][k], right[k][x], sum);
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  c[row * n + column] = sum;
}

kernel void blocked(global const float *a, global const float *b, global float *c, float alpha, float beta, int depth) {
  float sums[4][4] = {{0}};
  size_t row = 4 * get_global_id(1), column = 4 * get_global_id(0);
  for (int k = 0; k < depth; k++)
#pragma unroll
    for (int i = 0; i < 16; i++) sums[i / 4][i % 4] += a[k * 512 + row + i / 4] * b[k * 512 + column + i % 4];
  global float *corner = c + row * 512 + column;
#pragma unroll
  for (int i = 0; i < 16; i++) corner[i / 4 * 512 + i % 4] = alpha * sums[i / 4][i % 4] - beta * corner[i / 4 * 512 + i % 4];
}

kernel void quantised(global const char4 *weights, global const uchar4 *inputs, global short2 *out, int count) {
  int even = 0, odd = 0, id = get_global_id(0);
#pragma unroll 4
  for (int i = 0; i < count; i++) {
    char4 w = weights[id * count + i];
    uchar4 v = inputs[i];
    even += w.x * v.x + w.z * v.z;
    odd += w.y * v.y + w.w * v.w;
  }
  out[id] = (short2)(even >> 8, odd >> 8);
}
