//! Which of AMDGPU's address spaces can name the same memory.

use super::Rule;
use super::pointers::{Pointers, object};
use crate::ir::{Kind, ValueId};

const FLAT: u32 = 0;
const REGION: u32 = 2;
const LOCAL: u32 = 3;
const CONSTANT: u32 = 4;
const PRIVATE: u32 = 5;
const CONSTANT_32_BIT: u32 = 6;
const LAST: u32 = 9;

impl Pointers<'_> {
    pub fn compare_address_spaces(&self, a: ValueId, b: ValueId) -> Option<Rule> {
        let space = |id| self.ir.value(id).shape.address_space();
        match (space(a)?, space(b)?) {
            (FLAT, LOCAL | PRIVATE) => self.host_cannot_reach(a, b).then_some(Rule::HostPointer),
            (LOCAL | PRIVATE, FLAT) => self.host_cannot_reach(b, a).then_some(Rule::HostPointer),
            (a, b) => are_apart(a, b).then_some(Rule::AddressSpaces(a, b)),
        }
    }

    fn host_cannot_reach(&self, flat: ValueId, local: ValueId) -> bool {
        let [flat, local] = [flat, local].map(|pointer| self.origin(self.without_casts(pointer)));
        match self.ir.value(flat).kind {
            Kind::Load { address } => self.ir.value(address).shape.address_space() == Some(CONSTANT),
            Kind::Argument => self.ir.is_kernel && flat != local && object(&self.ir.value(local)).is_some(),
            _ => false,
        }
    }
}

fn are_apart(a: u32, b: u32) -> bool {
    match (a, b) {
        _ if a.max(b) > LAST => false,
        // Nothing writes to constant memory, so an overlap there would not matter.
        _ if a == b => matches!(a, CONSTANT | CONSTANT_32_BIT),
        (REGION, _) | (_, REGION) => true,
        (FLAT, _) | (_, FLAT) => false,
        _ => [a, b].iter().any(|space| matches!(*space, LOCAL | PRIVATE)),
    }
}
