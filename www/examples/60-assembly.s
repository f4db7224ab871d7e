# group: Assembly
# title: Finished assembly from clang
# context: This kernel was compiled with merging off. mirstep follows each value through the allocated registers, sets the waits aside, and finds the two merges that clang would make, and a bank conflict.
# cpu: gfx942
rows:
  s_load_dword s2, s[0:1], 0x8
  s_waitcnt lgkmcnt(0)
  v_cmp_gt_i32_e32 vcc, s2, v0
  s_and_saveexec_b64 s[2:3], vcc
  s_cbranch_execz .LBB0_2
  v_cvt_f32_u32_e32 v1, v0
  v_lshlrev_b32_e32 v2, 7, v0
  ds_write_b32 v2, v1
.LBB0_2:
  s_or_b64 exec, exec, s[2:3]
  v_lshlrev_b32_e32 v1, 2, v0
  s_load_dwordx2 s[0:1], s[0:1], 0x0
  s_barrier
  ds_read_b32 v2, v1
  ds_read_b32 v1, v1 offset:128
  v_lshlrev_b32_e32 v0, 3, v0
  s_waitcnt lgkmcnt(0)
  global_store_dword v0, v2, s[0:1]
  global_store_dword v0, v1, s[0:1] offset:4
  s_endpgm
