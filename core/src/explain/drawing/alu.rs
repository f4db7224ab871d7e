//! An R600 instruction, with a pseudo going into its modifier bits, ports or literal slot.

use alloc::format;
use alloc::string::String;

use super::shapes::{ANY, Rect, Row, Slot, Style, pill_width, spread};
use crate::api::{Alu, AluSource, AluState};
use crate::explain::markup::Markup;

const PSEUDO: Row = Row { y: 1.0, height: 30.0 };
const FRAME_Y: f32 = 56.0;
const PADDING: f32 = 10.0;
const GAP: f32 = 8.0;
const SOURCE_HEIGHT: f32 = 82.0;
const RESOURCE_HEIGHT: f32 = 50.0;
const WIDEST: f32 = 480.0;
const MOST_COLUMNS: usize = 4;
/// The parts of a `REG_SEQUENCE` may be many; those around the one that matters are drawn.
const MOST_SOURCES: usize = 8;

/// Returns the height and the description.
pub fn draw(svg: &mut Markup, alu: &Alu, width: f32) -> (f32, String) {
    let state = alu.after.as_ref().unwrap_or(&alu.before);
    let first = alu.source - alu.source % MOST_SOURCES;
    let sources = state.sources.chunks(MOST_SOURCES).nth(first / MOST_SOURCES).unwrap_or_default();
    let columns = sources.len().clamp(1, MOST_COLUMNS);
    let frame = Slot::around(width / 2.0, (width - 2.0).min(WIDEST));
    let inside = frame.inset(PADDING);
    let place = |index: usize| {
        let y = FRAME_Y + PADDING + (index / columns) as f32 * (SOURCE_HEIGHT + GAP);
        inside.part(index % columns, columns, GAP).in_row(Row { y, height: SOURCE_HEIGHT })
    };
    let resources_y = place(sources.len().saturating_sub(1)).row.bottom() + 6.0;
    let resources = state.ports.len() + usize::from(state.has_literal_slot);
    let bottom = resources_y + if resources > 0 { RESOURCE_HEIGHT } else { 0.0 } + PADDING + 8.0;

    svg.frame(frame.in_row(Row { y: FRAME_Y, height: bottom - FRAME_Y }), Style::PLAIN, 10.0);
    for (index, source) in sources.iter().enumerate() {
        draw_source(svg, alu, source, first + index, place(index));
    }
    for index in 0..resources {
        draw_resource(svg, alu, state, index, inside.part(index, resources, GAP), resources_y);
    }
    let name = Slot::around(width / 2.0, pill_width(&alu.operation, ""));
    svg.frame(name.in_row(Row { y: bottom - 11.0, height: 22.0 }), Style::PLAIN | Style::HOLLOW, 11.0);
    svg.label([width / 2.0, bottom], &alu.operation, 13.0, Style::STRONG, ANY);
    draw_pseudo(svg, alu, place(alu.source - first).slot.middle(), frame);
    (bottom + 13.0, describe(alu, sources))
}

fn draw_pseudo(svg: &mut Markup, Alu { pseudo, unfolds, obstacle, .. }: &Alu, x: f32, frame: Slot) {
    let slot = spread(alloc::vec![Slot::around(x, pill_width(pseudo, ""))], frame)[0];
    svg.pill(slot.in_row(PSEUDO), Style::FIRST, pseudo, "");
    let (top, bottom) = (PSEUDO.bottom() + 3.0, FRAME_Y + PADDING - 3.0);
    let (from, to) = if *unfolds { (bottom, top) } else { (top, bottom) };
    svg.arrow(x, from, to, if obstacle.is_some() { Style::STOP | Style::DASHED } else { Style::FIRST });
    if let Some(obstacle) = obstacle {
        // Beside the arrow, on the side that has more room.
        let (shift, anchor) = if x > frame.middle() { (-12.0, Style::END) } else { (12.0, Style::START) };
        let style = Style::STOP | Style::WORDS | Style::STRONG | anchor;
        svg.label([x + shift, FRAME_Y - 12.0], &format!("× {}", obstacle.reason), 13.0, style, ANY);
    }
}

fn draw_source(svg: &mut Markup, alu: &Alu, source: &AluSource, index: usize, at: Rect) {
    let (old, is_current) = (alu.before.sources.get(index).unwrap_or(source), index == alu.source);
    let (x, y, room) = (at.slot.middle(), at.row.y, at.slot.width - 8.0);
    let (name, tone) = match old.value == source.value {
        true => (source.name.clone(), Style::empty()),
        false => (format!("{}, was {}", source.name, old.value), Style::RESULT),
    };
    svg.frame(at, if is_current { Style::FIRST } else { Style::PLAIN } | Style::HOLLOW, 6.0);
    svg.label([x, y + 13.0], &name, 11.5, Style::NOTE, room * 1.2);
    svg.label([x, y + 36.0], &source.value, 16.0, tone | Style::STRONG, room);

    let is_lacking = |name| is_current && alu.lacking == Some(name);
    let bits = [("neg", source.neg, old.neg), ("abs", source.abs, old.abs)];
    let shown = || bits.iter().filter(|(name, set, _)| set.is_some() || is_lacking(name));
    let count = shown().count();
    for (bit, &(name, set, was)) in shown().enumerate() {
        let style = match set {
            _ if is_lacking(name) => Style::STOP | Style::DASHED,
            _ if set != was => Style::RESULT | Style::SOLID,
            Some(true) => Style::FIRST,
            _ => Style::PLAIN,
        };
        let text = set.map_or_else(|| format!("no {name}"), |set| format!("{name} {}", usize::from(set)));
        let slot = Slot::around(x, room.min(60.0 * count as f32) + 4.0).part(bit, count, 4.0);
        svg.cell(slot.in_row(Row { y: y + 54.0, height: 20.0 }), style, &text, 11.5);
    }
}

/// A constant port or, after those, the literal slot: empty, full, or just filled.
fn draw_resource(svg: &mut Markup, alu: &Alu, state: &AluState, index: usize, slot: Slot, y: f32) {
    let (name, kind, held, old) = match state.ports.get(index) {
        Some(held) => (format!("constant port {}", index + 1), "ports", held, alu.before.ports.get(index)),
        None => ("literal".into(), "literal", &state.literal, Some(&alu.before.literal)),
    };
    let style = match held {
        _ if alu.lacking == Some(kind) => Style::STOP,
        None => Style::PLAIN | Style::DASHED,
        _ if Some(held) == old => Style::FIRST,
        _ => Style::RESULT | Style::SOLID,
    };
    svg.label([slot.middle(), y + 9.0], &name, 11.5, Style::NOTE, ANY);
    svg.cell(slot.in_row(Row { y: y + 20.0, height: 28.0 }), style, held.as_deref().unwrap_or("free"), 13.0);
}

fn describe(Alu { operation, pseudo, unfolds, obstacle, .. }: &Alu, sources: &[AluSource]) -> String {
    let verb = match obstacle {
        Some(_) => "cannot go into",
        None if *unfolds => "comes out of",
        None => "goes into",
    };
    let mut text = format!("{pseudo} {verb} {operation}, which reads");
    for (index, AluSource { value, neg, abs, .. }) in sources.iter().enumerate() {
        text += if index == 0 { " " } else { ", " };
        text += if *neg == Some(true) { "minus " } else { "" };
        text += if *abs == Some(true) { "the absolute value of " } else { "" };
        text += value;
    }
    text + "."
}
