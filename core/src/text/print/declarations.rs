//! Writes `registers:`: the entries as they came, with today's classes, then those of new registers.

use alloc::borrow::Cow;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{Result, Write};

use super::document::{content_lines, write_content};
use crate::mir::{Function, Reg, RegFlags, RegName, Role};
use crate::text::Field;

pub fn write(out: &mut dyn Write, function: &Function, source: &str, field: &Field) -> Result {
    let text = with_present_classes(function, source, field);
    let added: Vec<_> = undeclared(function).chain(function.new_registers.iter().copied()).collect();
    if added.is_empty() {
        return write_content(out, &text);
    }
    let first_entry = content_lines(&text).find(|line| line.trim_start().starts_with('-'));
    match first_entry {
        Some(_) => write_content(out, &text)?,
        None if !text.contains("id") => out.write_str("registers:\n")?,
        // A list in square brackets cannot be added to, and the body has every class.
        None => return write_content(out, &text),
    }
    let indent = first_entry.map_or("  ", |entry| &entry[..entry.len() - entry.trim_start().len()]);
    let with_defaults = first_entry.is_none_or(|entry| entry.contains("flags:"));
    added.into_iter().try_for_each(|reg| write_entry(out, function, reg, indent, with_defaults))
}

/// For input without the list. It needs one only for hints, and for the classes that the body does not show.
pub fn write_needed(out: &mut dyn Write, function: &Function) -> Result {
    let hinted = function.new_registers.iter().copied().filter(|&reg| function.registers[reg].preferred.is_some());
    let mut needed = undeclared(function).chain(hinted).peekable();
    if needed.peek().is_some() {
        out.write_str("registers:\n")?;
    }
    needed.try_for_each(|reg| write_entry(out, function, reg, "  ", false))
}

/// The input's registers that are defined only after an opcode, where llc prints no class, and are not listed.
fn undeclared(function: &Function) -> impl Iterator<Item = Reg> {
    let follows_opcode = |slot| {
        let before = &function.owner(slot).operands()[..=function.index_of(slot)];
        !before.iter().all(|operand| operand.reg().is_some_and(|reg| reg.is_def() && !reg.is(RegFlags::IMPLICIT)))
    };
    let first_new = function.new_registers.first().copied();
    function.registers.all().take_while(move |&reg| Some(reg) != first_new).filter(move |&reg| {
        let data = &function.registers[reg];
        data.declaration.is_none()
            && matches!(data.name, RegName::Numbered(_))
            && function.mention_count(reg, Role::Def) > 0
            && function.mentions(reg, Role::Def).all(follows_opcode)
    })
}

fn with_present_classes<'a>(function: &Function, source: &'a str, field: &Field) -> Cow<'a, str> {
    let mut text = String::new();
    let (mut copied, mut seen) = (field.key.start, field.key.start);
    for reg in function.registers.all() {
        if let (Some(written), Some(class)) = (function.registers[reg].declaration, function.class_name(reg))
            && written.span().start >= seen
        {
            seen = written.span().end;
            if source[written.span()] != *class {
                text.push_str(&source[copied..written.span().start]);
                text.push_str(class);
                copied = seen;
            }
        }
    }
    let rest = &source[copied..field.value.end];
    if text.is_empty() { rest.into() } else { (text + rest).into() }
}

fn write_entry(out: &mut dyn Write, function: &Function, reg: Reg, indent: &str, with_defaults: bool) -> Result {
    let data = &function.registers[reg];
    let (RegName::Numbered(id), Some(class)) = (&data.name, data.class) else { return Ok(()) };
    write!(out, "{indent}- {{ id: {id}, class: {}", class.name())?;
    if with_defaults || data.preferred.is_some() {
        let preferred = data.preferred.expand().map(|preferred| function.registers[preferred].name.to_string());
        write!(out, ", preferred-register: '{}'", preferred.unwrap_or_default())?;
    }
    out.write_str(if with_defaults { ", flags: [  ] }\n" } else { " }\n" })
}
