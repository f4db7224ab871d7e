//! Memory operands: what an instruction says about the memory it touches, after its `::`.

use super::{Text, Texts};

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct MemoryFlags: u8 {
        const LOAD = 1 << 0;
        const STORE = 1 << 1;
        const VOLATILE = 1 << 2;
        const INVARIANT = 1 << 3;
        /// Atomic, with an ordering stronger than `unordered`.
        const ORDERED = 1 << 4;
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub enum Pointer {
    #[default]
    Unknown,
    /// A value of the embedded IR: `%ir.p`, `@global`, or a constant in back quotes.
    Ir(Text),
    /// Memory that the back end made up: `%stack.0`, `constant-pool`, `got`, `custom "..."`.
    Pseudo(Text),
}

/// References to the embedded IR's metadata, such as `!4`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Metadata {
    pub tbaa: Option<Text>,
    pub alias_scope: Option<Text>,
    pub noalias: Option<Text>,
    pub noalias_addrspace: Option<Text>,
    pub range: Option<Text>,
}

impl Metadata {
    /// In the order of [`Self::fields`], which is llc's.
    pub const KEYWORDS: [&str; 5] = ["!tbaa", "!alias.scope", "!noalias", "!noalias.addrspace", "!range"];

    pub fn fields(&mut self) -> [&mut Option<Text>; 5] {
        [&mut self.tbaa, &mut self.alias_scope, &mut self.noalias, &mut self.noalias_addrspace, &mut self.range]
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct MemoryOperand {
    /// All that stands before the size, such as `volatile load syncscope("agent") monotonic`.
    pub qualifiers: Text,
    pub flags: MemoryFlags,
    /// In bytes.
    pub size: Option<u64>,
    /// With its brackets, such as `(<2 x s16>)`. Without one, it is a scalar of `size`.
    pub value_type: Option<Text>,
    pub pointer: Pointer,
    pub offset: i64,
    /// The alignment of the pointer before `offset` is added.
    pub base_align: u64,
    pub metadata: Metadata,
    pub address_space: u32,
}

impl MemoryOperand {
    pub fn align(&self) -> u64 {
        1 << (self.base_align | self.offset.cast_unsigned()).trailing_zeros().min(63)
    }

    pub fn has_pointer_of(&self, other: &Self, texts: &Texts) -> bool {
        match (self.pointer, other.pointer) {
            (Pointer::Unknown, Pointer::Unknown) => true,
            (Pointer::Ir(a), Pointer::Ir(b)) | (Pointer::Pseudo(a), Pointer::Pseudo(b)) => texts[a] == texts[b],
            _ => false,
        }
    }
}
