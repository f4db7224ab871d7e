// Filters on packed bytes and shorts.
static uint channel(uint pixel, int index) { return pixel >> 8 * index & 255; }

kernel void blend(global const uint *over, global uint *under) {
  uint id = get_global_id(0), top = over[id], bottom = under[id], alpha = top >> 24, result = 0;
  for (int i = 0; i < 4; i++) result |= (channel(top, i) * alpha + channel(bottom, i) * (255 - alpha)) >> 8 << 8 * i;
  under[id] = result;
}

kernel void median(global const uchar4 *restrict in, global uchar4 *restrict out) {
  global const uchar4 *p = in + get_global_id(0);
  uchar4 middle[3];
  for (int row = 0; row < 3; row++) {
    uchar4 a = p[row * 640], b = p[row * 640 + 1], c = p[row * 640 + 2];
    middle[row] = max(min(a, b), min(max(a, b), c));
  }
  out[get_global_id(0)] = add_sat(hadd(middle[0], middle[1]), abs_diff(middle[1], middle[2]));
}

kernel void to_rgb(global const uint *packed, global uchar8 *out, float gain) {
  uchar4 v = as_uchar4(packed[get_global_id(0)]);
  float u = v.y - 128, w = v.w - 128;
  float4 tint = (float4)(1.402f * w, -0.344f * u - 0.714f * w, 1.772f * u, 255);
  out[get_global_id(0)] = (uchar8)(convert_uchar4_sat(gain * v.x + tint), convert_uchar4_sat(gain * v.z + tint));
}

kernel void mix_sound(global const short4 *left, global short4 *right, global long *energy, short limit) {
  uint id = get_global_id(0);
  short4 a = left[id], b = right[id];
  right[id] = select(a >> (short)8, a * b + (b << (short)8), a > limit);
  energy[id] += (as_uint(a.lo) >> 16) + (ulong)(as_uint(b.hi) & 255);
}
