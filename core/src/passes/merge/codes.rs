//! The stable codes of load/store merging, and which condition has which.

use super::{Barrier, Condition, Member};
use crate::mir::Operand;
use crate::passes::interface::codes;

codes! {
    /// What a step did.
    pub enum StepKind {
        NarrowClass = "narrow-class",
        PromoteOffset = "promote-offset",
        MergeDs = "merge-ds",
        MergeScalar = "merge-scalar",
        MergeScalarBuffer = "merge-scalar-buffer",
        MergeBuffer = "merge-buffer",
        MergeTypedBuffer = "merge-typed-buffer",
        MergeImage = "merge-image",
        MergeGlobal = "merge-global",
        MergeFlat = "merge-flat",
    }
}

codes! {
    /// Why a rewrite did not happen.
    pub enum Reason {
        FeatureOff = "feature-off",
        NoFamily = "no-family",
        Swizzled = "swizzled",
        PackedFormat = "packed-format",
        DifferentBlocks = "different-blocks",
        DifferentRegions = "different-regions",
        DifferentFamilies = "different-families",
        DifferentBases = "different-bases",
        NotNeighbours = "not-neighbours",
        NotRetried = "not-retried",
        DifferentVarieties = "different-varieties",
        AlreadyPaired = "already-paired",
        NarrowerIsLower = "narrower-is-lower",
        EqualOffsets = "equal-offsets",
        MisalignedOffset = "misaligned-offset",
        TooFarApart = "too-far-apart",
        CachePolicy = "cache-policy",
        ScaleOffset = "scale-offset",
        FormatsDiffer = "formats-differ",
        TypedMisaligned = "typed-misaligned",
        ImageStatus = "image-status",
        ImageOperandsDiffer = "image-operands-differ",
        ImageNoChannels = "image-no-channels",
        ImageChannelsOverlap = "image-channels-overlap",
        ImageChannelsInterleave = "image-channels-interleave",
        RegisterConflict = "register-conflict",
        MayAlias = "may-alias",
        DataNotInVgprs = "data-not-in-vgprs",
        OffsetLeftRescaled = "offset-left-rescaled",
        PhysicalBase = "physical-base",
        FrameIndexBase = "frame-index-base",
        NoMemoryOperand = "no-memory-operand",
        Volatile = "volatile",
        Atomic = "atomic",
        TooWide = "too-wide",
        NoWidth3 = "no-width-3",
        NoSuchWidth = "no-such-width",
        CrossesZero = "crosses-zero",
        Gap = "gap",
        Overlap = "overlap",
        NoConstant = "no-constant",
        IndexMayWrap = "index-may-wrap",
        UnderAligned = "under-aligned",
        DistanceUnknown = "distance-unknown",
    }
}

impl Condition {
    /// For when it does not hold.
    pub fn reason(self) -> Reason {
        match self {
            Self::FeatureOn => Reason::FeatureOff,
            Self::InFamily { .. } => Reason::NoFamily,
            Self::Unswizzled { .. } => Reason::Swizzled,
            Self::UniformFormat { .. } => Reason::PackedFormat,
            Self::VirtualBase { fixed: None | Some((_, Operand::Reg(_))), .. } => Reason::PhysicalBase,
            Self::VirtualBase { .. } => Reason::FrameIndexBase,
            Self::Movable { barrier: Some(Barrier::NoMemoryOperand), .. } => Reason::NoMemoryOperand,
            Self::Movable { barrier: Some(Barrier::Volatile), .. } => Reason::Volatile,
            Self::Movable { barrier: Some(Barrier::Atomic), .. } => Reason::Atomic,
            Self::Movable { .. } | Self::SameRegion { .. } => Reason::DifferentRegions,
            Self::SameBlock => Reason::DifferentBlocks,
            Self::SameFamily => Reason::DifferentFamilies,
            Self::SameBase { .. } => Reason::DifferentBases,
            Self::Neighbours { .. } => Reason::NotNeighbours,
            Self::Retried => Reason::NotRetried,
            Self::SameVariety => Reason::DifferentVarieties,
            Self::Unpaired { .. } => Reason::AlreadyPaired,
            Self::WidthExists { family, widths: [a, b] } if a + b > family.widest() => Reason::TooWide,
            Self::WidthExists { widths: [a, b], .. } if a + b == 3 => Reason::NoWidth3,
            Self::WidthExists { .. } => Reason::NoSuchWidth,
            Self::WiderIsLower { .. } => Reason::NarrowerIsLower,
            Self::OffsetsDiffer { .. } => Reason::EqualOffsets,
            Self::WholeElements { .. } => Reason::MisalignedOffset,
            Self::Adjacent { lower, upper } => not_adjacent(lower, upper),
            Self::WithinReach { .. } => Reason::TooFarApart,
            Self::SameCachePolicy { .. } => Reason::CachePolicy,
            Self::Unscaled => Reason::ScaleOffset,
            Self::FormatsAgree { .. } => Reason::FormatsDiffer,
            Self::TypedAlignment { .. } => Reason::TypedMisaligned,
            Self::NoStatusWord => Reason::ImageStatus,
            Self::SameImageOperand { .. } => Reason::ImageOperandsDiffer,
            Self::SomeChannel => Reason::ImageNoChannels,
            Self::ChannelsInOrder { masks: [a, b] } if a & b != 0 => Reason::ImageChannelsOverlap,
            Self::ChannelsInOrder { .. } => Reason::ImageChannelsInterleave,
            Self::RegistersFree { .. } => Reason::RegisterConflict,
            Self::NoAlias { .. } => Reason::MayAlias,
            Self::VectorData { .. } => Reason::DataNotInVgprs,
            Self::OffsetIntact { .. } => Reason::OffsetLeftRescaled,
            Self::AddsConstant => Reason::NoConstant,
            Self::Widest(shortfall) => shortfall.cause.reason(),
        }
    }
}

/// LLVM sorts a negative offset last, so `upper` may come first in memory.
fn not_adjacent(lower: Member, upper: Member) -> Reason {
    let [lower, upper] = [lower, upper].map(Member::signed_span);
    if upper.end == lower.start {
        Reason::CrossesZero
    } else if lower.end < upper.start || upper.end < lower.start {
        Reason::Gap
    } else {
        Reason::Overlap
    }
}
