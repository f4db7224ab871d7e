//! What the pictures are drawn with. Lengths are pixels at the usual text size.

use alloc::vec::Vec;

use crate::explain::markup::Markup;
use crate::explain::palette::*;

pub const MONO: &str = "'JetBrains Mono',ui-monospace,Menlo,Consolas,monospace";
pub const SANS: &str = "'IBM Plex Sans',Helvetica,Arial,sans-serif";

/// Of a letter, as a part of the font's size. Words are narrower, so they fit where code would.
const LETTER_WIDTH: f32 = 0.6;
/// Text that does not fit is made smaller, then narrower, and only then cut short.
const SMALLEST_SCALE: f32 = 0.8;
const NARROWEST_LETTERS: f32 = 0.7;
/// The room of a label that may be as wide as it likes.
pub const ANY: f32 = f32::INFINITY;
/// Between pills.
const GAP: f32 = 10.0;

bitflags::bitflags! {
    /// At most one tone, and any variations.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub struct Style: u16 {
        // The tones: two inputs, what comes of them, what stops it, and what is only context.
        const FIRST = 1;
        const SECOND = 1 << 1;
        const RESULT = 1 << 2;
        const STOP = 1 << 3;
        const PLAIN = 1 << 4;
        // Of shapes.
        const SOLID = 1 << 5;
        const HOLLOW = 1 << 6;
        const DASHED = 1 << 7;
        const DOTTED = 1 << 8;
        // Of text, which is otherwise centred code.
        const STRONG = 1 << 9;
        const WORDS = 1 << 10;
        const START = 1 << 11;
        const END = 1 << 12;
    }
}

impl Style {
    /// A remark in quiet words.
    pub const NOTE: Self = Self::PLAIN.union(Self::WORDS);

    pub fn of_input(index: usize) -> Self {
        if index.is_multiple_of(2) { Self::FIRST } else { Self::SECOND }
    }

    /// The colour of lines, and the paler one inside them.
    fn colours(self) -> (&'static Colour, &'static Colour) {
        const TONES: [(Style, &Colour, &Colour); 5] = [
            (Style::FIRST, REGISTER, REGISTER_WASH),
            (Style::SECOND, NUMBER, NUMBER_WASH),
            (Style::RESULT, ADDED, ADDED_WASH),
            (Style::STOP, REMOVED, REMOVED_WASH),
            (Style::PLAIN, CONTROL_RULE, PAPER),
        ];
        TONES.iter().find(|(tone, ..)| self.contains(*tone)).map_or((INK, PAPER), |&(_, line, wash)| (line, wash))
    }
}

/// A horizontal extent.
#[derive(Clone, Copy, Default)]
pub struct Slot {
    pub x: f32,
    pub width: f32,
}

impl Slot {
    pub fn around(middle: f32, width: f32) -> Self {
        Self { x: middle - width / 2.0, width }
    }

    pub fn middle(self) -> f32 {
        self.x + self.width / 2.0
    }

    pub fn end(self) -> f32 {
        self.x + self.width
    }

    /// Narrower by `margin` on each side.
    pub fn inset(self, margin: f32) -> Self {
        Self::around(self.middle(), self.width - 2.0 * margin)
    }

    /// One of `count` equal parts with gaps between them.
    pub fn part(self, index: usize, count: usize, gap: f32) -> Self {
        let stride = (self.width + gap) / count as f32;
        Self { x: self.x + index as f32 * stride, width: stride - gap }
    }

    /// One of `count` equal parts of the straight edge of a rounded box.
    pub fn share(self, index: usize, count: usize) -> Self {
        self.inset(6.0).part(index, count, 0.0)
    }

    pub fn in_row(self, row: Row) -> Rect {
        Rect { slot: self, row }
    }
}

/// A vertical extent.
#[derive(Clone, Copy)]
pub struct Row {
    pub y: f32,
    pub height: f32,
}

impl Row {
    pub fn middle(self) -> f32 {
        self.y + self.height / 2.0
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }
}

#[derive(Clone, Copy)]
pub struct Rect {
    pub slot: Slot,
    pub row: Row,
}

impl Rect {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Slot { x, width }.in_row(Row { y, height })
    }
}

pub fn text_width(text: &str, size: f32) -> f32 {
    text.chars().count() as f32 * size * LETTER_WIDTH
}

/// The width of a pill that has room for its text.
pub fn pill_width(name: &str, words: &str) -> f32 {
    text_width(name, 14.0).max(text_width(words, 10.5)).max(24.0) + 24.0
}

impl Markup {
    /// Leaves the tag open.
    pub fn rect(&mut self, Rect { slot, row }: Rect) -> &mut Self {
        self.open("rect").length("x", slot.x).length("y", row.y);
        self.length("width", slot.width.max(0.0)).length("height", row.height)
    }

