//! Which row stands on which line of a listing. Going to the next or the previous step patches the
//! rows instead of walking the function again.

use alloc::vec::Vec;

use super::changes::{present, touched};
use crate::api::{Change, FunctionId};
use crate::isa::Flags;
use crate::mir::{Bundling, Function, Inst};
use crate::passes::Trace;
use crate::text::print::{self, Row};

/// Each patch shifts the rows after it, so with more than this a walk is quicker.
const MOST_PATCHES: usize = 64;

#[derive(Clone, Copy)]
pub struct Changed {
    pub line: usize,
    inst: Inst,
    pub change: Change,
}

pub struct Rows {
    function: FunctionId,
    /// Whether the function has a debug instruction at any step.
    pub has_debug: bool,
    position: usize,
    /// The rows that the step left alone.
    kept: Vec<Row>,
    /// The others, in order.
    changed: Vec<Changed>,
}

impl Rows {
    /// `last` is what was laid out before. It saves work, and makes no difference to the result.
    pub fn new(
        id: FunctionId,
        function: &mut Function,
        trace: &mut Trace,
        position: usize,
        mut last: Option<Self>,
    ) -> Self {
        let position = position.min(trace.steps.len());
        if let Some(same) = last.take_if(|last| last.function == id && last.position == position) {
            return same;
        }
        trace.seek(function, position);
        let touched = touched(position.checked_sub(1).map_or(&[][..], |step| trace.edits(step)), function);
        let is_neighbour = |last: &Self| last.function == id && last.position.abs_diff(position) == 1;
        if let Some(mut laid_out) = last.filter(is_neighbour)
            && touched.len() <= MOST_PATCHES
            && laid_out.is_patchable(function)
        {
            laid_out.patch(function, trace, position, &touched);
            if laid_out.is_patchable(function) {
                return laid_out;
            }
        }
        let is_debug = |number| function.inst(Inst::from_u32(number as u32)).opcode.is(Flags::DEBUG);
        let has_debug = (0..function.inst_count()).any(is_debug);
        let mut laid_out = Self { function: id, has_debug, position, kept: Vec::new(), changed: Vec::new() };
        trace.seek(function, laid_out.position_of(Change::Removed));
        let before = rows(function);
        trace.seek(function, position);
        laid_out.interleave(&before, &rows(function), &touched);
        laid_out
    }

    pub fn line_count(&self) -> usize {
        self.kept.len() + self.changed.len()
    }

    pub fn changed(&self) -> &[Changed] {
        &self.changed
    }

    /// A removed line reads as it did before the step.
    pub fn position_of(&self, change: Change) -> usize {
        self.position.saturating_sub((change == Change::Removed).into())
    }

    pub fn row(&self, line: usize) -> Option<(Row, Change)> {
        let above = self.changed.partition_point(|changed| changed.line < line);
        match self.changed.get(above) {
            Some(changed) if changed.line == line => Some((Row::Inst(changed.inst), changed.change)),
            _ => Some((*self.kept.get(line - above)?, Change::Kept)),
        }
    }

    pub fn inst(&self, line: usize) -> Option<(Inst, Change)> {
        match self.row(line)? {
            (Row::Inst(inst), change) => Some((inst, change)),
            _ => None,
        }
    }

    /// Each with its line.
    pub fn insts(&self) -> impl Iterator<Item = (usize, Inst, Change)> {
        (0..self.line_count()).filter_map(|line| self.inst(line).map(|(inst, change)| (line, inst, change)))
    }

