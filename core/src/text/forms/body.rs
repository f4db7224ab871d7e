//! Writes `body:` from lines that may be wrapped, annotated, or mixed with others.

use alloc::format;
use core::ops::Range;

use hashbrown::HashSet;

use super::code::{
    continues, is_code, is_label, may_be_instruction, remark_start, starts_like_opcode, without_slot_index,
};
use super::outline::Form;
use super::{dump, operands};
use crate::lines::span_of;
use crate::text::paste::Rewriter;
use crate::text::{Problem, Remarks};

pub fn write(out: &mut Rewriter, span: Range<usize>, form: Form, remarks: &mut Remarks) {
    let source = out.source;
    let text = &source[span];
    let mut lines = text.lines().map(|line| without_slot_index(line.trim_ascii())).peekable();
    out.write("body: |\n");
    if !lines.peek().is_some_and(|first| is_label(first)) {
        out.write(&format!("  bb.{}:\n", unused_block_number(text)));
    }
    while let Some(line) = lines.next() {
        if line.is_empty() || line.starts_with(['#', ';']) || dump::is_banner(line) {
            continue;
        }
        let is_in_doubt = || {
            may_be_instruction(line) || form != Form::Fragment && (line.starts_with('%') || starts_like_opcode(line))
        };
        if !is_code(line) && !line.starts_with('}') && !is_in_doubt() {
            remarks.warn(skipped(line).at(span_of(source, line)));
            continue;
        }
        out.write("  ");
        let start = span_of(source, line).start;
        let mut part = line;
        write_code(out, part, remarks);
        while let Some(next) = lines.next_if(|next| continues(&source[start..span_of(source, part).end], next)) {
            part = next;
            out.write(" ");
            write_code(out, part, remarks);
            if span_of(source, part).end - start > LONGEST_WRAPPED {
                break;
            }
        }
        out.write("\n");
        // A dump lists successors always, while YAML without the list falls through.
        if form == Form::Dump && is_label(line) && leaves_unstated(lines.clone()) {
            out.write("  successors:\n");
        }
    }
}

/// In bytes. Past it, lines are no longer joined.
const LONGEST_WRAPPED: usize = 2000;

/// Whether the block that these lines start lists no successor, has no final instruction, and is followed by another.
fn leaves_unstated<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let is_final = |line: &str| ["RETURN", "S_ENDPGM", "S_SETPC"].iter().any(|name| line.contains(name));
    let mut telling = lines.filter(|line| is_label(line) || line.starts_with("successors:") || is_final(line));
    telling.next().is_some_and(is_label)
}

fn write_code(out: &mut Rewriter, line: &str, remarks: &mut Remarks) {
    // In `DS_WRITE_B32 ...` the dots stand for operands.
    let is_remark = |&start: &usize| !is_label(line) && (is_code(line) || !line[start..].starts_with("..."));
    let (code, remark) = line.split_at(remark_start(line).filter(is_remark).unwrap_or(line.len()));
    if !remark.is_empty() {
        let problem = Problem::new("skipped-remark", "This is taken for a remark, and is skipped.");
        remarks.inform(problem.at(span_of(out.source, remark)));
    }
    let code = code.trim_ascii_end();
    operands::write(out, if remark.is_empty() { code } else { code.trim_end_matches(',') }, remarks);
}

fn skipped(line: &str) -> Problem {
    let is_gap = line.starts_with("@@") || line.contains("...");
    let message = if is_gap {
        "Lines are left out here. They are taken to touch no register and no memory."
    } else {
        "This line is not an instruction, and is skipped."
    };
    Problem::new("skipped-line", message)
}

fn unused_block_number(text: &str) -> u32 {
    let number = |rest: &str| rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok();
    let used: HashSet<u32> = text.split("bb.").skip(1).filter_map(number).collect();
    (0..).find(|number| !used.contains(number)).unwrap_or_default()
}
