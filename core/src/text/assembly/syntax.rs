//! The words of a line of assembly: its mnemonic, operands and modifiers.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::instruction::{File, Run, Value};
use crate::api::Architecture;
use crate::isa::Opcode;
use crate::isa::spelling::SourceModifiers;
use crate::text::forms::remark_start;

const FAMILIES: [&str; 9] = ["s_", "v_", "ds_", "global_", "flat_", "scratch_", "buffer_", "tbuffer_", "image_"];

/// The registers that stay physical: their names in assembly and in MIR, and their size in dwords, or 0 for any.
const SPECIAL: [(&str, &str, u16); 13] = [
    ("vcc", "vcc", 2),
    ("vcc_lo", "vcc_lo", 1),
    ("vcc_hi", "vcc_hi", 1),
    ("exec", "exec", 2),
    ("exec_lo", "exec_lo", 1),
    ("exec_hi", "exec_hi", 1),
    ("m0", "m0", 1),
    ("null", "sgpr_null", 0),
    ("flat_scratch", "flat_scr", 2),
    ("flat_scratch_lo", "flat_scr_lo", 1),
    ("flat_scratch_hi", "flat_scr_hi", 1),
    ("src_shared_base", "src_shared_base", 0),
    ("src_private_base", "src_private_base", 0),
];

pub struct Words<'a> {
    pub mnemonic: &'a str,
    pub operands: Vec<&'a str>,
    pub modifiers: Vec<&'a str>,
}

impl<'a> Words<'a> {
    pub fn of(code: &'a str) -> Self {
        let (mnemonic, rest) = code.split_once(' ').unwrap_or((code, ""));
        let mut words = Self { mnemonic, operands: Vec::new(), modifiers: Vec::new() };
        for (word, follows_comma) in split(rest) {
            let is_first = words.operands.is_empty();
            // The assembler takes operands without their commas too. `a16` is also a modifier.
            let is_operand = match words.modifiers.is_empty() {
                true if is_first && mnemonic.contains("branch") => true,
                true => follows_comma || starts_operand(word) && (is_first || word != "a16"),
                false => false,
            };
            match word.strip_prefix('[').and_then(|list| list.strip_suffix(']')) {
                Some(list) if is_operand => words.operands.extend(split(list).into_iter().map(|(word, _)| word)),
                _ if is_operand => words.operands.push(word),
                _ => words.modifiers.push(word),
            }
        }
        words
    }
}

/// At spaces and commas outside brackets. Each word comes with whether a comma precedes it.
pub fn split(text: &str) -> Vec<(&str, bool)> {
    let (mut words, mut start, mut depth, mut follows_comma) = (Vec::new(), 0, 0_usize, false);
    for (index, byte) in text.bytes().enumerate() {
        match byte {
            b'(' | b'[' => depth += 1,
            b')' | b']' => depth = depth.saturating_sub(1),
            b' ' if text[..index].ends_with(':') => {}
            b' ' | b',' if depth == 0 => {
                words.extend((start < index).then(|| (&text[start..index], core::mem::take(&mut follows_comma))));
                follows_comma |= byte == b',';
                start = index + 1;
            }
            _ => {}
        }
    }
    words.extend((start < text.len()).then(|| (&text[start..], follows_comma)));
    words
}

/// A trimmed line as its code and its comment.
pub fn without_comment(line: &str) -> (&str, &str) {
    let end = if line.starts_with(['#', '^']) { Some(0) } else { remark_start(line) };
    let end = [end, line.find(';'), line.find("//")].into_iter().flatten().min().unwrap_or(line.len());
    (line[..end].trim_ascii_end(), line[end..].trim_start_matches([';', '/', ' ']))
}

/// Whether a trimmed line is surely an instruction of amdgcn.
pub fn is_assembly(line: &str) -> bool {
    FAMILIES.iter().any(|family| line.starts_with(family)) && {
        let code = without_comment(line).0;
        may_be_instruction(code) && (code.contains(' ') || matches!(code, "s_endpgm" | "s_barrier"))
    }
}

