//! Which blocks lie on every path to another, by the iteration of Cooper, Harvey and Kennedy.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use cranelift_entity::SecondaryMap;

use crate::mir::{Block, Function};

pub struct Dominators {
    /// Each block's subtree, in a preorder of the dominator tree. Empty for a block that cannot be reached.
    subtrees: SecondaryMap<Block, Range<usize>>,
}

impl Dominators {
    pub fn of(function: &Function) -> Self {
        let order = reverse_postorder(function);
        let parents = immediate_dominators(function, &order);
        let mut sizes = vec![1; order.len()];
        (1..order.len()).rev().for_each(|child| sizes[parents[child]] += sizes[child]);

        let mut subtrees = SecondaryMap::with_default(0..0);
        let mut next_free = vec![0; order.len()];
        for (index, &block) in order.iter().enumerate() {
            let start = next_free[parents[index]];
            next_free[parents[index]] += sizes[index];
            next_free[index] = start + 1;
            subtrees[block] = start..start + sizes[index];
        }
        Self { subtrees }
    }

    pub fn is_reachable(&self, block: Block) -> bool {
        !self.subtrees[block].is_empty()
    }

    /// For a `block` that can be reached. Each dominates itself.
    pub fn dominates(&self, dominator: Block, block: Block) -> bool {
        self.subtrees[dominator].contains(&self.subtrees[block].start)
    }
}

pub fn reverse_postorder(function: &Function) -> Vec<Block> {
    let mut order = Vec::new();
    let mut is_seen = SecondaryMap::<Block, bool>::new();
    let mut stack: Vec<_> = function.blocks.keys().take(1).map(|entry| (entry, 0)).collect();
    while let Some((block, visited)) = stack.pop() {
        is_seen[block] = true;
        match function.blocks[block].successors.get(visited) {
            Some(&next) if is_seen[next] => stack.push((block, visited + 1)),
            Some(&next) => stack.extend([(block, visited + 1), (next, 0)]),
            None => order.push(block),
        }
    }
    order.reverse();
    order
}

/// By places in `order`. The entry is its own.
fn immediate_dominators(function: &Function, order: &[Block]) -> Vec<usize> {
    let mut predecessors = SecondaryMap::<Block, Vec<usize>>::new();
    for (index, &block) in order.iter().enumerate() {
        function.blocks[block].successors.iter().for_each(|&next| predecessors[next].push(index));
    }
    // The earliest predecessor comes before its block, so this starts as a spanning tree.
    let mut parents: Vec<_> = order.iter().map(|&block| predecessors[block].first().copied().unwrap_or(0)).collect();
    let mut is_changed = true;
    while core::mem::take(&mut is_changed) {
        for (index, &block) in order.iter().enumerate().skip(1) {
            let common = |a, &b| common_ancestor(&parents, a, b);
            let parent = predecessors[block].iter().fold(parents[index], common);
            is_changed |= core::mem::replace(&mut parents[index], parent) != parent;
        }
    }
    parents.iter_mut().take(1).for_each(|entry| *entry = 0);
    parents
}

fn common_ancestor(parents: &[usize], mut a: usize, mut b: usize) -> usize {
    while a != b {
        (a, b) = (a.min(b), parents[a.max(b)]);
    }
    a
}
