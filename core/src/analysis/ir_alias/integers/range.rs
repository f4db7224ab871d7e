//! Sets of consecutive integers, which may wrap around.

use super::Bits;
use crate::ir::{Predicate, Signedness, Width};
use crate::sort;

/// An arc on the circle of all integers of one width.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    width: Width,
    start: u64,
    length: i128,
}

fn circle(width: Width) -> i128 {
    1 << width.bits()
}

impl Range {
    fn new(width: Width, start: impl Into<i128>, length: i128) -> Self {
        let length = length.clamp(0, circle(width));
        Self { width, start: if length == circle(width) { 0 } else { width.wrap(start) }, length }
    }

    pub fn full(width: Width) -> Self {
        Self::new(width, 0, circle(width))
    }

    /// Both ends are included.
    pub fn between(width: Width, first: impl Into<i128>, last: impl Into<i128>) -> Self {
        let first = first.into();
        Self::new(width, first, last.into() - first + 1)
    }

    /// As the IR writes a range: without its end, and wrapping if that is the lower number.
    pub fn half_open(width: Width, [start, end]: [u64; 2]) -> Self {
        Self::new(width, start, i128::from(width.wrap(end.wrapping_sub(start).wrapping_sub(1))) + 1)
    }

    /// The values `x` for which `x predicate constant` holds.
    pub fn satisfying(width: Width, predicate: Predicate, constant: u64) -> Self {
        if predicate.less && predicate.greater {
            return Self::half_open(width, [constant.wrapping_add(1), constant]);
        }
        let ([least, most], constant) = match predicate.signedness {
            Signedness::Signed => ([width.signed_min(), width.signed_max()], width.signed(constant)),
            Signedness::Unsigned => ([0, width.mask().into()], constant.into()),
        };
        let gap = i128::from(!predicate.equal);
        let first = if predicate.less { least } else { constant + gap };
        Self::between(width, first, if predicate.greater { most } else { constant - gap })
    }

    pub fn contains(self, value: u64) -> bool {
        self.steps_to(value) < self.length
    }

    pub fn meets(self, other: Self) -> bool {
        self.length > 0 && other.length > 0 && (self.contains(other.start) || other.contains(self.start))
    }

    fn steps_to(self, value: u64) -> i128 {
        self.width.wrap(value.wrapping_sub(self.start)).into()
    }

    /// The least and the greatest member.
    pub fn bounds(self, signedness: Signedness) -> [i128; 2] {
        let (first, least) = match signedness {
            Signedness::Signed => (self.width.signed(self.start), self.width.signed_min()),
            Signedness::Unsigned => (self.start.into(), 0),
        };
        let (last, most) = (first + self.length - 1, least + circle(self.width) - 1);
        if last > most { [least, most] } else { [first, last] }
    }

    /// The leading bits that all members share.
    pub fn common_bits(self) -> Bits {
        let [least, most] = self.bounds(Signedness::Unsigned).map(|bound| bound as u64);
        let shared = if self.length == 0 { 0 } else { self.width.leading_zeros(least ^ most) };
        Bits::constant(self.width, least).within(self.width.high_bits(shared))
    }

    /// Where the arcs cross at both ends, the shorter stands for the two pieces.
    pub fn intersection(self, other: Self) -> Self {
        self.overlap(other).unwrap_or(if self.length < other.length { self } else { other })
    }

    /// As [`Self::intersection`], but an arc that stays clear of signed overflow is preferred.
    pub fn signed_intersection(self, other: Self) -> Self {
        let overflows = |range: Self| range.width.signed(range.start) + range.length - 1 > range.width.signed_max();
        match (self.overlap(other), overflows(self), overflows(other)) {
            (None, false, true) => self,
            (None, true, false) => other,
            _ => self.intersection(other),
        }
    }

    /// None if it is in two pieces.
    fn overlap(self, other: Self) -> Option<Self> {
        let tail = |outer: Self, inner: Self| {
            let room = if outer == Self::full(outer.width) { inner.length } else { outer.length };
            let skipped = if outer == Self::full(outer.width) { 0 } else { outer.steps_to(inner.start) };
            Self::new(inner.width, inner.start, inner.length.min(room - skipped))
        };
        let full = Self::full(self.width);
        if self == full || (other != full && (self.start == other.start || !other.contains(self.start))) {
            return Some(tail(self, other));
        }
        (other == full || !self.contains(other.start)).then(|| tail(other, self))
    }

    /// The shortest arc that holds both.
    pub fn hull(self, other: Self) -> Self {
        let reach = |from: Self, to: Self| {
            Self::new(from.width, from.start, from.length.max(from.steps_to(to.start) + to.length))
        };
        core::cmp::min_by_key(reach(self, other), reach(other, self), |range| range.length)
    }

    pub fn truncate(self, width: Width) -> Self {
        Self::new(width, self.start, self.length)
    }

    pub fn extend(self, width: Width, signedness: Signedness) -> Self {
        let [least, most] = self.bounds(signedness);
        if width == self.width { self } else { Self::between(width, least, most) }
    }

    pub fn plus(self, other: Self) -> Self {
        let length = if self.length.min(other.length) == 0 { 0 } else { self.length + other.length - 1 };
        Self::new(self.width, self.start.wrapping_add(other.start), length)
    }

    pub fn negated(self) -> Self {
        Self::new(self.width, 1 - i128::from(self.start) - self.length, self.length)
    }

    /// The signed products. If overflow is ruled out, those that would overflow are left out.
    pub fn times(self, factor: i128, never_overflows: bool) -> Self {
        let mut ends = self.bounds(Signedness::Signed).map(|bound| bound * factor);
        sort::ascending(&mut ends);
        let [least, most] = ends.map(|end| self.width.saturate(end));
        match self.length {
            0 => self,
            _ if never_overflows || ends == [least, most] => Self::between(self.width, least, most),
            _ => Self::full(self.width),
        }
    }
}
