// Functions of libclc as they stand in its library: clang links them in and optimises nothing.
// Not for: cypress cayman
// Clang: -Xclang -disable-llvm-passes
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void conversions(global char16 *bytes, global ushort8 *shorts, global float8 *floats, global half *halves) {
  bytes[0] = convert_char16_sat(convert_short16(bytes[1]));
  shorts[0] = convert_ushort8_sat_rte(floats[0]);
  floats[1] = vload_half8(1, halves);
  vstore_half8_rtz(floats[2], 2, halves);
  vstore16(vload16(1, (global uchar *)bytes), 3, (global uchar *)bytes);
}

kernel void integers(global uchar16 *bytes, global short8 *shorts, global uint8 *words) {
  bytes[0] = mad_sat(rotate(bytes[1], bytes[2]), mul_hi(bytes[3], bytes[4]), rhadd(bytes[5], bytes[6]));
  bytes[7] = shuffle2(bytes[8], bytes[9], abs_diff(bytes[10], bytes[11]));
  shorts[0] = clamp(sub_sat(shorts[1], shorts[2]), clz(shorts[3]), shorts[4]);
  words[0] = upsample(as_ushort8(shorts[5]), as_ushort8(shorts[6]));
}

kernel void reals(global double2 *doubles, global half4 *halves, global float4 *floats, local float4 *tile) {
  doubles[0] = log(doubles[1]) + cbrt(doubles[2]) + atan2(doubles[3], doubles[4]);
  halves[0] = smoothstep(halves[1], halves[2], normalize(halves[3]));
  floats[0] = sincos(floats[1], tile) + fract(floats[2], floats + 3);
}
