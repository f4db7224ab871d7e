//! What the R600 passes record: the facts of each step, and the conditions that they ask about.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::{Constant, Place, Ports, Producer, Reading, Resources};
use crate::isa::{Opcode, RegClass};
use crate::mir::{Inst, Operand, Reg, RegOperand};
use crate::rewrite::Subjects;

#[derive(Clone, Debug)]
pub enum Rewrite {
    Fold(Box<Fold>),
    /// A register that a fold brought into a lane of DOT_4 gets that lane's class.
    NarrowToLane {
        user: Inst,
        place: Place,
        reg: Reg,
        class: RegClass,
    },
    /// The same for a value that cannot have that class.
    CopyIntoLane {
        user: Inst,
        place: Place,
        value: RegOperand,
        copy: Reg,
        class: RegClass,
    },
    /// A copy of `original` with its clamp bit set takes the place of `pseudo`.
    FoldClamp {
        pseudo: Inst,
        original: Inst,
        is_original_removed: bool,
    },
    Unfold(Box<Unfold>),
    Expand {
        pseudo: Inst,
        expansion: Expansion,
    },
}

impl Subjects for Rewrite {
    /// The pseudo, and then its user.
    fn subjects(&self) -> Vec<Inst> {
        match *self {
            Self::Fold(ref fold) => alloc::vec![fold.pseudo, fold.user],
            Self::FoldClamp { pseudo, original, .. } => alloc::vec![pseudo, original],
            Self::Expand { pseudo, .. } => alloc::vec![pseudo],
            Self::NarrowToLane { user, .. } | Self::CopyIntoLane { user, .. } => alloc::vec![user],
            Self::Unfold(_) => Vec::new(),
        }
    }
}

/// One pseudo goes into one source.
#[derive(Clone, Copy, Debug)]
pub struct Fold {
    pub user: Inst,
    pub place: Place,
    pub pseudo: Inst,
    pub producer: Producer,
    pub before: Snapshot,
    pub after: Snapshot,
    /// How many operands still read the pseudo. Without any, it is gone.
    pub uses_left: usize,
    /// Whether the user had flags such as `nnan`, which LLVM drops as it folds.
    pub drops_flags: bool,
}

/// One source gets its pseudos back.
#[derive(Clone, Debug)]
pub struct Unfold {
    pub user: Inst,
    pub place: Place,
    /// In the order in which they compute the source.
    pub pseudos: Vec<Inst>,
    pub before: Snapshot,
    pub after: Snapshot,
}

/// A source and its instruction's resources at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Snapshot {
    pub reading: Reading,
    pub resources: Resources,
}

/// What the custom inserter makes of an instruction.
#[derive(Clone, Copy, Debug)]
pub enum Expansion {
    /// A MOV that reads its source in this way.
    Move(Snapshot),
    ClampingMove(RegOperand),
    /// `definition` no longer writes its result, if it has a bit for that.
    Mask {
        definition: Inst,
        has_write_bit: bool,
    },
    Jump {
        target: Operand,
    },
    ConditionalJump {
        target: Operand,
        condition: Operand,
        is_float: bool,
    },
    Store {
        ends_program: bool,
    },
    LastExport {
        kind: i64,
        instruction: i64,
        ends_program: bool,
    },
    WithoutResult(Opcode),
}

/// A field that not every source has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Neg,
    Abs,
    Sel,
    Literal,
}

#[derive(Clone, Copy, Debug)]
pub enum Condition {
    /// One of the six producers defines the source, or would but for a COPY.
    Produced {
        user: Inst,
        place: Place,
        value: Operand,
    },
    /// The user is an ALU instruction, DOT_4 or REG_SEQUENCE.
    TakesFolds {
        user: Inst,
        pseudo: Inst,
    },
    /// The user reads the pseudo itself, and not this copy of it.
    Direct {
        user: Inst,
        pseudo: Inst,
        copy: Option<Inst>,
    },
    /// The pseudo stands before the user in its block.
    SameBlock {
        user: Inst,
        pseudo: Inst,
    },
    /// What the pseudo reads still has its value at the user.
    InputUnchanged {
        user: Inst,
        pseudo: Inst,
        input: RegOperand,
        writer: Option<Inst>,
    },
    HasField {
        user: Inst,
        place: Place,
        producer: Producer,
        field: Field,
    },
    /// A port reads the constant's pair already, or one is free.
    PortAvailable {
        user: Inst,
        place: Place,
        constant: Constant,
        ports: Ports,
    },
    LiteralSlotFree {
        user: Inst,
        place: Place,
        producer: Producer,
        occupant: Option<Operand>,
    },
    /// CLAMP_R600 reads the result of an ALU instruction in its own block.
    Clampable {
        pseudo: Inst,
        input: Operand,
    },
    /// No export of the same kind follows in the block.
    LastExport {
        kind: i64,
        later: Option<Inst>,
    },
    /// Nothing reads an LDS atomic's result.
    ResultUnused {
        atomic: Inst,
        reader: Option<Inst>,
    },
    /// LLVM knows the atomic's form without a result.
    HasFormWithoutResult {
        atomic: Inst,
    },
}
