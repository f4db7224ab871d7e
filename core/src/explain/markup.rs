//! Writes SVG and HTML that are also well-formed XML. Names and paths are the user's text, so all text is escaped.

use alloc::string::String;
use core::fmt::Write;

use super::palette::Colour;

/// Makes pictures follow light and dark. It is the same for all of them, so many can share a page. Converters such as
/// resvg and CairoSVG skip it and draw the light colours, but `light-dark()` in a property would turn them black.
pub const PAINT_RULES: &str = "@supports (color:light-dark(red,red)){\
    .mirstep-svg [style*='--fill']{fill:var(--fill)}\
    .mirstep-svg [style*='--stroke']{stroke:var(--stroke)}\
    .mirstep-svg [style*='--color']{color:var(--color)}}";

#[derive(Default)]
pub struct Markup(pub String);

impl Markup {
    /// Appends what is markup already.
    pub fn raw(&mut self, markup: &str) -> &mut Self {
        self.0.push_str(markup);
        self
    }

    pub fn text(&mut self, text: &str) -> &mut Self {
        for letter in text.chars() {
            match letter {
                '&' => self.raw("&amp;"),
                '<' => self.raw("&lt;"),
                '>' => self.raw("&gt;"),
                '"' => self.raw("&quot;"),
                // XML has no way to write most of these.
                '\0'..' ' | '\x7f'..'\u{a0}' | '\u{fffe}' | '\u{ffff}' => self.raw(" "),
                _ => self.raw(letter.encode_utf8(&mut [0; 4])),
            };
        }
        self
    }

    /// Starts a tag. Attributes follow, and then [`Self::inside`] or [`Self::empty`].
    pub fn open(&mut self, tag: &str) -> &mut Self {
        self.raw("<").raw(tag)
    }

    pub fn inside(&mut self) -> &mut Self {
        self.raw(">")
    }

    pub fn empty(&mut self) {
        self.raw("/>");
    }

    pub fn close(&mut self, tag: &str) -> &mut Self {
        self.raw("</").raw(tag).raw(">")
    }

    pub fn attribute(&mut self, name: &str, value: &str) -> &mut Self {
        self.raw(" ").raw(name).raw("=\"").text(value).raw("\"")
    }

    pub fn length(&mut self, name: &str, value: f32) -> &mut Self {
        self.lengths(name, "#", &[value])
    }

    /// An attribute in which each `#` of the pattern stands for the next value, to a tenth.
    pub fn lengths(&mut self, name: &str, pattern: &str, values: &[f32]) -> &mut Self {
        self.raw(" ").raw(name).raw("=\"");
        for (index, piece) in pattern.split('#').enumerate() {
            self.raw(piece);
            let Some(&value) = values.get(index) else { continue };
            let (sign, tenths) = (if value < 0.0 { "-" } else { "" }, (value.abs() * 10.0 + 0.5) as usize);
            // Writing to a string cannot fail.
            let _ = write!(self.0, "{sign}{}", tenths / 10);
            if tenths % 10 != 0 {
                let _ = write!(self.0, ".{}", tenths % 10);
            }
        }
        self.raw("\"")
    }

    /// Gives `fill`, `stroke` or `color` the light colour, and leaves both colours in a variable for [`PAINT_RULES`].
    pub fn paint(&mut self, paints: &[(&str, &Colour)]) -> &mut Self {
        for (property, colour) in paints {
            self.attribute(property, colour.light);
        }
        self.raw(" style=\"");
        for (property, colour) in paints {
            self.raw("--").raw(property).raw(":").light_dark(colour).raw(";");
        }
        self.raw("\"")
    }

    pub fn light_dark(&mut self, colour: &Colour) -> &mut Self {
        self.raw("light-dark(").raw(colour.light).raw(",").raw(colour.dark).raw(")")
    }
}
