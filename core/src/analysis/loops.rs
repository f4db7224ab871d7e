//! The nesting of loops. A loop is known by its header: the target of a back edge in a depth-first search.

use alloc::vec;
use alloc::vec::Vec;
use core::iter::successors;
use core::ops::Range;

use cranelift_entity::SecondaryMap;

use crate::mir::{Block, Function};

pub struct Loops {
    /// The header of the innermost loop around each block; for a header, of the next loop out.
    enclosing: SecondaryMap<Block, Option<Block>>,
    is_header: SecondaryMap<Block, bool>,
}

impl Loops {
    pub fn of(function: &Function) -> Self {
        let predecessors = function.predecessors();
        let (preorder, subtrees) = search(function);
        let mut loops = Self { enclosing: SecondaryMap::new(), is_header: SecondaryMap::new() };
        // Inner headers come later in the search, so their loops are complete when an outer one takes them in.
        for &header in preorder.iter().rev() {
            let is_below =
                |block: &Block| !subtrees[*block].is_empty() && subtrees[header].contains(&subtrees[*block].start);
            let mut pending: Vec<_> = predecessors[header].iter().copied().filter(is_below).collect();
            loops.is_header[header] = !pending.is_empty();
            while let Some(block) = pending.pop() {
                let outermost = successors(Some(block), |&inner| loops.enclosing[inner]).last().unwrap_or(block);
                if outermost != header {
                    loops.enclosing[outermost] = Some(header);
                    pending.extend(predecessors[outermost].iter().copied().filter(is_below));
                }
            }
        }
        loops
    }

    /// The headers of the loops that hold `block`, the innermost first.
    pub fn around(&self, block: Block) -> impl Iterator<Item = Block> {
        successors(Some(block), |&inner| self.enclosing[inner]).filter(|&each| self.is_header[each])
    }

    pub fn contains(&self, header: Block, block: Block) -> bool {
        self.around(block).any(|each| each == header)
    }
}

/// The reachable blocks in preorder, and for each the places in that order of its subtree.
fn search(function: &Function) -> (Vec<Block>, SecondaryMap<Block, Range<usize>>) {
    let mut preorder = Vec::new();
    let mut subtrees = SecondaryMap::with_default(0..0);
    let mut stack = function.blocks.keys().next().map_or(Vec::new(), |entry| vec![(entry, 0)]);
    while let Some((block, visited)) = stack.pop() {
        if visited == 0 {
            subtrees[block].start = preorder.len();
            preorder.push(block);
        }
        subtrees[block].end = preorder.len();
        if let Some(&next) = function.blocks[block].successors.get(visited) {
            stack.push((block, visited + 1));
            if subtrees[next].is_empty() {
                stack.push((next, 0));
            }
        }
    }
    (preorder, subtrees)
}
