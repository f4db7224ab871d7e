void set_column(local int tile[][256],
                int a, int b) {
  tile[1][0] = a;
  tile[2][0] = b;
}
