//! Use lists: for each register, the operands that mention it. Each has its newest operand first.

use core::iter::successors;

use cranelift_entity::packed_option::PackedOption;
use cranelift_entity::{PrimaryMap, SecondaryMap};

use super::{Inst, Reg, Slot};

/// Each role has a list of its own, so that finding the kills of `$exec` does not walk its uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Def,
    /// A use without a kill flag.
    Use,
    Kill,
    /// An operand of a debug instruction.
    Debug,
}

#[derive(Clone, Copy, Default)]
struct List {
    first: PackedOption<Slot>,
    length: u32,
}

#[derive(Clone, Copy)]
struct Link {
    owner: Inst,
    previous: PackedOption<Slot>,
    next: PackedOption<Slot>,
}

#[derive(Default)]
pub(super) struct Mentions {
    lists: SecondaryMap<Reg, [List; 4]>,
    links: PrimaryMap<Slot, Link>,
}

impl Mentions {
    pub fn reserve(&mut self, operands: usize) {
        self.links.reserve(operands);
    }

    /// Makes the next slot, which is in no list yet.
    pub fn push_slot(&mut self, owner: Inst) {
        self.links.push(Link { owner, previous: None.into(), next: None.into() });
    }

    pub fn owner(&self, slot: Slot) -> Inst {
        self.links[slot].owner
    }

    pub fn iter(&self, reg: Reg, role: Role) -> impl Iterator<Item = Slot> + use<'_> {
        successors(self.lists[reg][role as usize].first.expand(), |&slot| self.links[slot].next.expand())
    }

    pub fn count(&self, reg: Reg, role: Role) -> usize {
        self.lists[reg][role as usize].length as usize
    }

    pub fn add(&mut self, reg: Reg, role: Role, slot: Slot) {
        let list = &mut self.lists[reg][role as usize];
        let next = core::mem::replace(&mut list.first, slot.into());
        list.length += 1;
        let link = &mut self.links[slot];
        (link.previous, link.next) = (None.into(), next);
        if let Some(next) = next.expand() {
            self.links[next].previous = slot.into();
        }
    }

    pub fn remove(&mut self, reg: Reg, role: Role, slot: Slot) {
        let Link { previous, next, .. } = self.links[slot];
        let list = &mut self.lists[reg][role as usize];
        list.length -= 1;
        *previous.expand().map_or(&mut list.first, |previous| &mut self.links[previous].next) = next;
        if let Some(next) = next.expand() {
            self.links[next].previous = previous;
        }
    }
}
