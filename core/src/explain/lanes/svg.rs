//! Draws a wave against the banks or the cache lines: lanes 0 to 31 above them, and lanes 32 to 63 below.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::turns;
use crate::analysis::lanes::{BANK_BYTES, BankCost, CacheCost, Cost, Footprint};
use crate::api::Lane;
use crate::explain::drawing::{Drawing, Rect, SANS};
use crate::explain::markup::Markup;
use crate::explain::palette::{ACCENT, Colour, INK, MUTED, REMOVED, SURFACE};
use crate::explain::prose::counted;

const CELL: u64 = 16;
const ROW_LANES: u64 = 32;
const ROW_WIDTH: u64 = ROW_LANES * CELL;
const LANE_HEIGHT: u64 = 26;
const MEMORY_HEIGHT: u64 = 30;
const WIRE_HEIGHT: u64 = 58;
const LANES_TOP: u64 = 42;
const MEMORY_TOP: u64 = LANES_TOP + LANE_HEIGHT + WIRE_HEIGHT;
const LINE_HEIGHT: u64 = 15;

pub struct Subject<'a> {
    pub footprint: &'a Footprint,
    pub cost: &'a Cost,
    pub lanes: &'a [Lane],
    pub wave_size: u64,
    pub title: &'a str,
    pub setting: &'a str,
}

/// Where a lane's wire ends, and how the lane is marked.
struct Wire {
    x: u64,
    phase: Option<char>,
    collides: bool,
}

pub fn draw(subject: &Subject) -> Drawing {
    let Subject { footprint, cost, wave_size, title, setting, .. } = *subject;
    let mut svg = Markup::default();
    svg.open("g").attribute("font-family", SANS).attribute("font-size", "10").inside();
    caption(&mut svg, INK, 14, "15", title);
    caption(&mut svg, MUTED, 31, "11", setting);
    let legend = match cost {
        Cost::Banks(cost) => {
            (0..cost.banks).for_each(|number| bank(&mut svg, cost, number));
            bank_legend(footprint, cost)
        }
        Cost::Cache(cost) => {
            lines(&mut svg, footprint, cost);
            line_legend(cost)
        }
    };
    (0..wave_size).for_each(|number| lane(&mut svg, subject, number));
    let mut y = MEMORY_TOP + MEMORY_HEIGHT + if wave_size > ROW_LANES { WIRE_HEIGHT + LANE_HEIGHT } else { 0 } + 4;
    for line in &legend {
        y += LINE_HEIGHT;
        caption(&mut svg, MUTED, y, "11", line);
    }
    svg.close("g");
    let (width, height) = (ROW_WIDTH as f32, (y + 4) as f32);
    Drawing { kind: "lanes", role: "group", width, height, description: title.into(), shapes: svg }
}

