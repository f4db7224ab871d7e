//! Spreads stretches of straight code over blocks: in sequence, under a condition and in a loop.

use super::builder::{Block, Builder};
use super::processor::Generation;

type Stretch = fn(&mut Builder);

impl Builder {
    /// Fills the function with one stretch or several, and ends it.
    pub fn body(&mut self, stretch: Stretch) {
        stretch(self);
        for _ in 0..self.random.mostly(0, 35, &[1, 1, 2]) {
            match self.random.below(3) {
                0 => self.sequence(stretch),
                1 => self.conditional(stretch),
                _ => self.repeated(stretch),
            }
        }
        let end = if self.is_r600() { "RETURN" } else { "S_ENDPGM 0" };
        self.emit_bare(end.to_owned());
    }

    /// Goes on in a new block.
    pub fn next_block(&mut self) {
        let next = self.add_block();
        let keeps_vcc = self.vcc_is_defined && self.random.percent(50);
        self.jump(next);
        self.blocks[next].has_vcc_live_in = keeps_vcc;
        self.vcc_is_defined = keeps_vcc;
    }

    fn sequence(&mut self, stretch: Stretch) {
        self.next_block();
        stretch(self);
    }

    fn conditional(&mut self, stretch: Stretch) {
        let class = if self.is_r600() { "r600_reg32" } else { "vgpr_32" };
        let (before, skipping) = (self.value(class), self.current);
        let (inner, join) = (self.add_block(), self.add_block());
        self.branch(join);
        self.jump(inner);
        let dominating = self.offered.len();
        stretch(self);
        let (after, last) = (self.value(class), self.current);
        self.offered.truncate(dominating);
        self.jump(join);
        if self.random.percent(50) {
            return;
        }
        let merged = self.register(class);
        let inputs = format!("{before}, %bb.{skipping}, {after}, %bb.{last}");
        self.emit_bare(format!("{} = PHI {inputs}", merged.definition()));
        self.offered.push(merged);
    }

    fn repeated(&mut self, stretch: Stretch) {
        let (inner, exit) = (self.add_block(), self.add_block());
        self.jump(inner);
        stretch(self);
        self.branch(inner);
        self.jump(exit);
    }

    fn add_block(&mut self) -> usize {
        self.blocks.push(Block::default());
        self.blocks.len() - 1
    }

    fn branch(&mut self, target: usize) {
        let line = if self.is_r600() {
            let (kind, condition) = (self.random.pick(&["i32", "f32"]), self.value("r600_reg32"));
            format!("BRANCH_COND_{kind} %bb.{target}, {condition}")
        } else {
            format!("S_CBRANCH_SCC1 %bb.{target}, implicit undef $scc")
        };
        self.emit_bare(line);
        self.blocks[self.current].successors.push(target);
    }

    fn jump(&mut self, target: usize) {
        let opcode = if self.is_r600() { "BRANCH" } else { "S_BRANCH" };
        self.emit_bare(format!("{opcode} %bb.{target}"));
        self.blocks[self.current].successors.push(target);
        self.current = target;
        self.vcc_is_defined = false;
    }

    fn is_r600(&self) -> bool {
        self.generation() == Generation::R600
    }
}
