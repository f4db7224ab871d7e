//! Writes an instruction.

use core::fmt::{self, Result, Write};

use super::{Dialect, memory, opaque, standalone};
use crate::isa::{Opcode, Selection};
use crate::mir::{Function, Instruction, Operand, Origin, Pointer, Reg, RegFlags, RegName, RegOperand, Role};
use crate::text::newer;
use crate::text::read::old_sign_extensions;

/// What LLVM 14 wrote where LLVM 22 writes no pointer.
const OUTDATED_POINTERS: [&str; 2] = ["custom \"BufferResource\"", "custom \"ImageResource\""];

pub fn write_instruction(out: &mut dyn Write, function: &Function, inst: Instruction, dialect: Dialect) -> Result {
    // A register that has lost its definition needs its class written on its uses.
    let is_spelt_alike = |operand: RegOperand| !is_undefined(function, operand.reg);
    if let (Opcode::UNKNOWN, &Origin::Source(text)) = (inst.opcode, inst.origin())
        && (dialect == Dialect::Printed || !opaque::is_encoding(function, inst))
    {
        return opaque::write(out, function, inst, &function.texts[text], dialect);
    }
    match inst.untouched_text() {
        Some(text) if dialect == Dialect::Printed && inst.regs().all(is_spelt_alike) => out.write_str(text),
        _ => Printer { out, function, inst, dialect, separator: " " }.write(),
    }
}

fn is_undefined(function: &Function, reg: Reg) -> bool {
    function.mention_count(reg, Role::Def) == 0 && function.registers.is_virtual(reg)
}

struct Printer<'a> {
    out: &'a mut dyn Write,
    function: &'a Function,
    inst: Instruction<'a>,
    dialect: Dialect,
    /// What goes before the next item after the opcode.
    separator: &'static str,
}

