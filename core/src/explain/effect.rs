//! What a step gained or cost, read from its edits.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use hashbrown::HashMap;

use super::prose::{capitalised, counted, join};
use crate::api::Effect;
use crate::isa::{Flags, Unit};
use crate::mir::{Function, Inst, Instruction, Reg, RegOperand};
use crate::rewrite::Edit;

/// `function` is as the step left it.
pub fn effect(function: &Function, edits: &[Edit]) -> Effect {
    let (mut added, mut removed, mut dropped) = (Vec::new(), Vec::new(), Vec::new());
    for &edit in edits {
        match edit {
            Edit::Insert { inst, .. } => added.push(function.inst(inst)),
            Edit::Remove { inst, .. } => removed.push(function.inst(inst)),
            Edit::SetOperand { old, .. } => dropped.extend(old.reg()),
            _ => {}
        }
    }
    dropped.extend(removed.iter().flat_map(|inst| inst.regs()));
    let dead = newly_dead(function, dropped);
    let (copies, added): (Vec<_>, Vec<_>) = added.into_iter().partition(|&inst| is_coalesced(function, inst));
    removed.extend(&dead);

    let change = |measure: &dyn Fn(Instruction) -> i32| {
        let total = |insts: &[Instruction]| insts.iter().map(|&inst| measure(inst)).sum::<i32>();
        total(&added) - total(&removed)
    };
    let instructions = change(&|inst| (!is_coalesced(function, inst)).into());
    let accesses = change(&|inst| inst.is(Flags::LOAD | Flags::STORE).into());
    let registers = change(&|inst| if is_coalesced(function, inst) { 0 } else { results_in_dwords(function, inst) });
    // A reader would take a count of registers for that of the finished kernel, which only the allocator knows.
    let summary = summary([(accesses, "memory access"), (instructions, "instruction")], copies.len(), dead.len());
    Effect { instructions, accesses, registers, leftovers: copies.len() + dead.len(), summary }
}

/// A copy between virtual registers, which the register coalescer is there to remove.
fn is_coalesced(function: &Function, inst: Instruction) -> bool {
    inst.opcode.unit() == Unit::Other
        && matches!(inst.opcode.stem(), "COPY" | "REG_SEQUENCE")
        && inst.regs().all(|operand| function.registers.is_virtual(operand.reg))
}

fn results_in_dwords(function: &Function, inst: Instruction) -> i32 {
    let results = inst.regs().filter(|operand| operand.is_def() && function.registers.is_virtual(operand.reg));
    results.map(|result| function.bits(result).unwrap_or(32).div_ceil(32).cast_signed()).sum()
}

/// The instructions that only served to compute these operands.
fn newly_dead(function: &Function, dropped: Vec<RegOperand>) -> Vec<Instruction<'_>> {
    let mut suspects: Vec<_> = dropped.iter().filter(|operand| !operand.is_def()).map(|operand| operand.reg).collect();
    let mut dead_uses = HashMap::<Reg, usize>::new();
    let mut dead = HashMap::<Inst, Instruction>::new();
    while let Some(reg) = suspects.pop() {
        let definition =
            Some(reg).filter(|&reg| function.registers.is_virtual(reg)).and_then(|reg| function.definition(reg));
        let Some(inst) =
            definition.filter(|inst| !inst.is(Flags::LOAD | Flags::STORE | Flags::SIDE_EFFECTS | Flags::CALL))
        else {
            continue;
        };
        let is_unused =
            |result: RegOperand| function.use_count(result.reg) == dead_uses.get(&result.reg).copied().unwrap_or(0);
        let mut results = inst.regs().filter(|operand| operand.is_def() && function.registers.is_virtual(operand.reg));
        if results.all(is_unused) && dead.insert(inst.id, inst).is_none() {
            for input in inst.regs().filter(|operand| !operand.is_def()) {
                *dead_uses.entry(input.reg).or_default() += 1;
                suspects.push(input.reg);
            }
        }
    }
    dead.into_values().collect()
}

fn summary(changes: [(i32, &str); 2], copies: usize, dead: usize) -> String {
    let clause = |verb: &str, sign: i32| {
        let matching = changes.iter().filter(|(change, _)| change.signum() == sign);
        let items: Vec<_> = matching.map(|(change, noun)| counted(change.unsigned_abs(), noun)).collect();
        (!items.is_empty()).then(|| format!("{verb} {}", join(items)))
    };
    let clauses: Vec<_> = [clause("saves", -1), clause("costs", 1)].into_iter().flatten().collect();
    let balance = if clauses.is_empty() { "neither saves nor costs anything".into() } else { clauses.join(" but ") };
    let leftovers = [(copies, "copy"), (dead, "dead instruction")].into_iter().filter(|&(count, _)| count > 0);
    match join(leftovers.map(|(count, noun)| counted(count as u64, noun)).collect()) {
        leftovers if leftovers.is_empty() => capitalised(balance + "."),
        leftovers => capitalised(format!("{balance}, once later passes remove {leftovers}.")),
    }
}
