uint add_bytes(uint x, uint y) {
  return (x >> 8 & 0xff) + (y >> 24);
}
