//! The tokens of a function's body, and a cursor over them.

use alloc::format;
use core::ops::Range;

use logos::Logos;

use super::Result;
use crate::mir::Text;
use crate::text::Problem;
use crate::text::limits::{self, DEEPEST_NESTING};

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"[ \t\r\n]+")]
pub enum Token {
    /// An opcode, a keyword, a class or a block's label.
    #[regex(r"[A-Za-z_][A-Za-z0-9_.$-]*")]
    Word,
    #[regex(r"-?[0-9]+")]
    Integer,
    #[regex(r"%[A-Za-z0-9_$-]+")]
    VirtualRegister,
    #[regex(r"\$[A-Za-z0-9_]+")]
    PhysicalRegister,
    #[regex(r"%bb\.[A-Za-z0-9_.$-]+")]
    Block,
    #[regex(r"%(fixed-)?stack\.[0-9][A-Za-z0-9_.$-]*")]
    FrameIndex,
    #[regex(r"%subreg\.[A-Za-z0-9_]+")]
    SubRegIndex,
    #[regex(r#"(%ir\.|@)([A-Za-z0-9_.$-]+|"[^"]*")"#)]
    #[regex(r"`[^`]*`")]
    IrValue,
    #[regex(r#"%ir-block\.([A-Za-z0-9_.$-]+|"[^"]*")"#)]
    #[regex(r"%(const|jump-table)\.[0-9]+")]
    OtherReference,
    /// `!4`, `!tbaa`, `!DILocation`, or the `!` of `!{` and `!"`.
    #[regex(r"![A-Za-z0-9_.]*")]
    Metadata,
    #[regex(r#""[^"]*""#)]
    String,
    #[regex(r"/\*[^*]*\*+([^*/][^*]*\*+)*/")]
    OperandComment,
    #[token(",")]
    Comma,
    #[token("=")]
    Equals,
    #[token(":")]
    Colon,
    #[token("::")]
    DoubleColon,
    #[token(".")]
    Dot,
    #[token("+")]
    Plus,
    #[token("-")]
    Minus,
    #[token("(")]
    Open,
    #[token(")")]
    Close,
    #[token("{")]
    OpenBrace,
    #[token("}")]
    CloseBrace,
    /// The end of the text, or the start of a comment.
    #[token(";")]
    End,
    /// Any other character.
    Stray,
}

#[derive(Clone)]
pub struct Cursor<'a> {
    lexer: logos::Lexer<'a, Token>,
    /// Where the lexer's text starts in the source.
    base: usize,
    pub token: Token,
    /// Where the token before this one ended, in the source.
    pub consumed: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(source: &'a str, span: Range<usize>) -> Self {
        let lexer = Token::lexer(&source[span.clone()]);
        let mut cursor = Self { lexer, base: span.start, token: Token::Stray, consumed: span.start };
        cursor.advance();
        cursor
    }

    /// The present token's text.
    pub fn text(&self) -> &'a str {
        self.lexer.slice()
    }

    pub fn span(&self) -> Range<usize> {
        let span = self.lexer.span();
        self.base + span.start..self.base + span.end
    }

    pub fn start(&self) -> usize {
        self.span().start
    }

    /// All that was consumed from `start` on.
    pub fn since(&self, start: usize) -> Text {
        Text::at(start..self.consumed.max(start))
    }

    /// Moves on, but never past the end. Returns the token that it leaves.
    pub fn advance(&mut self) -> Text {
        let left = self.span();
        if self.token != Token::End {
            self.consumed = left.end;
            self.token = self.lexer.next().map_or(Token::End, |token| token.unwrap_or(Token::Stray));
        }
        Text::at(left)
    }

    /// The token after the present one.
    pub fn peek(&self) -> Token {
        let mut ahead = self.clone();
        ahead.advance();
        ahead.token
    }

    /// The text from the present token on.
    pub fn rest(&self) -> &'a str {
        &self.lexer.source()[self.lexer.span().start..]
    }

    /// Consumes this many bytes, whatever they are, and ignores all that follows.
    pub fn finish_after(&mut self, length: usize) {
        (self.consumed, self.token) = (self.start() + length, Token::End);
    }

    pub fn eat(&mut self, token: Token) -> bool {
        let matches = self.token == token;
        if matches {
            self.advance();
        }
        matches
    }

    pub fn eat_word(&mut self, word: &str) -> bool {
        self.token == Token::Word && self.text() == word && self.eat(Token::Word)
    }

    pub fn expect(&mut self, token: Token, what: &str) -> Result<&'a str> {
        let text = self.text();
        if self.eat(token) { Ok(text) } else { Err(self.expected(what)) }
    }

    pub fn integer<T: core::str::FromStr>(&mut self, what: &str) -> Result<T> {
        let value =
            self.text().parse().ok().filter(|_| self.token == Token::Integer).ok_or_else(|| self.expected(what))?;
        self.advance();
        Ok(value)
    }

    /// Passes over one token, or over a bracket and all that it holds.
    pub fn skip_group(&mut self) -> Result<()> {
        let mut depth = 0_usize;
        loop {
            match self.token {
                Token::Open if depth == DEEPEST_NESTING => return Err(limits::too_deep().at(self.span())),
                Token::Open => depth += 1,
                Token::Close if depth > 0 => depth -= 1,
                Token::End if depth > 0 => return Err(self.expected("`)`")),
                _ => {}
            }
            self.advance();
            if depth == 0 {
                return Ok(());
            }
        }
    }

    /// Passes over something that is kept as text, up to the next comma or the end of what holds it.
    pub fn skip_item(&mut self) -> Result<Text> {
        let start = self.start();
        while !matches!(self.token, Token::Comma | Token::DoubleColon | Token::Close | Token::OpenBrace | Token::End) {
            self.skip_group()?;
        }
        Ok(self.since(start))
    }

    pub fn expected(&self, what: &str) -> Problem {
        if self.token == Token::End {
            let message = format!("Expected {what}, but the line ends here.");
            return Problem::new("syntax", message).at(self.consumed..self.consumed);
        }
        let found = shortened(self.text());
        Problem::new("syntax", format!("Expected {what}, but found `{}`.", found.escape_debug())).at(self.span())
    }
}

/// As much of a token as a message quotes.
pub fn shortened(token: &str) -> &str {
    const LONGEST_QUOTE: usize = 60;
    &token[..token.floor_char_boundary(LONGEST_QUOTE)]
}
