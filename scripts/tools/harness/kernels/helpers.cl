// Inlined helpers with restrict arguments, which become alias scopes and nested debug locations.
static void scale_row(global float *restrict to, global const float *restrict from, float factor) {
  to[0] = from[0] * factor;
  to[1] = from[1] * factor;
  to[2] = from[2] * factor;
}

static void scale_matrix(global float *to, global const float *from, float factor) {
  scale_row(to, from, factor);
  scale_row(to + 3, from + 3, -factor);
  scale_row(to + 6, from + 6, 0.5f);
}

static float at(local const float *tile, int x, int y) { return tile[y * 33 + x]; }

static float slope(local const float *tile, int x, int y) {
  float across = at(tile, x + 1, y) - at(tile, x - 1, y);
  if (across < 0) return at(tile, x, y + 1) - at(tile, x, y - 1);
  return across + at(tile, x + 2, y) * at(tile, x + 3, y);
}

kernel void scale(global float *to, global const float *from, float factor) {
  scale_matrix(to + 9 * get_global_id(0), from + 9 * get_global_id(0), factor);
}

kernel void edges(global float4 *out, local float *tile, float4 light) {
  int x = get_local_id(0), y = get_local_id(1);
  float4 normal = (float4)(slope(tile, x, y), -slope(tile, x + 8, y), 1.0f, 0.5f);
  out[get_global_id(0)] = normal * clamp(dot(normal, light), 0.0f, 1.0f);
}
