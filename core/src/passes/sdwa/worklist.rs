//! Which of a block's patterns must be looked at again after a change.
//!
//! The pass makes no new patterns and moves none, so each is known by its place among the block's candidates.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use cranelift_entity::EntityRef;
use hashbrown::HashMap;

use super::{pattern, shrink};
use crate::analysis::liveness;
use crate::mir::{Block, Function, Inst, RegFlags, Role};

/// With more uses than this, a value cannot have a pattern as its only user.
const MOST_USES_BY_ONE_PATTERN: usize = 4;

#[derive(Default)]
pub struct Worklist {
    places: HashMap<Inst, u32>,
    for_shrinking: BTreeSet<(u32, Inst)>,
    for_offering: BTreeSet<(u32, Inst)>,
    /// For each instruction that was not shrunk, the patterns that asked for it.
    unshrunk: HashMap<Inst, Vec<Inst>>,
}

/// The instructions of a block that have a pattern's opcode, from the top.
pub fn candidates(function: &Function, block: Block) -> Vec<Inst> {
    let insts = liveness::counted(function, function.layout().insts(block));
    insts.filter(|inst| pattern::is_candidate(inst.opcode)).map(|inst| inst.id).collect()
}

impl Worklist {
    pub fn new(function: &Function, block: Block) -> Self {
        let mut worklist = Self::default();
        for (place, inst) in (0..).zip(candidates(function, block)) {
            worklist.places.insert(inst, place);
            worklist.wake(inst);
        }
        worklist
    }

    /// The next pattern below `previous` whose target may need shrinking.
    pub fn next_for_shrinking(&mut self, previous: Option<Inst>) -> Option<Inst> {
        let first = previous.and_then(|inst| self.places.get(&inst)).map_or(0, |place| place + 1);
        let &(place, inst) = self.for_shrinking.range((first, Inst::new(0))..).next()?;
        self.for_shrinking.remove(&(place, inst));
        Some(inst)
    }

    pub fn next_for_offering(&mut self) -> Option<Inst> {
        self.for_offering.pop_first().map(|(_, inst)| inst)
    }

    pub fn note_unshrunk(&mut self, target: Inst, pattern: Inst) {
        self.unshrunk.entry(target).or_default().push(pattern);
    }

    /// Call this before a change at `inst`: what is known of `$vcc` nearby may change with it.
    pub fn wake_neighbours(&mut self, function: &Function, inst: Inst) {
        if self.unshrunk.is_empty() {
            return;
        }
        let above = liveness::counted(function, function.layout().preceding(inst)).take(shrink::WIDEST_WINDOW + 1);
        let below = liveness::counted(function, function.layout().following(inst)).take(shrink::WIDEST_WINDOW + 1);
        for neighbour in above.chain(below) {
            self.unshrunk.remove(&neighbour.id).into_iter().flatten().for_each(|pattern| self.wake(pattern));
        }
    }

    /// Call this after `inst` has come or gone: the patterns that share a value with it may fare differently.
    pub fn wake_relatives(&mut self, function: &Function, inst: Inst) {
        self.wake(inst);
        for operand in function.inst(inst).regs() {
            let reg = operand.reg;
            let is_virtual = function.registers.is_virtual(reg);
            let concerns_users = if operand.is_def() {
                is_virtual || !operand.is(RegFlags::IMPLICIT) && function.mention_count(reg, Role::Def) == 1
            } else {
                function.use_count(reg) <= MOST_USES_BY_ONE_PATTERN
            };
            if concerns_users {
                function.uses(reg).for_each(|slot| self.wake(function.owner(slot).id));
            }
            if is_virtual && !operand.is_def() {
                function.mentions(reg, Role::Def).for_each(|slot| self.wake(function.owner(slot).id));
            }
        }
    }

    pub fn wake(&mut self, inst: Inst) {
        if let Some(&place) = self.places.get(&inst) {
            self.for_shrinking.insert((place, inst));
            self.for_offering.insert((place, inst));
        }
    }
}
