//! What one result of an instruction is made of, in terms that all encodings and both architectures share.

use alloc::vec::Vec;

use super::bits::Field;
use super::graph::{NodeId, Reader};
use super::operation::Operation;
use crate::isa::{Flags, Name};
use crate::mir::{Instruction, Operand};

/// A source is selected, loses its sign, is negated, and is cut to the bits that count, in that order.
#[derive(Clone, Copy, PartialEq)]
pub struct Source {
    pub node: NodeId,
    pub selected: Field,
    pub sign_bit: usize,
    pub abs: bool,
    pub neg: bool,
    pub used: Field,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Output {
    /// A dword of the explicit operand with this index.
    Value(usize, u32),
    /// A dword of a carry or of a comparison's lane mask.
    Mask(u32),
    /// What it does besides writing registers.
    Effect,
}

pub struct Formula {
    pub operation: Operation,
    pub output: Output,
    pub sources: Vec<Source>,
    /// The dwords of the lane mask that it reads.
    pub mask: Vec<NodeId>,
    pub clamps: bool,
    /// 1, 2 and 3 scale a float by 2, 4 and 1/2.
    pub omod: i64,
    /// Fields that are not interpreted. With any, the result cannot be computed.
    pub settings: Vec<i64>,
    /// Tells apart instructions that may see different active lanes or rounding modes.
    pub epoch: i64,
    /// Registers such as `$mode`, on which the result hangs only in ways that no counterexample uses.
    pub context: Vec<NodeId>,
    /// Whether a 16-bit result leaves the high half of its register as it finds it, which is undefined.
    pub keeps_high_half: bool,
    /// Where the result goes, and what is around it.
    pub placement: Option<(Field, NodeId)>,
}

impl Source {
    pub fn plain(node: NodeId) -> Self {
        Self { node, selected: Field::WHOLE, sign_bit: 31, abs: false, neg: false, used: Field::WHOLE }
    }
}

impl Formula {
    pub fn new(operation: Operation, output: Output, sources: Vec<Source>) -> Self {
        Self {
            operation,
            output,
            sources,
            mask: Vec::new(),
            clamps: false,
            omod: 0,
            settings: Vec::new(),
            epoch: 0,
            context: Vec::new(),
            keeps_high_half: false,
            placement: None,
        }
    }

    pub fn copy(source: Source) -> Self {
        Self::new(Operation::MOVE, Output::Value(0, 0), alloc::vec![source])
    }

    /// Some function of these operands.
    pub fn opaque(reader: &mut Reader, identity: &'static str, output: Output, operands: &[Operand]) -> Self {
        let read = operands.iter().filter(|operand| !operand.reg().is_some_and(|reg| reg.is_def()));
        let mut sources = Vec::new();
        read.for_each(|&operand| sources.extend(reader.read_all(operand).map(Source::plain)));
        Self::new(Operation::opaque(identity), output, sources)
    }

    /// For a dword of the result of a COPY or a REG_SEQUENCE.
    pub fn of_copy(reader: &mut Reader, inst: Instruction, dword: u32) -> Option<Self> {
        let (operand, dword) = match inst.inputs() {
            &[operand, ..] if inst.opcode.stem() == "COPY" => (operand, dword),
            elements => elements.chunks(2).find_map(|element| match *element {
                [operand, Operand::SubRegIndex(part)] if part.bits() >= 32 => {
                    let dword = dword.checked_sub(part.bit_offset() / 32)?;
                    (dword < part.bits() / 32).then_some((operand, dword))
                }
                _ => None,
            })?,
        };
        Some(Self::copy(Source::plain(reader.read_all(operand).nth(dword as usize)?)))
    }

    /// Records a field, unless it has its usual value of 0.
    pub fn set(&mut self, name: Name, lane: u8, value: i64) {
        if value != 0 {
            self.settings.extend([name as i64, lane.into(), value]);
        }
    }

    pub fn differs_only_in_sources(&self, other: &Self) -> bool {
        let Self {
            operation,
            output,
            sources,
            mask,
            clamps,
            omod,
            settings,
            epoch,
            context,
            keeps_high_half,
            placement,
        } = other;
        (&self.operation, &self.output, self.sources.len(), &self.mask) == (operation, output, sources.len(), mask)
            && (&self.clamps, &self.omod, &self.settings, &self.epoch) == (clamps, omod, settings, epoch)
            && (&self.context, &self.keeps_high_half, &self.placement) == (context, keeps_high_half, placement)
    }

    pub fn nodes(&self) -> Vec<NodeId> {
        let mut nodes: Vec<_> = self.sources.iter().map(|source| source.node).collect();
        nodes.extend_from_slice(&self.mask);
        nodes.extend(self.placement.map(|(_, rest)| rest));
        nodes
    }
}

/// Whether it does more than write its registers. PRED_X only prepares the jump that follows it.
pub fn has_effect(inst: Instruction) -> bool {
    let is_set = |name| inst.imm(name).is_some_and(|value| value != 0);
    inst.is(Flags::LOAD | Flags::STORE | Flags::SIDE_EFFECTS | Flags::CALL | Flags::TERMINATOR)
        && inst.opcode.stem() != "PRED_X"
        || is_set(Name::UpdateExecMask)
        || is_set(Name::UpdatePred)
}
