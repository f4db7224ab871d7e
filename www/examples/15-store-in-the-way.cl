int copy_first(global int *in,
               global int *out) {
  *out = in[0];
  return in[1];
}
