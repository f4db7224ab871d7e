//! What each generation's assembly calls an opcode.
//!
//! Most mnemonics are the opcode's name in lower case. The table lists the runs of opcodes for which some
//! groups of processors keep only the start of that, and the ending that they put after it.

use alloc::string::String;
use alloc::vec::Vec;

use super::tables::mnemonics::{COUNT, ENDING, ENDINGS, FIRST, GROUPS, KEPT};
use super::{Features, Flags, Generation, Opcode, Target, Twin};

impl Opcode {
    /// Such as `global_load_b64` or `v_add_nc_u32_sdwa`. For amdgcn only.
    pub fn mnemonic(self, target: Target) -> String {
        self.spelt(self.row(target)) + self.encoding_mark(target)
    }

    /// The opcodes that some generation calls this, each with whether the target does. The mnemonic is without its
    /// encoding's mark.
    pub fn called(mnemonic: &str, target: Target) -> Vec<(Self, bool)> {
        let name = mnemonic.to_ascii_uppercase();
        let regular = Self::starting_with(&name).filter(|opcode| opcode.spelt(None) == mnemonic);
        let mut found: Vec<_> = regular.map(|opcode| (opcode, opcode.row(target).is_none())).collect();
        for row in 0..FIRST.len() {
            let first = FIRST.get(row) as u16;
            let kept = name.get(..KEPT[row].into());
            let may_match = kept.is_some_and(|kept| kept.bytes().zip(Self(first).stem().bytes()).all(|(a, b)| a == b));
            if may_match && Self(first).spelt(Some(row)) == mnemonic {
                found.extend((first..first + u16::from(COUNT[row])).map(|number| (Self(number), applies(row, target))));
            }
        }
        found
    }

    fn row(self, target: Target) -> Option<usize> {
        let has_it = |row: usize| usize::from(self.0).wrapping_sub(FIRST.get(row)) < COUNT[row].into();
        // Runs are in order and hold at most 255 opcodes, so most can be passed over in strides.
        let is_far_below = |&row: &usize| FIRST.get(row) + usize::from(u8::MAX) < self.0.into();
        let start = (0..FIRST.len()).step_by(32).take_while(is_far_below).last().unwrap_or(0);
        (start..FIRST.len())
            .take_while(|&row| FIRST.get(row) <= self.0.into())
            .find(|&row| has_it(row) && applies(row, target))
    }

    fn spelt(self, row: Option<usize>) -> String {
        let width = self.suffix_text().split('_').next().unwrap_or_default();
        let mut mnemonic = [self.stem(), width].concat();
        mnemonic.make_ascii_lowercase();
        if let Some(row) = row {
            mnemonic.truncate(KEPT[row].into());
            mnemonic.push_str(ENDINGS.get(ENDING[row].into()));
        }
        mnemonic
    }

    /// An operation with only one encoding has no mark.
    pub fn encoding_mark(self, target: Target) -> &'static str {
        match (self.is(Flags::SDWA), self.is(Flags::DPP), self.is(Flags::VOP3)) {
            (true, ..) if self.is(Flags::COMPARE) && target.generation() == Generation::Gfx8 => "",
            (true, ..) => "_sdwa",
            (_, true, true) => "_e64_dpp",
            (_, true, false) => "_dpp",
            _ if self.twin(Twin::E32).is_some() => "_e64",
            _ if self.twin(Twin::E64).is_some() => "_e32",
            _ => "",
        }
    }
}

fn applies(row: usize, target: Target) -> bool {
    GROUPS.get(row) >> spelling_group(target) & 1 == 1
}

fn spelling_group(target: Target) -> u16 {
    match target.generation() {
        Generation::R600 | Generation::Evergreen | Generation::Gfx6 => 0,
        Generation::Gfx7 => 1,
        Generation::Gfx8 => 2,
        Generation::Gfx9 => 3 + u16::from(target.has(Features::GFX940_INSTS)),
        Generation::Gfx10 => 5,
        Generation::Gfx11 => 6,
        Generation::Gfx12 => 7 + u16::from(target.has(Features::GFX1250_INSTS)),
    }
}
