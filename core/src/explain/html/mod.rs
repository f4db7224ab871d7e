//! Steps, misses and whole runs as static HTML. It needs no script, and is also well-formed XML.

mod code;
pub mod document;
pub mod fragment;

use alloc::string::String;

use super::markup::{Markup, PAINT_RULES};
use super::palette;

/// The CSS for [`crate::Fragment`]s inside an element of the class `mirstep`, and for inline pictures. It styles
/// nothing else.
pub fn stylesheet() -> String {
    let mut css = Markup::default();
    // A variable accepts any value, so a reader without `light-dark()` has to be kept from it.
    for (start, end) in [("", ""), ("@supports (color:light-dark(red,red)){", "}")] {
        css.raw(start).raw(".mirstep{");
        for colour in palette::ALL {
            css.raw("--mirstep-").raw(colour.name).raw(":");
            if start.is_empty() { css.raw(colour.light) } else { css.light_dark(colour) }.raw(";");
        }
        css.raw("}").raw(end).raw("\n");
    }
    css.0 + PAINT_RULES + include_str!("fragment.css")
}

impl Markup {
    /// A whole start tag, with the class `mirstep-CLASS`.
    fn start(&mut self, tag: &str, class: &str) -> &mut Self {
        self.open(tag).raw(" class=\"mirstep-").raw(class).raw("\">")
    }
}
