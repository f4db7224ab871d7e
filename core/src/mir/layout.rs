//! The order of instructions, kept apart from their contents.

use core::iter::successors;

use cranelift_entity::SecondaryMap;
use cranelift_entity::packed_option::PackedOption;

use super::{Block, Inst};

/// A place for an instruction: before another, or else at the end of the block.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    pub block: Block,
    pub before: Option<Inst>,
}

#[derive(Clone, Default)]
struct Node {
    block: PackedOption<Block>,
    previous: PackedOption<Inst>,
    next: PackedOption<Inst>,
    /// Rises through the block, with gaps for later insertions.
    rank: u64,
}

#[derive(Clone, Default)]
struct Ends {
    first: PackedOption<Inst>,
    last: PackedOption<Inst>,
}

const RANK_SPACING: u64 = 1 << 32;

#[derive(Default)]
pub struct Layout {
    nodes: SecondaryMap<Inst, Node>,
    ends: SecondaryMap<Block, Ends>,
}

impl Layout {
    /// `None` for an instruction that is not in the function at present.
    pub fn block(&self, inst: Inst) -> Option<Block> {
        self.nodes[inst].block.expand()
    }

    pub fn contains(&self, inst: Inst) -> bool {
        self.block(inst).is_some()
    }

    pub fn first(&self, block: Block) -> Option<Inst> {
        self.ends[block].first.expand()
    }

    pub fn last(&self, block: Block) -> Option<Inst> {
        self.ends[block].last.expand()
    }

    pub fn next(&self, inst: Inst) -> Option<Inst> {
        self.nodes[inst].next.expand()
    }

    pub fn previous(&self, inst: Inst) -> Option<Inst> {
        self.nodes[inst].previous.expand()
    }

    pub fn insts(&self, block: Block) -> impl Iterator<Item = Inst> {
        successors(self.first(block), |&inst| self.next(inst))
    }

    /// The rest of the block after `inst`.
    pub fn following(&self, inst: Inst) -> impl Iterator<Item = Inst> {
        successors(self.next(inst), |&inst| self.next(inst))
    }

    /// What stands before `inst` in its block, the nearest first.
    pub fn preceding(&self, inst: Inst) -> impl Iterator<Item = Inst> {
        successors(self.previous(inst), |&inst| self.previous(inst))
    }

    /// Sorts instructions as the text has them. Valid until the next insertion.
    pub fn order(&self, inst: Inst) -> (Option<Block>, u64) {
        (self.block(inst), self.nodes[inst].rank)
    }

    pub fn comes_before(&self, a: Inst, b: Inst) -> bool {
        self.order(a) < self.order(b)
    }

    pub(super) fn insert(&mut self, inst: Inst, Position { block, before }: Position) {
        let previous = before.map_or(self.last(block), |next| self.previous(next));
        self.nodes[inst].block = block.into();
        self.link(block, previous, Some(inst));
        self.link(block, Some(inst), before);
        self.rank_from(inst, previous.map_or(0, |previous| self.nodes[previous].rank));
    }

    pub(super) fn remove(&mut self, inst: Inst) -> Option<Position> {
        let position = Position { block: self.block(inst)?, before: self.next(inst) };
        self.link(position.block, self.previous(inst), position.before);
        self.nodes[inst] = Node::default();
        Some(position)
    }

    fn link(&mut self, block: Block, earlier: Option<Inst>, later: Option<Inst>) {
        *earlier.map_or(&mut self.ends[block].first, |inst| &mut self.nodes[inst].next) = later.into();
        *later.map_or(&mut self.ends[block].last, |inst| &mut self.nodes[inst].previous) = earlier.into();
    }

    /// Ranks `first` above `floor`, spreading out as many followers as it takes to leave each a gap
    /// larger than their number. That keeps the amortised cost logarithmic (Dietz and Sleator).
    fn rank_from(&mut self, first: Inst, floor: u64) {
        let mut count = 1;
        let mut beyond = self.next(first);
        let gap = loop {
            let Some(inst) = beyond else { break RANK_SPACING };
            let gap = (self.nodes[inst].rank - floor) / (count + 1);
            if gap > count {
                break gap;
            }
            count += 1;
            beyond = self.next(inst);
        };
        let mut inst = first;
        for place in 1..=count {
            self.nodes[inst].rank = floor + gap * place;
            inst = self.next(inst).unwrap_or(inst);
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    #[test]
    fn order_survives_many_insertions_at_one_place() {
        let (block, mut layout) = (Block(0), Layout::default());
        layout.insert(Inst(0), Position { block, before: None });
        layout.insert(Inst(1), Position { block, before: None });
        for number in 2..2000 {
            let before = Inst(if number % 3 == 0 { 1 } else { number - 1 });
            layout.insert(Inst(number), Position { block, before: Some(before) });
        }
        let insts: Vec<_> = layout.insts(block).collect();
        assert_eq!(insts.len(), 2000);
        assert!(insts.is_sorted_by(|&a, &b| layout.comes_before(a, b)));
    }
}
