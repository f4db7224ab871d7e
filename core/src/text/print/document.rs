//! Writes a whole file.

use core::fmt::{Result, Write};

use super::{Dialect, declarations, rows, write_row};
use crate::mir::Function;
use crate::text::{Document, Header};

/// Header lines of older versions that llc-22 refuses. Each says only what is the default.
const OUTDATED_LINES: [&str; 3] = ["hasEHCatchret:", "savePoint:       ''", "restorePoint:    ''"];

pub fn write_document(out: &mut dyn Write, document: &Document, dialect: Dialect) -> Result {
    if let Some(span) = document.ir_span.clone() {
        let ir = &document.source[span];
        write!(out, "--- |\n{ir}{}...\n", if ir.is_empty() || ir.ends_with('\n') { "" } else { "\n" })?;
    }
    document
        .functions
        .iter()
        .try_for_each(|(function, header)| write_function(out, &document.source, function, header, dialect))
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
                write_body(out, function, dialect)?;
            }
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
    rows(function).into_iter().try_for_each(|row| {
        out.write_str("  ")?;
        write_row(out, function, row, dialect)?;
        out.write_char('\n')
    })
}
