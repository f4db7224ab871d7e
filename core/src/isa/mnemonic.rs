//! What each generation's assembly calls an opcode.
//!
//! Most mnemonics are the opcode's name in lower case. The table lists the runs of opcodes for which some
//! groups of processors keep only the start of that, and the ending that they put after it.

use alloc::string::String;

use super::tables::mnemonics::{COUNT, ENDING, ENDINGS, FIRST, GROUPS, KEPT};
use super::{Features, Flags, Generation, Opcode, Target, Twin};

impl Opcode {
    /// Such as `global_load_b64` or `v_add_nc_u32_sdwa`. For amdgcn only.
    pub fn mnemonic(self, target: Target) -> String {
        let width = self.suffix_text().split('_').next().unwrap_or_default();
        let mut mnemonic = [self.stem(), width].concat();
        mnemonic.make_ascii_lowercase();
        let group = spelling_group(target);
        let applies = |&row: &usize| {
            usize::from(self.0).wrapping_sub(FIRST.get(row)) < COUNT[row].into() && GROUPS.get(row) >> group & 1 == 1
        };
        if let Some(row) = (0..FIRST.len()).find(applies) {
            mnemonic.truncate(KEPT[row].into());
            mnemonic.push_str(ENDINGS.get(ENDING[row].into()));
        }
        mnemonic + self.encoding_mark(target)
    }

    /// An operation with only one encoding has no mark.
    fn encoding_mark(self, target: Target) -> &'static str {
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
