//! The rules that read an access's metadata: `!alias.scope` with `!noalias`, and `!tbaa`.

use super::{Location, Rule};
use crate::ir::{Module, NodeId, integer, tuple_operands};
use alloc::{rc::Rc, vec::Vec};
use core::cell::RefCell;
use hashbrown::HashMap;

/// Only a cycle of types is deeper.
const MAX_NESTING: usize = 256;

#[derive(Clone, Copy)]
enum Operand {
    Node(NodeId),
    Number(u64),
    Other,
}

/// An access to the scalar at `offset` in a `whole`, which is the scalar itself outside a structure.
#[derive(Clone, Copy)]
struct TypedAccess {
    whole: NodeId,
    scalar: NodeId,
    offset: u64,
}

pub struct Tags<'a> {
    module: &'a Module,
    /// The nodes that MIR defines itself, and those of the IR that have been read.
    nodes: RefCell<HashMap<NodeId, Rc<[Operand]>>>,
}

impl<'a> Tags<'a> {
    pub fn new(module: &'a Module) -> Self {
        Self { module, nodes: RefCell::default() }
    }

    /// Adds a node like `!9 = !{!7, !8}`.
    pub fn define(&mut self, definition: &str) {
        if let Some((name, text)) = definition.split_once('=') {
            self.nodes.get_mut().extend(NodeId::parse(name).map(|node| (node, read(tuple_operands(text)))));
        }
    }

    pub fn separate(&self, a: &Location, b: &Location) -> Option<Rule> {
        let excludes = |a: &Location, b: &Location| self.excludes(a.noalias?, b.scope?);
        if excludes(a, b) == Some(true) || excludes(b, a) == Some(true) {
            return Some(Rule::Scopes);
        }
        self.types_differ(self.typed_access(a.tbaa?)?, self.typed_access(b.tbaa?)?)?.then_some(Rule::Types)
    }

    fn operands(&self, node: NodeId) -> Rc<[Operand]> {
        self.nodes.borrow_mut().entry(node).or_insert_with(|| read(self.module.tuple(node))).clone()
    }

    /// The domain of a scope, or the type that a scalar type is a kind of.
    fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.operands(node).get(1)?.node()
    }

    /// Whether, in some domain, the first list has all the scopes of the second.
    fn excludes(&self, noalias: &str, scopes: &str) -> Option<bool> {
        let (excluded, scopes) = (self.operands(NodeId::parse(noalias)?), self.operands(NodeId::parse(scopes)?));
        let mut is_covered = HashMap::new();
        for scope in scopes.iter().filter_map(Operand::node) {
            let is_excluded = excluded.iter().any(|other| other.node() == Some(scope));
            *is_covered.entry(self.parent(scope)?).or_insert(true) &= is_excluded;
        }
        Some(is_covered.into_values().any(|covered| covered))
    }

    fn typed_access(&self, tag: &str) -> Option<TypedAccess> {
        match self.operands(NodeId::parse(tag)?)[..] {
            // A type whose first operand is not its name is in the experimental format.
            [Operand::Node(whole), Operand::Node(scalar), Operand::Number(offset), ..] => {
                self.operands(scalar).first()?.node().is_none().then_some(TypedAccess { whole, scalar, offset })
            }
            _ => None,
        }
    }

    /// None if the types are of unrelated languages.
    fn types_differ(&self, a: TypedAccess, b: TypedAccess) -> Option<bool> {
        let ancestors = |node| core::iter::successors(Some(node), |node| self.parent(*node)).take(MAX_NESTING);
        let of_a: Vec<_> = ancestors(a.scalar).collect();
        let common = ancestors(b.scalar).find(|node| of_a.contains(node))?;
        Some(self.may_be_inside(b, a, common).or_else(|| self.may_be_inside(a, b, common)) != Some(true))
    }

    /// None if the way from `outer`'s whole down to its scalar does not pass `inner`'s whole.
    fn may_be_inside(&self, inner: TypedAccess, outer: TypedAccess, common: NodeId) -> Option<bool> {
        if [outer.whole, outer.scalar] == [common; 2] {
            return Some(true);
        }
        let way = core::iter::successors(Some((outer.whole, outer.offset)), |&(node, offset)| self.field(node, offset));
        let (node, offset) = way.take(MAX_NESTING).find(|(node, _)| *node == inner.whole)?;
        Some(offset == inner.offset || node == outer.scalar || inner.whole == inner.scalar)
    }

    /// The type of the field that holds an offset, and the offset within it.
    fn field(&self, structure: NodeId, offset: u64) -> Option<(NodeId, u64)> {
        let operands = self.operands(structure);
        operands.get(1..)?.chunks(2).rev().find_map(|field| match *field {
            [Operand::Node(node), Operand::Number(start)] => Some((node, offset.checked_sub(start)?)),
            _ => Some((field.first()?.node()?, offset)),
        })
    }
}

impl Operand {
    fn node(&self) -> Option<NodeId> {
        match self {
            Self::Node(node) => Some(*node),
            _ => None,
        }
    }
}

fn read(operands: Option<Vec<&str>>) -> Rc<[Operand]> {
    let operand = |text| NodeId::parse(text).map(Operand::Node).or_else(|| integer(text).map(Operand::Number));
    operands.into_iter().flatten().map(|text| operand(text).unwrap_or(Operand::Other)).collect()
}
