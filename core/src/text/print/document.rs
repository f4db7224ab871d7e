//! Writes a whole file.

use core::fmt::{Result, Write};

use super::{Dialect, OperandText, Row, declarations, repairs, rows, standalone, successors, write_row};
use crate::isa::Flags;
use crate::lines::{indentation, lines, span_of};
use crate::mir::Function;
use crate::text::{Broken, Document, Header};

/// Header lines that llc-22 may refuse, and that no pass needs: a stack object that it numbers otherwise as it reads,
/// and two defaults as older versions wrote them.
pub(super) const REFUSED_LINES: [&str; 3] = ["scavengeFI:", "savePoint:       ''", "restorePoint:    ''"];

/// What to print of each block's `successors:`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Successors {
    /// As llc does: inferred where they are not listed, and with their probabilities.
    Complete,
    AsWritten,
}

pub fn write_document(out: &mut dyn Write, document: &Document, dialect: Dialect, successors: Successors) -> Result {
    let dialect =
        if dialect == Dialect::Readable && document.ir_span.is_none() { Dialect::Standalone } else { dialect };
    if let Some(span) = document.ir_span.clone() {
        let ir =
            if dialect == Dialect::Printed { document.source[span].into() } else { repairs::module(document, span) };
        write!(out, "--- |\n{ir}{}...\n", if ir.is_empty() || ir.ends_with('\n') { "" } else { "\n" })?;
    } else if dialect == Dialect::Standalone {
        standalone::write_module(out, document)?;
    }
    // llc could not read a broken function either.
    let mut broken = document.broken.iter().filter(|_| dialect == Dialect::Printed).peekable();
    let order = document.printing_order();
    for position in 0..=order.len() {
        while let Some(Broken { fields, .. }) = broken.next_if(|broken| broken.position == position) {
            out.write_str("---\n")?;
            let texts = fields.iter().map(|field| &document.source[field.key.start..field.value.end]);
            texts.flat_map(content_lines).try_for_each(|line| writeln!(out, "{line}"))?;
            out.write_str("...\n")?;
        }
        if let Some((function, header)) = order.get(position).map(|&index| &document.functions[index]) {
            header.caveat.iter().try_for_each(|caveat| writeln!(out, "# {caveat}"))?;
            write_function(out, &document.source, function, header, dialect, successors)?;
        }
    }
    Ok(())
}

fn write_function(
    out: &mut dyn Write,
    source: &str,
    function: &Function,
    header: &Header,
    dialect: Dialect,
    successors: Successors,
) -> Result {
    out.write_str("---\n")?;
    let has_declarations = header.fields.iter().any(|field| &source[field.key.clone()] == "registers");
    for field in &header.fields {
        let text = &source[field.key.start..field.value.end];
        match &source[field.key.clone()] {
            "registers" => declarations::write(out, function, source, field)?,
            "body" if !function.blocks.is_empty() => {
                if !has_declarations {
                    declarations::write_needed(out, function)?;
                }
                if dialect == Dialect::Standalone {
                    standalone::write_stack(out, function, header)?;
                }
                write_body(out, function, dialect, successors)?;
            }
            "stack" | "fixedStack" if dialect == Dialect::Standalone => {
                content_lines(text).try_for_each(|line| writeln!(out, "{}", standalone::stack_line(line)))?;
            }
            "machineMetadataNodes" | "debugValueSubstitutions" if dialect == Dialect::Standalone => {}
            _ if dialect == Dialect::Printed => write_content(out, text)?,
            _ => write_known_keys(out, source, text, header)?,
        }
    }
    out.write_str("...\n")
}

/// Leaves out each key that llc-22 refuses, with all that is indented below it.
fn write_known_keys(out: &mut dyn Write, source: &str, yaml: &str, header: &Header) -> Result {
    let mut left_out = None;
    for (index, line) in content_lines(yaml).enumerate() {
        let (key, depth) = (line.trim_ascii_start(), if index == 0 { 0 } else { 1 + indentation(line) });
        let is_unknown = header.unknown_keys.binary_search_by_key(&span_of(source, key).start, |key| key.start).is_ok();
        let is_refused = is_unknown || REFUSED_LINES.iter().any(|old| key.starts_with(old));
        left_out = left_out.filter(|&parent| depth > parent).or(is_refused.then_some(depth));
        if left_out.is_none() {
            writeln!(out, "{line}")?;
        }
    }
    Ok(())
}

/// Comments go, as in llc, or a lit test's CHECK lines would match themselves.
pub(super) fn content_lines(yaml: &str) -> impl Iterator<Item = &str> {
    yaml.lines().filter(|line| !matches!(line.trim_start().as_bytes().first(), None | Some(b'#')))
}

fn write_body(out: &mut dyn Write, function: &Function, dialect: Dialect, lists: Successors) -> Result {
    out.write_str("body:             |\n")?;
    let is_standalone = dialect == Dialect::Standalone;
    let keeps_phis = !is_standalone || standalone::has_whole_phis(function);
    for row in rows(function) {
        if lists == Successors::Complete
            && matches!(row, Row::Preamble(block, index) if successors::is_list(function, block, index))
        {
            continue;
        }
        match row.inst().map(|inst| function.inst(inst)) {
            Some(inst) if is_standalone && inst.is(Flags::DEBUG) => continue,
            Some(phi) if !keeps_phis && phi.opcode.is_phi() => {
                let Some(result) = phi.result() else { continue };
                let class = function.class_name(result.reg).unwrap_or("_");
                write!(out, "    {}:{class} = IMPLICIT_DEF", OperandText(function, result.into()))?;
            }
            _ => {
                out.write_str("  ")?;
                write_row(out, function, row, dialect)?;
            }
        }
        out.write_str("\n")?;
        if let (Row::Label(block), Successors::Complete) = (row, lists) {
            successors::write(out, function, block)?;
        }
    }
    if is_standalone { standalone::write_missing_blocks(out, function) } else { Ok(()) }
}

/// Writes [`content_lines`], in as few pieces as it can.
pub(super) fn write_content(out: &mut dyn Write, yaml: &str) -> Result {
    let mut written = 0;
    for span in lines(yaml, 0..yaml.len()) {
        let line = &yaml[span.clone()];
        let is_plain = match line.trim_ascii_start().as_bytes() {
            [b'#', ..] | [.., b'\r', b'\n'] => false,
            [first, .., b'\n'] => first.is_ascii_graphic(),
            _ => false,
        };
        if !is_plain {
            out.write_str(&yaml[written..span.start])?;
            content_lines(line).try_for_each(|line| writeln!(out, "{line}"))?;
            written = span.end;
        }
    }
    out.write_str(&yaml[written..])
}
