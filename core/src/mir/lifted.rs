//! What a function that was lifted from assembly remembers of it, so that it can be shown as assembly again.
//!
//! The lifter names each virtual register after its allocated one, and puts the rest in a comment after each line.
//! A line without a comment is the lifter's own, such as a PHI.

use alloc::format;
use alloc::string::String;

use super::{Block, Function, Instruction, Origin, RegName, RegOperand, Text};

/// Stands for the opcode of a line that is not understood.
pub const UNKNOWN: &str = "ASSEMBLY";

const SEPARATOR: &str = " ; ";

/// An encoding that only finished code has, so that the opcode does not tell it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    /// The two operations of `v_dual_mov_b32 v0, 0 :: v_dual_add_f32 v1, v2, v3`.
    DualFirst,
    DualSecond,
    /// The e32 form of a 16-bit operation, which from gfx11 reaches only the first 128 registers.
    Short,
}

const MARKS: [(Encoding, &str); 3] =
    [(Encoding::DualFirst, "first"), (Encoding::DualSecond, "second"), (Encoding::Short, "e32")];

/// `source` is the place in the program, and `kept` the text of a line that is not understood.
pub fn comment(source: &str, encoding: Option<Encoding>, kept: Option<&str>) -> String {
    let mark = encoding.map_or("", |encoding| MARKS[encoding as usize].1);
    ["", mark, source, kept.unwrap_or_default()].join(SEPARATOR)
}

pub fn label_comment(label: &str) -> String {
    [SEPARATOR, label].concat()
}

impl Function {
    fn comment_after(&self, text: Text) -> Option<&str> {
        self.is_lifted.then(|| self.texts.rest_of_line(text))?.strip_prefix(SEPARATOR)
    }

    fn comment_field(&self, inst: Instruction, index: usize) -> Option<&str> {
        let &Origin::Source(text) = inst.origin() else { return None };
        self.comment_after(text)?.splitn(3, SEPARATOR).nth(index)
    }

    pub fn written_encoding(&self, inst: Instruction) -> Option<Encoding> {
        let written = self.comment_field(inst, 0)?;
        MARKS.iter().find(|(_, mark)| *mark == written).map(|&(encoding, _)| encoding)
    }

    /// Such as `taps.cl:4:12`.
    pub fn assembly_source(&self, inst: Instruction) -> Option<&str> {
        self.comment_field(inst, 1)
    }

    /// The user's text, for a line that is not understood.
    pub fn kept_assembly(&self, inst: Instruction) -> Option<&str> {
        self.comment_field(inst, 2).filter(|text| !text.is_empty())
    }

    /// Whether it is only there to make SSA form of the assembly.
    pub fn is_made_by_lifter(&self, inst: Instruction) -> bool {
        match inst.origin() {
            Origin::Source(text) => self.is_lifted && self.comment_after(*text).is_none(),
            Origin::Rewritten(sources) => self.is_lifted && sources.is_empty(),
        }
    }

    /// Whether it is from finished assembly, and not from the readable notation.
    pub fn is_finished(&self, inst: Instruction) -> bool {
        self.is_lifted && inst.regs().any(|operand| self.allocated_name(operand).is_some())
    }

    /// The lifter numbers its blocks in order.
    pub fn block_named(&self, name: Text) -> Option<Block> {
        let number = self.texts[name].strip_prefix("%bb.")?.parse().ok().filter(|_| self.is_lifted)?;
        self.blocks.keys().nth(number)
    }

    pub fn assembly_label(&self, block: Block) -> Option<&str> {
        self.comment_after(self.blocks[block].label)
    }

    /// `v6`, `s[4:7]` or `v2.h`, for a register that stands for allocated ones.
    pub fn allocated_name(&self, operand: RegOperand) -> Option<String> {
        let (file, rest) = match &self.registers[operand.reg].name {
            _ if !self.is_lifted => return None,
            RegName::Named(name) => name.split_once('_')?.0.split_at_checked(1)?,
            RegName::Physical(name) => name.split_once("gpr")?,
            RegName::Numbered(_) => return None,
        };
        let (number, extent) = rest.split_at(rest.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(rest.len()));
        let bit = operand.sub.map_or(0, |sub| sub.bit_offset());
        let first = u32::from(number.parse::<u16>().ok().filter(|_| "vsa".contains(file))?) + bit / 32;
        Some(match self.bits(operand).unwrap_or(32) {
            16 => format!("{file}{first}.{}", if extent == "h" || bit % 32 == 16 { 'h' } else { 'l' }),
            ..=32 => format!("{file}{first}"),
            bits => format!("{file}[{first}:{}]", first + bits / 32 - 1),
        })
    }
}
