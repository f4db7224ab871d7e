//! Line ends, odd spaces, terminal colours, typographic quotes and HTML.

use alloc::borrow::Cow;
use alloc::string::String;

use crate::text::paste::Rewriter;

const ENTITIES: [(&str, char); 6] =
    [("lt", '<'), ("gt", '>'), ("amp", '&'), ("quot", '"'), ("apos", '\''), ("nbsp", ' ')];
const TAGS: [&str; 6] = ["pre", "code", "span", "div", "br", "font"];

pub fn clean(out: &mut Rewriter) {
    let source = out.source;
    let is_html = is_html(source);
    if !is_html && source.is_ascii() && memchr::memchr3(b'\r', b'\t', 0x1b, source.as_bytes()).is_none() {
        return;
    }
    let is_suspect = |byte: &u8| matches!(byte, b'\r' | b'\t' | 0x1b | 0xc2..) || is_html && b"&<".contains(byte);
    let (mut copied, mut position) = (0, 0);
    while let Some(distance) = source.as_bytes()[position..].iter().position(is_suspect).filter(|_| !out.is_full()) {
        position += distance;
        let starts_line = position == 0 || source.as_bytes()[position - 1] == b'\n';
        match repair(&source[position..], starts_line) {
            Some((length, text)) => {
                out.copy(copied..position);
                out.respell(position, &text);
                position += length;
                copied = position;
            }
            None => position += 1,
        }
    }
    if copied > 0 {
        out.copy(copied..source.len());
    }
}

fn is_html(source: &str) -> bool {
    let escapes = memchr::memchr_iter(b'&', source.as_bytes()).take(1000).any(|at| entity(&source[at..]).is_some());
    let opens_block = |rest: &str| ["<pre", "<br", "<code"].iter().any(|start| rest.starts_with(start));
    let mut brackets = memchr::memchr_iter(b'<', source.as_bytes()).map(|at| &source[at..]);
    escapes || brackets.any(|rest| opens_block(rest) && tag(rest).is_some())
}

/// How many bytes at the start of `rest` go, and what comes in their place.
fn repair(rest: &str, starts_line: bool) -> Option<(usize, Cow<'static, str>)> {
    let letter = rest.chars().next()?;
    let plain = |text: &'static str| Some((letter.len_utf8(), text.into()));
    match letter {
        '\r' if rest[1..].starts_with(['\n', '\r']) => plain(""),
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain("\n"),
        '\t' if starts_line => {
            let count = rest.bytes().take(64).take_while(|&byte| byte == b'\t').count();
            Some((count, "  ".repeat(count).into()))
        }
        '\u{1b}' => Some((escape_sequence(rest), "".into())),
        '\u{feff}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' => plain(""),
        '\u{2018}' | '\u{2019}' => plain("'"),
        '\u{201c}' | '\u{201d}' => plain("\""),
        '\u{2026}' => plain("..."),
        '\u{2212}' | '\u{2010}' | '\u{2011}' | '\u{2013}' => plain("-"),
        '&' => entity(rest)
            .map(|(length, letter)| (length, String::from(if letter.is_whitespace() { ' ' } else { letter }).into())),
        '<' => tag(rest),
        _ if letter.is_whitespace() => plain(" "),
        _ => None,
    }
}

/// The length of a terminal's control sequence, such as a colour.
fn escape_sequence(rest: &str) -> usize {
    match rest.as_bytes() {
        [_, b'[', tail @ ..] => {
            let parameters = tail.iter().take_while(|byte| (0x20..0x40).contains(*byte)).count();
            2 + parameters + usize::from(tail.get(parameters).is_some_and(u8::is_ascii_alphabetic))
        }
        [_, b'(', b'B', ..] => 3,
        _ => 1,
    }
}

fn entity(rest: &str) -> Option<(usize, char)> {
    let name = &rest[1..rest.bytes().take(10).position(|byte| byte == b';')?];
    let letter = match name.strip_prefix('#') {
        Some(number) => {
            let (digits, radix) = number.strip_prefix(['x', 'X']).map_or((number, 10), |digits| (digits, 16));
            char::from_u32(u32::from_str_radix(digits, radix).ok()?)?
        }
        None => ENTITIES.iter().find(|(known, _)| *known == name)?.1,
    };
    Some((name.len() + 2, letter))
}

fn tag(rest: &str) -> Option<(usize, Cow<'static, str>)> {
    let inside = rest[1..].strip_prefix('/').unwrap_or(&rest[1..]);
    let name =
        TAGS.iter().find(|name| inside.strip_prefix(**name).is_some_and(|tail| tail.starts_with([' ', '>', '/'])))?;
    let length = 2 + memchr::memchr3(b'>', b'<', b'\n', &rest.as_bytes()[1..])
        .filter(|&end| rest[1 + end..].starts_with('>'))?;
    let breaks_line = matches!(*name, "br" | "div" | "pre") && !rest[length..].starts_with(['\r', '\n']);
    Some((length, if breaks_line { "\n" } else { "" }.into()))
}