/// Whether a line without its comment could be an instruction, perhaps misspelt or of a later processor.
pub fn may_be_instruction(code: &str) -> bool {
    let mut words = code.split([' ', ',']).filter(|word| !word.is_empty());
    let is_name = |word: &&str| word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    let Some(mnemonic) = words.next().filter(is_name) else { return false };
    let is_register = |word: &str| !matches!(source(word).0, Value::Symbol(_) | Value::Number(_));
    match (words.next(), words.next()) {
        (_, Some("=")) | (Some("="), _) => false,
        (None, _) => mnemonic.contains('_'),
        (Some(first), second) if mnemonic.contains('_') => {
            let is_plain = |word: &str| word.trim_end_matches(['.', '?']).chars().all(char::is_alphabetic);
            !(is_plain(first) && second.is_some_and(is_plain)) || is_register(first)
        }
        (Some(first), second) => {
            matches!(mnemonic, "exp" | "export") || is_register(first) && second.is_some_and(starts_operand)
        }
    }
}

/// A line such as `%a = COPY %b.sub0`, as its result, its opcode and its inputs.
pub fn pseudo(code: &str) -> Option<(&str, Opcode, &str)> {
    let (result, rest) = code.split_once(" = ")?;
    let (name, inputs) = rest.split_once(' ').unwrap_or((rest, ""));
    let is_copy = matches!(name, "COPY" | "REG_SEQUENCE" | "INSERT_SUBREG" | "IMPLICIT_DEF" | "PHI");
    Some((result, Opcode::named(Architecture::Amdgcn, name).filter(|_| is_copy)?, inputs))
}

fn starts_operand(word: &str) -> bool {
    !matches!(source(word).0, Value::Symbol(_))
}

/// An operand, with the modifiers that are written around it.
pub fn source(mut word: &str) -> (Value<'_>, SourceModifiers) {
    const WRAPPERS: [(&str, &str, SourceModifiers); 5] = [
        ("sext(", ")", SourceModifiers::SEXT),
        ("neg(", ")", SourceModifiers::NEG),
        ("-", "", SourceModifiers::NEG),
        ("|", "|", SourceModifiers::ABS),
        ("abs(", ")", SourceModifiers::ABS),
    ];
    let is_number =
        |word: &str| word.strip_prefix('-').unwrap_or(word).starts_with(|first: char| first.is_ascii_digit());
    let mut modifiers = SourceModifiers::empty();
    for (opening, closing, modifier) in WRAPPERS {
        if let Some(inside) = word.strip_prefix(opening).and_then(|rest| rest.strip_suffix(closing))
            && !is_number(word)
        {
            (word, modifiers) = (inside, modifiers | modifier);
        }
    }
    let is_virtual = |name: &str| {
        name.starts_with(|first: char| first.is_ascii_alphanumeric() || first == '_')
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.:".contains(&byte))
    };
    let value = match word.strip_prefix('%') {
        Some(label) if label.starts_with("bb.") => Value::Label(label),
        Some(name) if is_virtual(name) => Value::Virtual(word),
        _ if word == "off" => Value::Off,
        _ if is_number(word) => Value::Number(word),
        _ => register(word).unwrap_or(Value::Symbol(word)),
    };
    (value, modifiers)
}

fn register(word: &str) -> Option<Value<'_>> {
    if let Some(&(_, name, dwords)) = SPECIAL.iter().find(|(written, ..)| *written == word) {
        return Some(Value::Special { name: name.into(), dwords });
    }
    let (file, numbers) = word.split_at(word.find(|letter: char| letter == '[' || letter.is_ascii_digit())?);
    let (numbers, half) = match numbers.split_once('.') {
        Some((numbers, "l")) => (numbers, Some("lo16")),
        Some((numbers, "h")) => (numbers, Some("hi16")),
        _ => (numbers, None),
    };
    let range = numbers.strip_prefix('[').and_then(|range| range.strip_suffix(']'));
    let (first, last) = range.map_or((numbers, numbers), |range| range.split_once(':').unwrap_or((range, range)));
    let (first, last): (u16, u16) = (first.trim_ascii().parse().ok()?, last.trim_ascii().parse().ok()?);
    let dwords = last.checked_sub(first).filter(|more| matches!(more, ..12 | 15 | 31))? + 1;
    let file = match (file, last) {
        ("v", ..File::SIZE) => File::Vector,
        ("a", ..File::SIZE) => File::Accumulator,
        ("s", ..106) => File::Scalar,
        ("ttmp", ..16) => {
            let members: Vec<String> = (first..=last).map(|number| format!("ttmp{number}")).collect();
            return Some(Value::Special { name: members.join("_"), dwords });
        }
        _ => return None,
    };
    (half.is_none() || dwords == 1 && file == File::Vector).then_some(Value::Allocated(Run {
        file,
        first,
        dwords,
        half,
    }))
}
