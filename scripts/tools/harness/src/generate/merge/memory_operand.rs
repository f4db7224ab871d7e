//! Memory operands, spelt as llc prints them.

use std::fmt::Write;

use crate::generate::builder::Builder;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Direction {
    Load,
    Store,
    Both,
}

/// What the memory operands of a run have in common.
pub(super) struct Memory {
    pub direction: Direction,
    pub space: u32,
    source: Option<Source>,
    base_alignment: i64,
    flags: &'static str,
    metadata: String,
}

/// An IR value or pseudo source, as MIR names it.
#[derive(Clone)]
struct Source {
    name: String,
    space: u32,
}

impl Memory {
    pub fn new(builder: &mut Builder, direction: Direction, space: u32) -> Self {
        let flags: &[_] = match direction {
            Direction::Load => &["dereferenceable invariant ", "\"amdgpu-noclobber\" ", "non-temporal "],
            _ => &["dereferenceable ", "non-temporal "],
        };
        Self {
            direction,
            space,
            source: source(builder, space),
            base_alignment: builder.random.pick(&[4, 4, 4, 8, 16, 32, 1]),
            flags: builder.random.mostly("", 25, flags),
            metadata: metadata(builder),
        }
    }

    /// The ` :: (...)` of an access: usually one operand, rarely two or none.
    pub fn operands(&self, builder: &mut Builder, offset: i64, bytes: i64) -> String {
        let first = self.operand(builder, offset, bytes);
        match builder.random.below(100) {
            0 => String::new(),
            1..3 => format!(" :: {first}, {}", self.operand(builder, offset + bytes, bytes)),
            _ => format!(" :: {first}"),
        }
    }

    pub fn operand(&self, builder: &mut Builder, offset: i64, bytes: i64) -> String {
        let (verb, preposition) = match self.direction {
            Direction::Load => ("load", "from"),
            Direction::Store => ("store", "into"),
            Direction::Both => ("load store", "on"),
        };
        let (source, offset) = match builder.random.percent(20) {
            true => (source(builder, self.space), 0),
            false => (self.source.clone(), if self.source.is_some() { offset } else { 0 }),
        };
        let random = &mut builder.random;
        let volatile = random.mostly("", 1, &["volatile "]);
        let ordering = random.mostly("", 2, &[" unordered", " monotonic"]);
        let size = (!random.percent(2)).then_some(bytes);
        let kind = match size {
            None => "unknown-size".to_owned(),
            Some(8) if random.percent(15) => "(p1)".to_owned(),
            Some(bytes) => format!("(s{})", 8 * bytes),
        };
        let mut text = format!("({volatile}{}{verb}{ordering} {kind}", self.flags);
        if let Some(source) = &source {
            write!(text, " {preposition} {}", source.name).unwrap();
        }
        if offset != 0 {
            write!(text, " {} {}", if offset < 0 { '-' } else { '+' }, offset.abs()).unwrap();
        }
        text += &alignment(random.mostly(self.base_alignment, 15, &[4, 8, 16]), offset, size);
        text += &if random.percent(10) { metadata(builder) } else { self.metadata.clone() };
        match source.map_or(self.space, |source| source.space) {
            0 => text + ")",
            space => format!("{text}, addrspace {space})"),
        }
    }
}

fn alignment(base: i64, offset: i64, size: Option<i64>) -> String {
    let effective = 1 << (base | offset).trailing_zeros();
    let mut text = String::new();
    if size != Some(effective) {
        write!(text, ", align {effective}").unwrap();
    }
    if effective != base {
        write!(text, ", basealign {base}").unwrap();
    }
    text
}

fn source(builder: &mut Builder, space: u32) -> Option<Source> {
    let (pointers, random) = (&builder.definition.pointers, &mut builder.random);
    if random.percent(if space == 5 { 50 } else { 4 }) {
        let (name, space) = random.pick(&[
            ("%stack.0", 5),
            ("%stack.1", 5),
            ("constant-pool", 4),
            ("`ptr addrspace(1) poison`", 1),
            ("`ptr addrspace(3) null`", 3),
        ]);
        return Some(Source { name: name.to_owned(), space });
    }
    if pointers.is_empty() || random.percent(5) {
        return None;
    }
    let may_stray = random.percent(15);
    let suitable: Vec<_> = pointers.iter().filter(|p| may_stray || p.space == space).collect();
    let pointer = random.pick(&suitable);
    Some(Source { name: pointer.name.replace('%', "%ir."), space: pointer.space })
}

/// The numbers are those of `metadata.ll`.
fn metadata(builder: &mut Builder) -> String {
    if builder.definition.pointers.is_empty() {
        return String::new();
    }
    let random = &mut builder.random;
    let types = [", !tbaa !14", ", !tbaa !18", ", !tbaa !20", ", !tbaa !27"];
    let scopes = [", !alias.scope !21, !noalias !24", ", !alias.scope !24, !noalias !21", ", !noalias !21"];
    [random.mostly("", 50, &types), random.mostly("", 25, &scopes), random.mostly("", 3, &[", !range !26"])].concat()
}
