kernel void sum(int a, int b, int c,
    int d, global int *out) {
  *out = a + b + c + d;
}
