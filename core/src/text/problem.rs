//! What the reader has to say about its input.

use alloc::string::String;
use core::ops::Range;

#[derive(Clone, Debug)]
pub struct Problem {
    /// Stable, in kebab case.
    pub code: &'static str,
    pub message: String,
    /// Bytes of the source.
    pub span: Option<Range<usize>>,
}

impl Problem {
    pub fn new(code: &'static str, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), span: None }
    }

    pub fn at(self, span: Range<usize>) -> Self {
        Self { span: Some(span), ..self }
    }
}
