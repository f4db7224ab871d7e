//! The rules that need only the objects that two pointers point into.

use super::pointers::{Access, Pointers, object};
use super::{Answer, Doubt, Object, Rule};
use crate::ir::{Capture, Cast, Intrinsic, Kind, Value};

impl Pointers<'_> {
    /// Both pointers are without casts.
    pub fn compare_objects(&self, a: Access, b: Access, across_iterations: bool) -> Answer {
        if [a, b].iter().any(|access| matches!(self.ir.value(access.pointer).kind, Kind::Undef | Kind::Poison)) {
            return Answer::Disjoint(Rule::UndefinedPointer);
        }
        if self.are_same(a.pointer, b.pointer, across_iterations) {
            return Answer::MayAlias(Doubt::SameAddress);
        }
        let origins = [a, b].map(|access| self.origin(access.pointer));
        let values = origins.map(|origin| self.ir.value(origin));
        if values.iter().any(|value| value.kind == Kind::Null && value.shape.address_space() == Some(0))
            && !self.ir.null_is_valid
        {
            return Answer::Disjoint(Rule::NullPointer);
        }
        let mut doubt = if origins[0] == origins[1] { Doubt::VariableDistance } else { Doubt::UnknownObjects };
        for (this, other) in [(0, 1), (1, 0)].into_iter().filter(|_| origins[0] != origins[1]) {
            match (object(&values[this]), object(&values[other])) {
                (Some(this), Some(other)) => return Answer::Disjoint(Rule::DistinctObjects(this, other)),
                (None | Some(Object::Global), _) => {}
                (Some(local), _) if self.is_from_argument(&values[other]) => {
                    return Answer::Disjoint(Rule::HiddenFromArguments(local));
                }
                (Some(local), _) if only_holds_escaped(&values[other]) => match self.escape(origins[this], local) {
                    Some(escape) => doubt = escape,
                    None => return Answer::Disjoint(Rule::NeverEscapes(local)),
                },
                _ => {}
            }
        }
        let too_small = self.exceeds(a, &values[1]).or_else(|| self.exceeds(b, &values[0]));
        too_small.map_or(Answer::MayAlias(doubt), Answer::Disjoint)
    }

    /// Whether both are in one object and one of them is all of it.
    pub fn one_covers_object(&self, a: Access, b: Access) -> bool {
        let origin = self.origin(a.pointer);
        let size = self.ir.value(origin).promises.object_size;
        origin == self.origin(b.pointer) && size.is_some() && [a.size, b.size].contains(&size)
    }

    fn is_from_argument(&self, value: &Value) -> bool {
        match value.kind {
            Kind::ExtractField(whole) => self.ir.value(whole).kind == Kind::Argument,
            _ => value.kind == Kind::Argument,
        }
    }

    /// An access cannot be in an object that is too small for it, even with its padding.
    fn exceeds(&self, access: Access, other: &Value) -> Option<Rule> {
        object(other)?;
        let object = other.promises.object_size?.checked_next_multiple_of(other.promises.alignment.unwrap_or(1))?;
        let promises = &self.ir.value(access.pointer).promises;
        let valid = match promises.dereferenceable {
            0 if !self.ir.null_is_valid => promises.dereferenceable_or_null,
            bytes => bytes,
        };
        let access = valid.max(access.size.unwrap_or(0));
        (object < access).then_some(Rule::ObjectTooSmall { object, access })
    }
}

/// Whether a value can point to a local object only after that object's address has escaped.
fn only_holds_escaped(value: &Value) -> bool {
    match &value.kind {
        Kind::Call(call) => {
            !matches!(call.intrinsic, Some(Intrinsic::SamePointer | Intrinsic::BufferResource))
                && call.arguments.iter().all(|(_, promises)| promises.capture != Capture::InResult)
        }
        Kind::Load { .. }
        | Kind::Cast(Cast::IntegerToPointer, _)
        | Kind::ExtractField(_)
        | Kind::ExtractLane { .. } => true,
        _ => false,
    }
}