    /// The untouched rows are the same on both sides. Between two of them, the removed come first.
    fn interleave(&mut self, before: &[Row], after: &[Row], touched: &[Inst]) {
        let mut sides = [(before, Change::Removed), (after, Change::Added)];
        loop {
            for (side, change) in &mut sides {
                while let [Row::Inst(inst), rest @ ..] = *side
                    && touched.binary_search(inst).is_ok()
                {
                    self.mark(self.kept.len(), *inst, *change);
                    *side = rest;
                }
            }
            let [(before, _), (after, _)] = &mut sides;
            let Some(old) = before.split_off_first() else { return };
            // A block that loses its last instruction loses a blank line too.
            if after.first() == Some(old) {
                self.kept.extend(after.split_off_first());
            }
        }
    }

    /// Adds a changed line below the others, and above the kept row at `place`.
    fn mark(&mut self, place: usize, inst: Inst, change: Change) {
        self.changed.push(Changed { line: place + self.changed.len(), inst, change });
    }

    /// Whether the step leaves the rows between instructions alone: it touches no bundle, and empties no block.
    fn is_patchable(&self, function: &Function) -> bool {
        let is_inst = |place: usize| matches!(self.kept.get(place), Some(Row::Inst(_)));
        self.changed.len() <= 2 * MOST_PATCHES
            && self.changed.iter().enumerate().all(|(above, &Changed { line, inst, .. })| {
                function.inst(inst).annotations().bundling == Bundling::Alone
                    && (is_inst(line - above) || is_inst(line - above - 1))
            })
    }

    /// Goes to a neighbouring position, by way of the body that the two steps have in common.
    fn patch(&mut self, function: &mut Function, trace: &mut Trace, position: usize, touched: &[Inst]) {
        let common = if position > self.position { Change::Added } else { Change::Removed };
        while let Some(Changed { line, inst, change }) = self.changed.pop() {
            if change == common {
                self.kept.insert(line - self.changed.len(), Row::Inst(inst));
            }
        }
        trace.seek(function, self.position_of(common));
        for inst in present(function, touched) {
            self.kept.remove(self.rows_before(function, inst));
        }

        self.position = position;
        let [removed, added] = [Change::Removed, Change::Added].map(|change| {
            trace.seek(function, self.position_of(change));
            let places = present(function, touched).into_iter().map(|inst| (self.place_for(function, inst), inst));
            places.collect::<Vec<_>>()
        });
        let mut removed = &removed[..];
        for (place, inst) in added {
            while let [(earlier, old), rest @ ..] = removed
                && *earlier <= place
            {
                self.mark(*earlier, *old, Change::Removed);
                removed = rest;
            }
            self.mark(place, inst, Change::Added);
        }
        removed.iter().for_each(|&(place, inst)| self.mark(place, inst, Change::Removed));
    }

    /// Among the kept rows. The blank line between two blocks stays below the instructions of the first.
    fn place_for(&self, function: &Function, inst: Inst) -> usize {
        let place = self.rows_before(function, inst);
        place - usize::from(matches!(self.kept.get(place), Some(Row::Label(_))))
    }

    /// How many kept rows precede the first label or instruction that does not come before `inst`.
    fn rows_before(&self, function: &Function, inst: Inst) -> usize {
        let layout = function.layout();
        let order = |row: &Row| match *row {
            Row::Label(block) | Row::Preamble(block, _) => Some((Some(block), 0)),
            Row::Inst(inst) => Some(layout.order(inst)),
            Row::BundleEnd | Row::Blank => None,
        };
        let (mut low, mut high) = (0, self.kept.len());
        while low < high {
            let middle = low.midpoint(high);
            if self.kept[..=middle].iter().rev().find_map(order) < Some(layout.order(inst)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        low
    }
}

/// Assembly has no `liveins:` or `successors:`.
fn rows(function: &Function) -> Vec<Row> {
    let mut rows = print::rows(function);
    if function.is_lifted {
        rows.retain(|row| !matches!(row, Row::Preamble(..) | Row::Blank));
        let spaced = rows
            .into_iter()
            .flat_map(|row| matches!(row, Row::Label(_)).then_some(Row::Blank).into_iter().chain([row]));
        rows = spaced.skip(1).collect();
    }
    rows
}