    /// A line of text whose middle is at `y`, made to fit `room`.
    pub(super) fn label(&mut self, [x, y]: [f32; 2], text: &str, size: f32, style: Style, room: f32) {
        let size = size * (room / text_width(text, size)).clamp(SMALLEST_SCALE, 1.0);
        let ink = match style {
            _ if style.contains(Style::SOLID) => SURFACE,
            _ if style.contains(Style::PLAIN) => MUTED,
            _ => style.colours().0,
        };
        self.open("text").length("x", x).length("y", y + 0.35 * size).length("font-size", size);
        for (variation, name, value) in [
            (Style::STRONG, "font-weight", "650"),
            (Style::WORDS, "font-family", SANS),
            (Style::START, "text-anchor", "start"),
            (Style::END, "text-anchor", "end"),
        ] {
            if style.contains(variation) {
                self.attribute(name, value);
            }
        }
        if text_width(text, size) > room + 0.01 && room > 0.0 {
            self.length("textLength", room).attribute("lengthAdjust", "spacingAndGlyphs");
        }
        self.paint(&[("fill", ink)]).inside();
        let letters = (room / text_width(" ", size * NARROWEST_LETTERS)) as usize;
        match text.char_indices().nth(letters.saturating_sub(1)).filter(|_| text.chars().count() > letters) {
            Some((cut, _)) => self.text(&text[..cut]).raw("…"),
            None => self.text(text),
        };
        self.close("text");
    }

    pub(super) fn frame(&mut self, at: Rect, style: Style, radius: f32) {
        let (line, wash) = style.colours();
        let fill = match style {
            _ if style.contains(Style::SOLID) => line,
            _ if style.contains(Style::HOLLOW) => SURFACE,
            _ => wash,
        };
        self.rect(at).length("rx", radius);
        if !style.contains(Style::PLAIN) {
            self.length("stroke-width", 1.5);
        }
        self.dashes(style).paint(&[("fill", fill), ("stroke", line)]).empty();
    }

    /// A small box with one label in it.
    pub(super) fn cell(&mut self, at: Rect, style: Style, text: &str, size: f32) {
        self.frame(at, style, 3.0);
        self.label([at.slot.middle(), at.row.middle()], text, size, style, at.slot.width - 2.0);
    }

    /// A box with a name in it, and a line of words below that unless they are empty.
    pub(super) fn pill(&mut self, at: Rect, style: Style, name: &str, words: &str) {
        let (x, y, room) = (at.slot.middle(), at.row.middle(), at.slot.width - 8.0);
        self.frame(at, style, 7.0);
        self.label([x, if words.is_empty() { y } else { y - 8.0 }], name, 14.0, style | Style::STRONG, room);
        if !words.is_empty() {
            self.label([x, y + 10.0], words, 12.0, style | Style::WORDS, room * 1.15);
        }
    }

    /// A band that flows from one extent down to another.
    pub(super) fn ribbon(&mut self, from: Slot, top: f32, to: Slot, bottom: f32, style: Style) {
        let (bend, line) = ((top + bottom) / 2.0, style.colours().0);
        let ([a, b], [c, d]) = ([from.x, from.end()], [to.x, to.end()]);
        let points = [a, top, a, bend, c, bend, c, bottom, d, d, bend, b, bend, b, top];
        self.open("path").lengths("d", "M# #C# # # # # #H#C# # # # # #Z", &points);
        match style.contains(Style::DASHED) {
            true => self.attribute("fill", "none").dashes(style).paint(&[("stroke", line)]).empty(),
            false => self.attribute("fill-opacity", ".16").paint(&[("fill", line)]).empty(),
        }
    }

    /// The path is as for [`Self::lengths`].
    pub(super) fn wire(&mut self, path: &str, values: &[f32], style: Style) {
        self.open("path").lengths("d", path, values);
        self.raw(r#" fill="none" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round""#);
        self.dashes(style).paint(&[("stroke", style.colours().0)]).empty();
    }

    /// A vertical arrow, whose head is at `to`.
    pub(super) fn arrow(&mut self, x: f32, from: f32, to: f32, style: Style) {
        let back = if to > from { -6.0 } else { 6.0 };
        self.wire("M# #V#m-5 #l5 #l5 #", &[x, from, to, back, -back, back], style);
    }

    fn dashes(&mut self, style: Style) -> &mut Self {
        match style {
            _ if style.contains(Style::DASHED) => self.attribute("stroke-dasharray", "4 4"),
            _ if style.contains(Style::DOTTED) => self.attribute("stroke-dasharray", ".5 5"),
            _ => self,
        }
    }
}

/// Moves slots apart so that none overlap, narrowing them all if they would not fit `within`.
pub fn spread(mut slots: Vec<Slot>, within: Slot) -> Vec<Slot> {
    let (count, total) = (slots.len() as f32, slots.iter().map(|slot| slot.width).sum::<f32>());
    let scale = ((within.width - GAP * (count - 1.0)) / total).min(1.0);
    let (mut edge, mut drift) = (f32::MIN, 0.0);
    for slot in &mut slots {
        let wanted = Slot::around(slot.middle(), slot.width * scale);
        *slot = Slot { x: wanted.x.max(edge), ..wanted };
        drift += (slot.x - wanted.x) / count;
        edge = slot.end() + GAP;
    }
    // Pushing only moves slots to the right, so move them all back by the mean, then into bounds.
    edge = within.x;
    for slot in &mut slots {
        slot.x = (slot.x - drift).max(edge);
        edge = slot.end() + GAP;
    }
    edge = within.end();
    for slot in slots.iter_mut().rev() {
        slot.x = slot.x.min(edge - slot.width);
        edge = slot.x - GAP;
    }
    slots
}
