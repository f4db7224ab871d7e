//! Tokens of LLVM IR, read on demand from any point of the text.

use alloc::{borrow::Cow, string::String, vec::Vec};

/// Names and strings are held without their sigil and quotes, but with their escapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// A keyword, a number or a primitive type.
    Word(&'a str),
    Local(&'a str),
    Global(&'a str),
    /// `!4`, `!tbaa` or `!DILocation`. The name is empty before a tuple or a string.
    Metadata(&'a str),
    AttributeGroup(&'a str),
    Quoted(&'a str),
    Symbol(u8),
    End,
}

/// A position in the text, with one token of lookahead. Copy it to look further.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    token: Token<'a>,
    /// The text from `token` on.
    here: &'a str,
    after: &'a str,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        let here = skip_blanks(text);
        let (token, after) = read_token(here);
        Self { token, here, after }
    }

    pub fn peek(&self) -> Token<'a> {
        self.token
    }

    pub fn rest(&self) -> &'a str {
        self.here
    }

    pub fn advance(&mut self) -> Token<'a> {
        let token = self.token;
        *self = Self::new(self.after);
        token
    }

    pub fn eat(&mut self, token: Token<'_>) -> bool {
        let found = self.token == token;
        if found {
            self.advance();
        }
        found
    }

    pub fn eat_word(&mut self, word: &str) -> bool {
        self.eat(Token::Word(word))
    }

    pub fn eat_symbol(&mut self, symbol: u8) -> bool {
        self.eat(Token::Symbol(symbol))
    }

    pub fn expect(&mut self, symbol: u8) -> Option<()> {
        self.eat_symbol(symbol).then_some(())
    }

    pub fn word(&mut self) -> Option<&'a str> {
        let Token::Word(word) = self.token else {
            return None;
        };
        self.advance();
        Some(word)
    }

    pub fn number(&mut self) -> Option<u64> {
        self.word()?.parse().ok()
    }

    pub fn parenthesised_number(&mut self) -> Option<u64> {
        self.expect(b'(')?;
        let number = self.number()?;
        self.expect(b')').and(Some(number))
    }

    /// Passes one token, or a whole bracketed group if the token opens one.
    pub fn skip(&mut self) {
        let mut depth = 0usize;
        loop {
            match self.advance() {
                Token::Symbol(b'(' | b'[' | b'{' | b'<') => depth += 1,
                Token::Symbol(b')' | b']' | b'}' | b'>') => depth = depth.saturating_sub(1),
                Token::End => return,
                _ => {}
            }
            if depth == 0 {
                return;
            }
        }
    }

    /// Passes the rest of an item of a comma-separated list, and returns its text.
    pub fn item(&mut self) -> &'a str {
        let start = self.here;
        while !matches!(self.token, Token::End | Token::Symbol(b',' | b')' | b']' | b'}' | b'>')) {
            self.skip();
        }
        start[..start.len() - self.here.len()].trim_end()
    }

    /// The items from here to the end of a comma-separated list.
    pub fn items(mut self) -> impl Iterator<Item = &'a str> {
        let mut more = true;
        core::iter::from_fn(move || {
            let item = more.then(|| self.item())?;
            more = self.eat_symbol(b',');
            (!item.is_empty()).then_some(item)
        })
    }
}

fn skip_blanks(mut text: &str) -> &str {
    loop {
        text = text.trim_ascii_start();
        if !text.starts_with(';') {
            return text;
        }
        text = text.split_once('\n').map_or("", |(_, rest)| rest);
    }
}

fn read_token(text: &str) -> (Token<'_>, &str) {
    let Some(&first) = text.as_bytes().first() else {
        return (Token::End, text);
    };
    let (make, (name, rest)): (fn(_) -> _, _) = match first {
        b'%' => (Token::Local, read_name(&text[1..])),
        b'@' => (Token::Global, read_name(&text[1..])),
        b'!' => (Token::Metadata, read_word(&text[1..])),
        b'#' => (Token::AttributeGroup, read_word(&text[1..])),
        b'"' => (Token::Quoted, read_name(text)),
        _ if is_word_byte(first) => (Token::Word, read_word(text)),
        _ => return (Token::Symbol(first), &text[1..]),
    };
    (make(name), rest)
}

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'_' | b'-' | b'+' | b'$' | 0x80..)
}

fn read_word(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(|&byte| is_word_byte(byte)).count())
}

/// Splits a bare or quoted name from what follows it.
pub(super) fn read_name(text: &str) -> (&str, &str) {
    match text.strip_prefix('"') {
        Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
        None => read_word(text),
    }
}

/// Resolves `\\` and `\4A`, so that all spellings of a name compare equal.
pub(super) fn unescape(text: &str) -> Cow<'_, str> {
    if !text.contains('\\') {
        return text.into();
    }
    let mut bytes = Vec::new();
    let mut position = 0;
    while let Some(&byte) = text.as_bytes().get(position) {
        let code = text.get(position + 1..position + 3);
        let (byte, length) = match (byte, code.map(|code| u8::from_str_radix(code, 16))) {
            (b'\\', Some(Ok(coded))) => (coded, 3),
            (b'\\', _) if text[position + 1..].starts_with('\\') => (byte, 2),
            _ => (byte, 1),
        };
        bytes.push(byte);
        position += length;
    }
    String::from_utf8_lossy(&bytes).into_owned().into()
}
