int before_and_after(local int *p) {
  int first = p[0];
  __builtin_amdgcn_s_barrier();
  return first + p[1];
}
