//! The outputs of a step: the registers that it writes and that may still be read, and its other effects.
//! If these are the same on both sides, each instruction that the step leaves alone reads what it read before.

use alloc::vec::Vec;

use super::formula::has_effect;
use super::r600;
use super::reach::Liveness;
use super::transient::Transients;
use crate::api::Architecture;
use crate::check::cell::{Cell, dwords};
use crate::check::{Assumptions, Code, Side, Step};
use crate::isa::Flags;
use crate::mir::{Inst, Position, Reg, Role};

/// A run of neighbouring instructions that the step removes, adds or alters.
pub struct Site {
    /// Where the run ends, which is a place on both sides.
    pub end: Position,
    /// For each side, the instructions that do more than write registers, in order.
    pub effects: [Vec<Inst>; 2],
}

/// A cell that must hold the same at the end of a site: both sides define it, or it may be read.
pub struct Kept {
    pub cell: Cell,
    pub end: Position,
    /// False if the search for a reader was inconclusive. A difference in the cell then prevents a proof, but does not
    /// make the step wrong.
    pub is_certain: bool,
}

/// One instruction of a site, on one side. An altered instruction has an entry for each side.
pub struct Touched {
    pub inst: Inst,
    pub side: Side,
    pub site: usize,
}

/// A cell that a site writes.
struct Written {
    cell: Cell,
    site: usize,
    /// For each side that writes it, how many definitions its register has there. 0 for a side that does not.
    definitions: [usize; 2],
}

#[derive(Default)]
pub struct Outputs {
    pub sites: Vec<Site>,
    pub kept: Vec<Kept>,
    pub touched: Vec<Touched>,
    /// The registers that a MASK_WRITE among the removed instructions names.
    pub masked: Vec<Reg>,
    /// A register of R600's that the step makes an instruction read at another time, or another number of times.
    pub disturbed: Option<Cell>,
    pub assumptions: Assumptions,
    written: Vec<Written>,
}

impl Outputs {
    pub fn of(step: &mut Step) -> Self {
        let mut outputs = Self::default();
        let mut transients = Transients::default();
        let is_r600 = step.function().target.architecture() == Architecture::R600;
        for side in [Side::Before, Side::After] {
            let code = step.code(side);
            outputs.add_side(code, side);
            if is_r600 {
                transients.count(code, &outputs, side);
            }
        }
        let code = step.code(Side::After);
        outputs.disturbed = transients.disturbed();
        for written in &outputs.written {
            let (cell, end) = (written.cell, outputs.sites[written.site].end);
            match outputs.liveness(code, written) {
                Liveness::Dead => {}
                Liveness::DeclaredDead => outputs.assumptions |= Assumptions::VCC_IS_DECLARED,
                liveness => outputs.kept.push(Kept { cell, end, is_certain: liveness == Liveness::Read }),
            }
        }
        outputs
    }

    pub fn site_of(&self, inst: Inst, side: Side) -> Option<usize> {
        self.touched.iter().find(|each| (each.inst, each.side) == (inst, side)).map(|each| each.site)
    }

    pub fn writes(&self, cell: Cell) -> bool {
        self.written.iter().any(|written| written.cell == cell)
    }

    fn add_side(&mut self, code: Code, side: Side) {
        let (function, layout) = (code.function, code.function.layout());
        let is_touched = |&inst: &Inst| code.changes.touches(inst) && !function.inst(inst).is(Flags::DEBUG);
        for id in code.changes.touched() {
            let (inst, Some(block)) = (function.inst(id), layout.block(id)) else { continue };
            if inst.is(Flags::DEBUG) {
                continue;
            }
            let end = Position { block, before: layout.following(id).find(|inst| !is_touched(inst)) };
            let site = self.sites.iter().position(|site| site.end == end).unwrap_or_else(|| {
                self.sites.push(Site { end, effects: Default::default() });
                self.sites.len() - 1
            });
            self.touched.push(Touched { inst: id, side, site });
            if let Some(masked) = r600::masked_by(inst).filter(|_| side == Side::Before) {
                self.masked.push(masked);
                self.assumptions |= Assumptions::MASKED_RESULT_UNUSED;
            } else if has_effect(inst) {
                let effects = &mut self.sites[site].effects[side as usize];
                effects.insert(effects.partition_point(|&other| layout.comes_before(other, id)), id);
            }
            for result in inst.regs().filter(|operand| operand.is_def() && operand.reg != Reg::NONE) {
                for cell in (0..dwords(function, result)).map(|dword| code.cell(result, dword)) {
                    let known = self.written.iter().position(|each| (each.cell, each.site) == (cell, site));
                    let index = known.unwrap_or_else(|| {
                        self.written.push(Written { cell, site, definitions: [0; 2] });
                        self.written.len() - 1
                    });
                    self.written[index].definitions[side as usize] = function.mention_count(result.reg, Role::Def);
                }
            }
        }
    }

    fn liveness(&self, code: Code, written: &Written) -> Liveness {
        let writers = || self.written.iter().filter(|other| other.cell == written.cell);
        if !written.definitions.contains(&0) && writers().count() == 1 {
            return Liveness::Read;
        }
        let end = self.sites[written.site].end;
        self.liveness_in_ssa(code, written.cell.reg, end).unwrap_or_else(|| {
            let ends: Vec<_> = writers().map(|other| self.sites[other.site].end).collect();
            code.liveness(written.cell, end, &ends)
        })
    }

    /// For a virtual register with at most one definition on each side, the use lists spare a search.
    fn liveness_in_ssa(&self, code: Code, reg: Reg, end: Position) -> Option<Liveness> {
        let function = code.function;
        let writers = || self.written.iter().filter(|each| each.cell.reg == reg);
        if !function.registers.is_virtual(reg) || writers().any(|each| each.definitions.iter().any(|&count| count > 1))
        {
            return None;
        }
        let home =
            |side| writers().find(|each| each.definitions[side as usize] > 0).map(|each| self.sites[each.site].end);
        let reads = function.uses(reg).filter(|&slot| function.operand(slot).reg().is_some_and(|read| read.reads()));
        let mut readers = reads.map(|slot| function.owner(slot)).filter(|reader| !code.changes.touches(reader.id));
        let (Some(old), Some(new)) = (home(Side::Before), home(Side::After)) else {
            return readers.next().is_none().then_some(Liveness::Dead);
        };
        // A definition that has moved is compared at the later of its places.
        let (earlier, later) = if code.leads_to(new, old) { (new, old) } else { (old, new) };
        if end == later {
            return Some(Liveness::Read);
        }
        let reaches_phis = later == old || later.block == old.block;
        let follows = |inst| code.position(inst).is_some_and(|place| code.leads_to(later, place));
        let is_unseen = readers.all(|reader| if reader.opcode.is_phi() { reaches_phis } else { follows(reader.id) });
        (is_unseen && code.leads_to(earlier, later)).then_some(Liveness::Dead)
    }
}
