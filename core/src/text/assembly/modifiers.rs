//! The words after an instruction's operands, such as `offset:4`, `glc` and `src0_sel:BYTE_1`, as MIR's immediates.
//!
//! A field with few values is read by finding the value that is spelt so, which keeps reading and writing alike.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::fit::Misfit;
use super::instruction::Value;
use super::syntax::{Words, split};
use crate::isa::spelling::format::Format;
use crate::isa::spelling::{DIMENSIONS, OUTPUT_MODIFIERS, SourceModifiers, cache, constant, dpp_control};
use crate::isa::{Addressing, Flags, Generation, Name, Opcode, Selection, Target, Unit, Unused};

/// The readable notation's own word, for a memory operand.
pub const VOLATILE: &str = "volatile";

const SOURCE_FIELDS: [Name; 3] = [Name::Src0Modifiers, Name::Src1Modifiers, Name::Src2Modifiers];

/// What a field holds if no modifier sets it.
pub fn default(opcode: Opcode, name: Name) -> i64 {
    match name {
        Name::Src0Sel | Name::Src1Sel | Name::DstSel => Selection::DWORD.encode(),
        Name::RowMask | Name::BankMask => 15,
        _ if SOURCE_FIELDS.contains(&name) && opcode.has(Name::NegLo) && opcode.has(Name::OpSelHi) => {
            SourceModifiers::OP_SEL_HI.bits()
        }
        Name::Format => 1,
        _ => 0,
    }
}

pub fn apply<'a>(opcode: Opcode, words: &Words<'a>, target: Target, values: &mut [Value]) -> Result<(), Misfit<'a>> {
    let start = words.operands.len() + 1;
    let has = |word| words.modifiers.contains(&word);
    let is_buffer = matches!(opcode.unit(), Unit::Buffer | Unit::TypedBuffer);
    let addressing = match (has("idxen"), has("offen")) {
        _ if opcode.addressing() == Addressing::Plain => Addressing::Plain,
        _ if has("addr64") => Addressing::Addr64,
        (true, true) => Addressing::Bothen,
        (true, false) => Addressing::Idxen,
        (false, true) => Addressing::Offen,
        (false, false) => Addressing::Offset,
    };
    let is_other_form = opcode.addressing() != addressing
        || is_buffer && (has("tfe") != opcode.has_tfe_in_name() || has("lds") != opcode.is(Flags::LDS_TRANSFER));
    let other_form = |expected: &str| Misfit { word: words.mnemonic, expected: expected.into(), progress: start };
    if is_other_form {
        return Err(other_form("`off`, or an address register with `offen` or `idxen`"));
    }

    let mut fields = Fields { opcode, target, values };
    let mut policy = Vec::new();
    for (progress, &word) in (start + 1..).zip(&words.modifiers) {
        let is_in_opcode = match word {
            "idxen" | "offen" | "addr64" | "tfe" => is_buffer,
            "lds" => opcode.is(Flags::LDS_TRANSFER),
            VOLATILE => opcode.is(Flags::LOAD | Flags::STORE),
            _ => false,
        };
        if !is_in_opcode && fields.take(word).is_none() {
            policy.push(word);
            // A hint may need the scope that follows it.
            let is_last = progress - start == words.modifiers.len() || !word.starts_with("th:");
            if is_last && fields.take_policy(&policy).is_none() {
                let expected = format!("a modifier in place of `{}`", word.get(..40).unwrap_or(word));
                return Err(Misfit { word, expected, progress });
            }
        }
    }
    // Where an atomic's result replaces its data, only this bit says that it has one.
    let is_ambiguous = opcode.is(Flags::ATOMIC) && !matches!(opcode.unit(), Unit::Flat | Unit::Global);
    let returns = fields.get(Name::Cpol).map(|bits| bits & 1 == 1).filter(|_| is_ambiguous);
    if returns.is_some_and(|returns| returns != (opcode.result_count() > 0)) {
        return Err(other_form("a result exactly if the atomic returns one"));
    }
    let has_unused = words.modifiers.iter().any(|word| word.starts_with("dst_unused"));
    if !has_unused && fields.get(Name::DstSel).is_some_and(|selection| selection != Selection::DWORD.encode()) {
        fields.set(Name::DstUnused, Unused::Preserve.encode());
    }
    if fields.lacks_room_for_channels() {
        return Err(other_form("one register for each channel of `dmask`"));
    }
    Ok(())
}

struct Fields<'v, 'a> {
    opcode: Opcode,
    target: Target,
    values: &'v mut [Value<'a>],
}

impl Fields<'_, '_> {
    fn get(&self, name: Name) -> Option<i64> {
        if let Value::Imm(value) = self.values[self.opcode.index_of(name)?] { Some(value) } else { None }
    }

    fn set(&mut self, name: Name, value: i64) -> Option<()> {
        self.values[self.opcode.index_of(name)?] = Value::Imm(value);
        Some(())
    }

    /// Sets a field to the first value below `count` that has this spelling.
    fn search(&mut self, name: Name, count: i64, word: &str, spell: &dyn Fn(i64) -> Option<String>) -> Option<()> {
        let word = word.replace(' ', "");
        self.opcode.index_of(name)?;
        self.set(name, (0..count).find(|&value| spell(value).is_some_and(|spelt| spelt == word))?)
    }

