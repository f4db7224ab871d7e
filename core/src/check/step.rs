//! One step as a checker sees it.

use alloc::vec::Vec;
use core::cell::{OnceCell, RefCell};

use cranelift_entity::{EntityRef, SecondaryMap};

use super::value::Code;
use crate::analysis::alias::Aliases;
use crate::analysis::dominators::Dominators;
use crate::analysis::loops::Loops;
use crate::mir::{Block, Function, Inst, Operand, Reg, RegFlags};
use crate::trace::{Edit, Trace};

/// Facts about a function's blocks and registers. No step changes them, so they are found once.
#[derive(Default)]
pub struct Flow {
    dominators: OnceCell<Dominators>,
    loops: OnceCell<Loops>,
    predecessors: OnceCell<SecondaryMap<Block, Vec<Block>>>,
    /// How many registers have been looked at, and the physical ones among them.
    physical: RefCell<(usize, Vec<Reg>)>,
}

impl Flow {
    pub fn dominators(&self, function: &Function) -> &Dominators {
        self.dominators.get_or_init(|| Dominators::of(function))
    }

    pub fn loops(&self, function: &Function) -> &Loops {
        self.loops.get_or_init(|| Loops::of(function))
    }

    pub fn predecessors(&self, function: &Function, block: Block) -> &[Block] {
        &self.predecessors.get_or_init(|| function.predecessors())[block]
    }

    /// The physical registers that have been named so far. A pass may name more, and none is ever forgotten.
    pub fn physical(&self, function: &Function) -> Vec<Reg> {
        let (registers, (seen, physical)) = (&function.registers, &mut *self.physical.borrow_mut());
        physical.extend((*seen..registers.count()).map(Reg::new).filter(|&reg| registers.is_physical(reg)));
        *seen = registers.count();
        physical.clone()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Before,
    After,
}

/// The function is one object that is moved between the two sides, at the cost of the step's edits.
/// An instruction keeps its contents on the side where it has no place.
pub struct Step<'a, 'ir> {
    /// There before and not after.
    pub removed: Vec<Inst>,
    /// There after and not before.
    pub added: Vec<Inst>,
    /// There on both sides, with an operand that differs by more than a kill or dead flag, or at another place.
    pub altered: Vec<Inst>,
    pub aliases: &'a Aliases<'ir>,
    pub flow: &'a Flow,
    function: &'a mut Function,
    trace: &'a mut Trace,
    index: usize,
}

impl<'a, 'ir> Step<'a, 'ir> {
    /// `index` counts from 0, and must be one of the trace's steps.
    pub fn new(
        function: &'a mut Function,
        trace: &'a mut Trace,
        index: usize,
        aliases: &'a Aliases<'ir>,
        flow: &'a Flow,
    ) -> Self {
        let (mut removed, mut added, mut altered) = (Vec::new(), Vec::new(), Vec::new());
        for edit in trace.edits(index) {
            match *edit {
                Edit::Insert { inst, .. } if take(&mut removed, inst) => altered.push(inst),
                Edit::Insert { inst, .. } => added.push(inst),
                Edit::Remove { inst, .. } if !take(&mut added, inst) => removed.push(inst),
                Edit::SetOperand { slot, old, new } if !means_the_same(old, new) => {
                    altered.push(function.owner(slot).id);
                }
                _ => {}
            }
        }
        trace.seek(function, index);
        altered.sort_unstable();
        altered.dedup();
        altered.retain(|inst| function.layout().contains(*inst) && !removed.contains(inst));
        Self { removed, added, altered, aliases, flow, function, trace, index }
    }

    pub fn before(&mut self) -> &Function {
        self.trace.seek(self.function, self.index);
        self.function
    }

    pub fn after(&mut self) -> &Function {
        self.trace.seek(self.function, self.index + 1);
        self.function
    }

    pub(super) fn code(&mut self, side: Side) -> Code<'_> {
        Code { flow: self.flow, function: if side == Side::Before { self.before() } else { self.after() } }
    }

    /// On whichever side was last asked for; at first, before the step.
    pub fn function(&self) -> &Function {
        self.function
    }

    pub fn touched(&self) -> impl Iterator<Item = Inst> {
        self.removed.iter().chain(&self.added).chain(&self.altered).copied()
    }
}

fn take(list: &mut Vec<Inst>, inst: Inst) -> bool {
    list.iter().position(|&each| each == inst).map(|index| list.remove(index)).is_some()
}

fn means_the_same(old: Operand, new: Operand) -> bool {
    let hints = RegFlags::KILLED | RegFlags::DEAD;
    match (old, new) {
        (Operand::Reg(old), Operand::Reg(new)) => old.without(hints) == new.without(hints),
        (Operand::Imm(old), Operand::Imm(new)) => old == new,
        _ => false,
    }
}
