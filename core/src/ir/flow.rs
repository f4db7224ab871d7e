//! Questions about the paths through a function's blocks.

use super::{BlockId, Call, Function, Kind, ValueId};
use alloc::{vec, vec::Vec};
use hashbrown::HashSet;

/// After this many blocks, LLVM stops looking for a way back and assumes that there is one.
const MAX_LOOP_SEARCH: usize = 32;
/// How far ahead in a block LLVM accepts an instruction as sure to run.
const MAX_LOOKAHEAD: usize = 15;

/// The edge from one block to another, or all edges that leave it.
pub(super) type Exit = (BlockId, Option<BlockId>);

impl Function<'_> {
    /// Whether a value may be computed more than once in a call.
    pub fn may_repeat(&self, id: ValueId) -> bool {
        let Some(block) = self.block_of(id).filter(|block| *block != BlockId::ENTRY) else { return false };
        let (mut pending, mut seen) = (self.successors(block).to_vec(), Vec::new());
        while let Some(next) = pending.pop() {
            if !seen.contains(&next) {
                seen.push(next);
                if next == block || seen.len() == MAX_LOOP_SEARCH {
                    return true;
                }
                pending.extend(self.successors(next));
            }
        }
        false
    }

    /// Whether every path to the instruction `at` takes `branch` to `target`.
    pub fn is_only_way(&self, branch: ValueId, target: BlockId, at: ValueId) -> bool {
        self.block_of(branch).zip(self.block_of(at)).is_some_and(|(from, to)| self.must_pass((from, Some(target)), to))
    }

    /// Whether an instruction has run when `at` does, or is about to.
    pub fn runs_with(&self, instruction: ValueId, at: ValueId) -> bool {
        match self.block_of(instruction).zip(self.block_of(at)) {
            Some((from, to)) if from == to => {
                let may_stop = |id| matches!(self.value(ValueId(id)).kind, Kind::Call(Call { intrinsic: None, .. }));
                instruction != at && instruction.0 < at.0 + MAX_LOOKAHEAD && !(at.0..instruction.0).any(may_stop)
            }
            Some((from, to)) => self.must_pass((from, None), to),
            None => false,
        }
    }

    fn must_pass(&self, exit: Exit, goal: BlockId) -> bool {
        *self.forced_exits.borrow_mut().entry((exit, goal)).or_insert_with(|| {
            let (mut pending, mut seen) = (vec![BlockId::ENTRY], HashSet::<_>::from([BlockId::ENTRY]));
            while let Some(block) = pending.pop() {
                if block == goal {
                    return false;
                }
                let is_open = |next: &BlockId| block != exit.0 || exit.1.is_some_and(|closed| closed != *next);
                pending.extend(self.successors(block).iter().filter(|next| is_open(next) && seen.insert(**next)));
            }
            true
        })
    }
}
