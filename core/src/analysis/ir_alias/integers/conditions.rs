//! What the condition of a select or a branch says about a value.

use super::{Bits, Probe, Range, other_of};
use crate::ir::{Cast, Incoming, Kind, Operator, Predicate, Signedness, ValueId, Width};

/// How many uses of a value LLVM searches for a test against zero.
const MAX_USES: usize = 20;

impl Probe<'_, '_> {
    /// Reads a condition as `subject predicate other`.
    pub(super) fn comparison(self, condition: ValueId, holds: bool, subject: ValueId) -> Option<(Predicate, ValueId)> {
        let Kind::Compare(predicate, operands) = self.ir.value(condition).kind else { return None };
        let predicate = if holds { predicate } else { predicate.negated() };
        Some((if operands[0] == subject { predicate } else { predicate.swapped() }, other_of(operands, subject)?))
    }

    /// The comparison that an incoming value passed in the branch to `phi`.
    pub(super) fn edge_comparison(self, edge: Incoming, phi: ValueId) -> Option<(Predicate, ValueId)> {
        let branch = self.ir.value(self.ir.terminator(edge.from)?);
        let Kind::Branch { condition, targets: [taken, other] } = branch.kind else { return None };
        self.comparison(condition, Some(taken) == self.ir.block_of(phi), edge.value).filter(|_| taken != other)
    }

    pub(super) fn excludes_zero(self, (predicate, other): (Predicate, ValueId)) -> bool {
        let above = Predicate { signedness: Signedness::Unsigned, less: false, equal: false, greater: true };
        let constant = self.width(other).zip(self.ir.integer(other));
        predicate == above
            || constant.is_some_and(|(width, constant)| !Range::satisfying(width, predicate, constant).contains(0))
    }

    /// The bits of a select's arm, in the case that it is chosen.
    pub(super) fn bits_given(self, arm: ValueId, width: Width, condition: ValueId, holds: bool) -> Bits {
        let bits = self.bits(arm, width);
        let implied = self.implied_bits(arm, width, condition, holds).and_then(|implied| bits.and_also(implied));
        implied.filter(|implied| *implied != bits && self.is_defined(arm, false)).unwrap_or(bits)
    }

    fn implied_bits(self, subject: ValueId, width: Width, condition: ValueId, holds: bool) -> Option<Bits> {
        if let Some((is_and, parts)) = self.connective(condition).filter(|_| !self.is_exhausted()) {
            let implied = |part| self.deeper().implied_bits(subject, width, part, holds);
            let [a, b] = parts.map(|part| implied(part).unwrap_or(Bits::unknown(width)));
            return if is_and == holds { a.and_also(b) } else { Some(a.or_else(b)) };
        }
        match self.ir.value(condition).kind {
            Kind::Binary(Operator::Xor, [negated, one]) if self.ir.integer(one) == Some(1) && !self.is_exhausted() => {
                self.deeper().implied_bits(subject, width, negated, !holds)
            }
            Kind::Cast(Cast::Truncate, source) if source == subject => {
                Some(Bits::constant(width, holds.into()).within(1))
            }
            Kind::Compare(_, [tested, _]) => {
                let (predicate, other) = self.comparison(condition, holds, tested)?;
                let (constant, value) = (self.ir.integer(other)?, self.ir.value(tested));
                if value.kind != Kind::Cast(Cast::Truncate, subject) {
                    return self.compared_bits(subject, width, tested, predicate, constant);
                }
                let low = Range::satisfying(value.shape.width()?, predicate, constant).common_bits();
                let known = if value.flags.no_unsigned_wrap { u64::MAX } else { low.width.mask() };
                Some(low.resize(width, Signedness::Unsigned).within(known))
            }
            _ => None,
        }
    }

