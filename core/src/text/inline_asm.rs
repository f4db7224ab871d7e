//! The numbers in inline assembly's operands, which dumps and newer versions of LLVM write as words.

/// The bits of the second operand.
const PROPERTIES: [(&str, i64); 8] = [
    ("attdialect", 0),
    ("sideeffect", 1),
    ("alignstack", 2),
    ("inteldialect", 4),
    ("mayload", 8),
    ("maystore", 16),
    ("isconvergent", 32),
    ("unwind", 64),
];

/// The kinds of the groups of operands, numbered from 1.
const KINDS: [&str; 7] = ["reguse", "regdef", "regdef-ec", "clobber", "imm", "mem", "func"];

/// Where a group's number says how many operands follow it.
pub const COUNT_SHIFT: u32 = 3;

pub fn property(word: &str) -> Option<i64> {
    PROPERTIES.iter().find(|(name, _)| *name == word).map(|&(_, bit)| bit)
}

pub fn words() -> impl Iterator<Item = &'static str> {
    PROPERTIES.iter().map(|&(name, _)| name).chain(KINDS)
}

/// The number for `regdef:VGPR_32` or `reguse tiedto:$0`, without its count. The class is left out, which llc allows.
pub fn group(description: &str) -> Option<i64> {
    let name = description.split([':', ' ']).next()?;
    let kind = (1..).zip(KINDS).find(|&(_, kind)| kind == name)?.0;
    match description.split_once("tiedto:$") {
        Some((_, group)) => Some(kind | 1 << 31 | i64::from(group.parse::<u16>().ok()?) << 16),
        None => Some(kind),
    }
}
