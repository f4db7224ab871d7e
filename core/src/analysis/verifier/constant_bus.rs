//! The constant bus, over which a vector instruction reads scalar registers and literals.

use alloc::vec::Vec;

use super::{Checks, DefectKind, Verdict, ensure};
use crate::isa::{Accepts, Bank, Features, Flags, Generation, Name, Number, Unit, opcodes};
use crate::mir::{Function, Instruction, Operand, Reg, RegFlags, RegName};

opcodes!(Amdgcn: V_WRITELANE_B32);

const SOURCES: [Name; 3] = [Name::Src0, Name::Src1, Name::Src2];

pub fn verify(function: &Function, inst: Instruction, checks: Checks) -> Verdict {
    let is_deferred = inst.is(Flags::SDWA) && !checks.contains(Checks::FOLDED_SOURCES);
    if inst.opcode.unit() != Unit::VectorAlu || inst.opcode == V_WRITELANE_B32 || is_deferred {
        return Ok(());
    }
    let target = function.target;
    if inst.is(Flags::SDWA) {
        verify_sdwa_sources(function, inst)?;
    }
    let literal = SOURCES.into_iter().find_map(|name| literal(function, inst, name));
    if let Some(literal) = literal {
        ensure(!inst.is(Flags::VOP3) || target.has(Features::VOP3_LITERAL), DefectKind::LiteralInVop3(literal))?;
    }
    let reads = scalar_registers(function, inst).len() + usize::from(literal.is_some());
    let limit = if target.generation() < Generation::Gfx10 { 1 } else { 2 };
    ensure(reads <= limit, DefectKind::ConstantBus { reads, limit })
}

fn verify_sdwa_sources(function: &Function, inst: Instruction) -> Verdict {
    let may_be_scalar = function.target.has(Features::SDWA_SCALAR);
    SOURCES.into_iter().filter_map(|name| inst.get(name)).try_for_each(|source| {
        let is_legal = source.reg().is_some_and(|source| may_be_scalar || !is_scalar(function, source.reg));
        ensure(is_legal, DefectKind::IllegalSdwaSource(source))
    })
}

/// Only 32-bit sources are judged.
fn literal(function: &Function, inst: Instruction, name: Name) -> Option<i64> {
    let accepts = inst.opcode.operands()[inst.opcode.index_of(name)?].accepts;
    let is_judged = matches!(accepts, Accepts::Literal(Number::I32 | Number::F32));
    inst.imm(name).filter(|&value| is_judged && !function.target.is_inline_constant(value as u32))
}

/// Each counts once, whichever of its parts are read.
fn scalar_registers(function: &Function, inst: Instruction) -> Vec<Reg> {
    let sources = SOURCES.into_iter().filter_map(|name| inst.get(name).and_then(Operand::reg));
    let mut scalars: Vec<_> = sources.map(|source| source.reg).filter(|&reg| is_scalar(function, reg)).collect();
    scalars.sort_unstable();
    scalars.dedup();
    let implicit = inst.regs().filter(|operand| operand.is(RegFlags::IMPLICIT) && !operand.is_def());
    let implicit =
        implicit.map(|operand| operand.reg).find(|reg| matches!(*reg, Reg::VCC | Reg::VCC_LO | Reg::VCC_HI | Reg::M0));
    scalars.extend(implicit.filter(|&implicit| !scalars.iter().any(|&reg| function.registers.overlap(reg, implicit))));
    scalars
}

fn is_scalar(function: &Function, reg: Reg) -> bool {
    match &function.registers[reg].name {
        RegName::Physical(name) if name.starts_with("sgpr") => !name.starts_with("sgpr_null"),
        RegName::Physical(_) => {
            matches!(reg, Reg::VCC | Reg::VCC_LO | Reg::VCC_HI | Reg::M0 | Reg::EXEC | Reg::EXEC_LO)
        }
        _ => function.registers.bank(reg) == Some(Bank::Scalar),
    }
}
