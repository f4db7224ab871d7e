//! Writes `registers:`: the entries as they came, with today's classes, then those of new registers.

use alloc::borrow::Cow;
use alloc::string::{String, ToString};
use core::fmt::{Result, Write};

use super::document::{content_lines, write_content};
use crate::mir::{Function, Reg, RegName};
use crate::text::Field;

pub fn write(out: &mut dyn Write, function: &Function, source: &str, field: &Field) -> Result {
    let text = with_present_classes(function, source, field);
    if function.new_registers.is_empty() {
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
    function.new_registers.iter().try_for_each(|&reg| write_entry(out, function, reg, indent, with_defaults))
}

/// For input without the list. The body has every class, so only a hint calls for one.
pub fn write_hints(out: &mut dyn Write, function: &Function) -> Result {
    let mut hinted =
        function.new_registers.iter().filter(|&&reg| function.registers[reg].preferred.is_some()).peekable();
    if hinted.peek().is_some() {
        out.write_str("registers:\n")?;
    }
    hinted.try_for_each(|&reg| write_entry(out, function, reg, "  ", false))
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
        let preferred = data.preferred.map(|preferred| function.registers[preferred].name.to_string());
        write!(out, ", preferred-register: '{}'", preferred.unwrap_or_default())?;
    }
    out.write_str(if with_defaults { ", flags: [  ] }\n" } else { " }\n" })
}
