half2 multiply(half2 a, half2 b) {
  return a * b;
}
