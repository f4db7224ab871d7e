int rows(global int *p) {
  return p[1024] + p[1536] + p[2048];
}
