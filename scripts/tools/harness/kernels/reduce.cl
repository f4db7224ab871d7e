// Reductions, scans and histograms: barriers, atomics and volatile accesses between merges.
kernel void sum(global const float *in, global float *out, local float *partial) {
  uint id = get_local_id(0);
  global const float *p = in + get_group_id(0) * 2048 + id;
  float total = 0;
#pragma unroll
  for (int i = 0; i < 8; i++) total += p[i * 256];
  partial[id] = total;
#pragma unroll
  for (uint span = 128; span > 0; span /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (id < span) partial[id] += partial[id + span];
  }
  if (id == 0) out[get_group_id(0)] = partial[0];
}

kernel void scan(global uint *data) {
  local uint sums[1024];
  volatile local uint *shared = sums;
  uint id = get_local_id(0), running = 0;
#pragma unroll
  for (int i = 0; i < 4; i++) sums[4 * id + i] = running += data[4 * id + i];
  for (uint span = 4; span < 64; span *= 2) shared[4 * id + 3] += shared[(4 * id + 3 - span) % 1024];
  barrier(CLK_LOCAL_MEM_FENCE);
#pragma unroll
  for (int i = 0; i < 4; i++) data[4 * id + i] = sums[4 * id + i];
}

kernel void histogram(global const uint *pixels, global uint *out, int count) {
  local uint bins[4][256];
  uint id = get_local_id(0);
  for (int channel = 0; channel < 4; channel++) bins[channel][id] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int i = id; i < count; i += 256) {
    uint pixel = pixels[i];
    for (int channel = 0; channel < 4; channel++) atomic_inc(&bins[channel][pixel >> 8 * channel & 255]);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int channel = 0; channel < 4; channel++) out[channel * 256 + id] = bins[channel][id];
}
