//! Parts of registers flowing into an SDWA operation, and out to a field of its result.

use alloc::format;
use alloc::string::String;
use core::ops::Range;

use super::shapes::{ANY, Rect, Row, Slot, Style, pill_width, text_width};
use crate::api::{Fill, Flow, FlowPort};
use crate::explain::markup::Markup;

const SOURCE: Row = Row { y: 20.0, height: 28.0 };
const OPERAND: Row = Row { y: 72.0, height: 22.0 };
const OPERATION_Y: f32 = 116.0;
const RESULT_HEIGHT: f32 = 28.0;
const WIDEST_REGISTER: f32 = 232.0;
const GAP: f32 = 14.0;

type Bits = Range<u32>;

/// Returns the height and the description.
pub fn draw(svg: &mut Markup, flow: &Flow, width: f32) -> (f32, String) {
    let Flow { operation, sources, result, obstacle } = flow;
    let (middle, register) = (width / 2.0, ((width - GAP) / 2.0 - 1.0).min(WIDEST_REGISTER));
    let reason = obstacle.as_ref().map(|obstacle| format!("× {}", obstacle.reason)).unwrap_or_default();
    let (height, style) = if obstacle.is_some() { (44.0, Style::STOP | Style::DASHED) } else { (30.0, Style::RESULT) };
    let unit = Slot::around(middle, pill_width(operation, &reason).max(register * 0.8).min(width - 2.0))
        .in_row(Row { y: OPERATION_Y, height });
    let (count, bottom) = (sources.len(), unit.row.bottom());
    let columns = Slot::around(middle, count as f32 * (register + GAP) - GAP);
    for (index, port) in sources.iter().enumerate() {
        draw_source(svg, port, columns.part(index, count, GAP), unit.slot.share(index, count), Style::of_input(index));
    }
    match result {
        Some(port) => {
            let at = Slot::around(middle, register).in_row(Row { y: bottom + 22.0, height: RESULT_HEIGHT });
            draw_result(svg, port, at, unit, obstacle.is_some());
        }
        None => svg.label([middle, bottom + 14.0], "one bit for each lane", 13.0, Style::NOTE, ANY),
    }
    svg.pill(unit, style, operation, &reason);
    (bottom + if result.is_some() { 72.0 } else { 24.0 }, describe(flow))
}

fn selection(FlowPort { bits, .. }: &FlowPort) -> Bits {
    let start = bits.start.unsigned_abs();
    start..start + bits.length
}

/// The register, and below it the operand as the operation sees it: the selection, extended.
fn draw_source(svg: &mut Markup, port: &FlowPort, slot: Slot, inlet: Slot, style: Style) {
    let (bits, lowered) = (selection(port), 0..port.bits.length);
    let extension = if port.fill == Fill::Sign { "sign" } else { "0" };
    draw_name(svg, port, slot, SOURCE.y - 11.0, style);
    svg.ribbon(within(slot, &bits), SOURCE.bottom(), within(slot, &lowered), OPERAND.y, style);
    svg.ribbon(slot, OPERAND.bottom(), inlet, OPERATION_Y, style);
    let bytes = ["7:0", "15:8", "23:16", "31:24"];
    draw_register(svg, slot.in_row(SOURCE), (bits, &port.bits.label), style | Style::SOLID, bytes);
    draw_register(svg, slot.in_row(OPERAND), (lowered, port.name), style, [extension; 4]);
}

fn draw_result(svg: &mut Markup, port: &FlowPort, at: Rect, unit: Rect, is_stopped: bool) {
    let bits = selection(port);
    let style = if is_stopped { Style::PLAIN | Style::DASHED } else { Style::RESULT };
    let filling = [0, 8, 16, 24].map(|bit| match port.fill {
        Fill::Preserve => port.preserved.as_deref().unwrap_or("kept"),
        Fill::Sign if bit > bits.start => "sign",
        _ => "0",
    });
    svg.ribbon(unit.slot.share(0, 1), unit.row.bottom(), within(at.slot, &bits), at.row.y, style);
    draw_register(svg, at, (bits, &port.bits.label), if is_stopped { style } else { style | Style::SOLID }, filling);
    draw_name(svg, port, at.slot, at.row.bottom() + 12.0, style);
}

/// The register's name on the left and, on the right, the work that the selection takes over.
fn draw_name(svg: &mut Markup, FlowPort { register, absorbed, .. }: &FlowPort, at: Slot, y: f32, style: Style) {
    svg.label([at.x, y], register, 14.0, style | Style::STRONG | Style::START, at.width);
    if let Some(absorbed) = absorbed {
        let room = at.width - text_width(register, 14.0) - 8.0;
        svg.label([at.end(), y], &format!("for {absorbed}"), 12.0, Style::END, room);
    }
}

/// Four bytes, the most significant on the left. `others` labels each byte that is outside the selection.
fn draw_register(svg: &mut Markup, at: Rect, (selected, name): (Bits, &str), style: Style, others: [&str; 4]) {
    let place = |bits: &Bits| within(at.slot, bits).inset(1.0).in_row(at.row);
    for (byte, other) in (0..).zip(others) {
        if !selected.contains(&(8 * byte)) {
            svg.cell(place(&(8 * byte..8 * byte + 8)), Style::PLAIN, other, 11.0);
        }
    }
    svg.cell(place(&selected), style, name, 12.5);
}

fn within(register: Slot, bits: &Bits) -> Slot {
    let bit = register.width / 32.0;
    Slot { x: register.end() - bit * bits.end as f32, width: bit * bits.len() as f32 }
}

fn describe(Flow { operation, sources, result, obstacle }: &Flow) -> String {
    let mut text =
        obstacle.as_ref().map(|it| format!("Not possible ({}): ", it.reason)).unwrap_or_default() + operation;
    let mut add = |link: &str, port: &FlowPort| text += &format!("{link} {} of {}", port.bits.label, port.register);
    for (index, port) in sources.iter().enumerate() {
        add(if index == 0 { " reads" } else { " and" }, port);
    }
    if let Some(port) = result {
        add(", and writes", port);
    }
    text + "."
}