    /// What `tested predicate constant` says of `subject`, which is `tested` or an operand of it.
    fn compared_bits(
        self,
        subject: ValueId,
        width: Width,
        tested: ValueId,
        predicate: Predicate,
        constant: u64,
    ) -> Option<Bits> {
        let allowed = Range::satisfying(width, predicate, width.wrap(constant));
        if tested == subject {
            return Some(allowed.common_bits());
        }
        let tested = self.ir.value(tested);
        let Kind::Binary(operator, operands) = tested.kind else { return None };
        let operand = self.ir.integer(other_of(operands, subject)?)?;
        let is_equality = predicate.less == predicate.greater;
        match operator {
            Operator::And if is_equality && predicate.equal => Some(Bits::constant(width, constant).within(operand)),
            Operator::And if is_equality && constant == 0 && operand.is_power_of_two() => {
                Some(Bits::unknown(width).with_ones(operand))
            }
            Operator::Add | Operator::Or if !is_equality && (operator == Operator::Add || tested.flags.disjoint) => {
                Some(allowed.plus(Range::between(width, operand, operand).negated()).common_bits())
            }
            _ => None,
        }
    }

    /// Splits an "and" (true) or an "or" (false) of two conditions.
    fn connective(self, condition: ValueId) -> Option<(bool, [ValueId; 2])> {
        match self.ir.value(condition).kind {
            Kind::Binary(operator @ (Operator::And | Operator::Or), parts) => Some((operator == Operator::And, parts)),
            Kind::Select { condition, arms: [second, no] } if self.ir.integer(no) == Some(0) => {
                Some((true, [condition, second]))
            }
            Kind::Select { condition, arms: [yes, second] } if self.ir.integer(yes) == Some(1) => {
                Some((false, [condition, second]))
            }
            _ => None,
        }
    }

    /// Whether every way to the probe's place divides by the value, or has found it not to be zero.
    pub(super) fn is_tested_non_zero(self, id: ValueId) -> bool {
        self.ir.users(id).iter().rev().take(MAX_USES).any(|&user| match self.ir.value(user).kind {
            Kind::Binary(Operator::Divide(_) | Operator::Remainder(_), [_, divisor]) => {
                divisor == id && self.ir.runs_with(user, self.at)
            }
            _ => [true, false].into_iter().any(|holds| {
                self.comparison(user, holds, id).is_some_and(|comparison| self.excludes_zero(comparison))
                    && Self { depth: 0, ..self }.is_guarded_by(user, holds)
            }),
        })
    }

    fn is_guarded_by(self, condition: ValueId, holds: bool) -> bool {
        self.ir.users(condition).iter().any(|&user| match self.ir.value(user).kind {
            Kind::Branch { targets, .. } => {
                targets[0] != targets[1] && self.ir.is_only_way(user, targets[usize::from(!holds)], self.at)
            }
            _ => {
                let is_and = matches!(self.connective(user), Some((true, _)));
                holds && is_and && !self.is_exhausted() && self.deeper().is_guarded_by(user, holds)
            }
        })
    }

    /// Whether the value is never undef and, if `nor_poison` is set, never poison.
    pub(super) fn is_defined(self, id: ValueId, nor_poison: bool) -> bool {
        let value = self.ir.value(id);
        let flags = value.flags;
        let may_poison = flags.never_wraps() || flags.exact || flags.disjoint || flags.non_negative;
        let all = |operands: &[ValueId]| operands.iter().all(|operand| self.deeper().is_defined(*operand, nor_poison));
        match &value.kind {
            _ if self.is_exhausted() => false,
            _ if value.promises.never_undef => true,
            Kind::Integer(_) | Kind::Freeze(_) => true,
            _ if nor_poison && (may_poison || !value.promises.ranges.is_empty()) => false,
            Kind::Binary(Operator::ShiftLeft | Operator::ShiftRight(_), [_, amount])
                if nor_poison && self.ir.integer(*amount).is_none() =>
            {
                false
            }
            Kind::Binary(_, operands) | Kind::Compare(_, operands) => all(operands),
            Kind::Cast(_, source) => all(&[*source]),
            Kind::Select { condition, arms } => all(&[*condition]) && all(arms),
            Kind::Phi(incoming) => {
                incoming.len() <= MAX_USES && incoming.iter().all(|edge| edge.value == id || all(&[edge.value]))
            }
            Kind::Call(call) => {
                call.intrinsic.is_some() && call.arguments.iter().all(|(argument, _)| all(&[*argument]))
            }
            _ => false,
        }
    }
}
