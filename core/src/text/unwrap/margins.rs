//! What stands to the left of every line: the marks of a quotation or a comment, line numbers, a log's times.

use super::IsCode;
use crate::lines::indentation;
use crate::text::forms::is_dump_header;
use crate::text::paste::Rewriter;

/// Says whether there were any. No line of MIR starts with `>`.
pub fn strip_quotes(out: &mut Rewriter) -> bool {
    let is_quoted = out.source.lines().any(|line| unquoted(line).len() < line.len());
    if is_quoted {
        out.source.split_inclusive('\n').for_each(|line| out.keep(unquoted(line)));
    }
    is_quoted
}

fn unquoted(mut line: &str) -> &str {
    while let Some(rest) = line.trim_start_matches(' ').strip_prefix('>') {
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    line
}

/// For MIR that stands only in `//` comments, as in LLVM's source.
pub fn strip_comment_marks(out: &mut Rewriter, is_code: IsCode) {
    fn comment(line: &str) -> Option<&str> {
        Some(line[indentation(line)..].strip_prefix("//")?.trim_start_matches(['/', '!']))
    }
    let lines = out.source.lines();
    if lines.clone().filter_map(comment).map(str::trim_ascii).any(is_code) && !lines.map(str::trim_ascii).any(is_code) {
        out.source.split_inclusive('\n').for_each(|line| out.keep(comment(line).unwrap_or(line)));
    }
}

/// Says whether there was one. The labels of embedded IR are numbers too, so only a number before code counts.
pub fn strip_gutter(out: &mut Rewriter, is_code: IsCode) -> bool {
    let is_mir = |line: &str| is_code(line) || is_dump_header(line) || line.contains("-NEXT: ");
    let mut remainders = out.source.lines().filter_map(after_gutter);
    let has_gutter = remainders.any(|rest| is_mir(rest.trim_start_matches([' ', '+', '-'])));
    if has_gutter {
        out.source.split_inclusive('\n').for_each(|line| out.keep(after_gutter(line).unwrap_or(line)));
    }
    has_gutter
}

/// A line without whatever margin it may have.
pub fn bare(line: &str) -> &str {
    after_gutter(line).unwrap_or(line).trim_start_matches([' ', '+', '-', '/'])
}

/// After `12`, `12:`, `12 |`, `taps.mir:12:`, `2025-01-31T12:00:00Z`, or the two numbers of a diff's view.
fn after_gutter(line: &str) -> Option<&str> {
    let mut rest = after_number(after_file_name(&line[indentation(line)..]))?;
    if let Some(after_second) = after_number(&rest[indentation(rest)..]).filter(|after| !after.starts_with(':')) {
        rest = after_second;
    }
    rest = rest.strip_prefix(':').or_else(|| rest.trim_start_matches(' ').strip_prefix(['|', '│'])).unwrap_or(rest);
    Some(rest.strip_prefix(' ').unwrap_or(rest))
}

fn after_file_name(line: &str) -> &str {
    let is_name = |name: &str| name.contains('.') && !name.contains([' ', '%']) && !name.starts_with("bb.");
    let is_numbered = |rest: &str| rest.starts_with(|first: char| first.is_ascii_digit());
    line.split_once(':').filter(|&(name, rest)| is_name(name) && is_numbered(rest)).map_or(line, |(_, rest)| rest)
}

fn after_number(text: &str) -> Option<&str> {
    let mut rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    if text.len() - rest.len() == 4 && rest.starts_with('-') && text.as_bytes().get(10) == Some(&b'T') {
        rest = rest.trim_start_matches(|letter: char| letter.is_ascii_digit() || "-:.TZ".contains(letter));
    }
    let ends_well = rest.is_empty() || rest.starts_with([' ', '\n', ':', '|', '│', '.']);
    (rest.len() < text.len() && ends_well).then(|| rest.strip_prefix('.').unwrap_or(rest))
}
