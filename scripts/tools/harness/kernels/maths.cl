// libclc's elementary and special functions, inlined until the MIR runs to megabytes.
#define APPLY(name, expression)                                                          \
  kernel void name(global const float4 *restrict in, global float4 *restrict out) {      \
    float4 x = in[2 * get_global_id(0)], y = in[2 * get_global_id(0) + 1];               \
    out[get_global_id(0)] = expression;                                                  \
  }

APPLY(circular, sin(x) * cos(y) + tan(x + y))
APPLY(inverse, atan2(x, y) + asin(x) - acospi(y))
APPLY(powers, pow(x, y) + cbrt(x) + rootn(y, 5))
APPLY(logarithms, log1p(x) * expm1(y) + log10(y) + exp10(x))
APPLY(hyperbolic, sinh(x) + cosh(y) + atanh(x) + asinh(y))
APPLY(special, lgamma(x) + erfc(y) + erf(x))
#ifdef __AMDGCN__
APPLY(remainders, fmod(x, y) + hypot(x, y) + remainder(y, x))
#endif
