//! The pointers of one function: where each comes from, and what has been found out about it.

use super::address::Address;
use super::integers::Range;
use super::{Doubt, Object};
use crate::ir::{Call, Cast, Function, Intrinsic, Kind, Value, ValueId};
use alloc::rc::Rc;
use core::cell::RefCell;
use hashbrown::HashMap;

/// How many instructions LLVM follows from a pointer towards its object.
pub const MAX_STEPS: usize = 10;

/// Only a cycle in unreachable code has more casts in a row.
const MAX_CASTS: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Access {
    pub pointer: ValueId,
    /// Without a size, the access may be anywhere before or after the pointer.
    pub size: Option<u64>,
}

impl Access {
    pub fn around(pointer: ValueId) -> Self {
        Self { pointer, size: None }
    }

    pub fn through(self, pointer: ValueId) -> Self {
        Self { pointer, ..self }
    }
}

/// Remembers one fact about each value that it was asked for.
pub struct Memo<T>(RefCell<HashMap<ValueId, T>>);

impl<T: Clone> Memo<T> {
    fn new() -> Self {
        Self(RefCell::default())
    }

    pub fn get(&self, id: ValueId, find: impl FnOnce() -> T) -> T {
        let known = self.0.borrow().get(&id).cloned();
        known.unwrap_or_else(|| {
            let found = find();
            self.0.borrow_mut().insert(id, found.clone());
            found
        })
    }
}

pub struct Pointers<'a> {
    pub ir: Function<'a>,
    pub addresses: Memo<Rc<Address>>,
    pub ranges: Memo<Range>,
    pub escapes: Memo<Option<Doubt>>,
    origins: Memo<ValueId>,
}

impl<'a> Pointers<'a> {
    pub fn new(ir: Function<'a>) -> Self {
        Self { ir, addresses: Memo::new(), ranges: Memo::new(), escapes: Memo::new(), origins: Memo::new() }
    }

    /// The first value that is sure to hold the same address.
    pub fn without_casts(&self, pointer: ValueId) -> ValueId {
        self.follow(pointer, MAX_CASTS, |value| match &value.kind {
            Kind::ElementPointer(element) => element.all_indices_zero.then_some(element.base),
            Kind::GlobalAlias(_)
            | Kind::Call(Call { intrinsic: Some(Intrinsic::PointerMask | Intrinsic::BufferResource), .. }) => None,
            _ => source(value),
        })
    }

    /// The pointer that this one is computed from: its object, unless the search ends early.
    pub fn origin(&self, pointer: ValueId) -> ValueId {
        self.origins.get(pointer, || self.follow(pointer, MAX_STEPS, source))
    }

    fn follow(&self, start: ValueId, limit: usize, step: impl Fn(&Value) -> Option<ValueId>) -> ValueId {
        core::iter::successors(Some(start), |id| step(&self.ir.value(*id))).take(limit + 1).last().unwrap_or(start)
    }

    /// Whether two mentions of a value are equal. Those of different iterations of a loop need not be.
    pub fn are_same(&self, a: ValueId, b: ValueId, across_iterations: bool) -> bool {
        a == b && !(across_iterations && self.ir.may_repeat(a))
    }
}

/// The one pointer that a value is derived from.
pub fn source(value: &Value) -> Option<ValueId> {
    match &value.kind {
        Kind::ElementPointer(element) => Some(element.base),
        Kind::Cast(Cast::Reinterpret, source) | Kind::GlobalAlias(source) => Some(*source),
        Kind::Phi(incoming) if incoming.len() == 1 => Some(incoming[0].value),
        Kind::Call(call) if call.forwards_pointer() => call.argument(0),
        Kind::Call(call) => call.arguments.iter().find(|(_, promises)| promises.returned).map(|(id, _)| *id),
        _ => None,
    }
}

/// What kind of object starts at a value, if one does.
pub fn object(value: &Value) -> Option<Object> {
    match value.kind {
        Kind::Global => Some(Object::Global),
        Kind::Alloca => Some(Object::Alloca),
        Kind::Argument if value.promises.noalias => Some(Object::NoaliasArgument),
        Kind::Argument if value.promises.by_value => Some(Object::ByValueArgument),
        Kind::Call(_) if value.promises.noalias => Some(Object::NoaliasResult),
        _ => None,
    }
}
