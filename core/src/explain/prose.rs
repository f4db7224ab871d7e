//! Lists, plurals, capitals and numbers in English sentences.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

/// `a`, `a and b`, `a, b and c`.
pub fn join(mut items: Vec<String>) -> String {
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// A name such as `gfx900` or `dst_sel` keeps its spelling.
pub fn capitalised(mut sentence: String) -> String {
    let is_name = sentence.bytes().take_while(|&byte| byte != b' ').any(|byte| byte.is_ascii_digit() || byte == b'_');
    if let Some(first) = sentence.get_mut(..1).filter(|_| !is_name) {
        first.make_ascii_uppercase();
    }
    sentence
}

/// A clause as a sentence.
pub fn sentence(clause: String) -> String {
    capitalised(clause + ".")
}

/// A sentence as a clause. A name such as `LLVM` or `V_OR_B32` keeps its spelling.
pub fn uncapitalised(mut sentence: String) -> String {
    let is_word = sentence.bytes().take_while(|&byte| byte != b' ').skip(1).all(|byte| byte.is_ascii_lowercase());
    if let Some(first) = sentence.get_mut(..1).filter(|_| is_word) {
        first.make_ascii_lowercase();
    }
    sentence
}

/// The shortest decimal that gives this float.
pub fn decimal(float: f32) -> String {
    format!("{float:?}")
}

/// `1 byte`, `2 bytes`.
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    match (count.into(), noun.strip_suffix('y')) {
        (1, _) => format!("1 {noun}"),
        (count, Some(stem)) => format!("{count} {stem}ies"),
        (count, None) => format!("{count} {noun}{}", if noun.ends_with('s') { "es" } else { "s" }),
    }
}
