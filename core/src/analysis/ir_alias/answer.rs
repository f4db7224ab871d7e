//! Answers to alias questions, each with its reason.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Disjoint(Rule),
    MayAlias(Doubt),
}

/// Why two locations cannot overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    EmptyAccess,
    UndefinedPointer,
    NullPointer,
    DistinctObjects(Object, Object),
    /// The other pointer comes from an argument.
    HiddenFromArguments(Object),
    /// The other pointer comes from memory, a call or an integer.
    NeverEscapes(Object),
    ObjectTooSmall {
        object: u64,
        access: u64,
    },
    /// To overlap, an `inbounds` address would have to start before its object.
    BeforeObject,
    ConstantDistance {
        bytes: u64,
    },
    /// The distance is `offset` plus a multiple of `period`.
    Interleaved {
        offset: u64,
        period: u64,
    },
    /// The distance is a constant plus indices that cannot be negative.
    NeverCloser {
        bytes: u64,
    },
    IndexRange,
    /// The indices differ, which makes a distance of at least `bytes`.
    UnequalIndices {
        bytes: u64,
    },
    /// Some rule holds for each value that a phi or a select can take.
    EveryChoice,
    Scopes,
    Types,
    AddressSpaces(u32, u32),
    /// The host made the flat pointer, and cannot point to LDS or to private memory.
    HostPointer,
}

/// Memory that is known not to be part of any other object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Object {
    Global,
    Alloca,
    NoaliasArgument,
    ByValueArgument,
    NoaliasResult,
}

/// Why two locations could not be told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    NotUnderstood,
    SameAddress,
    Overlap,
    UnknownObjects,
    /// The other pointer comes from memory, a call or an integer.
    Escapes(Object),
    /// As [`Self::Escapes`], but only because LLVM stops following the object's uses.
    TooManyUses(Object),
    VariableDistance,
    TooComplex,
}

impl Answer {
    pub(crate) fn is_disjoint(self) -> bool {
        matches!(self, Self::Disjoint(_))
    }

    /// Whether the locations are known to overlap or known not to, so that no further rule is tried.
    pub(super) fn is_certain(self) -> bool {
        matches!(self, Self::Disjoint(_) | Self::MayAlias(Doubt::SameAddress | Doubt::Overlap))
    }

    /// The answer for a pointer that is one of two, given the answer for each.
    pub(super) fn either(self, other: Self) -> Self {
        match (self, other) {
            _ if self == other || !self.is_certain() => self,
            _ if !other.is_certain() => other,
            (Self::Disjoint(_), Self::Disjoint(_)) => Self::Disjoint(Rule::EveryChoice),
            (Self::MayAlias(_), Self::MayAlias(_)) => Self::MayAlias(Doubt::Overlap),
            _ => Self::MayAlias(Doubt::VariableDistance),
        }
    }
}
