//! What must hold for a pattern to be absorbed, with the values that were asked about.

use crate::analysis::liveness::Liveness;
use crate::isa::{Name, Opcode, Selection};
use crate::mir::{Inst, Operand, Reg, RegOperand};
use crate::passes;

#[derive(Clone, Copy, Debug)]
pub enum Condition {
    /// The processor has the encoding.
    HasSdwa,
    Pattern(Match),
    Target(Inst, Need),
}

/// Conditions on the pattern itself.
#[derive(Clone, Copy, Debug)]
pub enum Match {
    /// The amount, offset, width or mask is an immediate, or is moved from one.
    Constant(Operand),
    /// The shift leaves exactly the top byte or half, or moves the value there.
    Amount {
        amount: i64,
        bits: i64,
    },
    Field {
        offset: i64,
        width: i64,
    },
    Mask(i64),
    /// The value and the result are virtual registers.
    Virtual(Operand),
    /// An operand of the OR has one definition, which is an SDWA instruction.
    SdwaResult(Operand),
    Disjoint(Selection, Selection),
    /// The value to be preserved has zeros outside its field.
    Padded(RegOperand),
    /// Something reads what is extracted.
    Used(Reg),
    SoleDefinition(Reg),
    /// No instruction but the pattern reads the value; or else this one does.
    SoleUser(Reg, Option<Inst>),
    /// The pattern is not itself the target of this other one.
    NotTarget(Option<Inst>),
}

/// Conditions on a target.
#[derive(Clone, Copy, Debug)]
pub enum Need {
    SdwaForm,
    /// The processor's generation has this e32 opcode.
    InGeneration(Opcode),
    /// The source is a register or an immediate.
    PlainSource(Operand),
    NoOmod,
    CompareIntoVcc,
    CompareWithoutClamp,
    NoAccumulator,
    /// A carry or a select's mask is in `$vcc`, as in the e32 form.
    Short,
    /// The operand's number stands for a selection.
    KnownSelection(Name),
    Combines {
        operand: Name,
        existing: Selection,
        added: Selection,
    },

    // For shrinking to e32.
    /// The pattern's result has one use; it has this many.
    SingleUse(usize),
    Shrinkable,
    ShortEncoding,
    VectorSrc1(Operand),
    /// This modifier, or the clamp, is 0.
    Unmodified(Name),
    VccDead(Liveness),
    /// The carry has one use; it has this many.
    CarryUsedOnce(usize),
    /// The carry's user has a carry input that nothing else reads, and a carry output.
    CarryUser(Inst),
    CarryOutUnused(Inst),
    /// Nothing writes `$vcc` before the carry is used; or else this does.
    VccKept(Option<Inst>),
    MaskDefined(RegOperand),

    // For applying the pattern.
    /// It is not an FP8 or BF8 conversion.
    TakesSelection,
    UnsignedForSelect,
    NotIntoAccumulator,
    /// The tied operand gives only its low half, and the pattern selects that.
    TiedLowHalf {
        written: Selection,
        selected: Selection,
    },
    /// It is not a MAC, whose result is always whole.
    PartialResult,
    /// The fold was possible while the pass was at the pattern's block.
    InTime,
}

impl Need {
    pub(super) fn of(self, target: Inst) -> Condition {
        Condition::Target(target, self)
    }
}

impl From<Match> for passes::Condition {
    fn from(condition: Match) -> Self {
        Condition::Pattern(condition).into()
    }
}
