//! The stable codes of the R600 passes, and which condition has which.

use super::{Condition, Field};
use crate::passes::interface::codes;

codes! {
    /// What a step did.
    pub enum StepKind {
        NarrowToLane = "narrow-to-lane",
        CopyIntoLane = "copy-into-lane",
        FoldClamp = "fold-clamp",
        FoldNeg = "fold-neg",
        FoldAbs = "fold-abs",
        FoldConstant = "fold-constant",
        FoldAddress = "fold-address",
        FoldLiteral = "fold-literal",
        FoldInline = "fold-inline",
        Unfold = "unfold",
        ExpandMove = "expand-move",
        ExpandClamp = "expand-clamp",
        MaskWrite = "mask-write",
        ExpandBranch = "expand-branch",
        ExpandConditionalBranch = "expand-conditional-branch",
        FinishStore = "finish-store",
        FinishExport = "finish-export",
        DropLdsResult = "drop-lds-result",
    }
}

codes! {
    /// Why a rewrite did not happen.
    pub enum Reason {
        NotAProducer = "not-a-producer",
        UserTakesNoFolds = "user-takes-no-folds",
        BehindCopy = "behind-copy",
        ProducerInOtherBlock = "producer-in-other-block",
        InputOverwritten = "input-overwritten",
        ConstantPortsFull = "constant-ports-full",
        LiteralSlotTaken = "literal-slot-taken",
        NothingToClamp = "nothing-to-clamp",
        NotLastExport = "not-last-export",
        LdsResultUsed = "lds-result-used",
        LdsResultRequired = "lds-result-required",
        NoNegBit = "no-neg-bit",
        NoAbsBit = "no-abs-bit",
        NoConstantSelect = "no-constant-select",
        NoLiteralSlot = "no-literal-slot",
    }
}

impl Condition {
    /// For when it does not hold.
    pub fn reason(self) -> Reason {
        match self {
            Self::Produced { .. } => Reason::NotAProducer,
            Self::TakesFolds { .. } => Reason::UserTakesNoFolds,
            Self::Direct { .. } => Reason::BehindCopy,
            Self::SameBlock { .. } => Reason::ProducerInOtherBlock,
            Self::InputUnchanged { .. } => Reason::InputOverwritten,
            Self::HasField { field: Field::Neg, .. } => Reason::NoNegBit,
            Self::HasField { field: Field::Abs, .. } => Reason::NoAbsBit,
            Self::HasField { field: Field::Sel, .. } => Reason::NoConstantSelect,
            Self::HasField { field: Field::Literal, .. } => Reason::NoLiteralSlot,
            Self::PortAvailable { .. } => Reason::ConstantPortsFull,
            Self::LiteralSlotFree { .. } => Reason::LiteralSlotTaken,
            Self::Clampable { .. } => Reason::NothingToClamp,
            Self::LastExport { .. } => Reason::NotLastExport,
            Self::ResultUnused { .. } => Reason::LdsResultUsed,
            Self::HasFormWithoutResult { .. } => Reason::LdsResultRequired,
        }
    }
}
