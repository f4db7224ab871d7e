//! What the mutation tests share.

use std::string::String;

use crate::mir::Function;
use crate::rewrite::{Judge, Policy};
use crate::text::print::{Dialect, rows, write_row};

/// Keeps every step, with the faults that it is suspected of.
pub const NO_JUDGE: Judge = Judge { proves: &|_, _| false, policy: Policy::Keep };

pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

pub fn body(function: &Function) -> String {
    let mut text = String::new();
    for row in rows(function) {
        write_row(&mut text, function, row, Dialect::Printed).unwrap();
        text.push('\n');
    }
    text
}
