void set_point(int *p, int x, int y) {
  p[0] = x;
  p[1] = y;
}
