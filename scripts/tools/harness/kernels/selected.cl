// Code that GlobalISel selects, which leaves types on registers and vectors in memory operands.
// Not for: cypress cayman
// GlobalISel cannot select the values of variables.
// Clang: -gline-tables-only
// Llc: -global-isel
kernel void blend(global const uchar4 *restrict over, global ushort *restrict out, constant uint *table, local float2 *tile) {
  int id = get_local_id(0);
  uchar4 top = over[2 * id], bottom = over[2 * id + 1];
  float2 weights = tile[id] * tile[id + 1] + tile[id + 64];
  out[2 * id] = top.x * bottom.w + table[0] + table[1] + (ushort)weights.x;
  if (top.y > bottom.z) out[2 * id + 1] = (table[2] >> 16) * top.z + (ushort)weights.y;
}

kernel void spread(global uint *restrict out, global const uint *restrict in, local uint *tile) {
  size_t id = get_global_id(0);
#pragma unroll
  for (int i = 0; i < 6; i++) {
    tile[6 * id + i] = in[id + 2048 * i] >> 24;
    out[8 * id + i] = (in[8 * id + i] & 0xffff) + i;
  }
}
