//! Unified diffs, and those of llc's `-print-changed=diff`.

use super::IsCode;
use crate::lines::indentation;
use crate::text::paste::Rewriter;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Before,
    After,
}

/// Keeps the side before the change, unless that has no code.
pub fn take_side(out: &mut Rewriter, is_code: IsCode) -> Option<Side> {
    let source = out.source;
    let shows_change = |line: &str| line.strip_prefix(['+', '-']).is_some_and(|rest| is_code(rest.trim_ascii()));
    let shows_diff = |line: &str| line.starts_with("@@ -") || shows_change(line);
    let column = source.lines().find(|line| shows_diff(line.trim_ascii_start())).map(indentation)?;
    let has_code = |line| line_of(Side::Before, line, column).is_some_and(|line| is_code(line.trim_ascii()));
    let adds_code = |line: &str| line.trim_ascii_start().starts_with('+') && shows_change(line.trim_ascii_start());
    let is_new = !source.lines().any(has_code) && source.lines().any(adds_code);
    let side = if is_new { Side::After } else { Side::Before };
    out.write("");
    source.split_inclusive('\n').filter_map(|line| line_of(side, line, column)).for_each(|line| out.keep(line));
    Some(side)
}

/// The line without its mark, which stands in `column`.
fn line_of(side: Side, line: &str, column: usize) -> Option<&str> {
    let marked = &line[indentation(line).min(column)..];
    let is_file_name = |mark| marked.strip_prefix(mark).is_some_and(|name: &str| !name.starts_with('|'));
    match marked.as_bytes() {
        _ if is_file_name("--- ") || is_file_name("+++ ") => None,
        _ if ["diff -", "index ", "\\ No newline"].iter().any(|start| marked.starts_with(start)) => None,
        // YAML's own marks, outside the diff.
        _ if marked.trim_ascii_end() == "---" || marked.starts_with("--- |") => Some(marked),
        [b'-', ..] => (side == Side::Before).then(|| &marked[1..]),
        [b'+', ..] => (side == Side::After).then(|| &marked[1..]),
        [b' ', ..] => Some(&marked[1..]),
        _ => Some(marked),
    }
}
