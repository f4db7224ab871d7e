//! The rules for two accesses with one base, given the difference of their addresses.

use super::address::{Address, Term};
use super::index::{Index, Variable};
use super::integers::{Probe, Range};
use super::pointers::Pointers;
use super::{Answer, Doubt, Rule};
use crate::ir::Width;

/// How far the first of two accesses lies after the second.
pub struct Distance<'p, 'a> {
    pub pointers: &'p Pointers<'a>,
    pub sum: Address,
    pub sizes: [u64; 2],
    pub across_iterations: bool,
}

impl Distance<'_, '_> {
    pub fn answer(&self) -> Answer {
        if self.sum.terms.is_empty() {
            let bytes = self.offset().unsigned_abs() as u64;
            let lower_size = self.sizes[usize::from(self.offset() >= 0)];
            return match bytes < lower_size {
                true => Answer::MayAlias(Doubt::Overlap),
                false => Answer::Disjoint(Rule::ConstantDistance { bytes }),
            };
        }
        let rule = (self.never_closer().or_else(|| self.interleaved()).or_else(|| self.out_of_reach()))
            .or_else(|| self.unequal_indices())
            .or_else(|| self.constantly_unequal_indices());
        rule.map_or(Answer::MayAlias(Doubt::VariableDistance), Answer::Disjoint)
    }

    pub fn offset(&self) -> i128 {
        self.sum.width.signed(self.sum.offset)
    }

    fn stride(&self, term: &Term) -> u64 {
        self.sum.width.signed(term.scale).unsigned_abs() as u64
    }

    fn never_closer(&self) -> Option<Rule> {
        let bytes = self.sum.offset;
        (self.sum.no_unsigned_wrap && bytes >= self.sizes[1]).then_some(Rule::NeverCloser { bytes })
    }

    /// As with two fields of an array of structures. A product that may wrap keeps only its power of two.
    fn interleaved(&self) -> Option<Rule> {
        let stride =
            |term: &Term| if term.no_signed_wrap { self.stride(term) } else { 1 << term.scale.trailing_zeros() };
        let period = self.sum.terms.iter().map(stride).reduce(greatest_common_divisor)?;
        let offset = self.offset().rem_euclid(period.into()) as u64;
        (offset >= self.sizes[1] && period - offset >= self.sizes[0]).then_some(Rule::Interleaved { offset, period })
    }

    fn out_of_reach(&self) -> Option<Rule> {
        let width = self.sum.width;
        let [first, second] = self.sizes.map(|size| Range::between(width, 0, i128::from(size) - 1));
        let start = Range::between(width, self.sum.offset, self.sum.offset);
        let starts = self.sum.terms.iter().fold(start, |sum, term| {
            let Variable { id, own, .. } = term.variable;
            let range = self.pointers.ranges.get(id, || Probe::new(&self.pointers.ir, id).range(id, own));
            let range = term.variable.convert_range(range).times(width.signed(term.scale), term.no_signed_wrap);
            sum.plus(if term.is_subtracted { range.negated() } else { range })
        });
        (!starts.plus(first).meets(second)).then_some(Rule::IndexRange)
    }

    /// An index that is not zero, or two that are not equal, put at least one stride between the accesses.
    fn unequal_indices(&self) -> Option<Rule> {
        let first = self.sum.terms.first()?;
        let stride = i128::from(self.stride(first));
        let [below, above] = [-stride, stride].map(|step| self.sum.width.signed((self.offset() + step) as u64));
        let is_enough = -below >= self.sizes[0].into() && above >= self.sizes[1].into();
        if !is_enough || first.variable.is_truncated() || !self.sum.terms.iter().all(|term| self.keeps_magnitude(term))
        {
            return None;
        }
        let probe = Probe::new(&self.pointers.ir, first.pointer);
        let are_unequal = match self.opposite_terms() {
            Some([a, b]) => !self.across_iterations && probe.are_unequal(a.id, b.id),
            None => self.sum.terms.len() == 1 && probe.is_non_zero(first.variable.id),
        };
        are_unequal.then_some(Rule::UnequalIndices { bytes: above.min(-below) as u64 })
    }

    /// Two indices that differ by a constant, but may wrap before they are extended.
    fn constantly_unequal_indices(&self) -> Option<Rule> {
        let variables = self.opposite_terms()?;
        let own = variables[0].own;
        let [a, b] =
            variables.map(|variable| Index::of(&self.pointers.ir, Variable::new(variable.id, own, own, false)));
        let are_parallel = a.scale == b.scale
            && a.variable.is_converted_like(b.variable)
            && self.pointers.are_same(a.variable.id, b.variable.id, self.across_iterations);
        let steps = own.signed(a.offset.wrapping_sub(b.offset)).unsigned_abs() as u64;
        let gap = self.sum.width.wrap(steps.wrapping_mul(self.stride(&self.sum.terms[0])));
        let bytes = gap.checked_sub(self.offset().unsigned_abs() as u64)?;
        (are_parallel && self.sizes.iter().all(|size| bytes >= *size)).then_some(Rule::UnequalIndices { bytes })
    }

    /// The variables, if the sum is `scale * (a - b)`.
    fn opposite_terms(&self) -> Option<[Variable; 2]> {
        let [a, b] = &self.sum.terms[..] else { return None };
        let width = self.sum.width;
        let cancel = width.wrap(a.factor(width).wrapping_add(b.factor(width))) == 0;
        (cancel && !a.variable.is_truncated() && a.variable.is_converted_like(b.variable))
            .then_some([a.variable, b.variable])
    }

    /// Whether the product cannot wrap round to less than its scale.
    fn keeps_magnitude(&self, term: &Term) -> bool {
        let spare = self.sum.width.bits().saturating_sub(term.variable.own.bits());
        term.no_signed_wrap || spare > 0 && term.scale <= Width::new(spare).mask()
    }
}

fn greatest_common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}
