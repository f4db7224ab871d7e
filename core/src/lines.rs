//! Lines as spans, so that what is found in them can be pointed at.

use core::ops::Range;

/// The spans of the lines within `span`, each with its line end.
pub fn lines(source: &str, span: Range<usize>) -> impl Iterator<Item = Range<usize>> + Clone {
    let mut start = span.start;
    core::iter::from_fn(move || {
        let rest = source.as_bytes().get(start..span.end).filter(|rest| !rest.is_empty())?;
        let line = start..memchr::memchr(b'\n', rest).map_or(span.end, |newline| start + newline + 1);
        start = line.end;
        Some(line)
    })
}

/// The span without the white space around it.
pub fn trimmed(source: &str, span: Range<usize>) -> Range<usize> {
    span_of(source, source[span].trim_ascii())
}

/// Where a slice of `source` lies in it.
pub fn span_of(source: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - source.as_ptr().addr();
    start..start + part.len()
}

/// The line that holds this offset, without the white space around it.
pub fn line_around(source: &str, offset: usize) -> Range<usize> {
    let start = source[..offset].rfind('\n').map_or(0, |newline| newline + 1);
    trimmed(source, lines(source, start..source.len()).next().unwrap_or(start..start))
}

pub fn indentation(line: &str) -> usize {
    line.bytes().take_while(|&byte| byte == b' ').count()
}

/// Several times faster than `str::find` on long texts.
pub fn find(text: &str, needle: &str) -> Option<usize> {
    memchr::memmem::find(text.as_bytes(), needle.as_bytes())
}
