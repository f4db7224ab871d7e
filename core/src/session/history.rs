//! Where an instruction came from: the steps that made it, the input, and the program's source.

use alloc::string::String;
use alloc::vec::Vec;

use hashbrown::HashSet;
use serde::Serialize;

use super::{Session, changes};
use crate::ir;
use crate::mir::{Function, Inst, Origin};
use crate::report::Place;
use crate::text::Paste;

/// How an instruction came to be what it is.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct History {
    /// The instructions of the input that it was made of, in order; itself if it is one of them.
    pub inputs: Vec<InputInstruction>,
    /// The positions of the steps that made or altered it and what it was made of, in order.
    pub steps: Vec<usize>,
    /// The position of the next step that alters or removes it.
    pub next: Option<usize>,
}

/// An instruction as it was read.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct InputInstruction {
    /// Names it within its function.
    pub id: usize,
    /// As MIR.
    pub text: String,
    /// Where it stands in the user's own text.
    pub place: Option<Place>,
}

/// The place in a program's source that debug information names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SourceLocation {
    /// The file's name.
    pub file: String,
    /// From 1; 0 for code that belongs to no one line.
    pub line: u32,
    /// From 1; 0 if it is unknown.
    pub column: u32,
}

impl Session {
    /// The history of the instruction on a line of the last [`Self::seek`], up to that moment.
    pub fn history(&mut self, line: usize) -> Option<History> {
        self.visit(line)?;
        let view = self.view.as_ref()?;
        let (function, trace) = (&self.document.functions[view.function].0, &self.traces[view.function]);
        let (inst, change) = view.inst(line)?;
        let now = view.position_of(change);
        let family = ancestors(function, inst);
        let touched = |step| changes::touched(trace.edits(step), function);
        let mut inputs: Vec<_> = family.iter().copied().collect();
        inputs.sort_unstable();
        let input = |inst: Inst| {
            let &Origin::Source(text) = function.inst(inst).origin() else { return None };
            let place = self.paste.place(text.span());
            Some(InputInstruction { id: inst.as_u32() as usize, text: function.texts[text].into(), place })
        };
        Some(History {
            inputs: inputs.into_iter().filter_map(input).collect(),
            steps: (1..=now).filter(|step| touched(step - 1).iter().any(|other| family.contains(other))).collect(),
            next: (now..trace.steps.len()).find(|&step| touched(step).contains(&inst)).map(|step| step + 1),
        })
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
