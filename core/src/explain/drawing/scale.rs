//! Places distances along a ruler, leaving out the long stretches that nothing touches.

use alloc::vec::Vec;
use core::ops::Range;

use super::shapes::Slot;

/// A gap of more cells than this is skipped.
const LONGEST_GAP: i64 = 3;
/// An access of more cells than this never has room for them.
const MOST_CELLS: i64 = 32;
const WIDEST_CELL: f32 = 92.0;
/// An access is drawn as several cells only while they can be this wide.
const NARROWEST_CELL: f32 = 30.0;
/// The width of a skipped stretch, in cells.
const SKIP_WIDTH: f32 = 0.9;

pub type Extent = Range<i64>;

pub struct Cell {
    pub start: i64,
    /// Whether it stands for a long stretch, and so is not to scale.
    pub is_skipped: bool,
    pub slot: Slot,
}

/// Cells that cover the extents and the marked distances. Each is `grain` long where it can be.
pub fn lay_cells(mut extents: Vec<Extent>, marks: &[i64], grain: i64, within: Slot) -> Vec<Cell> {
    for &mark in marks {
        if !covers(&extents, mark) {
            extents.push(mark..mark + grain);
        }
    }
    let mut edges = Vec::new();
    for edge in extents.iter().flat_map(|extent| [extent.start, extent.end]).chain(marks.iter().copied()) {
        if let Err(place) = edges.binary_search(&edge) {
            edges.insert(place, edge);
        }
    }
    let weigh = |cells: &[Cell]| cells.iter().map(|cell| cell.slot.width).sum::<f32>();
    let mut cells = divide(&extents, &edges, grain, true);
    if within.width / weigh(&cells) < NARROWEST_CELL {
        cells = divide(&extents, &edges, grain, false);
    }
    let unit = (within.width / weigh(&cells)).min(WIDEST_CELL);
    let mut x = Slot::around(within.middle(), unit * weigh(&cells)).x;
    for cell in &mut cells {
        cell.slot = Slot { x, width: unit * cell.slot.width };
        x = cell.slot.end();
    }
    cells
}

/// Where an extent lies, given cells that were laid for it.
pub fn locate(cells: &[Cell], extent: &Extent) -> Slot {
    let inside = cells.iter().filter(|cell| extent.contains(&cell.start)).map(|cell| cell.slot);
    inside.reduce(|all, next| Slot { width: all.width + next.width, ..all }).unwrap_or_default()
}

pub fn covers(extents: &[Extent], distance: i64) -> bool {
    extents.iter().any(|extent| extent.contains(&distance))
}

/// The widths are in cells, not yet in pixels.
fn divide(extents: &[Extent], edges: &[i64], grain: i64, finely: bool) -> Vec<Cell> {
    let mut cells = Vec::new();
    for &[start, end] in edges.array_windows() {
        let length = end - start;
        let is_skipped = !covers(extents, start) && length > grain * if finely { LONGEST_GAP } else { 1 };
        let count = if finely && !is_skipped && length % grain == 0 { (length / grain).min(MOST_CELLS) } else { 1 };
        let slot = Slot { x: 0.0, width: if is_skipped { SKIP_WIDTH } else { 1.0 } };
        for index in 0..count {
            cells.push(Cell { start: start + index * grain, is_skipped, slot });
        }
    }
    cells
}
