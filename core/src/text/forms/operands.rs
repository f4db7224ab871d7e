//! The two kinds of operand that a dump spells in a way that MIR does not have.

use alloc::format;

use crate::lines::span_of;
use crate::text::paste::Rewriter;
use crate::text::{Problem, Remarks};

/// The bits of inline assembly's second operand.
const PROPERTIES: [(&str, u32); 7] = [
    ("[sideeffect]", 1),
    ("[alignstack]", 2),
    ("[inteldialect]", 4),
    ("[mayload]", 8),
    ("[maystore]", 16),
    ("[isconvergent]", 32),
    ("[unwind]", 64),
];

/// The kinds of its groups of operands, numbered from 1.
const KINDS: [&str; 7] = ["reguse", "regdef", "regdef-ec", "clobber", "imm", "mem", "func"];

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
    } else if let Some(end) = line.find("INLINEASM").and_then(|_| line.find("\" [")) {
        out.keep(&line[..=end]);
        write_assembly_operands(out, &line[end + 1..]);
    } else {
        out.keep(line);
    }
}

/// ` [sideeffect] [attdialect], $0:[regdef:VGPR_32], def %1, ...`
fn write_assembly_operands(out: &mut Rewriter, text: &str) {
    let (code, comment) = text.split_at(text.find(';').unwrap_or(text.len()));
    let mut items = code.split(", ");
    let properties = items.next().unwrap_or_default();
    let bits: u32 = PROPERTIES.iter().filter(|(name, _)| properties.contains(name)).map(|(_, bit)| bit).sum();
    out.write(&format!(", {bits}"));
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
        out.write(&format!("{}", group_flag(description, count as u64)));
    }
    out.keep(comment);
}

fn group(item: &str) -> Option<&str> {
    item.strip_prefix('$')?.split_once(":[")?.1.strip_suffix(']')
}

/// The class is left out, which llc allows.
fn group_flag(description: &str, count: u64) -> u64 {
    let kind = description.split([':', ' ']).next().and_then(|name| KINDS.iter().position(|kind| *kind == name));
    let tied = description.split_once("tiedto:$").and_then(|(_, group)| group.parse::<u16>().ok());
    kind.map_or(0, |index| index as u64 + 1) | count << 3 | tied.map_or(0, |group| 1 << 31 | u64::from(group) << 16)
}
