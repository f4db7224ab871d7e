//! A lazy reader of the LLVM IR at the top of a MIR file.
//!
//! The IR is often most of the file, and few questions reach it. So the first question only finds
//! where each definition is, and a definition is parsed when something asks for it. Nothing here
//! reports an error: what is not understood is absent or opaque.

mod attributes;
mod debug_location;
mod index;
mod lexer;

#[allow(unused_imports)]
pub(crate) use {attributes::Attributes, debug_location::SourceLocation};

use alloc::sync::Arc;
use core::{cell::OnceCell, ops::Range};
use index::{Index, Span};
use lexer::{Cursor, Token};

/// The IR of one MIR file.
pub(crate) struct Module {
    file: Arc<str>,
    span: Span,
    index: OnceCell<Index>,
}

impl Module {
    /// `span` is the content of the file's `--- |` block, which may be empty. Reads nothing yet.
    pub(crate) fn new(text: Arc<str>, span: Range<usize>) -> Self {
        Self {
            file: text,
            span,
            index: OnceCell::new(),
        }
    }

    pub(crate) fn triple(&self) -> Option<&str> {
        self.target_string(&self.index().triple)
    }

    fn text(&self) -> &str {
        self.file.get(self.span.clone()).unwrap_or_default()
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| Index::new(self.text()))
    }

    fn slice(&self, span: Option<&Span>) -> Option<&str> {
        self.text().get(span?.clone())
    }

    fn target_string(&self, span: &Option<Span>) -> Option<&str> {
        match Cursor::new(self.slice(span.as_ref())?).peek() {
            Token::Quoted(text) if !text.is_empty() => Some(text),
            _ => None,
        }
    }

    fn function_text(&self, name: &str) -> Option<&str> {
        self.slice(self.index().functions.get(name))
    }

    fn attribute_group(&self, number: &str) -> Option<&str> {
        self.slice(self.index().attribute_groups.get(number))
    }
}
