//! Proofs that two values differ.

use super::{Probe, other_of};
use crate::ir::{Cast, Incoming, Kind, Operator, Value, ValueId};

impl Probe<'_, '_> {
    pub fn are_unequal(self, a: ValueId, b: ValueId) -> bool {
        let (x, y) = (self.ir.value(a), self.ir.value(b));
        let Some(width) = x.shape.width().filter(|_| a != b && x.shape == y.shape && !self.is_exhausted()) else {
            return false;
        };
        let inner = self.deeper();
        if let Some([a, b]) = self.inputs_of_one_to_one(&x, &y).or_else(|| self.starts_of_counters(a, b)) {
            return inner.are_unequal(a, b);
        }
        if let (Kind::Phi(first), Kind::Phi(second)) = (&x.kind, &y.kind)
            && self.ir.block_of(a) == self.ir.block_of(b)
            && inner.differ_on_each_edge(first, second)
        {
            return true;
        }
        inner.changes(&x, b)
            || inner.changes(&y, a)
            || self.bits(a, width).and_also(self.bits(b, width)).is_none()
            || inner.each_arm_differs(&x, b)
            || inner.each_arm_differs(&y, a)
    }

    /// If both apply the same one-to-one function, what they apply it to.
    fn inputs_of_one_to_one(self, x: &Value, y: &Value) -> Option<[ValueId; 2]> {
        let (operator, [a, b], [c, d]) = match (&x.kind, &y.kind) {
            (Kind::Cast(cast @ (Cast::ZeroExtend | Cast::SignExtend), a), Kind::Cast(same, b)) if cast == same => {
                return (self.width(*a) == self.width(*b)).then_some([*a, *b]);
            }
            (Kind::Binary(operator, first), Kind::Binary(same, second)) if operator == same => {
                (*operator, *first, *second)
            }
            _ => return None,
        };
        let (f, g) = (x.flags, y.flags);
        let never_wraps = f.no_unsigned_wrap && g.no_unsigned_wrap || f.no_signed_wrap && g.no_signed_wrap;
        let keeps_left = match operator {
            Operator::Or if !(f.disjoint && g.disjoint) => false,
            Operator::Add | Operator::Xor | Operator::Or => {
                let apart_from = |shared, rest| Some([rest, other_of([c, d], shared)?]);
                return apart_from(a, b).or_else(|| apart_from(b, a));
            }
            Operator::Subtract if a == c => return Some([b, d]),
            Operator::Subtract => true,
            Operator::Multiply => never_wraps && self.ir.integer(b).is_some_and(|factor| factor != 0),
            Operator::ShiftLeft => never_wraps,
            Operator::ShiftRight(_) => f.exact && g.exact,
            _ => false,
        };
        (keeps_left && b == d).then_some([a, c])
    }

    /// Counters of one loop that take the same one-to-one step differ if their starts do.
    fn starts_of_counters(self, a: ValueId, b: ValueId) -> Option<[ValueId; 2]> {
        let counter = |id| match &self.ir.value(id).kind {
            Kind::Phi(incoming) => self.counter(id, incoming),
            _ => None,
        };
        let (first, second) = (counter(a)?, counter(b)?);
        let stepped = self.inputs_of_one_to_one(&self.ir.value(first.next), &self.ir.value(second.next))?;
        (stepped == [a, b] && self.ir.block_of(a) == self.ir.block_of(b)).then_some([first.start, second.start])
    }

    /// Only one edge may bring anything but two different constants.
    fn differ_on_each_edge(self, first: &[Incoming], second: &[Incoming]) -> bool {
        let mut searched = None;
        first.iter().all(|edge| {
            let Some(other) = second.iter().find(|other| other.from == edge.from) else { return false };
            let constants = self.ir.integer(edge.value).zip(self.ir.integer(other.value));
            let at = self.ir.terminator(edge.from).unwrap_or(self.at);
            constants.is_some_and(|(a, b)| a != b)
                || *searched.get_or_insert(edge.from) == edge.from
                    && Self { at, ..self }.are_unequal(edge.value, other.value)
        })
    }

    /// Whether `result` is an operation on `source` that cannot leave it as it is.
    fn changes(self, result: &Value, source: ValueId) -> bool {
        let Kind::Binary(operator, operands) = result.kind else { return false };
        let scales = |least: u64| {
            let is_large = self.ir.integer(operands[1]).is_some_and(|constant| constant >= least);
            operands[0] == source && is_large && result.flags.never_wraps() && self.is_non_zero(source)
        };
        match operator {
            Operator::Or if !result.flags.disjoint => false,
            Operator::Add | Operator::Xor | Operator::Or => {
                other_of(operands, source).is_some_and(|change| self.is_non_zero(change))
            }
            Operator::Multiply => scales(2),
            Operator::ShiftLeft => scales(1),
            _ => false,
        }
    }

    fn each_arm_differs(self, select: &Value, other: ValueId) -> bool {
        let Kind::Select { condition, arms } = select.kind else { return false };
        let partners = match self.ir.value(other).kind {
            Kind::Select { condition: same, arms } if same == condition => arms,
            _ => [other; 2],
        };
        arms.into_iter().zip(partners).all(|(arm, partner)| self.are_unequal(arm, partner))
    }
}
