//! What the pass records about its steps and its refusals.

use alloc::vec::Vec;

use super::causes::Shortfall;
use super::ds::DsOffsets;
use super::member::{Family, Member, Pair};
use super::region::Barrier;
use crate::analysis::alias::Overlap;
use crate::isa::{BufferFormat, Name, RegClass, SubRegister};
use crate::mir::{Inst, Operand, Reg};
use crate::rewrite::Subjects;

#[derive(Clone, Debug)]
pub enum Rewrite {
    Merged(Merged),
    Narrowed(Narrowed),
    Promoted(Promoted),
}

impl Subjects for Rewrite {
    fn subjects(&self) -> Vec<Inst> {
        match self {
            Self::Merged(merged) => merged.pair.insts().into(),
            Self::Narrowed(_) | Self::Promoted(_) => Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Merged {
    pub pair: Pair,
    pub shape: Shape,
    pub result: Inst,
}

/// How the merged access reaches both pieces.
#[derive(Clone, Copy, Debug)]
pub enum Shape {
    /// It starts where the lower did.
    Contiguous,
    Typed(BufferFormat),
    Image {
        dmask: u32,
    },
    Ds(DsOffsets),
}

/// A class that was narrowed for a merge which then did not happen.
#[derive(Clone, Copy, Debug)]
pub struct Narrowed {
    pub pair: Pair,
    pub reg: Reg,
    pub from: RegClass,
    pub to: RegClass,
}

#[derive(Clone, Debug)]
pub struct Promoted {
    /// The low and the high half.
    pub base: [(Reg, Option<SubRegister>); 2],
    pub anchor: Inst,
    /// The anchor's.
    pub constant: i64,
    /// The new register that holds `base + constant`.
    pub address: Reg,
    /// All that use it, with their own constants.
    pub accesses: Vec<(Inst, i64)>,
}

/// What must hold for a pair to merge. An `Option` holds what is in the way, if anything is.
#[derive(Clone, Copy, Debug)]
pub enum Condition {
    FeatureOn,

    InFamily {
        access: Inst,
    },
    Unswizzled {
        access: Inst,
    },
    UniformFormat {
        access: Inst,
        number: i64,
    },
    VirtualBase {
        access: Inst,
        fixed: Option<(Name, Operand)>,
    },
    /// The access does not itself end a region.
    Movable {
        access: Inst,
        barrier: Option<Barrier>,
    },

    SameBlock,
    SameRegion {
        barrier: Option<(Inst, Barrier)>,
    },
    SameFamily,
    SameBase {
        difference: Option<(Name, [Operand; 2])>,
    },
    Neighbours {
        between: Option<Inst>,
    },
    /// Nothing stands in the way now, but something did when LLVM last came by.
    Retried,

    SameVariety,
    Unpaired {
        paired: Option<Inst>,
    },
    WidthExists {
        family: Family,
        widths: [u32; 2],
    },
    WiderIsLower {
        lower: Member,
        upper: Member,
    },
    OffsetsDiffer {
        lower: Member,
        upper: Member,
    },
    WholeElements {
        lower: Member,
        upper: Member,
    },
    Adjacent {
        lower: Member,
        upper: Member,
    },
    WithinReach {
        lower: Member,
        upper: Member,
    },

    SameCachePolicy {
        policies: [i64; 2],
    },
    Unscaled,
    FormatsAgree {
        formats: [BufferFormat; 2],
    },
    TypedAlignment {
        lower: Member,
        alignment: u32,
    },

    NoStatusWord,
    SameImageOperand {
        name: Name,
        values: [i64; 2],
    },
    SomeChannel,
    ChannelsInOrder {
        masks: [u32; 2],
    },

    RegistersFree {
        conflict: Option<(Inst, Reg)>,
    },
    NoAlias {
        blocker: Inst,
        overlap: Overlap,
        /// Whether the instructions themselves show that the two share bytes.
        is_certain: bool,
        /// Whether the pair would merge with the alias analyses of a full compile. Only the survey finds that out.
        full_compile_allows: bool,
    },

    VectorData {
        access: Inst,
        data: Reg,
    },
    OffsetIntact {
        rescaled: Member,
    },

    /// For promotion: the address is some base plus a constant.
    AddsConstant,
    /// No fewer accesses could do the same. Only the survey and "why not?" ask this.
    Widest(Shortfall),
}

impl Condition {
    /// Whether it compares two offsets, which means nothing unless they count from one base.
    pub fn compares_offsets(self) -> bool {
        use Condition::{Adjacent, OffsetsDiffer, WiderIsLower, WithinReach};
        matches!(self, OffsetsDiffer { .. } | Adjacent { .. } | WiderIsLower { .. } | WithinReach { .. })
    }
}
