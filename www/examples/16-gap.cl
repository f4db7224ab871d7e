int x_plus_z(global int *p) {
  return p[0] + p[2];
}
