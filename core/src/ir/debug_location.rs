//! Debug locations as MIR spells them: `!31`, or `!DILocation(...)` if the IR has no such node.

use super::Module;
use super::lexer::{Cursor, Token, unescape};
use super::metadata::{NodeId, Record};
use alloc::{format, string::String, vec::Vec};
use core::iter::successors;
use hashbrown::HashMap;

/// How many levels of inlining or of nested scopes are followed. Only a cycle has more.
pub(super) const MAX_CHAIN: usize = 256;

/// The place in the source that an instruction came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SourceLocation {
    pub file: String,
    pub line: u32,
    pub column: u32,
}

/// A location's identity. Locations with equal fields are the same, unless one is `distinct`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum LocationId {
    Numbered(NodeId),
    Unnumbered(usize),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Fields {
    pub line: u32,
    pub column: u32,
    pub scope: NodeId,
    pub inlined_at: Option<LocationId>,
    pub is_implicit: bool,
    pub atom: Atom,
}

/// The source-level step that an instruction is part of. Zero is none.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Atom {
    pub group: u32,
    pub rank: u32,
}

/// The locations met so far.
#[derive(Default)]
pub(super) struct Locations {
    /// The IR's locations by source line, until a location on that line is made.
    unread: Option<HashMap<u32, Vec<NodeId>>>,
    identities: HashMap<Fields, LocationId>,
    unnumbered: Vec<Fields>,
    last_atom_group: Option<u32>,
}

impl Fields {
    pub fn at(scope: NodeId, line: u32, column: u32) -> Self {
        Self { line, column, scope, inlined_at: None, is_implicit: false, atom: Atom::default() }
    }
}

impl Module {
    /// Resolves what follows `debug-location` in MIR: the place itself, then each call that it was inlined at.
    pub(crate) fn locations(&self, text: &str) -> Vec<SourceLocation> {
        let own = self.read_location(text, 0).and_then(|location| self.location_fields(location));
        let frames = successors(own, |fields| self.location_fields(fields.inlined_at?)).take(MAX_CHAIN);
        let place = |Fields { scope, line, column, .. }| Some(SourceLocation { file: self.path(scope)?, line, column });
        frames.map_while(place).collect()
    }

    /// clang splits an absolute path where it leaves the folder of the compilation, so the name alone may lead nowhere.
    fn path(&self, scope: NodeId) -> Option<String> {
        let of_file = |owner: NodeId, field| {
            let file = self.record(self.record(owner)?.node("file")?)?;
            let Token::Quoted(text) = Cursor::new(file.field(field)?).peek() else { return None };
            Some(unescape(text))
        };
        let name = of_file(scope, "filename")?;
        let mut scopes = successors(self.record(scope), |inner| self.record(inner.node("scope")?)).take(MAX_CHAIN);
        let compiled_in = scopes.find_map(|scope| of_file(scope.node("unit")?, "directory"));
        Some(match (of_file(scope, "directory"), compiled_in) {
            (Some(folder), Some(start)) if folder != start && !folder.is_empty() && !name.starts_with('/') => {
                format!("{}/{name}", folder.trim_end_matches('/'))
            }
            _ => name.into(),
        })
    }

    pub(super) fn read_location(&self, text: &str, depth: usize) -> Option<LocationId> {
        if let Some(node) = NodeId::parse(text) {
            return Some(LocationId::Numbered(node));
        }
        (depth < MAX_CHAIN).then_some(())?;
        Some(self.intern_location(self.read_fields(&Record::parse(text)?, depth + 1)?))
    }

    fn read_fields(&self, record: &Record, depth: usize) -> Option<Fields> {
        Some(Fields {
            inlined_at: record.field("inlinedAt").and_then(|text| self.read_location(text, depth)),
            is_implicit: record.field("isImplicitCode") == Some("true"),
            atom: Atom { group: record.number("atomGroup"), rank: record.number("atomRank") },
            ..Fields::at(record.node("scope")?, record.number("line"), record.number("column"))
        })
        .filter(|_| record.kind == "DILocation")
    }

