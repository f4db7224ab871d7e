//! Sets registers and opcodes apart, in sentences and in lines of code.

use crate::explain::markup::Markup;

const MNEMONIC_STARTS: [&str; 9] = ["s", "v", "ds", "global", "flat", "scratch", "buffer", "tbuffer", "image"];

impl Markup {
    /// A sentence, in which registers, opcodes and anything between backticks are code.
    pub(super) fn prose(&mut self, sentence: &str) -> &mut Self {
        for (index, piece) in sentence.split('`').enumerate() {
            match index % 2 {
                0 => self.words(piece, true),
                _ => self.raw("<code>").words(piece, false).close("code"),
            };
        }
        self
    }

    /// An instruction. The bookkeeping after its operands recedes.
    pub(super) fn instruction(&mut self, line: &str) -> &mut Self {
        let starts = [", implicit", ", debug-location", " :: "].iter().filter_map(|mark| line.find(mark));
        let (operands, rest) = line.split_at(starts.min().unwrap_or(line.len()));
        self.words(operands, false);
        if rest.is_empty() { self } else { self.start("span", "aside").text(rest).close("span") }
    }

    fn words(&mut self, mut text: &str, is_prose: bool) -> &mut Self {
        let tag = if is_prose { "code" } else { "span" };
        while !text.is_empty() {
            let (word, rest) = text.split_at(word_length(text));
            let class = match word.as_bytes() {
                [b'%' | b'$', _, ..] => Some("register"),
                [b'A'..=b'Z', ..] if !is_prose || word.contains('_') => Some("opcode"),
                _ if word.split_once('_').is_some_and(|(start, _)| MNEMONIC_STARTS.contains(&start)) => Some("opcode"),
                [b'0'..=b'9', ..] if !is_prose => Some("number"),
                _ => None,
            };
            match class {
                Some(class) => self.start(tag, class).text(word).close(tag),
                None => self.text(word),
            };
            text = rest;
        }
        self
    }
}

/// Of a word such as `%1.sub0`, `DS_READ_B32` or `1.5`, or else of one letter.
fn word_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let is_letter = |index| bytes.get(index).is_some_and(|&byte: &u8| byte.is_ascii_alphanumeric() || byte == b'_');
    if !is_letter(0) && !matches!(bytes[0], b'%' | b'$') {
        return text.ceil_char_boundary(1);
    }
    let is_inside = |index| is_letter(index) || (bytes[index] == b'.' && is_letter(index + 1));
    (1..bytes.len()).find(|&index| !is_inside(index)).unwrap_or(bytes.len())
}
