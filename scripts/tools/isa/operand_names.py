"""Names for operands. LLVM's library holds only an enumerator for each, so a witness opcode names it."""

from rust import Facts, lines

ALU_OPTIONS = "update_exec_mask update_pred write omod dst_rel clamp"
DOT_4_LANE = f"{ALU_OPTIONS} src0 src0_neg src0_rel src0_abs src0_sel src1 src1_neg src1_rel src1_abs src1_sel pred_sel"
NSA_ADDRESSES = " ".join(f"vaddr{number}" for number in range(12))

# Each line is an opcode and its leading operands in order; `_` passes over one.
GCN_WITNESSES = f"""
    V_ADD_F32_sdwa vdst src0_modifiers src0 src1_modifiers src1 clamp omod dst_sel dst_unused src0_sel src1_sel
    V_PK_FMA_F16 _ _ _ _ _ src2_modifiers src2 _ op_sel op_sel_hi neg_lo neg_hi
    V_OR_B32_dpp _ old _ _ dpp_ctrl row_mask bank_mask bound_ctrl
    V_BITOP3_B16_e64 _ _ _ _ _ _ _ bitop3
    V_CVT_F16_BF8_e64 _ _ _ byte_sel
    V_CVT_SCALE_PK8_F16_BF8_e64 _ _ _ scale_sel
    V_INTERP_P2_F32_inreg _ _ _ _ _ _ _ _ waitexp
    V_INTERP_P2_F16 _ _ _ _ _ _ _ high
    V_MFMA_I32_4X4X4I8_e64 _ _ _ _ cbsz abid blgp
    V_WMMA_SCALE_F32_32X16X128_F4_w32_twoaddr _ _ _ _ _ scale_src0 scale_src1
    V_PERMLANE16_SWAP_B32_e64 _ src0_out _ _ fi
    V_SWAP_B32 _ vdst1
    V_SWMMAC_F16_16X16X32_F16_w32_twoaddr _ _ _ _ _ srcTiedDef _ index_key_16bit
    V_SWMMAC_F16_16X16X32_F16_w64_twoaddr _ _ _ _ _ _ _ index_key_8bit
    V_SWMMAC_I32_16X16X128_IU8_w32_twoaddr _ _ _ _ _ _ _ index_key_32bit
    V_WMMA_F32_16X16X128_F8F6F4_f4_f4_w32_twoaddr _ _ _ _ _ matrix_a_fmt matrix_b_fmt
    V_WMMA_LD_SCALE_PAIRED_B32 _ _ matrix_a_scale matrix_b_scale matrix_a_scale_fmt matrix_b_scale_fmt matrix_a_reuse matrix_b_reuse
    FPTRUNC_ROUND_F16_F32_PSEUDO_t16_e64 _ _ _ _ _ _ round
    BUFFER_ATOMIC_OR_IDXEN_RTN vdata vdata_in vaddr srsrc soffset offset cpol
    TBUFFER_LOAD_FORMAT_X_IDXEN _ _ _ _ _ format _ swz
    GLOBAL_LOAD_DWORD_SADDR _ saddr
    DS_WRITE2_B32 addr data0 data1 offset0 offset1 gds
    DS_READ_I8_D16 _ _ _ _ vdst_in
    DS_BVH_STACK_RTN_B32 _ _ addr_in
    DS_PARAM_LOAD _ attr attrchan waitvdst waitvsrc
    EXP tgt _ _ _ src3 vm compr en
    S_LOAD_DWORD_IMM sdst sbase
    S_ATC_PROBE_IMM sdata
    S_NOP simm16
    S_BITSET0_B32 _ _ sdst_in
    S_FMAAK_F32 _ _ _ imm
    SI_CALL dst _ callee
    SI_BLOCK_SPILL_V1024_SAVE _ _ _ _ mask
    SI_CS_CHAIN_TC_W32_DVGPR _ _ fpdiff exec numvgprs fbexec fbcallee
    SI_INDIRECT_DST_V1 _ src idx _ val
    SI_SPILL_S32_SAVE data
    SI_TCRETURN_GFX_WholeWave orig_exec
    IMAGE_LOAD_V1_V1 _ _ _ dmask unorm _ r128 tfe lwe da d16
    IMAGE_LOAD_V1_V1_gfx10 _ _ _ _ dim _ _ _ a16
    IMAGE_SAMPLE_V1_V1_gfx12 _ _ rsrc samp
    IMAGE_SAMPLE_C_CD_CL_O_V1_V12_nsa_gfx10 _ {NSA_ADDRESSES} _ ssamp
    IMAGE_BVH8_INTERSECT_RAY_gfx12 _ ray_origin_out ray_dir_out
"""

R600_WITNESSES = f"""
    ADD dst {DOT_4_LANE.removesuffix("pred_sel")} last pred_sel literal bank_swizzle
    FMA_eg _ _ _ _ _ _ _ _ _ _ _ src2 src2_neg src2_rel src2_sel
    DOT_4 _ {" ".join(f"{name}/{lane}" for lane in range(4) for name in DOT_4_LANE.split())} literal0 literal1
    R600_RegisterStore val addr _ chan
    CF_ALU address kcache_bank0 kcache_bank1 kcache_mode0 kcache_mode1 kcache_addr0 kcache_addr1 count enabled
"""

UNNAMED = "unnamed"


def witnessed(witnesses: str) -> list[tuple[str, int, str, int]]:
    """Every (opcode, operand index, name, DOT_4 lane) that the witnesses give."""
    found = []
    for opcode, *names in map(str.split, witnesses.strip().splitlines()):
        for index, spelling in enumerate(names):
            name, _, lane = spelling.partition("/")
            if name != "_":
                found.append((opcode, index, name, int(lane or 0)))
    return found


def by_enumerator(target: Facts, witnesses: str) -> dict[int, tuple[str, int]]:
    operands = {opcode["name"]: opcode["operands"] for opcode in target["opcodes"]}
    names = {operands["COPY"][0]["name"]: (UNNAMED, 0)}
    for opcode, index, name, lane in witnessed(witnesses):
        known = names.setdefault(operands[opcode][index]["name"], (name, lane))
        assert known == (name, lane), f"operand {index} of {opcode} is {known}, not {name}"
    return names


def variant(name: str) -> str:
    return "".join(part[0].upper() + part[1:] for part in name.split("_"))


def table() -> str:
    names = [UNNAMED, *sorted({name for _, _, name, _ in witnessed(GCN_WITNESSES) + witnessed(R600_WITNESSES)})]
    variants = "".join(f"    {variant(name)},\n" for name in names)
    return (
        "use super::super::packed::Lines;\n\n"
        "/// What an operand is called in LLVM's instruction definitions.\n"
        f"#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]\npub enum Name {{\n{variants}}}\n\n"
    ) + lines("OPERAND_NAMES", names)
