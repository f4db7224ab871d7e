//! Finds an instruction's parts in its text, which may be the user's own spelling.

use alloc::vec::Vec;
use core::ops::Range;

use crate::explain::Names;
use crate::mir::{Function, Instruction};

/// In bytes.
pub struct Spans {
    pub opcode: Range<usize>,
    pub operands: Vec<Range<usize>>,
    pub memory: Vec<Range<usize>>,
}

impl Spans {
    pub fn find(function: &Function, inst: Instruction, text: &str) -> Self {
        let text = text.strip_suffix(" {").unwrap_or(text);
        let has_results = inst.operands().first().and_then(|first| first.reg()).is_some_and(|first| first.is_def());
        let name = Names(function).opcode(inst.id);
        let equals = text.find('=').filter(|_| has_results);
        let after_results = equals.map_or(0, |equals| equals + 1);
        let start = after_results + text[after_results..].find(&name).unwrap_or(0);
        let opcode = start..(start + name.len()).min(text.len());

        let mut operands = Vec::new();
        items(text, 0..equals.unwrap_or(0), &mut operands);
        let memory_start = items(text, opcode.end..text.len(), &mut operands);
        operands.truncate(inst.operands().len());
        let mut memory = Vec::new();
        items(text, memory_start..text.len(), &mut memory);
        Self { opcode, operands, memory }
    }
}

/// Splits at the commas outside brackets, quotes and comments. Stops after a `::`, and says where.
fn items(text: &str, within: Range<usize>, found: &mut Vec<Range<usize>>) -> usize {
    let mut add = |span: Range<usize>| {
        let item = text.get(span.clone()).unwrap_or_default();
        if !item.trim().is_empty() {
            found.push(span.end - item.trim_start().len()..span.start + item.trim_end().len());
        }
    };
    let (mut depth, mut closer) = (0_usize, None::<&[u8]>);
    let Range { mut start, end } = within.clone();
    for index in within {
        let rest = &text.as_bytes()[index..end];
        match (closer, rest) {
            (Some(awaited), _) => closer = closer.filter(|_| !rest.starts_with(awaited)),
            (_, [b'"' | b'`', ..]) => closer = Some(&rest[..1]),
            (_, [b'/', b'*', ..]) => closer = Some(b"*/"),
            (_, [b'(' | b'{', ..]) => depth += 1,
            (_, [b')' | b'}', ..]) => depth = depth.saturating_sub(1),
            (_, [b',', ..]) if depth == 0 => add(core::mem::replace(&mut start, index + 1)..index),
            (_, [b':', b':', ..]) if depth == 0 => {
                add(start..index);
                return index + 2;
            }
            _ => {}
        }
    }
    add(start..end);
    end
}
