//! Which lanes take each edge between blocks, and what a PHI makes of that.

use alloc::vec::Vec;

use super::launch::Launch;
use super::machine::{Machine, Words};
use super::word::{Unknown, Word};
use crate::analysis::loops::Loops;
use crate::isa::{Bank, Flags};
use crate::mir::{Block, Function, Instruction, Operand, Text};

#[derive(Clone, Copy)]
pub struct Edge {
    from: Block,
    lanes: u64,
    /// How many branches with an unknown condition are still open.
    doubts: u32,
}

/// The number in `%bb.3` or in `bb.3.loop:`.
fn number(function: &Function, text: Text) -> Option<&str> {
    function.texts[text].split_once("bb.")?.1.split(|letter: char| !letter.is_ascii_digit()).next()
}

fn names(function: &Function, operand: Operand, block: Block) -> bool {
    matches!(operand, Operand::Block(text) if number(function, text) == number(function, function.blocks[block].label))
}

impl<'a> Machine<'a> {
    pub fn enter(&mut self, block: Block) {
        let edges = &self.edges[block];
        let (mut lanes, mut is_rejoined) = (0, false);
        for edge in edges {
            is_rejoined |= lanes & edge.lanes != 0;
            lanes |= edge.lanes;
        }
        if !edges.is_empty() {
            let doubts = edges.iter().map(|edge| edge.doubts).max().unwrap_or(0);
            (self.lanes, self.doubts) = (lanes, doubts.saturating_sub(is_rejoined.into()));
        }
    }

    pub fn leave(&mut self, launch: &mut Launch<'a>, block: Block, loops: &Loops) {
        let function = self.function;
        let last = core::iter::successors(function.layout().last(block), |&inst| function.layout().previous(inst));
        let terminators =
            last.map(|inst| function.inst(inst)).take_while(|inst| inst.is(Flags::TERMINATOR | Flags::DEBUG));
        let branch = terminators.filter(|inst| inst.operands().iter().any(|it| matches!(it, Operand::Block(_)))).last();
        let successors = &function.blocks[block].successors;
        let taken = branch.filter(|_| successors.len() > 1).map(|branch| (branch, self.jumping_lanes(launch, branch)));
        let innermost = loops.around(block).next();
        for &next in successors {
            let mut edge = Edge { from: block, lanes: self.lanes, doubts: self.doubts };
            // The loop runs once, so whoever is in it leaves.
            let is_exit = |to| innermost.is_some_and(|header| !loops.contains(header, to));
            match &taken {
                _ if is_exit(next) => {}
                Some((branch, Ok(jumping))) => {
                    let is_target = branch.operands().iter().any(|&operand| names(function, operand, next));
                    edge.lanes &= if is_target { jumping.at(0) } else { !jumping.at(0) };
                    self.branch_basis = self.branch_basis | jumping.basis;
                }
                Some((_, Err(unknown))) => (edge.doubts, self.last_doubt) = (edge.doubts + 1, *unknown),
                None => {}
            }
            self.edges[next].push(edge);
        }
    }

    /// The mask of the lanes that go to the block which a branch names.
    fn jumping_lanes(&mut self, launch: &mut Launch<'a>, branch: Instruction<'a>) -> Word {
        let stem = branch.opcode.stem();
        let condition = branch.regs().find(|operand| !operand.is_def()).ok_or(Unknown::Operation(branch.id))?;
        let condition = self.number(launch, branch, condition.into())?;
        let all_if = |holds: bool| if holds { u64::MAX } else { 0 };
        Ok(match stem {
            "SI_IF" | "SI_ELSE" => condition.map(|staying| !staying),
            "S_CBRANCH_EXECZ" if self.function.is_lifted => condition.map(|on| !on),
            "S_CBRANCH_EXECNZ" if self.function.is_lifted => condition,
            "S_CBRANCH_SCC1" | "S_CBRANCH_VCCNZ" => condition.map(|bits| all_if(bits != 0)),
            "S_CBRANCH_SCC0" | "S_CBRANCH_VCCZ" => condition.map(|bits| all_if(bits == 0)),
            _ => return Err(Unknown::Operation(branch.id)),
        })
    }

    pub fn phi(&mut self, launch: &mut Launch<'a>, phi: Instruction<'a>, block: Block) -> Words {
        let function = self.function;
        let is_scalar = phi.result().is_some_and(|result| function.registers.bank(result.reg) == Some(Bank::Scalar));
        let mut arrivals: Vec<(u64, Words)> = Vec::new();
        for edge in self.edges[block].clone() {
            let pair = phi.inputs().as_chunks().0.iter().find(|[_, from]| names(function, *from, edge.from));
            arrivals.extend(pair.map(|&[value, _]| (edge.lanes, self.read(launch, phi, value))));
        }
        let is_loop = arrivals.len() < phi.inputs().len() / 2;
        let width = arrivals.iter().map(|(_, words)| words.len()).max().unwrap_or(1);
        let words = (0..width).map(|index| {
            let defined = arrivals.iter().filter_map(|(lanes, words)| Some((*lanes, words.get(index)?)));
            let mut word = self.chosen(defined.filter(|(_, word)| !matches!(word, Err(Unknown::Undefined))), is_scalar);
            word.iter_mut().for_each(|value| value.basis.is_from_loop |= is_loop);
            word
        });
        words.collect()
    }

    /// A scalar register has the value of the edge that the wave took last.
    fn chosen<'w>(&self, arrivals: impl Iterator<Item = (u64, &'w Word)>, is_scalar: bool) -> Word {
        let (mut chosen, mut seen) = (Err(Unknown::Undefined), 0);
        for (lanes, word) in arrivals {
            if seen == 0 {
                chosen = word.clone();
            } else if lanes != 0 {
                let (old, new) = (chosen?, word.clone()?);
                if new.with(&old, |a, b| (a != b).into()).ballot(lanes & seen).at(0) != 0 {
                    return Err(self.last_doubt);
                }
                chosen = Ok(if is_scalar { new } else { new.in_lanes(lanes, &old) });
            }
            seen |= lanes;
        }
        chosen
    }
}
