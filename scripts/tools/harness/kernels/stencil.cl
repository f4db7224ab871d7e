// Stencils whose neighbours lie at constant distances, near and far.
#define PITCH 1024

kernel void heat(global const float *restrict in, global float *restrict out, float rate) {
  global const float *p = in + get_global_id(1) * PITCH + get_global_id(0);
  out[p - in] = p[0] + rate * (p[-1] + p[1] + p[-PITCH] + p[PITCH] - 4.0f * p[0]);
}

kernel void convolve(global const float *in, constant float *weights, global float *out) {
  global const float *p = in + get_global_id(0);
  float sum = 0;
#pragma unroll
  for (int i = 0; i < 49; i++) sum += weights[i] * p[(i / 7 - 3) * PITCH + i % 7 - 3];
  out[get_global_id(0)] = fabs(sum);
}

kernel void wave(global float *now, global float *before, int steps) {
  local float plane[40][64];
  int x = get_local_id(0) + 4, y = get_local_id(1) + 4;
  global float *p = now + get_global_id(0), *q = before + get_global_id(0);
  for (int step = 0; step < steps; step++, p += 65536, q += 65536) {
    plane[y][x] = p[0];
    plane[y + 16][x] = p[16 * PITCH];
    barrier(CLK_LOCAL_MEM_FENCE);
    float curve = 0;
#pragma unroll
    for (int r = 1; r <= 4; r++) curve += (plane[y][x - r] + plane[y][x + r] + plane[y - r][x] + plane[y + r][x]) / r;
    q[0] = 2 * plane[y][x] - q[0] + curve;
    q[1] = -fabs(curve) - q[1];
  }
}
