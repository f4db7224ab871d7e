//! The assembly of R600's ALU instructions: `MUL_IEEE_SAT %3, -|KC0[2].Z|, literal(1.5)`.

use alloc::format;
use alloc::string::String;

use super::{Assembly, operand};
use crate::explain::prose::decimal;
use crate::isa::constant_buffer::Constant;
use crate::isa::spelling::at;
use crate::isa::{Name, OperandInfo};
use crate::mir::{Function, Instruction, Operand, Reg};

pub const CHANNELS: [char; 4] = ['X', 'Y', 'Z', 'W'];

pub const BANK_SWIZZLES: [&str; 6] =
    ["VEC_012/SCL_210", "VEC_021/SCL_122", "VEC_120/SCL_212", "VEC_102/SCL_221", "VEC_201", "VEC_210"];

pub fn write(out: &mut Assembly, function: &Function, inst: Instruction) {
    let is_on = |name| inst.imm(name).is_some_and(|value| value != 0);
    let stem = inst.opcode.stem().trim_end_matches("_eg").trim_end_matches("_r600").trim_end_matches("_cm");
    out.name(&[stem, if is_on(Name::Clamp) { "_SAT" } else { "" }].concat());
    let operands = inst.opcode.operands().iter().zip(inst.operands()).enumerate();
    for (index, (&info, &value)) in operands.clone() {
        if matches!(info.name, Name::Dst | Name::Src0 | Name::Src1 | Name::Src2) {
            out.list(Some(index), &source(function, inst, info, value));
        }
    }
    for (index, (info, &value)) in operands.filter(|(_, (info, _))| info.lane == 0) {
        let text = match (info.name, value) {
            (Name::Write, Operand::Imm(0)) => "(MASKED)".into(),
            (Name::PredSel, Operand::Reg(select)) if select.reg != Reg::PRED_SEL_OFF => operand(function, value),
            (_, Operand::Imm(0)) => continue,
            (Name::Omod, Operand::Imm(omod)) => {
                at(&["", "* 2.0", "* 4.0", "/ 2.0"], omod).map_or("", |text| text).into()
            }
            (Name::BankSwizzle, Operand::Imm(order)) => format!("BS:{}", at(&BANK_SWIZZLES, order).unwrap_or(&"?")),
            (Name::UpdateExecMask, _) => "ExecMask".into(),
            (Name::UpdatePred, _) => "Pred".into(),
            _ => continue,
        };
        out.modifier(Some(index), &text);
    }
}

/// What a source reads, with its modifiers.
pub fn source(function: &Function, inst: Instruction, info: OperandInfo, value: Operand) -> String {
    let [neg, abs, sel, rel] = match info.name {
        Name::Src0 => [Name::Src0Neg, Name::Src0Abs, Name::Src0Sel, Name::Src0Rel].map(Some),
        Name::Src1 => [Name::Src1Neg, Name::Src1Abs, Name::Src1Sel, Name::Src1Rel].map(Some),
        Name::Src2 => [Some(Name::Src2Neg), None, Some(Name::Src2Sel), Some(Name::Src2Rel)],
        Name::Dst => [None, None, None, Some(Name::DstRel)],
        _ => [None; 4],
    }
    .map(|name| inst.operands().get(inst.opcode.index_in_lane(name?, info.lane)?)?.imm());
    let text = match (value.reg().map(|operand| operand.reg), sel, inst.get(Name::Literal).or(inst.get(Name::Literal0)))
    {
        (Some(Reg::ALU_CONST), Some(sel), _) => constant(sel),
        (Some(Reg::ALU_LITERAL_X), _, Some(held)) => format!("literal({})", literal(function, held)),
        _ => operand(function, value),
    };
    let mark = |field: Option<i64>, text| if field.unwrap_or(0) == 0 { "" } else { text };
    [mark(neg, "-"), mark(abs, "|"), &text, mark(abs, "|"), mark(rel, "+AR")].concat()
}

/// The bits have no type, so they show as a float if that has an everyday size.
pub fn literal(function: &Function, held: Operand) -> String {
    match held.imm().map(|value| f32::from_bits(value as u32)) {
        Some(float) if (1e-9..1e9).contains(&float.abs()) => decimal(float),
        _ => operand(function, held),
    }
}

/// `KC0[2].Z`
pub fn constant(sel: i64) -> String {
    match Constant(sel).vector() {
        Some((buffer, vector)) => format!("KC{buffer}[{vector}].{}", CHANNELS[Constant(sel).channel()]),
        None => format!("constant {sel}"),
    }
}

pub fn inline_constant(register: &str) -> Option<&'static str> {
    let known =
        [("zero", "0.0"), ("half", "0.5"), ("one", "1.0"), ("one_int", "1"), ("neg_half", "-0.5"), ("neg_one", "-1.0")];
    known.iter().find(|(name, _)| *name == register).map(|&(_, value)| value)
}

/// `t0_x` is `T0.X`.
pub fn register(name: &str) -> String {
    match (inline_constant(name), name.rsplit_once('_')) {
        (Some(value), _) => value.into(),
        (_, Some((whole, channels))) if "xyzw".contains(channels) => format!("{whole}.{channels}").to_ascii_uppercase(),
        _ => name.to_ascii_uppercase(),
    }
}
