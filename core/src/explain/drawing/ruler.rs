//! Accesses above a strip of memory, and below it what they become or what stops them.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::scale::{Cell, Extent, covers, lay_cells, locate};
use super::shapes::{ANY, Row, Slot, Style, pill_width, spread};
use crate::api::{Ruler, Stretch};
use crate::explain::markup::Markup;

const TOP: Row = Row { y: 28.0, height: 32.0 };
const STRIP: Row = Row { y: 94.0, height: 34.0 };
const BOTTOM: Row = Row { y: 166.0, height: 46.0 };
/// A promotion may have any number of accesses; no more are drawn than have this much room.
const ROOM_FOR_AN_ACCESS: f32 = 85.0;
const WIDTH_FOR_CAPTIONS: f32 = 440.0;

/// One instruction, and the memory that it touches.
struct Access {
    name: String,
    words: String,
    style: Style,
    extents: Vec<Extent>,
    /// The offset field of each extent, where it has one.
    fields: Vec<String>,
}

impl Access {
    fn new(name: &str, style: Style, extents: Vec<Extent>) -> Self {
        Self { name: name.into(), words: String::new(), style, extents, fields: Vec::new() }
    }
}

/// Returns the height and the description.
pub fn draw(svg: &mut Markup, ruler: &Ruler, width: f32) -> (f32, String) {
    let Ruler { unit, base, obstacle, moved_base, .. } = ruler;
    let (is_texel, most) = (*unit == "channels", (width / ROOM_FOR_AN_ACCESS) as usize);
    // Stores of one value share a label. Only images and paired accesses have several stretches.
    let mut before = group(&ruler.before, &[], obstacle.is_some() || is_texel);
    let more = if before.len() > most { format!(", {most} of {} accesses", before.len()) } else { String::new() };
    before.truncate(most);
    let mut extents = Vec::new();
    for access in &before {
        extents.extend_from_slice(&access.extents);
    }
    let after = match obstacle {
        Some(it) => alloc::vec![Access::new(&format!("× {}", it.reason), Style::STOP | Style::DASHED, extents.clone())],
        None => results(ruler, most),
    };
    let title = format!("{unit} {} {base}{more}", if is_texel { "of" } else { "from" });
    let description = describe(ruler, &more, &before, &after);

    let blocking: Vec<_> = ruler.blocking.iter().map(extent).collect();
    extents.extend_from_slice(&blocking);
    let mut top = ordered(before);
    if let Some(label) = obstacle.as_ref().and_then(|obstacle| obstacle.label.as_ref()) {
        top.insert(top.len().min(1), Access::new(label, Style::STOP, blocking));
    }
    let gutter = if width >= WIDTH_FOR_CAPTIONS { 56.0 } else { 1.0 };
    let within = Slot { x: gutter, width: width - gutter - 1.0 };
    let new_base = moved_base.as_ref().map_or(0, |base| base.start.into());
    let marks: &[i64] = if is_texel { &[0, 1, 2, 3] } else { &[0, new_base] };
    let cells = lay_cells(extents, marks, grain(ruler), within);

    svg.label([within.middle(), 8.0], &title, 12.5, Style::NOTE, width - 40.0);
    if gutter > 1.0 {
        let [above, below] = if obstacle.is_some() { ["accesses", "why not"] } else { ["before", "after"] };
        for (row, caption) in [(TOP, above), (STRIP, if is_texel { "texel" } else { "memory" }), (BOTTOM, below)] {
            svg.label([0.0, row.middle()], caption, 12.0, Style::NOTE | Style::START, ANY);
        }
    }
    svg.wire("M# #h#", &[within.x, STRIP.middle(), within.width], Style::PLAIN | Style::DOTTED);
    draw_accesses(svg, &top, &cells, within, TOP);
    draw_accesses(svg, &ordered(after), &cells, within, BOTTOM);
    for cell in &cells {
        draw_cell(svg, cell, &top, is_texel);
    }
    if let Some(Stretch { label, .. }) = moved_base {
        draw_moved_base(svg, label, locate(&cells, &(new_base..new_base + 1)).x, width);
    }
    (BOTTOM.bottom() + 2.0, description)
}

fn extent(stretch: &Stretch) -> Extent {
    let start = i64::from(stretch.start);
    start..start + i64::from(stretch.length)
}

/// One access for each label, or else one for each stretch.
fn group(stretches: &[Stretch], fields: &[i32], by_label: bool) -> Vec<Access> {
    let mut accesses: Vec<Access> = Vec::new();
    for (index, stretch) in stretches.iter().enumerate() {
        let known = if by_label { accesses.iter().position(|access| access.name == stretch.label) } else { None };
        let place = known.unwrap_or(accesses.len());
        if known.is_none() {
            accesses.push(Access::new(&stretch.label, Style::of_input(place), Vec::new()));
        }
        accesses[place].extents.push(extent(stretch));
        if let Some(field) = fields.get(index) {
            accesses[place].fields.push(field.to_string());
        }
    }
    accesses
}

