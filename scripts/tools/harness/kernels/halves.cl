// Half-precision arithmetic on packed pairs.
// Not for: cypress cayman
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void sharpen(global const half4 *restrict in, global half4 *restrict out, float amount) {
  global const half4 *p = in + get_global_id(0);
  half4 blur = (p[-1] + p[1] + p[-512] + p[512]) * (half)0.25f;
  out[get_global_id(0)] = p[0] + (p[0] - blur).wzyx * (half)amount;
}

kernel void rotate_pairs(global half2 *data, global const half2 *angles) {
  global half2 *p = data + 4 * get_global_id(0);
#pragma unroll
  for (int i = 0; i < 4; i++) {
    half2 v = p[i], turn = angles[i];
    p[i] = (half2)(v.x * turn.x - v.y * turn.y, __builtin_fabsf16(v.x) * turn.y + v.y * turn.x);
  }
}

kernel void normalise(global half8 *data, global int *flags) {
  half8 v = data[get_global_id(0)];
  float total = (float)v.s0 + v.s1 + v.s2 + v.s3 + v.s4 + v.s5 + v.s6 + v.s7;
  flags[get_global_id(0)] = (v.s1 < v.s3) + (v.s5 > 0 ? (int)v.s7 : (short)v.s6);
  data[get_global_id(0)] = v > (half)0 ? v / (half)total : -v;
}
