//! Brings instructions into the processor's cache ahead of their use.
//!
//! A pass that jumps about in a long block, and whoever then reads its work in order, waits for memory at each
//! instruction, at its operands and at their registers. In a tight loop over a batch, those waits overlap.

use core::hint::black_box;

use super::{Function, Inst, Role};

/// A function with fewer instructions is in the cache already.
const LARGE: usize = 4096;

impl Function {
    /// Enough to keep the memory busy, and few enough to stay in the cache.
    pub const PREFETCH_BATCH: usize = 64;

    /// Each loop reads what the one before has found the address of.
    pub fn prefetch(&self, insts: impl Iterator<Item = Inst> + Clone) {
        if self.inst_count() < LARGE {
            return;
        }
        let insts = insts.map(|inst| self.inst(inst));
        for inst in insts.clone() {
            black_box((inst.changes, self.layout().order(inst.id)));
        }
        for inst in insts.clone() {
            black_box((inst.operands().first().copied(), inst.operands().last().copied()));
            black_box((inst.memory().first().copied(), inst.untouched_text().and_then(|text| text.bytes().last())));
        }
        for operand in insts.flat_map(|inst| inst.regs()) {
            black_box((self.registers[operand.reg].class, self.registers.is_virtual(operand.reg)));
            black_box(self.mention_count(operand.reg, Role::Def));
        }
    }
}
