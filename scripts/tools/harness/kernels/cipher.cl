// Table-driven byte work in the manner of block ciphers and checksums.
static uint mix_column(local const uint *tables, uint a, uint b, uint c, uint d) {
  return tables[a >> 24] ^ tables[256 + (b >> 16 & 255)] ^ tables[512 + (c >> 8 & 255)] ^ tables[768 + (d & 255)];
}

kernel void encrypt(global uint *blocks, constant uint *keys, global const uint *source) {
  local uint tables[1024];
  for (int i = 0; i < 4; i++) tables[256 * i + get_local_id(0)] = rotate(source[get_local_id(0)], 8u * i);
  barrier(CLK_LOCAL_MEM_FENCE);
  global uint *block = blocks + 4 * get_global_id(0);
  uint state[4] = {block[0], block[1], block[2], block[3]}, next[4];
#pragma unroll
  for (int round = 0; round < 10; round++) {
    for (int i = 0; i < 4; i++)
      next[i] = keys[4 * round + i] ^ mix_column(tables, state[i], state[(i + 1) % 4], state[(i + 2) % 4], state[(i + 3) % 4]);
    for (int i = 0; i < 4; i++) state[i] = next[i];
  }
  for (int i = 0; i < 4; i++) block[i] = state[i];
}

kernel void checksum(global const uint *words, constant uint *table, global uint2 *out, int count) {
  uint remainder = ~0u, low = 1, high = 0;
  for (int i = 0; i < count; i++) {
    uint word = words[get_global_id(0) * count + i];
    for (int shift = 0; shift < 32; shift += 8) {
      remainder = table[(remainder ^ word >> shift) & 255] ^ remainder >> 8;
      low += word >> shift & 255;
      high += low & 65535;
    }
  }
  out[get_global_id(0)] = (uint2)(remainder, high << 16 | (low & 65535));
}
