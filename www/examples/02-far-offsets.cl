int far_offsets(local int *p) {
  return p[1000] + p[1004];
}
