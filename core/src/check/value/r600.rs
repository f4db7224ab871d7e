//! The meaning of R600's ALU instructions, of its pseudos, and of what they expand to.

// The opcodes keep LLVM's spelling.
#![allow(non_upper_case_globals)]

use alloc::vec;
use alloc::vec::Vec;

use cranelift_entity::EntityRef;

use super::formula::{Formula, Output, Source};
use super::graph::Reader;
use super::operation::Operation;
use crate::check::operands::{Purpose, purpose};
use crate::isa::{Name, PRED_SETNE_INT_NUMBER, PRED_SETNE_NUMBER, Unit, opcodes};
use crate::mir::{Instruction, Operand, Reg};

opcodes!(R600:
    FNEG_R600, FABS_R600, CLAMP_R600, CONST_COPY, MOV_IMM_I32, MOV_IMM_F32, MOV_IMM_GLOBAL_ADDR, DOT_4, MASK_WRITE,
    BRANCH, BRANCH_COND_i32, BRANCH_COND_f32, JUMP, JUMP_COND, PRED_X, RETURN, EG_ExportSwz, R600_ExportSwz,
    RAT_WRITE_CACHELESS_32_eg, RAT_WRITE_CACHELESS_64_eg, RAT_WRITE_CACHELESS_128_eg, RAT_STORE_TYPED_eg,
);

/// The value, abs, neg, sel and rel of each source.
const SOURCES: [(Name, Option<Name>, Name, Name, Name); 3] = [
    (Name::Src0, Some(Name::Src0Abs), Name::Src0Neg, Name::Src0Sel, Name::Src0Rel),
    (Name::Src1, Some(Name::Src1Abs), Name::Src1Neg, Name::Src1Sel, Name::Src1Rel),
    (Name::Src2, None, Name::Src2Neg, Name::Src2Sel, Name::Src2Rel),
];

/// For one of R600's names without its generation, the operation in GCN's spelling. Empty if there is none.
fn spelling(name: &str) -> &'static str {
    match name {
        "MOV" => "MOV_B32",
        "NOT_INT" => "NOT_B32",
        "AND_INT" => "AND_B32",
        "OR_INT" => "OR_B32",
        "XOR_INT" => "XOR_B32",
        "LSHL" => "LSHL_B32",
        "LSHR" => "LSHR_B32",
        "ASHR" => "ASHR_I32",
        "ADD_INT" => "ADD_U32",
        "SUB_INT" => "SUB_U32",
        "MULLO_INT" | "MULLO_UINT" => "MUL_U32",
        "MULHI_INT" => "MUL_HI_I32",
        "MULHI_UINT" => "MUL_HI_U32",
        "MIN_INT" => "MIN_I32",
        "MAX_INT" => "MAX_I32",
        "MIN_UINT" => "MIN_U32",
        "MAX_UINT" => "MAX_U32",
        "BFI_INT" => "BFI_B32",
        "BCNT_INT" => "BCNT_B32",
        "FFBH_UINT" => "FFBH_U32",
        "FFBL_INT" => "FFBL_B32",
        "ADD" => "ADD_F32",
        "MUL" => "MUL_LEGACY_F32",
        "MUL_IEEE" => "MUL_F32",
        "MULADD" => "MAC_LEGACY_F32",
        "MULADD_IEEE" => "MAC_F32",
        "FMA" => "FMAC_F32",
        "DOT_4" => "DOT_F32",
        "MIN" => "MIN_LEGACY_F32",
        "MAX" => "MAX_LEGACY_F32",
        "MIN_DX10" => "MIN_F32",
        "MAX_DX10" => "MAX_F32",
        "FLOOR" => "FLOOR_F32",
        "CEIL" => "CEIL_F32",
        "TRUNC" => "TRUNC_F32",
        "RNDNE" => "RNDNE_F32",
        "FRACT" => "FRACT_F32",
        "RECIP_IEEE" => "RCP_F32",
        "RECIPSQRT_IEEE" => "RSQ_F32",
        "EXP_IEEE" => "EXP_F32",
        "LOG_IEEE" => "LOG_F32",
        "FLT_TO_INT" => "CVT_I32_F32",
        "FLT_TO_UINT" => "CVT_U32_F32",
        "INT_TO_FLT" => "CVT_F32_I32",
        "UINT_TO_FLT" => "CVT_F32_U32",
        "SETE" => "SET_EQ_F32",
        "SGT" => "SET_GT_F32",
        "SGE" => "SET_GE_F32",
        "SNE" => "SET_NEQ_F32",
        "SETE_DX10" => "ALL_EQ_F32",
        "SETGT_DX10" => "ALL_GT_F32",
        "SETGE_DX10" => "ALL_GE_F32",
        "SETNE_DX10" => "ALL_NEQ_F32",
        "SETE_INT" => "ALL_EQ_I32",
        "SETNE_INT" => "ALL_NE_I32",
        "SETGT_INT" => "ALL_GT_I32",
        "SETGE_INT" => "ALL_GE_I32",
        "SETGT_UINT" => "ALL_GT_U32",
        "SETGE_UINT" => "ALL_GE_U32",
        "CNDE" => "CND_EQ_F32",
        "CNDGT" => "CND_GT_F32",
        "CNDGE" => "CND_GE_F32",
        "CNDE_INT" => "CND_EQ_I32",
        "CNDGT_INT" => "CND_GT_I32",
        "CNDGE_INT" => "CND_GE_I32",
        _ => "",
    }
}

