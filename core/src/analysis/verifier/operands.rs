//! An instruction's operands against its opcode: kinds, classes and ties.

use super::{Checks, DefectKind, Kind, Verdict, ensure};
use crate::isa::{Accepts, Flags, Name, Number, OperandInfo, RegClass, opcodes};
use crate::mir::{Function, Instruction, Operand, Reg, RegFlags, RegName, RegOperand};

opcodes!(R600: DOT_4);

pub fn verify(function: &Function, inst: Instruction, checks: Checks) -> Verdict {
    let checks_classes = inst.opcode != DOT_4 || checks.contains(Checks::FOLDED_SOURCES);
    let (infos, operands, result_count) = (inst.opcode.operands(), inst.operands(), inst.opcode.result_count());
    let mut has_ties = false;
    for (index, info) in infos.iter().enumerate() {
        has_ties |= info.tied_to.is_some();
        let operand = operands.get(index);
        verify_kind(function, inst, operand, info, index < result_count, checks)
            .map_err(|expected| DefectKind::WrongKind { index, expected })?;
        if checks_classes
            && let Some(&Operand::Reg(operand)) = operand
            && let Some(class) = info.class(function.target)
            && !fits(function, operand, class)
        {
            return Err(DefectKind::WrongClass { operand, expected: class });
        }
    }
    for operand in inst.regs() {
        has_ties |= operand.tied_to.is_some();
        if let Some(sub) = operand.sub
            && let Some(class) = function.registers[operand.reg].class
        {
            ensure(sub.bit_offset() + sub.bits() <= class.bits().max(32), DefectKind::NoSuchPart(operand))?;
        }
    }
    verify_implicit(function, inst)?;
    if has_ties || inst.is(Flags::SDWA) { verify_ties(function, inst, infos) } else { Ok(()) }
}

fn verify_kind(
    function: &Function,
    inst: Instruction,
    operand: Option<&Operand>,
    info: &OperandInfo,
    wants_result: bool,
    checks: Checks,
) -> Verdict<Kind> {
    let expect = |holds: bool, expected| if holds { Ok(()) } else { Err(expected) };
    let is_explicit = |operand: &Operand| operand.reg().is_none_or(|reg| !reg.is(RegFlags::IMPLICIT));
    let operand = operand.copied().filter(is_explicit);
    let is_result = operand.and_then(Operand::reg).is_some_and(RegOperand::is_def);
    if wants_result {
        return expect(is_result, Kind::Result);
    }
    expect(operand.is_some() && (!is_result || inst.is(Flags::VARIADIC)), Kind::Input)?;
    match (info.accepts, operand) {
        (Accepts::Immediate, Some(Operand::Reg(_))) => expect(false, Kind::Immediate),
        (Accepts::Register, Some(Operand::Imm(_))) => expect(false, Kind::Register),
        _ if inst.is(Flags::SDWA) && !checks.contains(Checks::FOLDED_SOURCES) => Ok(()),
        (Accepts::Inline(Number::I32 | Number::F32), Some(Operand::Imm(value))) => {
            expect(function.target.is_inline_constant(value as u32), Kind::RegisterOrInlineConstant)
        }
        _ => Ok(()),
    }
}

fn fits(function: &Function, operand: RegOperand, expected: RegClass) -> bool {
    let data = &function.registers[operand.reg];
    // Of a class that TableGen made up, only a wider one is known.
    let Some(class) = data.class.filter(|_| data.class_spelling.is_none()) else { return true };
    match operand.sub {
        None => expected.contains(class),
        // The 16-bit classes hold 32-bit scalar registers too.
        Some(sub) => {
            (sub.bits() == expected.bits() || expected.bits() == 16) && expected.bank().draws_from(class.bank())
        }
    }
}

/// A call lists what its convention says instead.
fn verify_implicit(function: &Function, inst: Instruction) -> Verdict {
    if inst.is(Flags::CALL) {
        return Ok(());
    }
    let is_named = |reg: Reg, wanted: &str| {
        matches!(&function.registers[reg].name, RegName::Physical(name) if name == wanted)
            || wanted == "vcc" && reg == function.vcc()
    };
    for (names, is_def) in [(inst.opcode.implicit_defs(), true), (inst.opcode.implicit_uses(), false)] {
        for &name in names {
            let is_present = (inst.operands().iter().rev().filter_map(|operand| operand.reg()))
                .any(|operand| operand.is_def() == is_def && is_named(operand.reg, name));
            ensure(is_present, DefectKind::MissingImplicit(name))?;
        }
    }
    Ok(())
}

fn verify_ties(function: &Function, inst: Instruction, infos: &[OperandInfo]) -> Verdict {
    const UNUSED_PRESERVE: i64 = 2;
    let is_physical = |operand: RegOperand| function.registers.is_physical(operand.reg);
    for (index, operand) in inst.operands().iter().enumerate() {
        let own_tie = infos.get(index).and_then(|info| info.tied_to);
        let Some(tie) = operand.reg().and_then(|read| read.tied_to).or(own_tie) else { continue };
        let result = inst.operands().get(usize::from(tie)).and_then(|result| result.reg());
        let can_share = |(result, read): (RegOperand, RegOperand)| {
            result.is_def() && !(is_physical(result) && is_physical(read) && result.reg != read.reg)
        };
        ensure(result.zip(operand.reg()).is_some_and(can_share), DefectKind::BrokenTie { index })?;
    }
    let is_supplied = || inst.regs().any(|operand| operand.is(RegFlags::IMPLICIT) && operand.tied_to == Some(0));
    let preserves = inst.is(Flags::SDWA) && inst.imm(Name::DstUnused) == Some(UNUSED_PRESERVE);
    ensure(!preserves || is_supplied(), DefectKind::PreserveWithoutTie)
}
