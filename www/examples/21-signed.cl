float upper_sample(int stereo) {
  return stereo >> 16;
}
