//! A lazy reader of the LLVM IR at the top of a MIR file.
//!
//! The IR is often most of the file, and few questions reach it. So the first question only finds
//! where each definition is, and a definition is parsed when something asks for it. Nothing here
//! reports an error: what is not understood is absent or opaque.

mod attributes;
mod debug_location;
mod excerpt;
mod flow;
mod function;
mod index;
mod instructions;
mod keywords;
mod lexer;
mod merged_location;
mod metadata;
mod operands;
mod origin;
mod outline;
mod promises;
mod signature;
mod types;
mod value;
mod width;

pub(crate) use excerpt::with_names;
pub(crate) use function::Function;
pub(crate) use metadata::{NodeId, integer, tuple_operands};
pub(crate) use origin::Language;
pub(crate) use promises::{Capture, Promises};
pub(crate) use signature::{Parameter, ParameterKind};
pub(crate) use types::index_width;
pub(crate) use value::{
    BlockId, Call, Cast, ElementPointer, Flags, Incoming, Intrinsic, Kind, Operator, Predicate, Shape, Signedness,
    Value, ValueId,
};
pub(crate) use width::Width;
pub(crate) use {attributes::Attributes, debug_location::SourceLocation};

use alloc::string::String;
use alloc::sync::Arc;
use core::cell::{OnceCell, RefCell};
use core::ops::Range;
use debug_location::Locations;
use index::{Index, Span};
use lexer::{Cursor, Token};

/// The IR of one MIR file.
pub(crate) struct Module {
    file: Arc<String>,
    span: Span,
    index: OnceCell<Index>,
    locations: RefCell<Locations>,
    language: OnceCell<Option<Language>>,
}

impl Module {
    /// `span` is the content of the file's `--- |` block, which may be empty. Reads nothing yet.
    pub(crate) fn new(text: Arc<String>, span: Range<usize>) -> Self {
        Self { file: text, span, locations: RefCell::default(), index: OnceCell::new(), language: OnceCell::new() }
    }

    pub(crate) fn triple(&self) -> Option<&str> {
        match Cursor::new(self.slice(self.index().triple.as_ref())?).peek() {
            Token::Quoted(text) if !text.is_empty() => Some(text),
            _ => None,
        }
    }

    /// Where a function is among the module's definitions.
    pub(crate) fn position(&self, function: &str) -> Option<usize> {
        self.index().functions.get(function).map(|span| span.start)
    }

    pub(crate) fn has_symbol(&self, name: &str) -> bool {
        self.global_text(name).or_else(|| self.function_text(name)).is_some()
    }

    /// The definition of `!number`.
    pub(crate) fn metadata_text(&self, number: u32) -> Option<&str> {
        let nodes = &self.index().metadata;
        self.slice(Some(&nodes[nodes.binary_search_by_key(&number, |(number, _)| *number).ok()?].1))
    }

    /// Where a slice of this module's text is in the file.
    pub(crate) fn span_of(&self, slice: &str) -> Range<usize> {
        crate::lines::span_of(&self.file, slice)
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

    fn global_text(&self, name: &str) -> Option<&str> {
        self.slice(self.index().globals.get(name))
    }

    fn type_text(&self, name: &str) -> Option<&str> {
        self.slice(self.index().types.get(name))
    }

    fn function_text(&self, name: &str) -> Option<&str> {
        self.slice(self.index().functions.get(name))
    }

    fn attribute_group(&self, number: &str) -> Option<&str> {
        self.slice(self.index().attribute_groups.get(number))
    }
}
