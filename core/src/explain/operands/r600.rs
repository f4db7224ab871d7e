//! What the operands of R600 instructions mean.

use alloc::format;
use alloc::string::String;

use super::{Reading, omod, switch};
use crate::explain::assembly::r600::{BANK_SWIZZLES, constant, inline_constant, source};
use crate::explain::prose::decimal;
use crate::isa::spelling::at;
use crate::isa::{Name, OperandInfo};
use crate::mir::{Function, Instruction, Operand, Reg, RegName};

pub fn read(function: &Function, inst: Instruction, info: OperandInfo, operand: Operand) -> Option<Reading> {
    match operand {
        Operand::Imm(value) if inst.opcode.stem() == "CONST_COPY" => Some(constant_read(value)),
        Operand::Imm(value) => field(inst, info, value),
        Operand::Reg(operand) => {
            let RegName::Physical(name) = &function.registers[operand.reg].name else { return None };
            let meaning = match &**name {
                "alu_const" => "Reads the constant that this source's sel names.",
                "alu_literal_x" => "Reads the instruction's literal.",
                "pred_sel_off" => return Some(("off".into(), "It runs whatever the predicate is.".into())),
                "pred_sel_zero" => return Some(("zero".into(), "It runs only where the predicate is 0.".into())),
                "pred_sel_one" => return Some(("one".into(), "It runs only where the predicate is 1.".into())),
                _ => {
                    inline_constant(name).map(|_| "An inline constant, which needs neither a port nor the literal.")?
                }
            };
            Some((source(function, inst, info, operand.into()), meaning.into()))
        }
        _ => None,
    }
}

fn field(inst: Instruction, info: OperandInfo, value: i64) -> Option<Reading> {
    let holds = |name, wanted| {
        let operand = inst.opcode.index_in_lane(name, info.lane).and_then(|index| inst.operands().get(index)?.reg());
        operand.is_some_and(|operand| operand.reg == wanted)
    };
    let select = |name| match holds(name, Reg::ALU_CONST) {
        true => constant_read(value),
        false => ("none".into(), "Unused, since the source is not $alu_const.".into()),
    };
    Some(match info.name {
        Name::Src0Neg | Name::Src1Neg | Name::Src2Neg => {
            switch(value, "The source is negated, after abs.", "The source is not negated.")
        }
        Name::Src0Abs | Name::Src1Abs => {
            switch(value, "The source's absolute value is taken.", "The source keeps its sign.")
        }
        Name::Src0Rel | Name::Src1Rel | Name::Src2Rel | Name::DstRel => {
            switch(value, "The address register is added to the register's number.", "The register is not indexed.")
        }
        Name::Src0Sel => select(Name::Src0),
        Name::Src1Sel => select(Name::Src1),
        Name::Src2Sel => select(Name::Src2),
        Name::Clamp => switch(value, "The result is clamped to [0, 1].", "The result is not clamped."),
        Name::Omod => omod(value)?,
        Name::Write => {
            switch(value, "The result is written to its register.", "The result is masked: only PV or PS gets it.")
        }
        Name::Last => switch(value, "It ends its group of instructions that issue together.", "Its group goes on."),
        Name::UpdateExecMask => switch(value, "The result updates the execution mask.", "The execution mask stays."),
        Name::UpdatePred => switch(value, "The result updates the predicate.", "The predicate stays."),
        Name::BankSwizzle => {
            (String::from(*at(&BANK_SWIZZLES, value)?), "The cycle in which each of the sources is read.".into())
        }
        Name::Literal | Name::Literal0 | Name::Literal1 => literal(inst, value),
        _ => return None,
    })
}

fn constant_read(sel: i64) -> Reading {
    (
        constant(sel),
        "A constant buffer, a vector in it and a channel: sel is 2048 + 16384 × buffer + 4 × vector + channel.".into(),
    )
}

fn literal(inst: Instruction, value: i64) -> Reading {
    if !inst.regs().any(|operand| operand.reg == Reg::ALU_LITERAL_X) {
        return ("none".into(), "Unused, since no source is $alu_literal_x.".into());
    }
    let bits = value as u32;
    let meaning = format!(
        "What $alu_literal_x reads: {} as an integer, {} as a float.",
        bits.cast_signed(),
        decimal(f32::from_bits(bits))
    );
    (format!("{bits:#x}"), meaning)
}
