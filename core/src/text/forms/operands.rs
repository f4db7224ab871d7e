//! The two kinds of operand that a dump spells in a way that MIR does not have.

use alloc::format;

use crate::lines::span_of;
use crate::text::paste::Rewriter;
use crate::text::{Problem, Remarks, inline_asm};

pub fn write(out: &mut Rewriter, line: &str, remarks: &mut Remarks) {
    if let Some((before, rest)) = line.split_once("<regmask")
        && let Some((_, after)) = rest.split_once('>')
    {
        let start = span_of(out.source, before).end;
        let message = "A dump lists only the start of a register mask, so that of the C convention is assumed.";
        remarks.inform(Problem::new("supplied-mask", message).at(start..start + "<regmask".len()));
        out.keep(before);
        out.respell(start, "csr_amdgpu");
        out.keep(after);
    } else if let Some(end) = assembly_text_end(line).filter(|&end| line[end..].starts_with(" [")) {
        out.keep(&line[..end]);
        write_assembly_operands(out, &line[end..]);
    } else {
        out.keep(line);
    }
}

/// The text is in quotes unless it is one word.
fn assembly_text_end(line: &str) -> Option<usize> {
    let opcode = line.find("INLINEASM")?;
    let start = opcode + line[opcode..].find('&')? + 1;
    match line[start..].strip_prefix('"') {
        Some(quoted) => Some(start + quoted.find('"')? + 2),
        None => Some(start + line[start..].find(' ')?),
    }
}

/// ` [sideeffect] [attdialect], $0:[regdef:VGPR_32], def %1, ...`
fn write_assembly_operands(out: &mut Rewriter, text: &str) {
    let (code, comment) = text.split_at(text.find(';').unwrap_or(text.len()));
    let mut items = code.split(", ");
    let properties = items.next().unwrap_or_default();
    let words = || properties.split([' ', '[', ']']).filter(|word| !word.is_empty());
    out.write(", ");
    match words().find(|word| inline_asm::property(word).is_none()) {
        // The parser will point at it.
        Some(unknown) => out.keep(unknown),
        None => out.write(&format!("{}", words().filter_map(inline_asm::property).fold(0, |all, bit| all | bit))),
    }
    while let Some(item) = items.next() {
        out.write(", ");
        let Some(description) = group(item) else {
            out.keep(item);
            continue;
        };
        let is_member = |item: &&str| group(item).is_none() && !item.starts_with('!') && !item.starts_with("debug-");
        let members = items.clone().take_while(is_member);
        let is_clobber = description.starts_with("clobber");
        let count = if is_clobber { 1 } else { members.filter(|item| !item.starts_with("implicit $")).count() };
        match inline_asm::group(description) {
            Some(flag) => out.write(&format!("{}", flag | (count as i64) << inline_asm::COUNT_SHIFT)),
            None => out.keep(description),
        }
    }
    out.keep(comment);
}

fn group(item: &str) -> Option<&str> {
    item.strip_prefix('$')?.split_once(":[")?.1.strip_suffix(']')
}