/// PRED_X's flag for saving the active lanes, which a conditional branch implies.
const PUSH: i64 = 16;

pub fn formula(reader: &mut Reader, inst: Instruction, output: Output) -> Option<Formula> {
    if inst.opcode == DOT_4 || inst.opcode.unit() == Unit::R600Alu {
        return alu(reader, inst, output);
    }
    let first = *inst.inputs().first()?;
    let float = |source| Formula { operation: Operation::new("MOV", "MOV_F32"), ..Formula::copy(source) };
    let mut plain = || Source::plain(reader.read(first, 0));
    Some(match inst.opcode {
        FNEG_R600 => float(Source { neg: true, ..plain() }),
        FABS_R600 => float(Source { abs: true, ..plain() }),
        MOV_IMM_F32 => float(plain()),
        CLAMP_R600 => clamped(plain()),
        MOV_IMM_I32 | MOV_IMM_GLOBAL_ADDR => Formula::copy(plain()),
        CONST_COPY => Formula::copy(Source::plain(reader.buffer_constant(first.imm()?))),
        _ => return control(reader, inst, output),
    })
}

fn control(reader: &mut Reader, inst: Instruction, output: Output) -> Option<Formula> {
    let test = |reader: &mut Reader, condition, comparison: i64, flags: i64| {
        Formula::opaque(reader, "PRED_X", Output::Value(0, 0), &[condition, comparison.into(), flags.into()])
    };
    let (stem, inputs) = (inst.opcode.stem(), inst.inputs());
    let placeholders = match (inst.opcode, inputs) {
        (BRANCH | JUMP, _) => return Some(Formula::opaque(reader, "JUMP", output, inputs)),
        (JUMP_COND, _) => return Some(Formula::opaque(reader, "JUMP_COND", output, inputs)),
        (PRED_X, &[condition, comparison, flags]) => {
            return Some(test(reader, condition, comparison.imm()?, flags.imm()?));
        }
        (BRANCH_COND_i32 | BRANCH_COND_f32, &[target, condition]) => {
            let comparison = if inst.opcode == BRANCH_COND_f32 { PRED_SETNE_NUMBER } else { PRED_SETNE_INT_NUMBER };
            let predicate = test(reader, condition, comparison, PUSH);
            let mut jump = Formula::opaque(reader, "JUMP_COND", output, &[target]);
            jump.sources.push(Source::plain(reader.intermediate(predicate)));
            return Some(jump);
        }
        (EG_ExportSwz | R600_ExportSwz, _) => 2,
        (
            RAT_WRITE_CACHELESS_32_eg | RAT_WRITE_CACHELESS_64_eg | RAT_WRITE_CACHELESS_128_eg | RAT_STORE_TYPED_eg,
            _,
        ) => 1,
        _ if inst.opcode.unit() == Unit::R600Lds => 0,
        _ => return None,
    };
    // The last operands say which export is the last and whether the program ends. It may end only before RETURN.
    let (kept, ending) = inputs
        .get(..inst.opcode.operands().len() - inst.opcode.result_count())
        .and_then(|explicit| explicit.split_at_checked(explicit.len().checked_sub(placeholders)?))?;
    let function = reader.code.function;
    let is_last = function.layout().next(inst.id).is_some_and(|next| function.inst(next).opcode == RETURN);
    let ends_early = !is_last && reader.is_after() && ending.last().is_some_and(|bit| bit.imm() != Some(0));
    (!ends_early).then(|| Formula::opaque(reader, stem.strip_suffix("_RET").unwrap_or(stem), output, kept))
}

