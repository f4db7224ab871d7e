//! The constant bus, over which a vector instruction reads scalar registers and literals.

use super::{Checks, DefectKind, Verdict, ensure};
use crate::isa::{Accepts, Bank, Features, Flags, Generation, Name, Number, Unit, opcodes};
use crate::mir::{Function, Instruction, Operand, Reg, RegFlags, RegName};

opcodes!(Amdgcn: V_WRITELANE_B32);

type Sources = [Option<(Accepts, Operand)>; 3];

pub fn verify(function: &Function, inst: Instruction, checks: Checks) -> Verdict {
    let is_deferred = inst.is(Flags::SDWA) && !checks.contains(Checks::FOLDED_SOURCES);
    if inst.opcode.unit() != Unit::VectorAlu || inst.opcode == V_WRITELANE_B32 || is_deferred {
        return Ok(());
    }
    let target = function.target;
    let sources = sources(inst);
    if inst.is(Flags::SDWA) {
        verify_sdwa_sources(function, &sources)?;
    }
    let literal = sources.iter().flatten().find_map(|&(accepts, source)| literal(function, accepts, source));
    if let Some(literal) = literal {
        ensure(!inst.is(Flags::VOP3) || target.has(Features::VOP3_LITERAL), DefectKind::LiteralInVop3(literal))?;
    }
    let reads = count_scalar_registers(function, inst, &sources) + usize::from(literal.is_some());
    let limit = if target.generation() < Generation::Gfx10 { 1 } else { 2 };
    ensure(reads <= limit, DefectKind::ConstantBus { reads, limit })
}

fn sources(inst: Instruction) -> Sources {
    let mut sources = [None; 3];
    for (info, &operand) in inst.opcode.operands().iter().zip(inst.operands()) {
        let index = match (info.name, info.lane) {
            (Name::Src0, 0) => 0,
            (Name::Src1, 0) => 1,
            (Name::Src2, 0) => 2,
            _ => continue,
        };
        sources[index] = Some((info.accepts, operand));
    }
    sources
}

fn verify_sdwa_sources(function: &Function, sources: &Sources) -> Verdict {
    let may_be_scalar = function.target.has(Features::SDWA_SCALAR);
    sources.iter().flatten().try_for_each(|&(_, source)| {
        let is_legal = source.reg().is_some_and(|source| may_be_scalar || !is_scalar(function, source.reg));
        ensure(is_legal, DefectKind::IllegalSdwaSource(source))
    })
}

/// Only 32-bit sources are judged.
fn literal(function: &Function, accepts: Accepts, source: Operand) -> Option<i64> {
    let is_judged = matches!(accepts, Accepts::Literal(Number::I32 | Number::F32));
    source.imm().filter(|&value| is_judged && !function.target.is_inline_constant(value as u32))
}

/// Each counts once, whichever of its parts are read.
fn count_scalar_registers(function: &Function, inst: Instruction, sources: &Sources) -> usize {
    let scalars = sources.map(|source| Some(source?.1.reg()?.reg).filter(|&reg| is_scalar(function, reg)));
    let is_first = |&index: &usize| scalars[index].is_some() && !scalars[..index].contains(&scalars[index]);
    let implicit = inst.regs().filter(|operand| operand.is(RegFlags::IMPLICIT) && !operand.is_def());
    let implicit =
        implicit.map(|operand| operand.reg).find(|reg| matches!(*reg, Reg::VCC | Reg::VCC_LO | Reg::VCC_HI | Reg::M0));
    let is_another = |implicit| !scalars.iter().flatten().any(|&reg| function.registers.overlap(reg, implicit));
    (0..scalars.len()).filter(is_first).count() + usize::from(implicit.is_some_and(is_another))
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
