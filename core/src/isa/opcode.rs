//! Opcodes. Each is a stem and a form. The form holds the rest of the name and all other facts, and
//! many opcodes share it. Each architecture's opcodes are sorted by name.

use core::cmp::Ordering;
use core::fmt;

use super::descriptor::Traits;
use super::packed::compare;
use super::tables::forms::{self, IMPLICIT_LISTS, SUFFIX_DWORDS, SUFFIX_VARIETY, SUFFIXES, TRAITS, TWIN_LISTS};
use super::tables::opcodes::{FIRST_R600, FORM_OF, STEM_OF, STEMS};
use super::tables::operands::OPERAND_LISTS;
use super::{Addressing, Flags, Name, OperandInfo, Target, Twin, Unit};
use crate::api::Architecture;

/// Declares constants for opcodes, under LLVM's names: `opcodes!(Amdgcn: S_MOV_B32, V_MOV_B32_e32)`.
macro_rules! opcodes {
    ($architecture:ident: $($name:ident),+ $(,)?) => {
        $(
            #[allow(non_upper_case_globals)]
            pub const $name: $crate::isa::Opcode =
                $crate::isa::Opcode::named($crate::api::Architecture::$architecture, stringify!($name))
                    .expect("no such opcode");
        )+
    };
}
pub(crate) use opcodes;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Opcode(pub(super) u16);

impl Opcode {
    /// Stands for any name that LLVM 22 does not have. It may read, write and do anything.
    pub const UNKNOWN: Self = Self(0);

    pub const fn named(architecture: Architecture, name: &str) -> Option<Self> {
        match Self::search(architecture, name) {
            Ok(number) => Some(Self(number)),
            Err(_) => None,
        }
    }

    /// Of amdgcn.
    pub(super) fn starting_with(start: &str) -> impl Iterator<Item = Self> {
        let (Ok(first) | Err(first)) = Self::search(Architecture::Amdgcn, start);
        (first..FIRST_R600)
            .map(Self)
            .take_while(move |opcode| [opcode.stem(), opcode.suffix_text()].concat().starts_with(start))
    }

    /// The error is the number that the name would have.
    const fn search(architecture: Architecture, name: &str) -> Result<u16, u16> {
        let (mut low, mut high) = Self::bounds(architecture);
        while low < high {
            let middle = Self(low + (high - low) / 2);
            match middle.compare_name(name.as_bytes()) {
                Ordering::Less => low = middle.0 + 1,
                Ordering::Greater => high = middle.0,
                Ordering::Equal => return Ok(middle.0),
            }
        }
        Err(low)
    }

    const fn compare_name(self, name: &[u8]) -> Ordering {
        let stem = self.stem().as_bytes();
        let (head, tail) = name.split_at(if stem.len() < name.len() { stem.len() } else { name.len() });
        match compare(stem, head) {
            Ordering::Equal => compare(self.suffix_text().as_bytes(), tail),
            unequal => unequal,
        }
    }

    pub fn all(architecture: Architecture) -> impl Iterator<Item = Self> {
        let (first, end) = Self::bounds(architecture);
        (first..end).map(Self)
    }

    const fn bounds(architecture: Architecture) -> (u16, u16) {
        match architecture {
            Architecture::Amdgcn => (1, FIRST_R600),
            Architecture::R600 => (FIRST_R600, STEM_OF.len() as u16),
        }
    }

