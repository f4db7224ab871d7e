// Double precision: 64-bit local accesses, and libclc's table look-ups.
// Not for: cypress cayman
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

kernel void tridiagonal(global double *system, local double *rows) {
  local double *row = rows + get_local_id(0);
  for (int i = 0; i < 4; i++) row[256 * i] = system[4 * get_global_id(0) + i];
  for (int span = 1; span < 256; span *= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    double above = row[0] / row[256 - span], below = row[512] / row[256 + span];
    row[256] -= above * row[512 - span] + below * row[span];
    row[768] -= above * row[768 - span] + below * row[768 + span];
  }
  system[get_global_id(0)] = row[768] / row[256];
}

kernel void options(global const double2 *in, global double2 *out, double rate, double spread) {
  double2 price = in[3 * get_global_id(0)], strike = in[3 * get_global_id(0) + 1], years = in[3 * get_global_id(0) + 2];
  double2 moneyness = (log(price / strike) + rate * years) / (spread * sqrt(years));
  out[get_global_id(0)] = price * erfc(moneyness) - strike * exp(-rate * years) * pow(cos(years), atan2(price, strike));
}
