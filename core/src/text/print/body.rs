//! The lines of a function's body.

use alloc::vec::Vec;
use core::fmt::{Result, Write};
use core::ops::Range;

use super::{Dialect, standalone, write_instruction};
use crate::mir::{Block, Bundling, Function, Inst};

/// One line, named so that it can be printed when it is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Label(Block),
    /// One of a block's `successors:` and `liveins:` lines.
    Preamble(Block, usize),
    Inst(Inst),
    BundleEnd,
    Blank,
}

impl Row {
    pub fn inst(self) -> Option<Inst> {
        if let Self::Inst(inst) = self { Some(inst) } else { None }
    }
}

pub fn rows(function: &Function) -> Vec<Row> {
    let layout = function.layout();
    let bundling = |inst| function.inst(inst).annotations().bundling;
    let mut rows = Vec::new();
    for (block, data) in &function.blocks {
        if !rows.is_empty() {
            rows.push(Row::Blank);
        }
        rows.push(Row::Label(block));
        rows.extend((0..data.preamble.len()).map(|index| Row::Preamble(block, index)));
        if !data.preamble.is_empty() && layout.first(block).is_some() {
            rows.push(Row::Blank);
        }
        for inst in layout.insts(block) {
            rows.push(Row::Inst(inst));
            if bundling(inst) != Bundling::Alone && layout.next(inst).map(bundling) != Some(Bundling::Inside) {
                rows.push(Row::BundleEnd);
            }
        }
    }
    rows
}

/// Writes a line without its end, indented from the block labels.
pub fn write_row(out: &mut dyn Write, function: &Function, row: Row, dialect: Dialect) -> Result {
    match row {
        Row::Label(block) => write_label(out, &function.texts[function.blocks[block].label], dialect),
        Row::Preamble(block, index) => write!(out, "  {}", &function.texts[function.blocks[block].preamble[index]]),
        Row::Inst(inst) => {
            let inst = function.inst(inst);
            let bundling = inst.annotations().bundling;
            out.write_str(if bundling == Bundling::Inside { "    " } else { "  " })?;
            write_instruction(out, function, inst, dialect)?;
            if bundling == Bundling::Opens { out.write_str(" {") } else { Ok(()) }
        }
        Row::BundleEnd => out.write_str("  }"),
        Row::Blank => Ok(()),
    }
}

fn write_label(out: &mut dyn Write, label: &str, dialect: Dialect) -> Result {
    match dialect {
        Dialect::Printed => out.write_str(label),
        Dialect::Standalone => standalone::write_label(out, label),
        Dialect::Readable => {
            let name = unreadable_name(label).unwrap_or_default();
            write!(out, "{}{}", &label[..name.start], &label[name.end..])
        }
    }
}

/// llc prints the name of the IR block bare, but reads it back only if it is an identifier.
pub(super) fn unreadable_name(label: &str) -> Option<Range<usize>> {
    let attributes = label.rsplit_once(" (").filter(|_| label.ends_with("):"));
    let head = attributes.map_or(label.trim_end_matches(':'), |(head, _)| head);
    let (start, _) = head.match_indices('.').nth(1)?;
    head.chars().any(|letter| !letter.is_ascii_alphanumeric() && !"_.$-".contains(letter)).then_some(start..head.len())
}