    /// The operation apart from its encoding, addressing mode and width: `V_ADD_F32`, `GLOBAL_LOAD_DWORD`.
    pub const fn stem(self) -> &'static str {
        STEMS.get(STEM_OF.get(self.0 as usize))
    }

    /// What follows the stem, such as `X2_SADDR` or `_e64`.
    pub const fn suffix_text(self) -> &'static str {
        SUFFIXES.get(self.suffix())
    }

    /// Its row in the columns of `forms`.
    const fn form(self) -> usize {
        FORM_OF.get(self.0 as usize)
    }

    const fn suffix(self) -> usize {
        forms::SUFFIX.get(self.form())
    }

    fn traits(self) -> &'static Traits {
        &TRAITS[usize::from(forms::TRAIT_SET[self.form()])]
    }

    pub fn unit(self) -> Unit {
        self.traits().unit
    }

    pub fn addressing(self) -> Addressing {
        self.traits().addressing
    }

    pub fn flags(self) -> Flags {
        self.traits().flags
    }

    /// Whether it has any of these flags.
    pub fn is(self, flags: Flags) -> bool {
        self.flags().intersects(flags)
    }

    /// Of either architecture, or GlobalISel's.
    pub fn is_phi(self) -> bool {
        const PHIS: [Option<Opcode>; 4] = [
            Opcode::named(Architecture::Amdgcn, "PHI"),
            Opcode::named(Architecture::Amdgcn, "G_PHI"),
            Opcode::named(Architecture::R600, "PHI"),
            Opcode::named(Architecture::R600, "G_PHI"),
        ];
        PHIS.contains(&Some(self))
    }

    /// The explicit operands, results first.
    #[inline]
    pub fn operands(self) -> &'static [OperandInfo] {
        OPERAND_LISTS.get(forms::OPERANDS.get(self.form()))
    }

    pub fn result_count(self) -> usize {
        forms::RESULT_COUNT[self.form()].into()
    }

    pub fn index_of(self, name: Name) -> Option<usize> {
        self.index_in_lane(name, 0)
    }

    pub fn index_in_lane(self, name: Name, lane: u8) -> Option<usize> {
        self.operands().iter().position(|info| info.name == name && info.lane == lane)
    }

    pub fn has(self, name: Name) -> bool {
        self.index_of(name).is_some()
    }

    /// Physical registers, without their `$`.
    pub fn implicit_defs(self) -> &'static [&'static str] {
        IMPLICIT_LISTS[usize::from(forms::IMPLICIT_DEFS[self.form()])]
    }

    pub fn implicit_uses(self) -> &'static [&'static str] {
        IMPLICIT_LISTS[usize::from(forms::IMPLICIT_USES[self.form()])]
    }

    pub fn twin(self, wanted: Twin) -> Option<Self> {
        let twins = TWIN_LISTS[usize::from(forms::TWINS[self.form()])];
        let &(_, distance) = twins.iter().find(|(twin, _)| *twin == wanted)?;
        Some(Self(self.0.wrapping_add_signed(distance)))
    }

    /// Whether LLVM finds an encoding. Known for e32 and SDWA opcodes only; false for any other.
    pub fn is_encodable(self, target: Target) -> bool {
        forms::ENCODABLE.get(self.form()) >> target.encoding_group() & 1 == 1
    }

    /// The size of the data, for the plain accesses that come in several widths.
    pub fn dwords(self) -> Option<u32> {
        Some(SUFFIX_DWORDS[self.suffix()].into()).filter(|&dwords| dwords > 0)
    }

    /// Whether the two are the same access apart from their width and early clobbering.
    pub fn is_same_variety(self, other: Self) -> bool {
        let variety = |opcode: Self| (STEM_OF.get(opcode.0.into()), SUFFIX_VARIETY[opcode.suffix()]);
        self == other || self.dwords().is_some() && other.dwords().is_some() && variety(self) == variety(other)
    }

    /// The same access at another width, without early clobbering.
    pub fn resized(self, dwords: u32) -> Option<Self> {
        let stem = self.stem();
        let (first, _) = Self::bounds(Architecture::Amdgcn);
        let shares_prefix = |opcode: &Self| opcode.stem().starts_with(stem);
        let start = (first..=self.0).rev().map(Self).take_while(shares_prefix).last()?;
        (start.0..FIRST_R600)
            .map(Self)
            .take_while(shares_prefix)
            .find(|other| other.dwords() == Some(dwords) && other.is_same_variety(self))
    }
}

impl fmt::Display for Opcode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.stem())?;
        f.write_str(self.suffix_text())
    }
}

impl fmt::Debug for Opcode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
