//! Where an instruction came from: the steps that made it, and the input.

use alloc::vec::Vec;

use hashbrown::HashSet;

use super::changes;
use crate::api::{History, InputInstruction};
use crate::mir::{Function, Inst, Origin};
use crate::rewrite::Replay;
use crate::sort;
use crate::text::Paste;

/// The history of an instruction up to the position `now`.
pub fn history(function: &Function, replay: &Replay, paste: &Paste, inst: Inst, now: usize) -> History {
    let family = ancestors(function, inst);
    let touched = |step| changes::touched(replay.edits(step), function);
    let mut inputs: Vec<_> = family.iter().copied().collect();
    sort::ascending(&mut inputs);
    let input = |inst: Inst| {
        let &Origin::Source(text) = function.inst(inst).origin() else { return None };
        Some(InputInstruction { id: inst.into(), text: function.texts[text].into(), place: paste.place(text.span()) })
    };
    History {
        inputs: inputs.into_iter().filter_map(input).collect(),
        steps: (1..=now).filter(|step| touched(step - 1).iter().any(|other| family.contains(other))).collect(),
        next: (now..replay.step_count()).find(|&step| touched(step).contains(&inst)).map(|step| step + 1),
    }
}

/// With the instruction itself.
fn ancestors(function: &Function, inst: Inst) -> HashSet<Inst> {
    let (mut found, mut pending) = (HashSet::new(), alloc::vec![inst]);
    while let Some(inst) = pending.pop() {
        if let (true, Origin::Rewritten(sources)) = (found.insert(inst), function.inst(inst).origin()) {
            pending.extend(sources);
        }
    }
    found
}

/// The instructions of the input that these were made from. They have the same ids in every run.
pub fn input_insts(function: &Function, insts: &[Inst]) -> Vec<Inst> {
    let (mut pending, mut found) = (insts.to_vec(), Vec::new());
    while let Some(inst) = pending.pop() {
        match function.inst(inst).origin() {
            Origin::Rewritten(sources) if !sources.is_empty() => pending.extend(sources),
            _ => found.push(inst),
        }
    }
    sort::distinct(found)
}
