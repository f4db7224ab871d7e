//! What can be told of an integer from the instructions that compute it.
//!
//! The aim is LLVM's answer, not the best one: a sharper fact here would merge accesses that llc
//! leaves apart.

mod bits;
mod bounds;
mod conditions;
mod known_bits;
mod lanes;
mod loops;
mod non_zero;
mod range;
mod unequal;

use bits::Bits;
pub use range::Range;

use crate::ir::{Function, Kind, Operator, ValueId, Width};

/// How many instructions deep LLVM looks.
const MAX_DEPTH: u32 = 6;

/// A question on its way from a value to its operands.
#[derive(Clone, Copy)]
pub struct Probe<'f, 'a> {
    ir: &'f Function<'a>,
    /// The instruction at which the answer has to hold.
    at: ValueId,
    depth: u32,
    /// The lanes of a vector that matter.
    lanes: u64,
}

impl<'f, 'a> Probe<'f, 'a> {
    pub fn new(ir: &'f Function<'a>, at: ValueId) -> Self {
        Self { ir, at, depth: 0, lanes: u64::MAX }
    }

    /// The values that an index can take.
    pub fn range(self, id: ValueId, width: Width) -> Range {
        let [least, most] = self.bits(id, width).signed_bounds();
        self.bounds(id, width).signed_intersection(Range::between(width, least, most))
    }

    fn deeper(self) -> Self {
        Self { depth: self.depth + 1, ..self }
    }

    fn is_exhausted(self) -> bool {
        self.depth >= MAX_DEPTH
    }

    fn width(self, id: ValueId) -> Option<Width> {
        self.ir.value(id).shape.width()
    }

    fn operands(self, id: ValueId, wanted: Operator) -> Option<[ValueId; 2]> {
        match self.ir.value(id).kind {
            Kind::Binary(operator, operands) if operator == wanted => Some(operands),
            _ => None,
        }
    }
}

/// The partner of `known` in a pair that holds it.
fn other_of([a, b]: [ValueId; 2], known: ValueId) -> Option<ValueId> {
    (a == known).then_some(b).or((b == known).then_some(a))
}