fn lane(svg: &mut Markup, subject: &Subject, number: u64) {
    let (is_below, x) = (number >= ROW_LANES, number % ROW_LANES * CELL);
    let (edge, memory_edge) = match is_below {
        true => (MEMORY_TOP + MEMORY_HEIGHT + WIRE_HEIGHT, MEMORY_TOP + MEMORY_HEIGHT),
        false => (LANES_TOP + LANE_HEIGHT, MEMORY_TOP),
    };
    let (top, middle, name) = (if is_below { edge } else { LANES_TOP }, x + CELL / 2, number.to_string());
    let cell = [x + 1, top, CELL - 2, LANE_HEIGHT];
    let Some(Lane { lane, summary, .. }) = subject.lanes.iter().find(|lane| lane.lane as u64 == number) else {
        group(svg, MUTED).attribute("opacity", ".55").inside();
        rectangle(svg, cell, IDLE);
        label(svg, MUTED, [middle, top + 12], &name).close("g");
        return;
    };
    let Wire { x: end, phase, collides } = wire(subject, *lane);
    let (colour, style, ink, weight) =
        if collides { (REMOVED, SOLID, SURFACE, "1.4") } else { (ACCENT, LIGHT, INK, ".8") };
    group(svg, colour).attribute("data-lane", &name).raw(r#" role="img"><title>"#).text(summary).close("title");
    svg.open("path").lengths("d", "M# #L# #", &[middle, edge, end, memory_edge].map(|length| length as f32));
    svg.attribute("stroke-width", weight).raw(r#" stroke="currentColor" stroke-opacity=".7""#).empty();
    rectangle(svg, cell, style);
    label(svg, ink, [middle, top + if phase.is_some() { 11 } else { 16 }], &name);
    if let Some(phase) = phase {
        label(svg, ink, [middle, top + 22], phase.encode_utf8(&mut [0; 4]));
    }
    svg.close("g");
}

fn wire(&Subject { footprint, cost, .. }: &Subject, lane: usize) -> Wire {
    let address = footprint.starts[0].at(lane);
    match cost {
        Cost::Banks(cost) => {
            let phase = cost.phases.iter().position(|phase| phase.lanes >> lane & 1 == 1).map(phase_letter);
            let row_bytes = cost.banks * BANK_BYTES;
            let middle = (address / BANK_BYTES * BANK_BYTES + footprint.bytes.max(BANK_BYTES) / 2) % row_bytes;
            Wire { x: middle * ROW_WIDTH / row_bytes, phase, collides: turns(footprint, cost, lane) > 1 }
        }
        Cost::Cache(cost) => {
            Wire { x: byte_x(cost, address.saturating_add(footprint.bytes / 2)), phase: None, collides: false }
        }
    }
}

fn phase_letter(index: usize) -> char {
    char::from(b'a' + index as u8)
}

fn bank(svg: &mut Markup, cost: &BankCost, bank: u64) {
    let phases = cost.phases.iter().filter(|phase| phase.start == 0);
    let load = phases.map(|phase| phase.loads[bank as usize]).max().unwrap_or(0);
    let (colour, style, ink) = match load {
        0 => (MUTED, IDLE, MUTED),
        1 => (ACCENT, LIGHT, INK),
        _ => (REMOVED, SOLID, SURFACE),
    };
    let (width, name) = (ROW_WIDTH / cost.banks, bank.to_string());
    let middle = bank * width + width / 2;
    group(svg, colour).inside();
    rectangle(svg, [bank * width, MEMORY_TOP, width, MEMORY_HEIGHT], style);
    if width >= CELL {
        label(svg, ink, [middle, MEMORY_TOP + 12], &name);
        if load > 1 {
            label(svg, ink, [middle, MEMORY_TOP + 25], &load.to_string());
        }
    } else {
        // 64 banks leave room only for words that run upwards.
        let place = [(middle + 3) as f32, (MEMORY_TOP + MEMORY_HEIGHT / 2) as f32];
        svg.open("g").lengths("transform", "translate(# #) rotate(-90) scale(.8)", &place).inside();
        label(svg, ink, [0, 0], &if load > 1 { format!("{bank}: {load}") } else { name }).close("g");
    }
    svg.close("g");
}

fn bank_legend(footprint: &Footprint, cost: &BankCost) -> Vec<String> {
    let phases = cost.phases.iter().filter(|phase| phase.start == 0).enumerate();
    let cycles: Vec<_> = phases.map(|(index, phase)| format!("{}: {}", phase_letter(index), phase.cycles())).collect();
    let mut legend = alloc::vec![
        format!("Lanes, wired to the {} banks. Lanes with the same letter are served in one phase.", cost.banks),
        format!("Cycles of each phase: {}.", cycles.join(", ")),
    ];
    legend.extend(
        (cost.ways() > 1)
            .then(|| "Filled lanes collide. A filled bank shows its number, then how often a phase asks it.".into()),
    );
    legend.extend(
        (footprint.starts.len() > 1)
            .then(|| "This is the first of its two addresses. The second costs the same again.".into()),
    );
    legend
}

/// The touched lines stand side by side. Few lines are not stretched over the whole row.
fn line_width(cost: &CacheCost) -> u64 {
    (ROW_WIDTH / cost.lines.len().max(2) as u64).max(1)
}

fn byte_x(cost: &CacheCost, address: u64) -> u64 {
    let (width, index) = (line_width(cost), cost.lines.partition_point(|&line| line < address / cost.line_bytes));
    let left = (ROW_WIDTH - ROW_WIDTH.min(width * cost.lines.len() as u64)) / 2;
    left + index as u64 * width + address % cost.line_bytes * width / cost.line_bytes
}

fn lines(svg: &mut Markup, footprint: &Footprint, cost: &CacheCost) {
    let width = line_width(cost);
    group(svg, ACCENT).inside();
    for address in footprint.addresses() {
        let (start, end) = (byte_x(cost, address), byte_x(cost, address.saturating_add(footprint.bytes - 1)));
        let end = end + (width / cost.line_bytes).max(1);
        rectangle(svg, [start, MEMORY_TOP + 4, end.saturating_sub(start), MEMORY_HEIGHT - 8], USED);
    }
    group(svg.close("g"), INK).inside();
    for line in &cost.lines {
        rectangle(svg, [byte_x(cost, line * cost.line_bytes), MEMORY_TOP, width, MEMORY_HEIGHT], FRAME);
    }
    svg.close("g");
}

fn line_legend(cost: &CacheCost) -> Vec<String> {
    let fetched = cost.lines.len() as u64 * cost.line_bytes;
    alloc::vec![
        "Lanes, wired to the cache lines that they touch. Each box is a line, and its dark part is used.".into(),
        format!(
            "The lanes want {} of the {fetched} in these lines: {}%.",
            counted(cost.bytes, "byte"),
            100 * cost.bytes / fetched.max(1)
        ),
    ]
}

const SOLID: &str = "fill=\"currentColor\" stroke=\"currentColor\"";
const LIGHT: &str = "fill=\"currentColor\" fill-opacity=\".12\" stroke=\"currentColor\" stroke-width=\".7\"";
const IDLE: &str = "fill=\"none\" stroke=\"currentColor\" stroke-width=\".5\" stroke-dasharray=\"2 2\"";
const FRAME: &str = "fill=\"none\" stroke=\"currentColor\" stroke-width=\".7\"";
const USED: &str = "fill=\"currentColor\"";

/// Its shapes take its colour. Leaves the tag open.
fn group<'a>(svg: &'a mut Markup, colour: &Colour) -> &'a mut Markup {
    svg.open("g").paint(&[("color", colour)])
}

fn rectangle(svg: &mut Markup, sides: [u64; 4], style: &str) {
    let [x, y, width, height] = sides.map(|length| length as f32);
    svg.rect(Rect::new(x, y, width, height)).raw(" ").raw(style).empty();
}

fn label<'a>(svg: &'a mut Markup, colour: &Colour, [x, y]: [u64; 2], text: &str) -> &'a mut Markup {
    svg.open("text").length("x", x as f32).length("y", y as f32).paint(&[("fill", colour)]);
    svg.inside().text(text).close("text")
}

fn caption(svg: &mut Markup, colour: &Colour, y: u64, size: &str, text: &str) {
    svg.open("text").length("y", y as f32).attribute("font-size", size).attribute("text-anchor", "start");
    svg.paint(&[("fill", colour)]).inside().text(text).close("text");
}
