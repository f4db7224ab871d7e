uint scale(uint x, uint y) {
  return (x >> 16) * y;
}
