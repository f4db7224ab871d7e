//! Tells a line of a function's body from prose, LLVM IR and whatever else surrounds it.

use crate::api::Architecture;
use crate::isa::Opcode;
use crate::text::read::{is_instruction_flag, is_register_flag};

/// Whether a trimmed line is an instruction, a label or a block's preamble.
pub fn is_code(line: &str) -> bool {
    let line = without_slot_index(line);
    is_label(line) || line.starts_with("successors: %") || line.starts_with("liveins: $") || is_instruction(line)
}

pub fn is_label(line: &str) -> bool {
    line.strip_prefix("bb.")
        .is_some_and(|rest| rest.starts_with(|first: char| first.is_ascii_digit()) && rest.contains(':'))
}

/// Without the `16B` of a dump.
pub fn without_slot_index(line: &str) -> &str {
    let rest = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    rest.strip_prefix("B ").filter(|_| rest.len() < line.len()).map_or(line, str::trim_ascii_start)
}

fn is_instruction(line: &str) -> bool {
    let is_result = |word: &str| word.starts_with(['%', '$']) && word.len() > 1 || is_register_flag(word);
    // A vector's type, as in `%0:_(<2 x s16>)`, has spaces.
    let is_in_type = |word: &str| word == "x" || word.trim_end_matches(',').ends_with(">)");
    let mut words = line.split([' ', '=']).filter(|word| !word.is_empty());
    let Some(name) = words.find(|word| !is_result(word) && !is_in_type(word) && !is_instruction_flag(word)) else {
        return false;
    };
    let name = name.trim_end_matches(';');
    if !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') {
        return false;
    }
    let is_capital = name.starts_with(|first: char| first.is_ascii_uppercase());
    let head = &line[..name.as_ptr().addr() - line.as_ptr().addr()];
    if head.contains('=') && head.contains(['%', '$']) {
        return is_capital || name.contains('_') && name != "va_arg";
    }
    let next = words.next();
    let is_known = || [Architecture::Amdgcn, Architecture::R600].iter().any(|&set| Opcode::named(set, name).is_some());
    let is_misspelt = || name.contains('_') && next.is_some_and(|word| is_result(word) || word.ends_with(','));
    is_capital && next.is_none_or(starts_operand) && (is_known() || is_misspelt())
}

/// Whether a trimmed line that is not plainly code could still be an instruction: of a newer LLVM, misspelt, or in
/// assembly. Within a function, such a line is kept.
pub fn may_be_instruction(line: &str) -> bool {
    let code = line.split("::").next().unwrap_or(line);
    let is_plain = |word: &str| {
        let word = word.trim_end_matches(['.', '?', '!', ':']);
        !word.is_empty()
            && word.chars().all(|letter| letter.is_alphabetic() || letter == '\'')
            && !is_register_flag(word)
    };
    let words = || code.split(' ').filter(|word| !word.is_empty());
    let is_sentence = words().zip(words().skip(1)).any(|(first, second)| is_plain(first) && is_plain(second));
    let has_result = code.split_once('=').is_some_and(|(results, _)| results.contains(['%', '$']));
    let has_opcode =
        || words().any(|word| is_like_opcode(word) && word.starts_with(|first: char| first.is_ascii_uppercase()));
    match (line.starts_with(['%', '$']), has_result) {
        (true, true) => has_opcode(),
        (false, false) => !is_sentence && starts_like_opcode(line),
        _ => !is_sentence && has_opcode(),
    }
}

/// Such as `ASYNCMARK`, `V_FROB_e64` or `s_waitcnt`.
fn is_like_opcode(word: &str) -> bool {
    let is_name = word.starts_with(|first: char| first.is_ascii_alphabetic())
        && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    is_name && (word.contains('_') || word.len() > 2 && !word.bytes().any(|byte| byte.is_ascii_lowercase()))
}

pub fn starts_like_opcode(line: &str) -> bool {
    without_slot_index(line).split([' ', ';']).next().is_some_and(is_like_opcode)
}

fn starts_operand(word: &str) -> bool {
    const WORDS: [&str; 8] =
        ["target-flags", "debug-location", "def_cfa", "offset", "escape", "undefined", "llvm_", "float"];
    word.starts_with(|first: char| first.is_ascii_digit() || "%$@&!<-;:{/#".contains(first))
        || word.strip_prefix('.').is_some_and(|rest| rest.starts_with(|first: char| first.is_ascii_alphabetic()))
        || is_register_flag(word)
        || WORDS.iter().any(|start| word.starts_with(start))
}

/// Whether the second line goes on with the first, which a mail program or a terminal has wrapped.
pub fn continues(first: &str, second: &str) -> bool {
    const STARTS: [&str; 5] = ["::", "implicit", "(load", "(store", "debug-location"];
    let last_word = first.rsplit(' ').next().unwrap_or_default();
    let is_open = || {
        last_word.ends_with([',', '='])
            || matches!(last_word, "::" | "debug-location")
            || is_register_flag(last_word)
            || is_instruction_flag(last_word)
            || first.rfind("::").is_some_and(|at| first[at..].matches('(').count() > first[at..].matches(')').count())
    };
    let is_whole = || {
        (is_code(second) || starts_like_opcode(second) && !last_word.ends_with(','))
            && !last_word.ends_with('=')
            && !is_instruction_flag(last_word)
    };
    let is_mark = second.is_empty() || second.starts_with(['#', '`', ';']) || second.starts_with("...");
    !is_mark
        && !first.contains(';')
        && (is_open() || STARTS.iter().any(|start| second.starts_with(start)))
        && !is_whole()
}

/// Whether a trimmed line has a remark, or stands for lines that are left out.
pub fn is_annotated(line: &str) -> bool {
    line.starts_with("...") || remark_start(line).is_some()
}

/// Where a remark such as `<-- why?` starts.
pub fn remark_start(line: &str) -> Option<usize> {
    const MARKS: [&str; 12] = ["<-", "<=", "<<", "//", "#", "-- ", "->", "=>", "←", "⬅", "^", "..."];
    let mut is_quoted = false;
    let mut code = line.bytes().enumerate().filter(|&(_, byte)| {
        is_quoted ^= byte == b'"';
        !is_quoted
    });
    let is_mark = |at: usize| MARKS.iter().any(|mark| line[at + 1..].starts_with(mark));
    let (at, byte) = code.find(|&(at, byte)| byte == b';' || byte == b' ' && is_mark(at))?;
    (byte == b' ').then_some(at + 1)
}
