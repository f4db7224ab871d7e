//! The stable codes of the SDWA peephole, and which condition has which.

use super::{Condition, Match, Need};
use crate::analysis::liveness::Liveness;
use crate::passes::interface::codes;

codes! {
    /// What a step did.
    pub enum StepKind {
        ShrinkCarry = "sdwa-shrink-carry",
        ShrinkSelect = "sdwa-shrink-select",
        MoveScalar = "sdwa-move-scalar",
        PreserveAbandoned = "sdwa-preserve-abandoned",
        Preserve = "sdwa-preserve",
        Destination = "sdwa-destination",
        Source = "sdwa-source",
    }
}

codes! {
    /// Why a rewrite did not happen.
    pub enum Reason {
        Unsupported = "sdwa-unsupported",
        NotConstant = "sdwa-not-constant",
        Unused = "sdwa-unused",
        ShiftAmount = "sdwa-shift-amount",
        UnalignedField = "sdwa-unaligned-field",
        MaskValue = "sdwa-mask-value",
        NotVirtual = "sdwa-not-virtual",
        OrPlainOperand = "sdwa-or-plain-operand",
        OrOverlap = "sdwa-or-overlap",
        OrNotPadded = "sdwa-or-not-padded",
        ValueDefinitions = "sdwa-value-definitions",
        ValueShared = "sdwa-value-shared",
        PatternIsTarget = "sdwa-pattern-is-target",
        NoForm = "sdwa-no-form",
        NotInGeneration = "sdwa-not-in-generation",
        SymbolicSource = "sdwa-symbolic-source",
        Omod = "sdwa-omod",
        CompareResult = "sdwa-compare-result",
        CompareClamp = "sdwa-compare-clamp",
        Mac = "sdwa-mac",
        NotShrunk = "sdwa-not-shrunk",
        UnknownSelection = "sdwa-unknown-selection",
        SelectionsConflict = "sdwa-selections-conflict",
        ShrinkSeveralUses = "sdwa-shrink-several-uses",
        ShrinkOpcode = "sdwa-shrink-opcode",
        ShrinkNoEncoding = "sdwa-shrink-no-encoding",
        ShrinkSrc1 = "sdwa-shrink-src1",
        ShrinkModifier = "sdwa-shrink-modifier",
        ShrinkVccUndecided = "sdwa-shrink-vcc-undecided",
        ShrinkVccLive = "sdwa-shrink-vcc-live",
        ShrinkCarryUses = "sdwa-shrink-carry-uses",
        ShrinkCarryUser = "sdwa-shrink-carry-user",
        ShrinkCarryChain = "sdwa-shrink-carry-chain",
        ShrinkVccOverwritten = "sdwa-shrink-vcc-overwritten",
        ShrinkMaskUndefined = "sdwa-shrink-mask-undefined",
        Fp8Source = "sdwa-fp8-source",
        SignedSelect = "sdwa-signed-select",
        Accumulator = "sdwa-accumulator",
        TiedOperand = "sdwa-tied-operand",
        MacResult = "sdwa-mac-result",
        BlockFinished = "sdwa-block-finished",
    }
}

impl Condition {
    /// For when it does not hold.
    pub fn reason(self) -> Reason {
        match self {
            Self::HasSdwa => Reason::Unsupported,
            Self::Pattern(condition) => condition.reason(),
            Self::Target(_, need) => need.reason(),
        }
    }
}

impl Match {
    fn reason(self) -> Reason {
        match self {
            Self::Constant(_) => Reason::NotConstant,
            Self::Used(_) => Reason::Unused,
            Self::Amount { .. } => Reason::ShiftAmount,
            Self::Field { .. } => Reason::UnalignedField,
            Self::Mask(_) => Reason::MaskValue,
            Self::Virtual(_) => Reason::NotVirtual,
            Self::SdwaResult(_) => Reason::OrPlainOperand,
            Self::Disjoint(..) => Reason::OrOverlap,
            Self::Padded(_) => Reason::OrNotPadded,
            Self::SoleDefinition(_) => Reason::ValueDefinitions,
            Self::SoleUser(..) => Reason::ValueShared,
            Self::NotTarget(_) => Reason::PatternIsTarget,
        }
    }
}

impl Need {
    fn reason(self) -> Reason {
        match self {
            Self::SdwaForm => Reason::NoForm,
            Self::InGeneration(_) => Reason::NotInGeneration,
            Self::PlainSource(_) => Reason::SymbolicSource,
            Self::NoOmod => Reason::Omod,
            Self::CompareIntoVcc => Reason::CompareResult,
            Self::CompareWithoutClamp => Reason::CompareClamp,
            Self::NoAccumulator => Reason::Mac,
            Self::Short => Reason::NotShrunk,
            Self::KnownSelection(_) => Reason::UnknownSelection,
            Self::Combines { .. } => Reason::SelectionsConflict,
            Self::SingleUse(_) => Reason::ShrinkSeveralUses,
            Self::Shrinkable => Reason::ShrinkOpcode,
            Self::ShortEncoding => Reason::ShrinkNoEncoding,
            Self::VectorSrc1(_) => Reason::ShrinkSrc1,
            Self::Unmodified(_) => Reason::ShrinkModifier,
            Self::VccDead(Liveness::Undecided(_)) => Reason::ShrinkVccUndecided,
            Self::VccDead(_) => Reason::ShrinkVccLive,
            Self::CarryUsedOnce(_) => Reason::ShrinkCarryUses,
            Self::CarryUser(_) => Reason::ShrinkCarryUser,
            Self::CarryOutUnused(_) => Reason::ShrinkCarryChain,
            Self::VccKept(_) => Reason::ShrinkVccOverwritten,
            Self::MaskDefined(_) => Reason::ShrinkMaskUndefined,
            Self::TakesSelection => Reason::Fp8Source,
            Self::UnsignedForSelect => Reason::SignedSelect,
            Self::NotIntoAccumulator => Reason::Accumulator,
            Self::TiedLowHalf { .. } => Reason::TiedOperand,
            Self::PartialResult => Reason::MacResult,
            Self::InTime => Reason::BlockFinished,
        }
    }
}