fn alu(reader: &mut Reader, inst: Instruction, output: Output) -> Option<Formula> {
    let stem = inst.opcode.stem();
    let name = ["_eg", "_cm", "_r600"].iter().find_map(|suffix| stem.strip_suffix(suffix)).unwrap_or(stem);
    let mut formula = Formula::new(Operation::new(stem, spelling(name)), output, Vec::new());
    for (info, &operand) in inst.opcode.operands().iter().zip(inst.operands()) {
        let field = |name| reader.code.function.operand(inst.slot_in_lane(name, info.lane)?).imm();
        let is_set = |name| field(name).is_some_and(|value| value != 0);
        if let Some(&(_, abs, neg, sel, rel)) = SOURCES.iter().find(|source| source.0 == info.name) {
            let (abs, neg, sel, reg) = (abs.is_some_and(is_set), is_set(neg), field(sel), operand.reg()?.reg);
            // A relative source is only the start of a range of registers.
            formula.set(rel, info.lane, if is_set(rel) { reg.index() as i64 } else { 0 });
            let node = match reg {
                Reg::ALU_CONST => reader.buffer_constant(sel?),
                Reg::ALU_LITERAL_X => reader.read(inst.get(Name::Literal)?, 0),
                _ => reader.read(operand, 0),
            };
            formula.sources.push(Source { abs, neg, ..Source::plain(node) });
        }
        match (info.name, operand) {
            (Name::Clamp, Operand::Imm(clamp)) if inst.opcode != DOT_4 => formula.clamps = clamp != 0,
            (Name::Omod, Operand::Imm(omod)) if inst.opcode != DOT_4 => formula.omod = omod,
            (Name::Write, _) if reader.is_masked(inst) => formula.set(info.name, info.lane, 1),
            (Name::Write, Operand::Imm(write)) => formula.set(info.name, info.lane, write ^ 1),
            (Name::Clamp | Name::Omod, _) => formula.set(info.name, info.lane, operand.imm()?),
            (Name::PredSel, Operand::Reg(select)) if select.reg != Reg::PRED_SEL_OFF => {
                formula.set(info.name, info.lane, select.reg.index() as i64);
            }
            (name, _) => match purpose(name) {
                Purpose::Setting => formula.set(name, info.lane, operand.imm()?),
                Purpose::Data | Purpose::Source | Purpose::Modifier | Purpose::Inert => {}
                _ => return None,
            },
        }
    }
    // The clamp is a float's, whatever the operation.
    if core::mem::take(&mut formula.clamps) && output != Output::Effect {
        return Some(clamped(Source::plain(reader.intermediate(formula))));
    }
    Some(formula)
}

fn clamped(source: Source) -> Formula {
    Formula { clamps: true, ..Formula::new(Operation::new("CLAMP", "CVT_F32"), Output::Value(0, 0), vec![source]) }
}

/// `MASK_WRITE %r` does nothing itself. It declares that the instruction which defines `%r` does not write it.
pub fn masked_by(inst: Instruction) -> Option<Reg> {
    Some(inst.inputs().first().filter(|_| inst.opcode == MASK_WRITE)?.reg()?.reg)
}

/// The registers that stand for numbers.
pub fn inline_constant(reg: Reg) -> Option<u32> {
    match reg {
        Reg::ZERO => Some(0),
        Reg::ONE_INT => Some(1),
        Reg::HALF => Some(0.5f32.to_bits()),
        Reg::ONE => Some(1f32.to_bits()),
        _ => None,
    }
}
