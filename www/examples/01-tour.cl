uint four_reads(local uint *p) {
  return ((p[0] >> 16) + p[2]) ^ p[16] ^ p[17];
}
