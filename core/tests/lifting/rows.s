	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 6
	.text
	.protected	rows                    ; -- Begin function rows
	.globl	rows
	.p2align	8
	.type	rows,@function
rows:                                   ; @rows
.Lfunc_begin0:
	.file	0 "." "rows.hip" md5 0x73a729cdf95f8e505d11cb12fbf070dd
	.cfi_sections .debug_frame
	.cfi_startproc
; %bb.0:                                ; %entry
	.loc	0 7 14 prologue_end             ; rows.hip:7:14
	s_load_dword s2, s[0:1], 0x8
	.loc	0 8 12                          ; rows.hip:8:12
	s_waitcnt lgkmcnt(0)
	v_cmp_gt_i32_e32 vcc, s2, v0
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .LBB0_2
; %bb.1:                                ; %if.then
	.loc	0 0 12 is_stmt 0                ; rows.hip:0:12
	v_cvt_f32_u32_e32 v1, v0
	v_lshlrev_b32_e32 v2, 7, v0
	.loc	0 8 31                          ; rows.hip:8:31
	ds_write_b32 v2, v1
.LBB0_2:                                ; %if.end
	.loc	0 0 31                          ; rows.hip:0:31
	s_or_b64 exec, exec, s[2:3]
	.loc	0 10 17 is_stmt 1               ; rows.hip:10:17
	v_lshlrev_b32_e32 v1, 2, v0
	.loc	0 7 14                          ; rows.hip:7:14
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	.loc	0 9 3                           ; rows.hip:9:3
	s_barrier
	.loc	0 10 17                         ; rows.hip:10:17
	ds_read_b32 v2, v1
	.loc	0 11 18                         ; rows.hip:11:18
	ds_read_b32 v1, v1 offset:128
	.loc	0 12 3                          ; rows.hip:12:3
	v_lshlrev_b32_e32 v0, 3, v0
	.loc	0 12 17 is_stmt 0               ; rows.hip:12:17
	s_waitcnt lgkmcnt(0)
	global_store_dword v0, v2, s[0:1]
	.loc	0 13 21 is_stmt 1               ; rows.hip:13:21
	global_store_dword v0, v1, s[0:1] offset:4
	.loc	0 14 1                          ; rows.hip:14:1
	s_endpgm
.Ltmp0:
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel rows
		.amdhsa_group_segment_fixed_size 8192
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 12
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 3
		.amdhsa_next_free_sgpr 4
		.amdhsa_accum_offset 4
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_tg_split 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end0:
	.size	rows, .Lfunc_end0-rows
	.cfi_endproc
                                        ; -- End function
	.set rows.num_vgpr, 3
	.set rows.num_agpr, 0
	.set rows.numbered_sgpr, 4
	.set rows.num_named_barrier, 0
	.set rows.private_seg_size, 0
	.set rows.uses_vcc, 1
	.set rows.uses_flat_scratch, 0
	.set rows.has_dyn_sized_stack, 0
	.set rows.has_recursion, 0
	.set rows.has_indirect_call, 0
	.amdgpu_metadata
---
amdhsa.kernels:
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .name:           out.coerce
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .name:           n
        .offset:         8
        .size:           4
        .value_kind:     by_value
    .group_segment_fixed_size: 8192
    .kernarg_segment_align: 8
    .kernarg_segment_size: 12
    .max_flat_workgroup_size: 1024
    .name:           rows
    .private_segment_fixed_size: 0
    .sgpr_count:     10
    .sgpr_spill_count: 0
    .symbol:         rows.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     3
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
	.section	.debug_line,"",@progbits
.Lline_table_start0:
