// Long unrolled hash rounds, which make one large block.
static uint swap_bytes(uint v) { return as_uint(as_uchar4(v).wzyx); }

kernel void compress(global const uint *restrict message, constant uint *constants, global uint *restrict digest) {
  uint words[16], s[8];
  message += 16 * get_global_id(0);
  digest += 8 * get_global_id(0);
  for (int i = 0; i < 16; i++) words[i] = swap_bytes(message[i]);
  for (int i = 0; i < 8; i++) s[i] = digest[i];
#pragma unroll
  for (int round = 0; round < 48; round++) {
    uint word = words[round % 16] += rotate(words[(round + 1) % 16], 25u) ^ words[(round + 9) % 16] >> 16;
    uint mixed = s[7] + bitselect(s[6], s[5], s[4]) + rotate(s[4], 26u) + constants[round] + word;
    for (int i = 7; i > 0; i--) s[i] = s[i - 1];
    s[4] += mixed;
    s[0] = mixed + (s[1] >> 24) + (s[2] & 65535);
  }
  for (int i = 0; i < 8; i++) digest[i] += s[i];
}

kernel void wide(global const ulong *keys, global ulong *out) {
  ulong state = 0xcbf29ce484222325;
#pragma unroll
  for (int i = 0; i < 24; i++) state = (state + (keys[3 * get_global_id(0) + i / 8] >> i % 8 * 8 & 255)) * 0x100000001b3;
  out[get_global_id(0)] = state;
}
