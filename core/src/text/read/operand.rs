//! Reads one operand.

use alloc::format;
use core::ops::Range;

use hashbrown::HashMap;

use super::lexer::{Cursor, Token, shortened};
use super::nearest::nearest;
use super::{Result, constant, physical};
use crate::api::Architecture;
use crate::isa::{RegClass, SubRegister};
use crate::mir::{Function, Reg, RegFlags, RegOperand, Text};
use crate::text::Problem;

const BANKS_AND_OLD_CLASSES: [&str; 8] = ["_", "sgpr", "vgpr", "agpr", "vcc", "sreg_1", "vgpr_lo16", "vgpr_hi16"];

/// Remembers the classes that were looked up, since a function has few, and whether the name was the class's own.
#[derive(Default)]
pub struct Classes<'a>(HashMap<&'a str, (Option<RegClass>, bool)>);

impl<'a> Classes<'a> {
    /// Reads a class and gives it to `reg`.
    pub fn read(&mut self, cursor: &mut Cursor<'a>, reg: Reg, function: &mut Function) -> Result<()> {
        let span = cursor.span();
        self.give(cursor.expect(Token::Word, "a register class")?, span, reg, function)
    }

    pub fn give(&mut self, name: &'a str, span: Range<usize>, reg: Reg, function: &mut Function) -> Result<()> {
        let data = &mut function.registers[reg];
        let (class, is_own_name) = *self.0.entry(name).or_insert_with(|| {
            let class = class_named(name);
            (class, class.is_some_and(|class| class.name() == name))
        });
        if class.is_none() && !BANKS_AND_OLD_CLASSES.contains(&name) {
            let problem = Problem::new("unknown-class", format!("LLVM 22 has no register class {}.", shortened(name)));
            return Err(problem.at(span).suggesting(nearest(name, RegClass::all().map(RegClass::name))));
        }
        if let (Some(earlier), Some(class)) = (data.class, class)
            && earlier != class
        {
            let message = format!("Expected {}, the class that {} already has.", earlier.name(), data.name);
            return Err(Problem::new("conflicting-classes", message).at(span));
        }
        data.class = class;
        data.class_spelling = (!is_own_name).then(|| Text::at(span));
        Ok(())
    }
}

/// The intersections that TableGen makes up, such as `sreg_64_with_sub0_in_sgpr_32`, count as the class they narrow.
fn class_named(name: &str) -> Option<RegClass> {
    RegClass::named(name.split("_with_").next()?.split("_and_").next()?)
}

/// A register operand, and whether its class was written on it.
pub struct WrittenRegister {
    pub operand: RegOperand,
    pub has_class: bool,
}

pub fn starts_register(cursor: &Cursor) -> bool {
    match cursor.token {
        Token::VirtualRegister | Token::PhysicalRegister => true,
        Token::Word => cursor.text() == "_" || register_flag(cursor.text()).is_some(),
        _ => false,
    }
}

pub fn is_register_flag(word: &str) -> bool {
    register_flag(word).is_some()
}

pub fn register_flags() -> impl Iterator<Item = &'static str> {
    ["implicit", "implicit-def", "def"].into_iter().chain(RegFlags::KEYWORDS.map(|(keyword, _)| keyword))
}

fn register_flag(word: &str) -> Option<RegFlags> {
    match word {
        "implicit" => Some(RegFlags::IMPLICIT),
        "implicit-def" => Some(RegFlags::IMPLICIT | RegFlags::DEF),
        "def" => Some(RegFlags::DEF),
        _ if word.as_bytes().first()?.is_ascii_uppercase() => None,
        _ => RegFlags::KEYWORDS.iter().find(|(keyword, _)| *keyword == word).map(|&(_, flag)| flag),
    }
}

pub fn register<'a>(
    cursor: &mut Cursor<'a>,
    classes: &mut Classes<'a>,
    function: &mut Function,
) -> Result<WrittenRegister> {
    let mut flags = RegFlags::empty();
    while cursor.token == Token::Word
        && let Some(flag) = register_flag(cursor.text())
    {
        flags |= flag;
        cursor.advance();
    }
    let mut operand = RegOperand::read(register_name(cursor, function)?).with(flags);
    if cursor.eat(Token::Dot) {
        operand.sub = Some(subregister(cursor, "")?);
    }
    let has_class = function.registers.is_virtual(operand.reg) && cursor.eat(Token::Colon);
    if has_class {
        classes.read(cursor, operand.reg, function)?;
    }
    while cursor.token == Token::Open {
        let mut inside = cursor.clone();
        inside.advance();
        if inside.eat_word("tied-def") {
            operand.tied_to = Some(inside.integer("the index of the tied result")?);
            inside.expect(Token::Close, "`)`")?;
            *cursor = inside;
        } else {
            let start = cursor.start();
            if !matches!(inside.text().as_bytes(), [b'<'] | [b's' | b'p' | b'i' | b'f', b'0'..=b'9', ..] | b"bf16") {
                return Err(constant::unknown_word(&inside, ["tied-def"].into_iter()));
            }
            cursor.skip_group()?;
            function.registers[operand.reg].value_type = cursor.since(start);
        }
    }
    Ok(WrittenRegister { operand, has_class })
}

pub fn register_name(cursor: &mut Cursor, function: &mut Function) -> Result<Reg> {
    let name = cursor.text().get(1..).unwrap_or_default();
    let architecture = function.target.architecture();
    let reg = match cursor.token {
        Token::PhysicalRegister if physical::exists(architecture, name) => function.registers.physical(name),
        Token::PhysicalRegister => return Err(unknown_register(architecture, cursor.text(), cursor.span())),
        Token::VirtualRegister if name.as_bytes().first().is_some_and(u8::is_ascii_digit) => {
            function.registers.numbered(name.parse().map_err(|_| cursor.expected("a register number below 2^32"))?)
        }
        Token::VirtualRegister => function.registers.named(name),
        Token::Word if cursor.text() == "_" => Reg::NONE,
        Token::Word => return Err(constant::unknown_word(cursor, register_flags())),
        _ => return Err(cursor.expected("a register")),
    };
    cursor.advance();
    Ok(reg)
}

pub fn subregister(cursor: &mut Cursor, prefix: &str) -> Result<SubRegister> {
    let index = cursor.text().strip_prefix(prefix).and_then(SubRegister::named);
    let index = index.ok_or_else(|| cursor.expected("a sub-register index, such as `sub0`"))?;
    cursor.advance();
    Ok(index)
}

/// `written` is with its `$`.
pub fn unknown_register(architecture: Architecture, written: &str, span: Range<usize>) -> Problem {
    let name = written.get(1..).unwrap_or_default();
    let suggestion = match name.parse::<u32>() {
        Ok(number) => Some(format!("%{number}")),
        Err(_) => nearest(name, physical::special_names(architecture)).map(|name| format!("${name}")),
    };
    let message = format!("LLVM 22 has no register {}.", shortened(written));
    Problem::new("unknown-register", message).at(span).suggesting(suggestion)
}
