//! The properties that opcodes share.

/// The part of the hardware that runs an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unit {
    Other,
    ScalarAlu,
    VectorAlu,
    Ds,
    ScalarMemory,
    Buffer,
    TypedBuffer,
    Image,
    Flat,
    Global,
    Scratch,
    R600Alu,
    R600Lds,
}

/// What `vaddr` holds in a buffer access.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Addressing {
    /// Not a buffer access.
    Plain,
    Offset,
    Offen,
    Idxen,
    Bothen,
    Addr64,
}

/// Another form of the same operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twin {
    /// From e64.
    E32,
    /// From e32.
    E64,
    /// From e32.
    Sdwa,
    /// A scalar load whose result may not share registers with its address.
    EarlyClobber,
    /// From a global access.
    Flat,
    /// From an R600 LDS atomic with a result.
    NoReturn,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Flags: u32 {
        const LOAD = 1 << 0;
        const STORE = 1 << 1;
        const SIDE_EFFECTS = 1 << 2;
        const CALL = 1 << 3;
        const TERMINATOR = 1 << 4;
        /// Control never falls through to the next block.
        const BARRIER = 1 << 5;
        const VARIADIC = 1 << 6;
        const COMPARE = 1 << 7;
        /// One of GlobalISel's `G_` opcodes, which come before instruction selection.
        const GENERIC = 1 << 8;
        const DEBUG = 1 << 9;
        const VOP1 = 1 << 10;
        const VOP2 = 1 << 11;
        const VOPC = 1 << 12;
        const VOP3 = 1 << 13;
        const SDWA = 1 << 14;
        const DPP = 1 << 15;
        const GATHER = 1 << 16;
        const ATOMIC = 1 << 17;
        /// Global wave synchronisation.
        const GWS = 1 << 18;
        /// Copies between memory and LDS without a register in between.
        const LDS_TRANSFER = 1 << 19;
        /// A two-address DS access whose offsets count 64 elements each.
        const STRIDE_64 = 1 << 20;
        const INLINE_ASSEMBLY = 1 << 21;
    }
}

pub(super) struct Traits {
    pub unit: Unit,
    pub addressing: Addressing,
    pub flags: Flags,
}

pub(super) const fn traits(unit: Unit, addressing: Addressing, mut each_flag: &[Flags]) -> Traits {
    let mut flags = Flags::empty();
    while let [first, rest @ ..] = each_flag {
        flags = flags.union(*first);
        each_flag = rest;
    }
    Traits { unit, addressing, flags }
}
