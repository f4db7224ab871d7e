//! Writes a whole file.

use core::fmt::{Result, Write};

use super::{Dialect, OperandText, declarations, rows, standalone, write_row};
use crate::isa::Flags;
use crate::lines::find;
use crate::mir::Function;
use crate::text::{Broken, Document, Header};

/// Header lines of older versions that llc-22 refuses. Each says only what is the default.
const OUTDATED_LINES: [&str; 3] = ["hasEHCatchret:", "savePoint:       ''", "restorePoint:    ''"];

pub fn write_document(out: &mut dyn Write, document: &Document, dialect: Dialect) -> Result {
    let dialect =
        if dialect == Dialect::Readable && document.ir_span.is_none() { Dialect::Standalone } else { dialect };
    if let Some(span) = document.ir_span.clone() {
        let ir = &document.source[span];
        write!(out, "--- |\n{ir}{}...\n", if ir.is_empty() || ir.ends_with('\n') { "" } else { "\n" })?;
    } else if dialect == Dialect::Standalone {
        standalone::write_module(out, document)?;
    }
    // llc could not read a broken function either.
    let mut broken = document.broken.iter().filter(|_| dialect == Dialect::Printed).peekable();
    for position in 0..=document.functions.len() {
        while let Some(Broken { fields, .. }) = broken.next_if(|broken| broken.position == position) {
            out.write_str("---\n")?;
            let texts = fields.iter().map(|field| &document.source[field.key.start..field.value.end]);
            texts.flat_map(content_lines).try_for_each(|line| writeln!(out, "{line}"))?;
            out.write_str("...\n")?;
        }
        if let Some((function, header)) = document.functions.get(position) {
            write_function(out, &document.source, function, header, dialect)?;
        }
    }
    Ok(())
}

fn write_function(out: &mut dyn Write, source: &str, function: &Function, header: &Header, dialect: Dialect) -> Result {
    out.write_str("---\n")?;
    let has_declarations = header.fields.iter().any(|field| &source[field.key.clone()] == "registers");
    for field in &header.fields {
        let text = &source[field.key.start..field.value.end];
        match &source[field.key.clone()] {
            "registers" => declarations::write(out, function, source, field)?,
            "body" if !function.blocks.is_empty() => {
                if !has_declarations {
                    declarations::write_hints(out, function)?;
                }
                if dialect == Dialect::Standalone {
                    standalone::write_stack(out, function, header)?;
                }
                write_body(out, function, dialect)?;
            }
            "stack" | "fixedStack" if dialect == Dialect::Standalone => {
                content_lines(text).try_for_each(|line| writeln!(out, "{}", standalone::stack_line(line)))?;
            }
            "machineMetadataNodes" | "debugValueSubstitutions" if dialect == Dialect::Standalone => {}
            _ => {
                let is_outdated = |line: &str| OUTDATED_LINES.iter().any(|old| line.trim_start().starts_with(old));
                for line in content_lines(text).filter(|line| dialect == Dialect::Printed || !is_outdated(line)) {
                    writeln!(out, "{line}")?;
                }
            }
        }
    }
    out.write_str("...\n")
}

/// Comments go, as in llc, or a lit test's CHECK lines would match themselves.
pub(super) fn content_lines(yaml: &str) -> impl Iterator<Item = &str> {
    yaml.lines().filter(|line| !matches!(line.trim_start().as_bytes().first(), None | Some(b'#')))
}

fn write_body(out: &mut dyn Write, function: &Function, dialect: Dialect) -> Result {
    out.write_str("body:             |\n")?;
    let is_standalone = dialect == Dialect::Standalone;
    let keeps_phis = !is_standalone || standalone::has_whole_phis(function);
    for row in rows(function) {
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
        out.write_char('\n')?;
    }
    if is_standalone { standalone::write_missing_blocks(out, function) } else { Ok(()) }
}

/// Writes [`content_lines`], in one piece if that is all of the text.
pub(super) fn write_content(out: &mut dyn Write, yaml: &str) -> Result {
    let has_comment_or_return = memchr::memchr2(b'#', b'\r', yaml.as_bytes()).is_some();
    if !has_comment_or_return && find(yaml, "\n\n").is_none() && find(yaml, " \n").is_none() && yaml.ends_with('\n') {
        return out.write_str(yaml);
    }
    content_lines(yaml).try_for_each(|line| writeln!(out, "{line}"))
}
