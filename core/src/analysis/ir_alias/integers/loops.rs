//! Phis, and above all the counters of loops.

use super::{Bits, MAX_DEPTH, Probe, Range, other_of};
use crate::ir::Signedness::{Signed, Unsigned};
use crate::ir::{Flags, Incoming, Kind, Operator, ValueId, Width};

/// A phi of a first value and of one operation on the phi itself.
pub(super) struct Counter {
    pub start: ValueId,
    pub next: ValueId,
    operator: Operator,
    flags: Flags,
    step: ValueId,
    is_left_operand: bool,
}

impl Probe<'_, '_> {
    pub(super) fn counter(self, phi: ValueId, incoming: &[Incoming]) -> Option<Counter> {
        let [a, b] = incoming else { return None };
        [(a.value, b.value), (b.value, a.value)].into_iter().find_map(|(next, start)| {
            let value = self.ir.value(next);
            let Kind::Binary(operator, operands) = value.kind else { return None };
            let step = other_of(operands, phi)?;
            Some(Counter { start, next, operator, flags: value.flags, step, is_left_operand: operands[0] == phi })
        })
    }

    /// A probe for a value as it enters a phi, which may look at one more instruction only.
    pub(super) fn on_edge(self, edge: Incoming) -> Self {
        Self { at: self.ir.terminator(edge.from).unwrap_or(self.at), depth: self.depth.max(MAX_DEPTH - 1), ..self }
    }

    pub(super) fn phi_bits(self, phi: ValueId, incoming: &[Incoming], width: Width) -> Option<Bits> {
        let counted = self.counter(phi, incoming).map(|counter| self.deeper().counter_bits(&counter, width));
        if counted.is_some_and(|bits| !bits.is_unknown()) || self.deeper().is_exhausted() {
            return counted;
        }
        let mut known = None::<Bits>;
        for (target, edge) in incoming.iter().map(|edge| self.new_value(phi, *edge)) {
            if edge.value == phi {
                continue;
            }
            let mut bits = self.on_edge(edge).bits(edge.value, width);
            if let Some((predicate, other)) = self.edge_comparison(edge, target)
                && let (None, Some(constant)) = (bits.value(), self.ir.integer(other))
            {
                bits = bits.and_also(Range::satisfying(width, predicate, constant).common_bits())?;
            }
            known = Some(known.map_or(bits, |known| known.or_else(bits))).filter(|known| !known.is_unknown());
            known?;
        }
        known
    }

    /// Looks through a choice between the phi's old value and a new one. Gives the phi that it enters too.
    fn new_value(self, phi: ValueId, mut edge: Incoming) -> (ValueId, Incoming) {
        if let Kind::Select { arms, .. } = self.ir.value(edge.value).kind {
            edge.value = other_of(arms, phi).unwrap_or(edge.value);
        }
        match &self.ir.value(edge.value).kind {
            Kind::Phi(inner) if edge.value != phi => match inner[..] {
                [old, new] | [new, old] if old.value == phi => (edge.value, new),
                _ => (phi, edge),
            },
            _ => (phi, edge),
        }
    }

    fn counter_bits(self, counter: &Counter, width: Width) -> Bits {
        let (start, unknown) = (self.bits(counter.start, width), Bits::unknown(width));
        let leading_zeros = unknown.with_zeros(width.high_bits(start.leading_zeros()));
        match (counter.operator, counter.is_left_operand) {
            (Operator::ShiftLeft, true) => unknown.with_zeros(width.low_bits(start.trailing_zeros())),
            (Operator::ShiftRight(Signed), true) => {
                leading_zeros.with_ones(width.high_bits(width.leading_zeros(!start.ones)))
            }
            (Operator::ShiftRight(Unsigned) | Operator::Divide(Unsigned), true)
            | (Operator::Remainder(Unsigned), _) => leading_zeros,
            (Operator::Add | Operator::Subtract | Operator::Multiply | Operator::And | Operator::Or, _) => {
                let step = self.bits(counter.step, width);
                let keeps_sign = match (counter.operator, start.sign(), step.sign()) {
                    (Operator::Add, start, step) => start == step,
                    (Operator::Subtract, Some(start), Some(step)) => counter.is_left_operand && start != step,
                    (_, start, step) => [start, step] == [Some(false); 2],
                };
                let low = unknown.with_zeros(width.low_bits(start.trailing_zeros().min(step.trailing_zeros())));
                low.with_sign(start.sign().filter(|_| keeps_sign && counter.flags.no_signed_wrap))
            }
            _ => unknown,
        }
    }

    /// Whether a counter starts at a constant from which it cannot get to zero.
    pub(super) fn never_reaches_zero(self, counter: &Counter, width: Width) -> bool {
        let signed = |id| self.ir.integer(id).map(|number| width.signed(number));
        let Some(start) = signed(counter.start).filter(|start| *start != 0) else { return false };
        let (flags, step) = (counter.flags, signed(counter.step));
        match counter.operator {
            Operator::Add => {
                flags.no_unsigned_wrap || flags.no_signed_wrap && step.is_some_and(|step| (step < 0) == (start < 0))
            }
            Operator::Multiply => flags.never_wraps() && step.is_some_and(|step| step != 0),
            Operator::ShiftLeft => flags.never_wraps(),
            Operator::ShiftRight(_) => flags.exact,
            _ => false,
        }
    }
}
