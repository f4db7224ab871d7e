//! Where an instruction came from: the steps that made it, the input, and the program's source.

use alloc::vec::Vec;

use hashbrown::HashSet;

use super::changes;
use crate::api::{History, InputInstruction, SourceLocation};
use crate::ir;
use crate::mir::{Function, Inst, Origin};
use crate::rewrite::Replay;
use crate::text::Paste;

/// The history of an instruction up to the position `now`.
pub fn history(function: &Function, replay: &Replay, paste: &Paste, inst: Inst, now: usize) -> History {
    let family = ancestors(function, inst);
    let touched = |step| changes::touched(replay.edits(step), function);
    let mut inputs: Vec<_> = family.iter().copied().collect();
    inputs.sort_unstable();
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

/// From the embedded IR, or else from the comment that a dump puts after the instruction or what it was made of.
pub fn source_location(ir: &ir::Module, paste: &Paste, function: &Function, mut inst: Inst) -> Option<SourceLocation> {
    let node = function.inst(inst).annotations().debug_location;
    if let Some(ir::SourceLocation { file, line, column }) = node.and_then(|node| ir.location(&function.texts[node])) {
        return Some(SourceLocation { file, line, column });
    }
    loop {
        match function.inst(inst).origin() {
            Origin::Source(text) => return commented_location(paste.original_line(text.span())?),
            Origin::Rewritten(sources) => inst = *sources.first()?,
        }
    }
}

/// `; taps.cl:4:12`, perhaps without the column, and perhaps with the callers in `@[ ]` after it.
fn commented_location(line: &str) -> Option<SourceLocation> {
    let (_, comment) = line.rsplit_once("; ").filter(|(code, _)| code.contains("debug-location"))?;
    let own = comment.split(" @[").next()?.split(" line no:").next()?.trim_end();
    let split = |text| str::rsplit_once(text, ':').and_then(|(head, number)| Some((head, number.parse().ok()?)));
    let (head, last) = split(own)?;
    let (file, line, column) = split(head).map_or((head, last, 0), |(file, line)| (file, line, last));
    Some(SourceLocation { file: file.into(), line, column })
}
