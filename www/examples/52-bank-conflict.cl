kernel void transpose(global float *out,
                      global const float *in) {
  local float tile[32][32];
  int x = get_local_id(0), y = get_local_id(1);
  for (int row = 0; row < 32; row += 8)
    tile[y + row][x] = in[(y + row) * 32 + x];
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int row = 0; row < 32; row += 8)
    out[(y + row) * 32 + x] = tile[x][y + row];
}
