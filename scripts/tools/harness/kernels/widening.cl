// Bytes and halves that feed 64-bit sums and selects, and halves that are packed again.
// Only for: gfx803 gfx900 gfx1030

kernel void sum_fields(global const uint *words, global ulong *sums) {
  size_t id = get_global_id(0);
  uint word = words[id];
  sums[2 * id] += word >> 24;
  sums[2 * id + 1] -= word & 0xffff;
}

kernel void choose_fields(global const uint *words, global uint *chosen, uint limit) {
  size_t id = get_global_id(0);
  uint a = words[2 * id], b = words[2 * id + 1];
  chosen[2 * id] = a < limit ? a >> 16 : b;
  chosen[2 * id + 1] = b < limit ? a : (b & 0xff);
}

kernel void blend_halves(global const ushort2 *left, global const ushort2 *right, global ushort2 *blend) {
  size_t id = get_global_id(0);
  ushort2 a = left[id], b = right[id];
  blend[id] = select(a * b, a - b, a > b);
}
