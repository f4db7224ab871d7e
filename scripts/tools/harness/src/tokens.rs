//! Finds the virtual registers and block references in a line.

/// Words after `%` that name something other than a register.
const NOT_REGISTERS: [&str; 7] = ["ir", "ir-block", "stack", "fixed-stack", "subreg", "const", "jump-table"];

pub(crate) enum Token<'a> {
    Text(&'a str),
    Block(&'a str),
    /// `%name.part:class`. The part keeps its dot; part and class may be empty.
    Register {
        name: &'a str,
        part: &'a str,
        class: &'a str,
    },
}

/// The tokens of a line, without its comments.
pub(crate) fn tokens(mut line: &str) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        let (token, rest) = match line.chars().next()? {
            ';' => return None,
            '%' => reference(line),
            '/' if line.starts_with("/*") => (Token::Text(""), line.split_once("*/").unzip().1.unwrap_or("")),
            quote @ ('"' | '`') => text(line, line[1..].find(quote).map(|end| end + 2)),
            first => {
                let skip = first.len_utf8();
                let end = line[skip..].find(['%', ';', '/', '"', '`']);
                match text(line, end.map(|end| end + skip)) {
                    (Token::Text(text), rest) if rest.starts_with("/*") => (Token::Text(text.trim_end()), rest),
                    other => other,
                }
            }
        };
        line = rest;
        Some(token)
    })
}

/// The names of the virtual registers in the text.
pub(crate) fn registers(text: &str) -> impl Iterator<Item = &str> {
    tokens(text).filter_map(|token| match token {
        Token::Register { name, .. } => Some(name),
        _ => None,
    })
}

fn text(line: &str, end: Option<usize>) -> (Token<'_>, &str) {
    let (text, rest) = line.split_at(end.unwrap_or(line.len()));
    (Token::Text(text), rest)
}

fn reference(line: &str) -> (Token<'_>, &str) {
    let (name, rest) = word(line, '%');
    let (part, mut rest) = word(rest, '.');
    let name = &name[1..];
    if name == "bb" && !part.is_empty() {
        while rest.starts_with('.') {
            rest = word(rest, '.').1;
        }
        return (Token::Block(&part[1..]), rest);
    }
    if NOT_REGISTERS.contains(&name) && !part.is_empty() {
        return text(line, Some(line.len() - rest.len()));
    }
    let (class, rest) = word(rest, ':');
    let class = class.trim_start_matches(':');
    (Token::Register { name, part, class }, rest)
}

/// Splits off the sigil and the word after it, if the text starts with that sigil.
fn word(text: &str, sigil: char) -> (&str, &str) {
    let Some(rest) = text.strip_prefix(sigil) else {
        return ("", text);
    };
    let end = rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_' && c != '-');
    text.split_at(1 + end.unwrap_or(rest.len()))
}
