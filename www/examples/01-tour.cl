uint four_reads(local uint *p) {
  uint sum = (p[0] >> 16) + p[2];
  return sum ^ p[16] ^ p[17];
}
