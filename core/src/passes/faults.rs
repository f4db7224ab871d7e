//! LLVM 22's faults, by name. Their words are in `explain::faults`.

/// A fault that gives wrong code. It names a step that the checker did not prove, and may tell how to repair it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quirk {
    // si-load-store-opt
    RescaledOffset,
    GdsBecomesLds,
    ImageDimIgnored,
    ImageD16Unpacked,
    ImageStatusDropped,
    TypedCachePolicyLost,
    TypedFormatWidened,
    TypedCountIgnored,
    PartialRegisterIgnored,
    TwoAddressRange,
    BufferModeIgnored,
    OverlapDenied,
    OffsetWrapsAround,
    FlatOffsetOutOfRange,
    EarlyClobberFromEarlier,
    PromotionAcrossExec,
    PromotionMovesLdsAddress,
    PromotionTrustsShape,
    PromotionLeavesLoop,
    ScaleOffsetIgnored,
    SizeFromMemoryOperand,
    PromiseSpreads,
    TypedAlignmentMissed,
    // si-peephole-sdwa
    Ashr16Widened,
    SextOnFloat,
    SelectionRepeated,
    SignsMerged,
    ExtractWidth32,
    OpSelIgnored,
    ConstantFromLastDefinition,
    SsaAssumed,
    ScalarLeavesLoop,
    Src1Overwritten,
    DestinationRepeated,
    DestinationLosesFill,
    PreserveLosesSext,
    PreserveCrossesRegister,
    AccumulatorModifiersLost,
    ClassClobbersVcc,
    SdwaWithoutEncoding,
    ShrinkClobbersVcc,

    // R600
    NegationInsideAbs,
    DoubleNegation,
    NegativeZeroLost,
    PairZeroUncounted,
    FleetingSourceMoved,
}

/// A way in which LLVM gives no usable result: it crashes, hangs, reads freed memory or writes invalid MIR.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    // si-load-store-opt
    EmptyImageMask,
    PromotionWithoutAddress,
    UndefinedDsAddress,
    PhysicalDsData,
    UnknownAccessSize,
    // si-peephole-sdwa
    OrWithoutField,
    ShiftWithoutField,
    CompareWithoutResult,
    AccumulatorDropped,
    UseOutsideSources,
    PreservedValueFreed,
    TiedTwice,
    PhysicalPreserved,
    MovedFromRegister,
    ConstantBusExceeded,
    UndefLost,
    CarryUsedElsewhere,
    CarryNotCarryIn,

    // R600
    AddressWithoutLiteralSlot,
    UnusedLdsRead,
    MaskWithoutWriteBit,
    ImmediateOfWrongKind,
    SubRegisterDropped,
    UndefinedMoveSource,
}
