float determinant(global float *m) {
  float ad = m[0] * m[3];
  float bc = m[1] * m[2];
  return ad - bc;
}
