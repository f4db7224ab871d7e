//! Makes good what llc-22 would refuse: what people leave out, and what older versions wrote. Each repair is a note.

mod classes;
pub mod outdated;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use crate::api::Architecture;
use crate::isa::{Flags, Opcode};
use crate::mir::{Function, NewInstruction, Operand, Origin, Position, Reg, RegFlags, RegOperand, Role, Text};
use crate::text::{Problem, Remarks};

/// Says whether it added any. `name` is where the opcode is written.
pub fn supply_implicit(draft: &mut NewInstruction, name: Text, function: &mut Function, remarks: &mut Remarks) -> bool {
    let (defs, uses) = (draft.opcode.implicit_defs(), draft.opcode.implicit_uses());
    let written = draft.operands.len().saturating_sub(draft.opcode.operands().len());
    if written >= defs.len() + uses.len() || draft.opcode.is(Flags::CALL) {
        return false;
    }
    let mut supplied: Vec<String> = Vec::new();
    for (names, flags, keyword) in [(defs, RegFlags::DEF, "implicit-def"), (uses, RegFlags::empty(), "implicit")] {
        for name in names {
            let wanted = RegOperand::read(function.implicit_register(name)).with(flags | RegFlags::IMPLICIT);
            let is_it = |operand: RegOperand| {
                operand.is(RegFlags::IMPLICIT)
                    && operand.is_def() == wanted.is_def()
                    && function.registers.overlap(operand.reg, wanted.reg)
            };
            if !draft.operands.iter().filter_map(|operand| operand.reg()).any(is_it) {
                draft.operands.push(wanted.into());
                supplied.push(format!("{keyword} {}", function.registers[wanted.reg].name));
            }
        }
    }
    if !supplied.is_empty() {
        let message = format!("`{}` is supplied, which {} always has.", supplied.join(", "), draft.opcode);
        remarks.repair(Problem::new("supplied-operand", message).at(name.span()));
    }
    !supplied.is_empty()
}

/// The repairs that need the whole body.
pub fn finish(function: &mut Function, is_excerpt: bool, remarks: &mut Remarks) {
    classes::supply(function, is_excerpt, remarks);
    if is_excerpt {
        define_inputs(function, remarks);
    }
}

fn define_inputs(function: &mut Function, remarks: &mut Remarks) {
    let architecture: Architecture = function.target.architecture();
    let (Some(block), Some(opcode)) = (function.blocks.keys().next(), Opcode::named(architecture, "IMPLICIT_DEF"))
    else {
        return;
    };
    let before = function.layout().insts(block).find(|&inst| !function.inst(inst).opcode.is_phi());
    for reg in function.registers.all() {
        let is_read = |slot| function.operand(slot).reg().is_some_and(RegOperand::reads);
        if function.registers.is_virtual(reg)
            && function.mention_count(reg, Role::Def) == 0
            && function.uses(reg).any(is_read)
        {
            let message = format!("Nothing defines {}, so it is taken as an input.", function.registers[reg].name);
            remarks.inform(at_first_mention(function, reg, Problem::new("supplied-input", message)));
            let definition = NewInstruction::new(opcode, alloc::vec![Operand::Reg(RegOperand::write(reg))]);
            let inst = function.create(&definition, Origin::Rewritten([].into()));
            function.insert(inst, Position { block, before });
        }
    }
}

fn at_first_mention(function: &Function, reg: Reg, problem: Problem) -> Problem {
    let first = function.mentions(reg, Role::Def).chain(function.uses(reg)).min();
    let Some(&Origin::Source(text)) = first.map(|slot| function.owner(slot).origin()) else { return problem };
    problem.at(mention_in(function, text, reg))
}

/// Where a line first names a register.
pub fn mention_in(function: &Function, text: Text, reg: Reg) -> Range<usize> {
    let (line, name) = (&function.texts[text], format!("{}", function.registers[reg].name));
    let goes_on =
        |at: usize| line[at + name.len()..].starts_with(|next: char| next.is_ascii_alphanumeric() || next == '_');
    let start =
        text.span().start + line.match_indices(&name).map(|(at, _)| at).find(|&at| !goes_on(at)).unwrap_or_default();
    start..(start + name.len()).min(text.span().end)
}
