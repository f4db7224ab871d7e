//! What the checker remembers about a function from one step to the next.

use alloc::vec::Vec;
use core::cell::{OnceCell, RefCell};

use cranelift_entity::SecondaryMap;

use super::cell::PhysicalCells;
use super::search::{Index, Mark};
use crate::analysis::dominators::Dominators;
use crate::analysis::loops::Loops;
use crate::isa::Opcode;
use crate::mir::{Block, Function, Reg, Role};

pub const EXEC_REGISTERS: [Reg; 3] = [Reg::EXEC, Reg::EXEC_LO, Reg::EXEC_HI];

/// One function's, for one trace. Each part is found when it is first needed, which may be in the middle of a pass.
/// The first group rests on what no step changes: the blocks, the calls, and which blocks write `$exec`.
#[derive(Default)]
pub struct Flow {
    dominators: OnceCell<Dominators>,
    loops: OnceCell<Loops>,
    /// By header.
    divergent_loops: OnceCell<SecondaryMap<Block, bool>>,
    predecessors: OnceCell<SecondaryMap<Block, Vec<Block>>>,
    has_opaque_code: OnceCell<bool>,
    has_register_indexing: OnceCell<bool>,

    pub(super) physical_cells: RefCell<PhysicalCells>,
    pub(super) index: RefCell<Option<Index>>,
}

impl Flow {
    pub(super) fn dominators(&self, function: &Function) -> &Dominators {
        self.dominators.get_or_init(|| Dominators::of(function))
    }

    pub(super) fn predecessors(&self, function: &Function, block: Block) -> &[Block] {
        &self.predecessors.get_or_init(|| function.predecessors())[block]
    }

    /// The header of the outermost loop around `from` and not around `to`, if lanes can leave that loop at different
    /// times. They can only if something in the loop may write `$exec`.
    pub(super) fn divergent_loop_left(&self, function: &Function, from: Block, to: Block) -> Option<Block> {
        if from == to {
            return None;
        }
        let loops = self.loops.get_or_init(|| Loops::of(function));
        let left = loops.around(from).take_while(|&header| !loops.contains(header, to)).last()?;
        let divergent = self.divergent_loops.get_or_init(|| {
            let writes = EXEC_REGISTERS.into_iter().flat_map(|exec| function.mentions(exec, Role::Def));
            let unknown = function.insts().filter(|inst| inst.opcode == Opcode::UNKNOWN);
            let writers = writes.map(|slot| function.owner(slot)).chain(unknown);
            let mut divergent = SecondaryMap::new();
            for block in writers.filter_map(|inst| function.layout().block(inst.id)) {
                loops.around(block).for_each(|header| divergent[header] = true);
            }
            divergent
        });
        divergent[left].then_some(left)
    }

    pub(super) fn has_opaque_code(&self, function: &Function) -> bool {
        *self.has_opaque_code.get_or_init(|| function.insts().any(|inst| Mark::Opaque.fits(inst)))
    }

    /// After `S_SET_GPR_IDX_ON`, a vector instruction adds an index to the numbers of its registers.
    pub(super) fn has_register_indexing(&self, function: &Function) -> bool {
        let switches_on = |slot| function.owner(slot).opcode.stem() == "S_SET_GPR_IDX_ON";
        *self.has_register_indexing.get_or_init(|| function.mentions(Reg::M0, Role::Def).any(switches_on))
    }
}
