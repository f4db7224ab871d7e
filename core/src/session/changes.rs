//! What one step removed and added, at a cost that depends on its edits alone.

use alloc::string::String;
use alloc::vec::Vec;

use crate::api::{Changes, DecodedInstruction};
use crate::explain::operands;
use crate::mir::{Function, Inst};
use crate::passes::Trace;
use crate::rewrite::Edit;
use crate::sort;
use crate::text::print::{Dialect, write_instruction};

/// Leaves the function as it was after the step.
pub fn of_step(function: &mut Function, trace: &mut Trace, step: usize) -> Changes {
    trace.seek(function, step + 1);
    let insts = touched(trace.edits(step), function);
    trace.seek(function, step);
    let removed = decode_present(function, &insts);
    trace.seek(function, step + 1);
    Changes { removed, added: decode_present(function, &insts) }
}

/// Sorted by identity, each once.
pub fn touched(edits: &[Edit], function: &Function) -> Vec<Inst> {
    let mut touched = Vec::new();
    for edit in edits {
        match *edit {
            Edit::Insert { inst, .. } | Edit::Remove { inst, .. } => touched.push(inst),
            _ => touched.extend(edit.altered(function)),
        }
    }
    sort::distinct(touched)
}

/// Those that are in the function at present, in its order.
pub fn present(function: &Function, insts: &[Inst]) -> Vec<Inst> {
    let layout = function.layout();
    let mut present: Vec<_> = insts.iter().copied().filter(|&inst| layout.contains(inst)).collect();
    sort::by_key(&mut present, |&inst| layout.order(inst));
    present
}

pub fn decode_present(function: &Function, insts: &[Inst]) -> Vec<DecodedInstruction> {
    present(function, insts).into_iter().map(|inst| decode(function, inst)).collect()
}

pub fn decode(function: &Function, inst: Inst) -> DecodedInstruction {
    let mut text = String::new();
    let _ = write_instruction(&mut text, function, function.inst(inst), Dialect::Printed);
    operands::decode(function, function.inst(inst), text)
}
