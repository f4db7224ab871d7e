//! Draws a wave against the banks or the cache lines: lanes 0 to 31 above them, and lanes 32 to 63 below.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::turns;
use crate::analysis::lanes::{BANK_BYTES, BankCost, CacheCost, Cost, Footprint};
use crate::api::Lane;
use crate::explain::prose::counted;

const MARGIN: u64 = 10;
const CELL: u64 = 16;
const ROW_LANES: u64 = 32;
const ROW_WIDTH: u64 = ROW_LANES * CELL;
const LANE_HEIGHT: u64 = 26;
const MEMORY_HEIGHT: u64 = 30;
const WIRE_HEIGHT: u64 = 58;
const LANES_TOP: u64 = 48;
const MEMORY_TOP: u64 = LANES_TOP + LANE_HEIGHT + WIRE_HEIGHT;
const LINE_HEIGHT: u64 = 15;

/// The page's variable for a colour, and that colour in light and in dark. It prints as attributes, since a page's
/// security policy may forbid a style sheet.
#[derive(Clone, Copy)]
struct Colour(&'static str, &'static str, &'static str);

const PAPER: Colour = Colour("surface", "#fffefb", "#1b1f26");
const INK: Colour = Colour("ink", "#1f2430", "#e6e4de");
const QUIET: Colour = Colour("muted", "#5f6169", "#a2a7b1");
const CALM: Colour = Colour("accent", "#24457a", "#9dbdf2");
const CLASH: Colour = Colour("removed", "#a63a1a", "#f5a58a");

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The plain colour is for programs that know neither variables nor colour schemes.
        let Self(variable, light, dark) = self;
        write!(f, "color=\"{light}\" style=\"color:var(--{variable},light-dark({light},{dark}))\"")
    }
}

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

pub fn draw(subject: &Subject) -> String {
    let Subject { footprint, cost, wave_size, title, setting, .. } = *subject;
    let (memory, legend) = match cost {
        Cost::Banks(cost) => (banks(cost), bank_legend(footprint, cost)),
        Cost::Cache(cost) => (lines(footprint, cost), line_legend(cost)),
    };
    let lanes: String = (0..wave_size).map(|number| lane(subject, number)).collect();
    let bottom = MEMORY_TOP + MEMORY_HEIGHT + if wave_size > ROW_LANES { WIRE_HEIGHT + LANE_HEIGHT } else { 0 } + 4;
    let (width, height) = (ROW_WIDTH + 2 * MARGIN, bottom + legend.len() as u64 * LINE_HEIGHT + MARGIN);
    let legend: String =
        legend.iter().zip(1..).map(|(line, row)| caption(QUIET, bottom + row * LINE_HEIGHT, 11, line)).collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" style=\"color-scheme:light dark\" viewBox=\"0 0 {width} {height}\" role=\"group\" \
         aria-label=\"{label}\" font-family=\"'IBM Plex Sans',system-ui,sans-serif\">\
         <rect {PAPER} width=\"{width}\" height=\"{height}\" fill=\"currentColor\"/>{title}{setting}{memory}{lanes}{legend}</svg>",
        label = escaped(title),
        title = caption(INK, 20, 15, title),
        setting = caption(QUIET, 37, 11, setting),
    )
}

fn lane(subject: &Subject, number: u64) -> String {
    let (is_below, x) = (number >= ROW_LANES, MARGIN + number % ROW_LANES * CELL);
    let (edge, memory_edge) = match is_below {
        true => (MEMORY_TOP + MEMORY_HEIGHT + WIRE_HEIGHT, MEMORY_TOP + MEMORY_HEIGHT),
        false => (LANES_TOP + LANE_HEIGHT, MEMORY_TOP),
    };
    let (top, middle) = (if is_below { edge } else { LANES_TOP }, x + CELL / 2);
    let cell = |style| rectangle([x + 1, top, CELL - 2, LANE_HEIGHT], style);
    let Some(Lane { lane, summary, .. }) = subject.lanes.iter().find(|lane| lane.lane as u64 == number) else {
        return format!(
            "<g {QUIET} opacity=\".55\">{}{}</g>",
            cell(IDLE),
            label(QUIET, middle, top + 12, &number.to_string())
        );
    };
    let Wire { x: end, phase, collides } = wire(subject, *lane);
    let (colour, style, ink, weight) = if collides { (CLASH, SOLID, PAPER, "1.4") } else { (CALM, LIGHT, INK, ".8") };
    format!(
        "<g {colour} data-lane=\"{number}\" role=\"img\"><title>{}</title>\
         <path d=\"M{middle} {edge}L{end} {memory_edge}\" stroke=\"currentColor\" stroke-width=\"{weight}\" stroke-opacity=\".7\"/>{}{}{}</g>",
        escaped(summary),
        cell(style),
        label(ink, middle, top + if phase.is_some() { 11 } else { 16 }, &number.to_string()),
        phase.map(|phase| label(ink, middle, top + 22, &phase.to_string())).unwrap_or_default(),
    )
}

