uint wrong_sign(short x, uint y) {
  return (unsigned short)(x >> 8) + y;
}