impl Printer<'_> {
    fn write(mut self) -> Result {
        let (texts, annotations) = (&self.function.texts, self.inst.annotations());
        let result_count = self.results()?;
        if !annotations.flags.is_empty() {
            write!(self.out, "{} ", &texts[annotations.flags])?;
        }
        match self.inst.opcode {
            Opcode::UNKNOWN => self.out.write_str(opaque::name(self.function, self.inst))?,
            opcode => write!(self.out, "{opcode}")?,
        }
        for (index, (slot, &operand)) in self.inst.slots().zip(self.inst.operands()).enumerate().skip(result_count) {
            let Some(operand) = self.in_dialect(index, operand) else { continue };
            self.separate()?;
            self.input(operand)?;
            if let Some(&comment) = self.function.operand_comments.get(&slot) {
                write!(self.out, " {}", &texts[comment])?;
            }
        }
        for extra in texts[annotations.extras].split(',').map(str::trim).filter(|extra| !extra.is_empty()) {
            let needs_ir = self.dialect == Dialect::Standalone && extra.contains('!');
            if self.dialect == Dialect::Printed || !extra.starts_with("mmra") && !needs_ir {
                self.separate()?;
                self.out.write_str(extra)?;
            }
        }
        if let Some(location) = annotations.debug_location.filter(|_| self.dialect != Dialect::Standalone) {
            self.separate()?;
            write!(self.out, "debug-location {}", &texts[location])?;
        }
        self.separator = " :: ";
        self.inst.memory().iter().try_for_each(|operand| {
            self.separate()?;
            let is_outdated =
                matches!(operand.pointer, Pointer::Pseudo(text) if OUTDATED_POINTERS.contains(&&texts[text]));
            let mut operand = *operand;
            if self.dialect != Dialect::Printed && is_outdated {
                operand = standalone::without_pointer(&operand);
            }
            if self.dialect != Dialect::Printed {
                operand.value_type = operand.value_type.filter(|&text| !newer::is_newer_type(&texts[text]));
            }
            if self.dialect == Dialect::Standalone {
                operand = standalone::without_ir(&operand, self.function);
            }
            memory::write(self.out, &operand, texts)
        })
    }

    /// The operand as llc-22 must be given it, if at all.
    fn in_dialect(&self, index: usize, operand: Operand) -> Option<Operand> {
        let is_old_sext = || {
            matches!(self.inst.origin(), Origin::Source(_))
                && old_sign_extensions(self.inst.opcode, self.inst.operands()).any(|old| old == index)
        };
        match (self.dialect, operand) {
            (Dialect::Printed, _) => Some(operand),
            _ if index == self.inst.opcode.operands().len()
                && newer::async_operand(self.inst.opcode, self.inst.operands()).is_some() =>
            {
                None
            }
            (_, Operand::Imm(_)) if is_old_sext() => Some(Operand::Imm(Selection::SEXT)),
            (Dialect::Standalone, Operand::Other(text)) if self.function.texts[text].starts_with('!') => None,
            _ => Some(operand),
        }
    }

    fn separate(&mut self) -> Result {
        self.out.write_str(core::mem::replace(&mut self.separator, ", "))
    }

    /// Writes all up to the `=`, and says how many operands that was.
    fn results(&mut self) -> core::result::Result<usize, fmt::Error> {
        let is_result = |reg: &RegOperand| reg.is_def() && !reg.is(RegFlags::IMPLICIT);
        let mut count = 0;
        for result in self.inst.operands().iter().map_while(|operand| operand.reg().filter(is_result)) {
            self.out.write_str(if count == 0 { "" } else { ", " })?;
            self.register(result, true)?;
            count += 1;
        }
        self.out.write_str(if count == 0 { "" } else { " = " })?;
        Ok(count)
    }

    fn input(&mut self, operand: Operand) -> Result {
        if let (Dialect::Standalone, Operand::FrameIndex(text)) = (self.dialect, operand) {
            return self.out.write_str(standalone::unnamed(&self.function.texts[text]));
        }
        let Operand::Reg(mut operand) = operand else {
            return write!(self.out, "{}", OperandText(self.function, operand));
        };
        self.out.write_str(match (operand.is(RegFlags::IMPLICIT), operand.is_def()) {
            (true, true) => "implicit-def ",
            (true, false) => "implicit ",
            (false, true) => "def ",
            (false, false) => "",
        })?;
        if self.dialect != Dialect::Printed && operand.reg == Reg::VCC_LO && self.is_own_implicit_vcc(operand) {
            operand.reg = Reg::VCC;
        }
        // A result that follows the opcode has its class in `registers:`, which has no place for a name.
        let is_named_result =
            operand.is_def() && matches!(self.function.registers[operand.reg].name, RegName::Named(_));
        self.register(operand, is_named_result || is_undefined(self.function, operand.reg))
    }

    fn is_own_implicit_vcc(&self, operand: RegOperand) -> bool {
        let own = if operand.is_def() { self.inst.opcode.implicit_defs() } else { self.inst.opcode.implicit_uses() };
        operand.is(RegFlags::IMPLICIT) && own.contains(&"vcc")
    }

    fn register(&mut self, operand: RegOperand, with_class: bool) -> Result {
        let (texts, data) = (&self.function.texts, &self.function.registers[operand.reg]);
        for (keyword, _) in RegFlags::KEYWORDS.iter().filter(|&&(_, flag)| operand.is(flag)) {
            write!(self.out, "{keyword} ")?;
        }
        write!(self.out, "{}", OperandText(self.function, operand.into()))?;
        if let (true, Some(class)) = (with_class, self.function.class_name(operand.reg)) {
            write!(self.out, ":{class}")?;
        }
        if let Some(result) = operand.tied_to {
            write!(self.out, "(tied-def {result})")?;
        }
        match self.dialect {
            Dialect::Printed => self.out.write_str(&texts[data.value_type]),
            _ => self.out.write_str(&newer::plain_type(&texts[data.value_type])),
        }
    }
}

/// Shows an operand's value, without flags or class: `%3.sub0`, `16`, `@table`.
pub struct OperandText<'a>(pub &'a Function, pub Operand);

impl fmt::Display for OperandText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> Result {
        let Self(function, operand) = *self;
        match operand {
            Operand::Reg(RegOperand { reg, sub: None, .. }) => function.registers[reg].name.fmt(f),
            Operand::Reg(RegOperand { reg, sub: Some(sub), .. }) => write!(f, "{}.{sub}", function.registers[reg].name),
            Operand::Imm(value) => value.fmt(f),
            Operand::SubRegIndex(index) => write!(f, "%subreg.{index}"),
            Operand::Block(text) | Operand::FrameIndex(text) | Operand::Float(text) | Operand::Other(text) => {
                f.write_str(&function.texts[text])
            }
        }
    }
}
