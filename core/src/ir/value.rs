//! What is kept of an argument, a global, a constant or an instruction.

use super::{Promises, Width};
use alloc::vec::Vec;

/// A value of one function. Equal constants have the same identifier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ValueId(pub(super) usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct BlockId(pub(super) usize);

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Value {
    pub shape: Shape,
    pub kind: Kind,
    pub flags: Flags,
    pub promises: Promises,
}

/// As much of a value's type as matters once addresses are in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    Integer(Width),
    /// A vector of integers.
    Vector {
        width: Width,
        lanes: u32,
    },
    Pointer {
        address_space: u32,
    },
    #[default]
    Other,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    /// An integer, or a vector with that integer in every lane.
    Integer(u64),
    Vector(Vec<ValueId>),
    Null,
    Undef,
    Poison,
    Argument,
    Global,
    GlobalAlias(ValueId),
    Alloca,
    ElementPointer(ElementPointer),
    Cast(Cast, ValueId),
    Binary(Operator, [ValueId; 2]),
    Compare(Predicate, [ValueId; 2]),
    Select {
        condition: ValueId,
        arms: [ValueId; 2],
    },
    Phi(Vec<Incoming>),
    Freeze(ValueId),
    Load {
        address: ValueId,
    },
    /// A store or an atomic update.
    Write {
        data: Vec<ValueId>,
    },
    Call(Call),
    ExtractField(ValueId),
    ExtractLane {
        vector: ValueId,
        lane: ValueId,
    },
    InsertLane {
        vector: ValueId,
        element: ValueId,
        lane: ValueId,
    },
    Shuffle {
        vectors: [ValueId; 2],
        mask: ValueId,
    },
    /// A conditional branch, whose first target is taken if the condition holds.
    Branch {
        condition: ValueId,
        targets: [BlockId; 2],
    },
    Return,
    #[default]
    Opaque,
}

/// A `getelementptr`, with its types turned into bytes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ElementPointer {
    pub base: ValueId,
    /// The sum that the constant indices give.
    pub offset: u64,
    pub variable_indices: Vec<ScaledIndex>,
    pub all_indices_zero: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ScaledIndex {
    pub index: ValueId,
    pub width: Width,
    pub stride: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Incoming {
    pub value: ValueId,
    pub from: BlockId,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Call {
    pub intrinsic: Option<Intrinsic>,
    pub arguments: Vec<(ValueId, Promises)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Flags {
    pub no_unsigned_wrap: bool,
    /// Also `nusw`, which `inbounds` implies.
    pub no_signed_wrap: bool,
    pub in_bounds: bool,
    pub exact: bool,
    pub disjoint: bool,
    pub non_negative: bool,
    pub volatile: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Cast {
    ZeroExtend,
    SignExtend,
    Truncate,
    /// `bitcast` or `addrspacecast`.
    Reinterpret,
    IntegerToPointer,
    /// `ptrtoaddr`, whose result gives no right to access memory.
    Address,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide(Signedness),
    Remainder(Signedness),
    ShiftLeft,
    ShiftRight(Signedness),
    And,
    Or,
    Xor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Signedness {
    Signed,
    Unsigned,
}

/// An integer comparison, as the outcomes for which it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Predicate {
    pub signedness: Signedness,
    pub less: bool,
    pub equal: bool,
    pub greater: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Intrinsic {
    Minimum(Signedness),
    Maximum(Signedness),
    Absolute,
    CountOnes,
    CountLeadingZeros,
    CountTrailingZeros,
    ReverseBits,
    ReverseBytes,
    FunnelShiftLeft,
    FunnelShiftRight,
    SaturatingSubtract,
    /// `memcpy` and its like, whose fourth argument says whether they are volatile.
    FillMemory,
    /// The `invariant.group` intrinsics, which return their argument.
    SamePointer,
    BufferResource,
    PointerMask,
    WorkItemId,
}

impl Shape {
    /// The width of an integer, or of each lane.
    pub fn width(self) -> Option<Width> {
        match self {
            Self::Integer(width) | Self::Vector { width, .. } => Some(width),
            _ => None,
        }
    }

    pub fn address_space(self) -> Option<u32> {
        match self {
            Self::Pointer { address_space } => Some(address_space),
            _ => None,
        }
    }
}

impl Value {
    pub(super) fn new(shape: Shape, kind: Kind) -> Self {
        Self { shape, kind, ..Self::default() }
    }
}

impl Call {
    pub fn argument(&self, position: usize) -> Option<ValueId> {
        Some(self.arguments.get(position)?.0)
    }

    /// Whether the result points into the same object as the first argument.
    pub fn forwards_pointer(&self) -> bool {
        matches!(self.intrinsic, Some(Intrinsic::SamePointer | Intrinsic::BufferResource | Intrinsic::PointerMask))
    }
}

impl Flags {
    pub fn never_wraps(self) -> bool {
        self.no_unsigned_wrap || self.no_signed_wrap
    }
}

impl Predicate {
    pub fn negated(self) -> Self {
        Self { less: !self.less, equal: !self.equal, greater: !self.greater, ..self }
    }

    pub fn swapped(self) -> Self {
        Self { less: self.greater, greater: self.less, ..self }
    }
}
