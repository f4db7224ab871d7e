//! What `-print-after-all` and its kin write before a function's blocks, as YAML.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use hashbrown::HashSet;

use super::outline::Section;
use crate::lines::{find, span_of};
use crate::text::paste::Rewriter;
use crate::text::{Problem, Remarks};

const TITLES: [&str; 7] = [
    "Frame Objects:",
    "Constant Pool:",
    "Jump Tables:",
    "save/restore points:",
    "save points",
    "restore points",
    "Function Live Ins:",
];

pub fn is_banner(line: &str) -> bool {
    let line = line.trim_start_matches(['#', ';', ' ']);
    line.starts_with("*** IR Dump ") || line.starts_with("IR Dump ")
}

pub fn is_header(line: &str) -> bool {
    name_in_header(line).is_some()
}

pub fn name_in_header(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(['#', ' ']).strip_prefix("Machine code for function ")?;
    Some(rest.rsplit_once(':').map_or(rest, |(name, _)| name))
}

pub fn name_in_footer(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(['#', ' ']).strip_prefix("End machine code for function ")?;
    Some(rest.strip_suffix('.').unwrap_or(rest))
}

/// The list after the name: `IsSSA, TracksLiveness`. A dump that has lost its first line has none.
pub fn properties<'a>(source: &'a str, section: &Section) -> Option<&'a str> {
    let first = source[section.span.clone()].lines().next()?.trim_ascii();
    first.rsplit_once(':').filter(|_| is_header(first)).map(|(_, properties)| properties.trim_ascii())
}

/// `head` is the part of the section before its first block.
pub fn write_fields(out: &mut Rewriter, section: &Section, head: &str, remarks: &mut Remarks) {
    let text = &out.source[section.span.clone()];
    let properties = properties(out.source, section).unwrap_or_default();
    let is_whole = section.is_closed && find(text, "\n@@").is_none() && !text.lines().any(|line| line.trim() == "...");
    if is_whole && properties.contains("TracksLiveness") {
        out.write("tracksRegLiveness: true\n");
    }
    let number = |rest: &str| rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok();
    let mut lists = Lists { mentioned: text[head.len()..].split('%').filter_map(number).collect(), ..Lists::default() };
    for line in head.lines().map(str::trim_ascii).filter(|line| !line.is_empty() && !is_header(line)) {
        if lists.take(line).is_none() && !TITLES.iter().any(|title| line.starts_with(title)) {
            let problem = Problem::new("skipped-line", "This line of the dump is not understood, and is skipped.");
            remarks.warn(problem.at(span_of(out.source, line)));
        }
    }
    for (key, entries) in [
        ("liveins:\n", lists.live_ins),
        ("fixedStack:\n", lists.fixed_stack),
        ("stack:\n", lists.stack),
        ("constants:\n", lists.constants),
        ("jumpTable:\n  kind: block-address\n  entries:\n", lists.jump_tables),
    ] {
        out.write(if entries.is_empty() { "" } else { key });
        entries.iter().for_each(|entry| out.write(&format!("  - {{ {entry} }}\n")));
    }
    if find(text, "ADJCALLSTACK").is_some() {
        out.write("frameInfo:\n  adjustsStack: true\n  hasCalls: true\n");
    }
    write_reserved_registers(out, text);
}

/// A dump does not name the registers of the stack, but llc must know them as reserved. They are the usual ones.
fn write_reserved_registers(out: &mut Rewriter, text: &str) {
    let is_word = |name: &str| text.match_indices(name).any(|(at, _)| !text[at + name.len()..].starts_with('_'));
    let scratch =
        text.lines().filter(|line| line.contains("BUFFER_") && line.contains("addrspace 5")).find_map(|line| {
            line.split([' ', ',']).find(|word| word.starts_with("$sgpr") && word.matches('_').count() == 3)
        });
    let passed_on = text.contains("implicit $sgpr0_sgpr1_sgpr2_sgpr3").then_some("$sgpr0_sgpr1_sgpr2_sgpr3");
    let reserved = [
        ("scratchRSrcReg", scratch.or(passed_on)),
        ("frameOffsetReg", Some("$sgpr33").filter(|name| is_word(name))),
        ("stackPtrOffsetReg", Some("$sgpr32").filter(|name| is_word(name))),
    ];
    let fields: String = reserved.iter().filter_map(|(key, name)| Some(format!("  {key}: '{}'\n", (*name)?))).collect();
    if !fields.is_empty() {
        out.write("machineFunctionInfo:\n");
        out.write(&fields);
    }
}

#[derive(Default)]
struct Lists {
    /// The virtual registers of the body. Any other has no class, so llc would refuse it as a live-in.
    mentioned: HashSet<u32>,
    live_ins: Vec<String>,
    fixed_stack: Vec<String>,
    stack: Vec<String>,
    constants: Vec<String>,
    jump_tables: Vec<String>,
    /// Fixed objects count up to -1 in the list, but from 0 in operands.
    first_fixed: Option<i32>,
}

impl Lists {
    fn take(&mut self, line: &str) -> Option<()> {
        let (title, rest) = line.split_once(':')?;
        let rest = rest.trim_ascii();
        if title == "Function Live Ins" {
            let is_mentioned = |copy: &str| {
                copy.get(1..)
                    .and_then(|number| number.parse().ok())
                    .is_some_and(|number: u32| self.mentioned.contains(&number))
            };
            self.live_ins.extend(rest.split(", ").take(MOST_LIVE_INS).map(|entry| match entry.split_once(" in ") {
                Some((physical, copy)) if !is_mentioned(copy) => format!("reg: '{physical}'"),
                Some((physical, copy)) => format!("reg: '{physical}', virtual-reg: '{copy}'"),
                None => format!("reg: '{entry}'"),
            }));
        } else if let Some(number) = title.strip_prefix("fi#") {
            self.frame_object(number.parse().ok()?, rest);
        } else if let Some(number) = title.strip_prefix("cp#") {
            let (value, alignment) = rest.rsplit_once(", align=")?;
            self.constants.push(format!("id: {number}, value: '{}', alignment: {alignment}", typed_constant(value)));
        } else {
            let blocks: Vec<_> = rest.split_whitespace().map(|block| format!("'{block}'")).collect();
            let number = title.strip_prefix("%jump-table.")?;
            self.jump_tables.push(format!("id: {number}, blocks: [ {} ]", blocks.join(", ")));
        }
        Some(())
    }

    /// `size=4, align=16, fixed, at location [SP+48]`
    fn frame_object(&mut self, number: i32, description: &str) {
        let first = *self.first_fixed.get_or_insert(number);
        let value = |key: &str| description.split_once(key)?.1.split([',', ']', ' ']).next()?.parse::<i64>().ok();
        let Some(alignment) = value("align=") else { return };
        let size = value("size=").map_or("type: variable-sized".into(), |size| format!("size: {size}"));
        let rest = format!("offset: {}, {size}, alignment: {alignment}", value("[SP").unwrap_or_default());
        match number {
            ..0 => self.fixed_stack.push(format!("id: {}, {rest}", number.abs_diff(first))),
            _ => self.stack.push(format!("id: {number}, {rest}")),
        }
    }
}

/// More than there are registers.
const MOST_LIVE_INS: usize = 2048;

/// A dump may leave a constant's type out. No pass looks at the value.
fn typed_constant(value: &str) -> String {
    match value {
        _ if value.parse::<i64>().is_ok() => format!("i64 {value}"),
        _ if !value.contains(' ') => format!("double {value}"),
        _ => value.replace('\'', "''"),
    }
}
