//! The place in the program's source that a step or a miss is about.
//!
//! After inlining, an instruction has a stack of places: a call in the kernel, a call in that helper, and so on down to
//! the expression itself. The author needs the deepest place that they can edit, so a library's headers are passed over.
//! But where the accesses come from different calls, as in `get(p, i) + get(p, i + 1)`, the helper's one line says
//! nothing about them. Then the place is the call.

use alloc::vec::Vec;

use super::history::input_insts;
use crate::api::{SourceLocation, split_place};
use crate::ir;
use crate::mir::{Function, Inst, Origin};
use crate::text::Paste;

/// Parts of the paths at which compilers, ROCm and Python packages are installed.
const LIBRARY_FOLDERS: [&str; 6] =
    ["/usr/include/", "/lib/clang/", "/opt/rocm", "/include/hip/", "/site-packages/", "/dist-packages/"];

#[derive(Clone, Copy)]
pub struct Sources<'a> {
    pub ir: &'a ir::Module,
    pub paste: &'a Paste,
    pub function: &'a Function,
}

impl Sources<'_> {
    /// For the first of these instructions that has a place.
    pub fn place(self, subjects: &[Inst]) -> Option<SourceLocation> {
        let inputs = subjects.iter().flat_map(|&subject| input_insts(self.function, &[subject]));
        let mut stacks = inputs.map(|inst| editable(self.stack(inst))).filter(|stack| !stack.is_empty());
        let mut first = stacks.next()?;
        let deepest = first.len() - 1;
        let shared = |other: Vec<_>| first.iter().zip(other).take_while(|(a, b)| *a == b).count();
        let depth = if deepest == 0 { 0 } else { stacks.map(shared).fold(deepest, usize::min) };
        Some(first.swap_remove(depth))
    }

    /// The outermost call first. It is from the embedded IR, or else from the comment that a dump puts after the
    /// instruction or what it was made of.
    pub fn stack(self, mut inst: Inst) -> Vec<SourceLocation> {
        let node = self.function.inst(inst).annotations().debug_location;
        let frames = node.map(|node| self.ir.locations(&self.function.texts[node])).unwrap_or_default();
        if !frames.is_empty() {
            let place = |ir::SourceLocation { file, line, column }| SourceLocation { file, line, column };
            return frames.into_iter().rev().map(place).collect();
        }
        loop {
            match self.function.inst(inst).origin() {
                _ if let Some(comment) = self.function.assembly_source(self.function.inst(inst)) => {
                    return places(comment);
                }
                Origin::Source(_) if self.function.inst(inst).annotations().debug_location.is_none() => {
                    return Vec::new();
                }
                Origin::Source(text) => return commented(self.paste.original_line(text.span()).unwrap_or_default()),
                Origin::Rewritten(sources) if sources.is_empty() => return Vec::new(),
                Origin::Rewritten(sources) => inst = sources[0],
            }
        }
    }
}

/// Without the places that have no line or lie in a library. The kernel's own file is never a library.
fn editable(mut stack: Vec<SourceLocation>) -> Vec<SourceLocation> {
    let own = stack.first().map(|outermost| outermost.file.clone()).unwrap_or_default();
    let is_library = |file: &str| file != own && LIBRARY_FOLDERS.iter().any(|folder| file.contains(folder));
    stack.retain(|place| place.line > 0 && !is_library(&place.file));
    stack
}

/// `; taps.cl:4:12`, perhaps without the column, and perhaps with the callers in `@[ ]` after it.
fn commented(line: &str) -> Vec<SourceLocation> {
    let comment = line.rsplit_once("; ").filter(|(code, _)| code.contains("debug-location"));
    comment.map_or(Vec::new(), |(_, comment)| places(comment))
}

fn places(comment: &str) -> Vec<SourceLocation> {
    let frames = comment.split(" line no:").next().unwrap_or_default().rsplit(" @[");
    let places = frames.filter_map(|frame| split_place(frame.trim_matches([' ', ']', '\r'])));
    places.map(|(file, line, column)| SourceLocation { file: file.into(), line, column: column.unwrap_or(0) }).collect()
}
