//! The debug location of an instruction that replaces two: what their locations have in common.

use super::Module;
use super::debug_location::{Atom, Fields, LocationId, MAX_CHAIN};
use super::metadata::NodeId;
use alloc::{string::String, vec::Vec};

/// One level of a location's inlining.
struct Frame {
    id: LocationId,
    fields: Fields,
    /// From the location's own scope out to its function.
    scopes: Vec<Scope>,
}

#[derive(Clone, Copy)]
struct Scope {
    node: NodeId,
    start: Start,
}

/// Where a scope begins. One that only changes the file takes the line of what it encloses.
#[derive(Clone, Copy, PartialEq)]
struct Start {
    file: Option<NodeId>,
    line: u32,
    column: u32,
}

impl Frame {
    fn function(&self) -> Option<NodeId> {
        Some(self.scopes.last()?.node)
    }

    fn file(&self) -> Option<NodeId> {
        self.scopes.first()?.start.file
    }

    /// Whether both are in the same inlined copy of the same function.
    fn shares_call_with(&self, other: &Self) -> bool {
        self.function() == other.function() && self.fields.inlined_at == other.fields.inlined_at
    }

    fn scope(&self, node: NodeId) -> Option<&Scope> {
        self.scopes.iter().find(|scope| scope.node == node)
    }
}

impl Module {
    /// Merges two texts that follow `debug-location` in MIR, giving what llc prints.
    pub(crate) fn merged_location(&self, a: &str, b: &str) -> Option<String> {
        if a == b {
            return Some(a.into());
        }
        let (a, b) = (self.read_location(a, 0)?, self.read_location(b, 0)?);
        let merged = if a == b { a } else { self.merge_chains(&self.frames(a)?, &self.frames(b)?)? };
        Some(self.print_location(merged))
    }

    /// Starts at the innermost call that both are in, and goes inwards while they agree on the callee.
    fn merge_chains(&self, a: &[Frame], b: &[Frame]) -> Option<LocationId> {
        let (innermost_a, innermost_b) = (a.first()?.fields, b.first()?.fields);
        let shared = b
            .iter()
            .enumerate()
            .find_map(|(in_b, frame)| Some((a.iter().position(|other| other.shares_call_with(frame))?, in_b)));
        let Some((in_a, in_b)) = shared else {
            return Some(self.intern_location(Fields::at(innermost_a.scope, 0, 0)));
        };
        let mut merged = a[in_a].fields.inlined_at;
        for (a, b) in a[..=in_a].iter().rev().zip(b[..=in_b].iter().rev()) {
            let keeps_callers = [innermost_a.inlined_at, innermost_b.inlined_at] == [merged; 2];
            let Some(fields) = self.merge_frames(a, b, keeps_callers) else {
                break;
            };
            merged = Some(self.intern_location(Fields { inlined_at: merged, ..fields }));
        }
        merged
    }

    fn merge_frames(&self, a: &Frame, b: &Frame, keeps_callers: bool) -> Option<Fields> {
        if a.id == b.id {
            return Some(a.fields);
        }
        let mut scope = b.scopes.iter().find_map(|scope| a.scope(scope.node))?;
        let is_one_file = |scope: &Scope| [a.file(), b.file()] == [scope.start.file; 2];
        if !is_one_file(scope) {
            scope = scope_starting_alike(a, b)?;
            if !is_one_file(scope) {
                return Some(Fields::at(scope.node, scope.start.line, scope.start.column));
            }
        }
        let (a, b) = (a.fields, b.fields);
        let mut merged = Fields { is_implicit: a.is_implicit && b.is_implicit, ..Fields::at(scope.node, 0, 0) };
        if a.line == b.line {
            merged.line = a.line;
            merged.column = if a.column == b.column { a.column } else { 0 };
            merged.atom = match (a.atom.group | b.atom.group, keeps_callers) {
                (0, _) => Atom::default(),
                (_, true) => core::cmp::min_by_key(a.atom, b.atom, precedence),
                (_, false) => Atom { group: self.new_atom_group(), rank: 1 },
            };
        }
        Some(merged)
    }

    /// From the location itself out to the function that everything was inlined into.
    fn frames(&self, location: LocationId) -> Option<Vec<Frame>> {
        let mut frames = Vec::new();
        let mut next = Some(location);
        while let Some(id) = next.filter(|_| frames.len() < MAX_CHAIN) {
            let fields = self.location_fields(id)?;
            frames.push(Frame { id, fields, scopes: self.scopes(&fields)? });
            next = fields.inlined_at;
        }
        Some(frames)
    }

    fn scopes(&self, location: &Fields) -> Option<Vec<Scope>> {
        let mut scopes = Vec::new();
        let (mut node, mut line, mut column) = (location.scope, location.line, location.column);
        while scopes.len() < MAX_CHAIN {
            let record = self.record(node)?;
            if record.kind != "DILexicalBlockFile" {
                (line, column) = (record.number("line"), record.number("column"));
            }
            scopes.push(Scope { node, start: Start { file: record.node("file"), line, column } });
            if record.kind == "DISubprogram" {
                return Some(scopes);
            }
            node = record.node("scope")?;
        }
        None
    }
}

/// The innermost scopes that start at the same place stand for the `#include` that both came from.
fn scope_starting_alike<'a>(a: &'a Frame, b: &'a Frame) -> Option<&'a Scope> {
    b.scopes.iter().find_map(|wanted| {
        let alike = a.scopes.iter().filter(|scope| scope.start == wanted.start);
        alike.min_by_key(|scope| scope.node != wanted.node)
    })
}

/// The lowest rank wins, then the lowest group; zero, which is none, comes last.
fn precedence(atom: &Atom) -> [u32; 2] {
    [atom.rank, atom.group].map(|number| number.wrapping_sub(1))
}
