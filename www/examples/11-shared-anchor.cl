int two_rows(global int *p) {
  return p[1024] + p[1536];
}