fn results(Ruler { after, fields, stride, unit, .. }: &Ruler, most: usize) -> Vec<Access> {
    let is_promotion = stride.is_none() && !fields.is_empty();
    let mut results = group(after, fields, !is_promotion);
    results.truncate(most);
    for access in &mut results {
        let offsets = access.fields.join(" and ");
        access.style = Style::RESULT;
        access.words = match stride {
            Some(stride) => format!("offsets {offsets}, × {stride} {unit}"),
            None if is_promotion => format!("offset {offsets}"),
            None => format!("{} {unit} at once", access.extents.iter().map(|it| it.end - it.start).sum::<i64>()),
        };
    }
    results
}

/// From left to right.
fn ordered(accesses: Vec<Access>) -> Vec<Access> {
    let start = |access: &Access| access.extents.first().map_or(0, |extent| extent.start);
    let mut ordered: Vec<Access> = Vec::new();
    for access in accesses {
        ordered.insert(ordered.iter().filter(|other| start(other) <= start(&access)).count(), access);
    }
    ordered
}

/// A dword, unless an access is smaller.
fn grain(ruler: &Ruler) -> i64 {
    let dword = if ruler.unit == "bytes" { 4 } else { 1 };
    ruler.before.iter().fold(dword, |grain, stretch| stretch.length.min(grain)).max(1).into()
}

fn draw_accesses(svg: &mut Markup, accesses: &[Access], cells: &[Cell], within: Slot, row: Row) {
    let centre = |accesses: &[Access]| {
        let (mut sum, mut count) = (0.0, 0.0f32);
        for extent in accesses.iter().flat_map(|access| &access.extents) {
            (sum, count) = (sum + locate(cells, extent).middle(), count + 1.0);
        }
        sum / count.max(1.0)
    };
    let wanted = accesses.iter().map(|access| {
        // An access with no place on the ruler goes between its neighbours.
        let near = if access.extents.is_empty() { accesses } else { core::slice::from_ref(access) };
        Slot::around(centre(near), pill_width(&access.name, &access.words))
    });
    for (Access { name, words, style, extents, .. }, slot) in accesses.iter().zip(spread(wanted.collect(), within)) {
        for (index, extent) in extents.iter().enumerate() {
            // Ribbons leave the pill in the order in which they arrive, so that they do not cross.
            let is_left = |&(other, it): &(usize, &Extent)| (it.start, other) < (extent.start, index);
            let edge = slot.share(extents.iter().enumerate().filter(is_left).count(), extents.len());
            match row.y < STRIP.y {
                true => svg.ribbon(edge, row.bottom(), locate(cells, extent), STRIP.y, *style),
                false => svg.ribbon(locate(cells, extent), STRIP.bottom(), edge, row.y, *style),
            }
        }
        svg.pill(slot.in_row(row), *style, name, words);
    }
}

fn draw_cell(svg: &mut Markup, cell: &Cell, accesses: &[Access], is_texel: bool) {
    if cell.is_skipped {
        let (x, y, drop) = (cell.slot.middle(), STRIP.y + 6.0, STRIP.height - 12.0);
        return svg.wire("M# #l-6 #M# #l-6 #", &[x, y, drop, x + 6.0, y, drop], Style::PLAIN);
    }
    let owner = accesses.iter().find(|access| covers(&access.extents, cell.start));
    let style = owner.map_or(Style::PLAIN, |owner| owner.style | Style::SOLID);
    let (distance, channel) = (cell.start.to_string(), ["x", "y", "z", "w"].get(cell.start as usize));
    let name = channel.filter(|_| is_texel).copied().unwrap_or(&distance);
    svg.cell(cell.slot.inset(1.25).in_row(STRIP), style, name, 13.0);
}

/// A pointer from below to the cell at which the new base lies.
fn draw_moved_base(svg: &mut Markup, name: &str, x: f32, width: f32) {
    let (y, text) = (STRIP.bottom() + 16.0, format!("new base {name}"));
    let is_flipped = x > pill_width("", &text).min(width / 2.0);
    let (shift, anchor) = if is_flipped { (-6.0, Style::END) } else { (6.0, Style::START) };
    svg.wire("M# #V#", &[x, STRIP.y - 6.0, y + 6.0], Style::RESULT);
    svg.label([x + shift, y], &text, 12.0, Style::RESULT | Style::WORDS | Style::STRONG | anchor, ANY);
}

fn describe(Ruler { unit, base, obstacle, .. }: &Ruler, more: &str, before: &[Access], after: &[Access]) -> String {
    let mut text = format!("A ruler of {unit} from {base}{more}");
    for (index, Access { name, extents, .. }) in before.iter().enumerate() {
        text += &format!("{} {name}", if index == 0 { ":" } else { ";" });
        for (index, extent) in extents.iter().enumerate() {
            text += &format!("{} {}", if index == 0 { " at" } else { "," }, extent.start);
        }
    }
    if let Some(obstacle) = obstacle {
        return format!("{text}. They stay apart: {}.", obstacle.reason);
    }
    for (index, Access { name, words, .. }) in after.iter().enumerate() {
        text += &format!("{} {name}, {words}", if index == 0 { ". Afterwards:" } else { ";" });
    }
    text + "."
}
