// Forces between bodies: negations, absolute values and many constants.
kernel void attract(global const float4 *positions, global float4 *velocities, local float4 *tile, float softening, float step, int count) {
  float4 own = positions[get_global_id(0)], pull = 0;
  for (int start = 0; start < count; start += 64) {
    tile[get_local_id(0)] = positions[start + get_local_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
#pragma unroll 8
    for (int i = 0; i < 64; i++) {
      float4 gap = (float4)(tile[i].xyz - own.xyz, 0);
      float inverse = native_rsqrt(dot(gap, gap) + softening);
      pull += gap * tile[i].w * inverse * inverse * inverse;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  velocities[get_global_id(0)] += pull * step;
}

kernel void bounce(global float *state, float width, float height, float damping, float gravity) {
  global float *body = state + 5 * get_global_id(0);
  float x = body[0] + body[2], y = fma(-0.5f, gravity, body[1] + body[3]);
  body[2] = fabs(x) > width ? -damping * body[2] : body[2];
  body[3] = fabs(y) > height ? -fabs(body[3]) : body[3] - gravity;
  body[0] = fmin(fmax(x, -width), width);
  body[1] = floor(-fabs(y) * 3.0f) + 1.0f;
}
