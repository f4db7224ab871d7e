// The source of the files beside it, for gfx942:
//   rows.s            clang -O2 -gline-tables-only -S, with merging and the vectoriser off and without the debug sections
//   rows.objdump.txt  llvm-objdump -d -l of the same, without most of its padding
// With merging on, clang makes one ds_read2_b32 of the two reads, and one global_store_dwordx2 of the two stores.
extern "C" __attribute__((global)) void rows(float *out, int n) {
  __attribute__((shared)) float tile[64][32];
  int lane = __builtin_amdgcn_workitem_id_x();
  if (lane < n) tile[lane][0] = lane;
  __builtin_amdgcn_s_barrier();
  float first = tile[0][lane];
  float second = tile[1][lane];
  out[2 * lane] = first;
  out[2 * lane + 1] = second;
}