    pub(super) fn location_fields(&self, location: LocationId) -> Option<Fields> {
        match location {
            LocationId::Numbered(node) => self.read_fields(&self.record(node)?, 0),
            LocationId::Unnumbered(position) => Some(self.locations.borrow().unnumbered[position]),
        }
    }

    pub(super) fn intern_location(&self, fields: Fields) -> LocationId {
        for node in self.take_unread_locations(fields.line) {
            let record = self.record(node).filter(|record| !record.is_distinct);
            if let Some(known) = record.and_then(|record| self.read_fields(&record, 0)) {
                self.locations.borrow_mut().identities.entry(known).or_insert(LocationId::Numbered(node));
            }
        }
        let Locations { identities, unnumbered, .. } = &mut *self.locations.borrow_mut();
        *identities.entry(fields).or_insert_with(|| {
            unnumbered.push(fields);
            LocationId::Unnumbered(unnumbered.len() - 1)
        })
    }

    fn take_unread_locations(&self, line: u32) -> Vec<NodeId> {
        let mut locations = self.locations.borrow_mut();
        let unread = locations.unread.get_or_insert_with(|| {
            let mut by_line = HashMap::<_, Vec<_>>::new();
            for (number, span) in &self.index().metadata {
                let text = self.slice(Some(span)).unwrap_or_default().trim_ascii_start();
                if let Some(fields) = text.strip_prefix("!DILocation(") {
                    let line = fields.strip_prefix("line:").map_or(0, leading_number);
                    by_line.entry(line).or_default().push(NodeId(*number));
                }
            }
            by_line
        });
        unread.remove(&line).unwrap_or_default()
    }

    /// A group that no location has yet.
    pub(super) fn new_atom_group(&self) -> u32 {
        const KEY: &str = "atomGroup:";
        let mut locations = self.locations.borrow_mut();
        let last = locations.last_atom_group.get_or_insert_with(|| {
            let mentions = memchr::memmem::find_iter(self.file.as_bytes(), KEY);
            mentions.map(|start| leading_number(&self.file[start + KEY.len()..])).max().unwrap_or(0)
        });
        *last = last.saturating_add(1);
        *last
    }

    pub(super) fn print_location(&self, location: LocationId) -> String {
        let fields = match location {
            LocationId::Numbered(node) => return format!("!{}", node.0),
            LocationId::Unnumbered(position) => self.locations.borrow().unnumbered[position],
        };
        let nonzero = |name: &str, number: u32| match number {
            0 => String::new(),
            _ => format!(", {name}: {number}"),
        };
        let caller = fields.inlined_at.map(|caller| format!(", inlinedAt: {}", self.print_location(caller)));
        format!(
            "!DILocation(line: {}{}, scope: !{}{}{}{}{})",
            fields.line,
            nonzero("column", fields.column),
            fields.scope.0,
            caller.unwrap_or_default(),
            if fields.is_implicit { ", isImplicitCode: true" } else { "" },
            nonzero("atomGroup", fields.atom.group),
            nonzero("atomRank", fields.atom.rank),
        )
    }
}

fn leading_number(text: &str) -> u32 {
    let digits = text.trim_ascii_start().split(|next: char| !next.is_ascii_digit()).next();
    digits.and_then(|digits| digits.parse().ok()).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::{Module, SourceLocation};

    #[test]
    fn a_location_is_in_the_file_of_its_scope() {
        let ir = r#"
            !0 = !DIFile(filename: "caf\C3\A9.h", directory: "")
            !1 = distinct !DISubprogram(name: "f", file: !0, line: 1)
            !2 = !DILocation(line: 7, column: 3, scope: !1)"#;
        let module = Module::new(alloc::string::String::from(ir).into(), 0..ir.len());
        let at = |line, column| [SourceLocation { file: "café.h".into(), line, column }];
        assert_eq!(module.locations("!2"), at(7, 3));
        assert_eq!(module.locations("!DILocation(line: 9, scope: !1)"), at(9, 0));
        assert_eq!(module.locations("!3"), []);
    }
}
