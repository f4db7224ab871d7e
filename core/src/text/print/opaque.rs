//! Writes an instruction that the reader did not fully understand.

use core::fmt::{Result, Write};

use super::{Dialect, OperandText};
use crate::isa::Opcode;
use crate::mir::{Function, Instruction, Reg, RegFlags};

/// Inline assembly's flags for side effects, loads and stores.
const MAY_DO_ANYTHING: u32 = 25;

/// `text` is the instruction as it came.
pub fn write(out: &mut dyn Write, function: &Function, inst: Instruction, text: &str, dialect: Dialect) -> Result {
    if dialect != Dialect::Printed {
        return write_stand_in(out, function, inst);
    }
    // All that a pass does to it is clear a kill flag, and it is always safe to clear the others too.
    let kills = inst.regs().filter(|operand| operand.is(RegFlags::KILLED)).count();
    if inst.untouched_text().is_none() && kills < text.matches("killed ").count() {
        return text.split("killed ").try_for_each(|piece| out.write_str(piece));
    }
    out.write_str(text)
}

/// Whether it is one of the opcodes for a single generation, which llc has and the tables leave out.
pub fn is_encoding(function: &Function, inst: Instruction) -> bool {
    let name = name(function, inst);
    let ending = name.rsplit('_').next().unwrap_or_default();
    (ending.starts_with("gfx") || matches!(ending, "si" | "ci" | "vi"))
        && Opcode::named(function.target.architecture(), name).is_none()
        && inst.regs().all(|operand| !function.registers.is_virtual(operand.reg))
}

pub fn name<'a>(function: &'a Function, inst: Instruction) -> &'a str {
    function.unknown_names.get(&inst.id).map_or("", |&name| &function.texts[name])
}

/// llc-22 cannot read it, so it gets a barrier with the same registers.
fn write_stand_in(out: &mut dyn Write, function: &Function, inst: Instruction) -> Result {
    write!(out, "INLINEASM &\"; {}\", {MAY_DO_ANYTHING}", name(function, inst).replace(['"', '\\'], ""))?;
    for operand in inst.regs().filter(|operand| operand.reg != Reg::NONE) {
        let role = if operand.is_def() { "implicit-def" } else { "implicit" };
        let undef = if operand.is(RegFlags::UNDEF) { "undef " } else { "" };
        write!(out, ", {role} {undef}{}", OperandText(function, operand.into()))?;
        function.class_name(operand.reg).into_iter().try_for_each(|class| write!(out, ":{class}"))?;
    }
    Ok(())
}
