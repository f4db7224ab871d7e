//! Debug locations.

use super::Module;
use alloc::string::String;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SourceLocation {
    pub file: String,
    pub line: u32,
    pub column: u32,
}

impl Module {
    /// The location of an instruction that replaces two. So far only equal locations survive.
    pub(crate) fn merged_location(&self, a: &str, b: &str) -> Option<String> {
        (a == b).then(|| a.into())
    }
}