    fn take(&mut self, word: &str) -> Option<()> {
        let (label, text) = word.split_once(':').map_or((word, "1"), |(label, text)| (label, text.trim_ascii()));
        let target = self.target;
        let label = match label {
            "a16" if target.generation() == Generation::Gfx9 => "r128",
            "row_newbcast" => return self.take(&format!("row_share:{text}")),
            label => label,
        };
        let own =
            self.opcode.operands().iter().find(|info| info.name.as_str() == label && info.class(target).is_none());
        match own.map(|info| info.name) {
            Some(name @ (Name::OpSel | Name::OpSelHi | Name::NegLo | Name::NegHi)) => self.take_list(name, text),
            Some(name @ (Name::Src0Sel | Name::Src1Sel | Name::DstSel)) => {
                self.search(name, 7, text, &|value| Some(Selection::decode(value)?.name().into()))
            }
            Some(name @ Name::DstUnused) => {
                self.search(name, 3, text, &|value| Some(Unused::decode(value)?.name().into()))
            }
            Some(name @ Name::Dim) => {
                let dimension = text.trim_start_matches("SQ_RSRC_IMG_");
                self.search(name, 8, dimension, &|value| Some(DIMENSIONS[value as usize].0.into()))
            }
            Some(name @ Name::Format) if text.starts_with('[') => {
                self.search(name, 128, word, &|value| Some(Format::decode(value, target)?.modifier(target)))
            }
            // Older assemblers write the set bit as 0.
            Some(name @ Name::BoundCtrl) => self.set(name, 1),
            Some(name) => self.set(name, constant::integer(text).or_else(|| swizzle(text))?),
            None => (self.search(Name::Omod, 4, word, &|value| Some(OUTPUT_MODIFIERS[value as usize].into())))
                .or_else(|| self.search(Name::DppCtrl, 0x170, word, &dpp_control)),
        }
    }

    /// `op_sel:[1,0,1]`. A bit past the sources is the result's, and is kept with the first.
    fn take_list(&mut self, name: Name, list: &str) -> Option<()> {
        let sources =
            [Name::Src0, Name::Src1, Name::Src2].into_iter().filter(|&source| self.opcode.has(source)).count();
        for (index, (digit, _)) in split(list.strip_prefix('[')?.strip_suffix(']')?).into_iter().enumerate() {
            let (field, bit) = match index < sources {
                true => (SOURCE_FIELDS[index], SourceModifiers::bit_for(name).bits()),
                false if index == sources && name == Name::OpSel => {
                    (SOURCE_FIELDS[0], SourceModifiers::OP_SEL_HI.bits())
                }
                false => return None,
            };
            match (digit, self.get(field)) {
                ("1", Some(bits)) => self.set(field, bits | bit)?,
                ("0", Some(bits)) if index < sources => self.set(field, bits & !bit)?,
                ("0", _) => {}
                _ => return None,
            }
        }
        Some(())
    }

    fn take_policy(&mut self, words: &[&str]) -> Option<()> {
        let is_spelt_so = |&bits: &i64| {
            let settings = cache::policy(self.target, self.opcode, bits);
            settings.len() == words.len() && settings.iter().all(|(name, _)| words.contains(&name.as_str()))
        };
        self.set(Name::Cpol, (0..64).flat_map(|bits| [bits, bits | crate::isa::SCALE_OFFSET]).find(is_spelt_so)?)
    }

    /// An image's opcode says how wide its data is, and a virtual register does not.
    fn lacks_room_for_channels(&self) -> bool {
        let Some((index, mask)) = self.opcode.index_of(Name::Vdata).zip(self.get(Name::Dmask)) else { return false };
        let channels = if self.opcode.is(Flags::GATHER) { 4 } else { mask.count_ones().max(1) };
        let bits = self.opcode.operands()[index].class(self.target).map(|class| class.bits());
        matches!(self.values[index], Value::Virtual(name) if !name.contains(':')) && bits != Some(32 * channels)
    }
}

/// The offset of `ds_swizzle_b32`: three masks for and, or and xor, or else a permutation of four lanes.
fn swizzle(text: &str) -> Option<i64> {
    let arguments = split(text.strip_prefix("swizzle(")?.strip_suffix(')')?);
    let number = |index: usize| constant::integer(arguments.get(index)?.0).filter(|number| (0..=32).contains(number));
    let masks = |and: i64, or: i64, xor: i64| Some(and & 31 | (or & 31) << 5 | (xor & 31) << 10);
    match arguments.first()?.0 {
        "SWAP" => masks(31, 0, number(1)?),
        "REVERSE" => masks(31, 0, number(1)? - 1),
        "BROADCAST" => masks(32 - number(1)?, number(2)?, 0),
        "QUAD_PERM" => (0..4).try_fold(0x8000, |bits, lane| Some(bits | number(lane + 1)? << (2 * lane))),
        "BITMASK_PERM" => {
            let pattern = arguments.get(1)?.0.trim_matches('"');
            let mask = |letters: &str| {
                pattern.chars().take(5).fold(0, |mask, letter| 2 * mask + i64::from(letters.contains(letter)))
            };
            masks(mask("pi"), mask("1"), mask("i"))
        }
        _ => None,
    }
}