fn wire(&Subject { footprint, cost, .. }: &Subject, lane: usize) -> Wire {
    let address = footprint.starts[0].at(lane);
    match cost {
        Cost::Banks(cost) => {
            let phase = cost.phases.iter().position(|phase| phase.lanes >> lane & 1 == 1).map(phase_letter);
            let row_bytes = cost.banks * BANK_BYTES;
            let middle = (address / BANK_BYTES * BANK_BYTES + footprint.bytes.max(BANK_BYTES) / 2) % row_bytes;
            Wire { x: MARGIN + middle * ROW_WIDTH / row_bytes, phase, collides: turns(footprint, cost, lane) > 1 }
        }
        Cost::Cache(cost) => {
            Wire { x: byte_x(cost, address.saturating_add(footprint.bytes / 2)), phase: None, collides: false }
        }
    }
}

fn phase_letter(index: usize) -> char {
    char::from(b'a' + index as u8)
}

fn banks(cost: &BankCost) -> String {
    let width = ROW_WIDTH / cost.banks;
    let bank = |bank: u64| {
        let load = cost
            .phases
            .iter()
            .filter(|phase| phase.start == 0)
            .map(|phase| phase.loads[bank as usize])
            .max()
            .unwrap_or(0);
        let (colour, style, ink) = match load {
            0 => (QUIET, IDLE, QUIET),
            1 => (CALM, LIGHT, INK),
            _ => (CLASH, SOLID, PAPER),
        };
        let (x, is_roomy) = (MARGIN + bank * width, width >= CELL);
        let middle = x + width / 2;
        let words = match (is_roomy, load) {
            (true, 0 | 1) => label(ink, middle, MEMORY_TOP + 12, &bank.to_string()),
            (true, _) => {
                label(ink, middle, MEMORY_TOP + 12, &bank.to_string())
                    + &label(ink, middle, MEMORY_TOP + 25, &load.to_string())
            }
            // 64 banks leave room only for words that run upwards.
            (false, _) => {
                let text = if load > 1 { format!("{bank}: {load}") } else { bank.to_string() };
                let (x, y) = (middle + 3, MEMORY_TOP + MEMORY_HEIGHT / 2);
                format!("<g transform=\"translate({x} {y}) rotate(-90) scale(.8)\">{}</g>", label(ink, 0, 0, &text))
            }
        };
        format!("<g {colour}>{}{words}</g>", rectangle([x, MEMORY_TOP, width, MEMORY_HEIGHT], style))
    };
    (0..cost.banks).map(bank).collect()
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
    let left = MARGIN + (ROW_WIDTH - ROW_WIDTH.min(width * cost.lines.len() as u64)) / 2;
    left + index as u64 * width + address % cost.line_bytes * width / cost.line_bytes
}

fn lines(footprint: &Footprint, cost: &CacheCost) -> String {
    let width = line_width(cost);
    let frames = cost
        .lines
        .iter()
        .map(|line| rectangle([byte_x(cost, line * cost.line_bytes), MEMORY_TOP, width, MEMORY_HEIGHT], FRAME));
    let used = footprint.addresses().map(|address| {
        let (start, end) = (byte_x(cost, address), byte_x(cost, address.saturating_add(footprint.bytes - 1)));
        let end = end + (width / cost.line_bytes).max(1);
        rectangle([start, MEMORY_TOP + 4, end.saturating_sub(start), MEMORY_HEIGHT - 8], USED)
    });
    format!("<g {CALM}>{}</g><g {INK}>{}</g>", used.collect::<String>(), frames.collect::<String>())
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

fn rectangle([x, y, width, height]: [u64; 4], style: &str) -> String {
    format!("<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" {style}/>")
}

fn label(colour: Colour, x: u64, y: u64, text: &str) -> String {
    format!(
        "<text {colour} x=\"{x}\" y=\"{y}\" font-size=\"10\" text-anchor=\"middle\" fill=\"currentColor\">{}</text>",
        escaped(text)
    )
}

fn caption(colour: Colour, y: u64, size: u64, text: &str) -> String {
    format!(
        "<text {colour} x=\"{MARGIN}\" y=\"{y}\" font-size=\"{size}\" fill=\"currentColor\">{}</text>",
        escaped(text)
    )
}

/// A register's name is the user's text.
fn escaped(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;");
    text.replace(char::is_control, " ")
}
