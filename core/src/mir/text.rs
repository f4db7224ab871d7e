//! Pieces of text that a function keeps without interpreting them.

use alloc::string::String;
use alloc::sync::Arc;
use core::num::NonZeroU32;
use core::ops::{Index, Range};

/// A span of the source, or of what was written since. Compare the strings, not the spans.
#[derive(Clone, Copy, Debug)]
pub struct Text {
    start: u32,
    /// One more than the end, so that an `Option` takes no more room.
    beyond: NonZeroU32,
}

impl Default for Text {
    fn default() -> Self {
        Self::at(0..0)
    }
}

impl Text {
    pub fn at(span: Range<usize>) -> Self {
        Self { start: span.start as u32, beyond: NonZeroU32::MIN.saturating_add(span.end as u32) }
    }

    pub fn span(self) -> Range<usize> {
        self.start as usize..self.beyond.get() as usize - 1
    }

    pub fn is_empty(self) -> bool {
        self.span().is_empty()
    }
}

pub struct Texts {
    source: Arc<String>,
    /// Addressed as if it followed the source.
    added: String,
}

impl Texts {
    pub fn new(source: Arc<String>) -> Self {
        Self { source, added: String::new() }
    }

    /// What follows a span of the source on its line.
    pub fn rest_of_line(&self, text: Text) -> &str {
        self.source.get(text.span().end..).and_then(|rest| rest.lines().next()).unwrap_or_default()
    }

    pub fn add(&mut self, text: &str) -> Text {
        let start = self.source.len() + self.added.len();
        self.added.push_str(text);
        Text::at(start..start + text.len())
    }
}

impl Index<Text> for Texts {
    type Output = str;

    fn index(&self, text: Text) -> &str {
        let Range { start, end } = text.span();
        match start.checked_sub(self.source.len()) {
            Some(offset) => &self.added[offset..offset + (end - start)],
            None => &self.source[start..end],
        }
    }
}
