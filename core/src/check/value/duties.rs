//! What a step must keep. If all of it is kept, each instruction that the step leaves alone reads what it read before.

use alloc::vec::Vec;

use super::cell::{Cell, dwords};
use super::formula::has_effect;
use super::reach::{Code, Liveness};
use crate::check::{Side, Step};
use crate::isa::Flags;
use crate::mir::{Inst, Position, Reg, Role};

/// A run of instructions that the step removes, adds or alters.
pub struct Site {
    /// Where the run ends, which is a place on both sides.
    pub end: Position,
    /// For each side, the instructions that do more than write registers, in order.
    pub effects: [Vec<Inst>; 2],
    /// What is written here, and on which sides.
    written: Vec<(Cell, [bool; 2])>,
}

impl Site {
    fn writes(&self, cell: &Cell) -> bool {
        self.written.iter().any(|(written, _)| written == cell)
    }
}

/// A cell that must hold the same at the end of a site: both sides define it, or it may be read.
pub struct Kept {
    pub cell: Cell,
    pub end: Position,
    /// If not, it could only not be shown dead, and a difference proves nothing.
    pub matters: bool,
}

#[derive(Default)]
pub struct Duties {
    pub sites: Vec<Site>,
    pub kept: Vec<Kept>,
    /// With the index of the site. An altered instruction is listed for each side.
    touched: Vec<(Inst, Side, usize)>,
    /// The virtual registers that are written, with a side that writes them and its number of definitions.
    registers: Vec<(Reg, Side, usize, Position)>,
}

impl Duties {
    pub fn of(step: &mut Step) -> Self {
        let mut duties = Self::default();
        let touched: Vec<_> = step.touched().filter(|&inst| !step.function().inst(inst).is(Flags::DEBUG)).collect();
        for side in [Side::Before, Side::After] {
            duties.survey(step.code(side), side, &touched);
        }
        let code = step.code(Side::After);
        let is_untouched = |inst| !touched.contains(&inst);
        for site in &duties.sites {
            for (cell, sides) in &site.written {
                let ends: Vec<_> =
                    duties.sites.iter().filter(|other| other.writes(cell)).map(|other| other.end).collect();
                let liveness = if *sides == [true; 2] && ends.len() == 1 {
                    Liveness::Read
                } else {
                    let in_ssa = duties.liveness_in_ssa(code, cell, site.end, &is_untouched);
                    in_ssa.unwrap_or_else(|| code.liveness(cell, site.end, &ends, &is_untouched))
                };
                if liveness != Liveness::Dead {
                    duties.kept.push(Kept { cell: cell.clone(), end: site.end, matters: liveness == Liveness::Read });
                }
            }
        }
        duties
    }

    pub fn site_of(&self, inst: Inst, side: Side) -> Option<usize> {
        self.touched.iter().find(|each| (each.0, each.1) == (inst, side)).map(|each| each.2)
    }

    pub fn writes(&self, cell: &Cell) -> bool {
        self.sites.iter().any(|site| site.writes(cell))
    }

    fn survey(&mut self, Code { function, .. }: Code, side: Side, touched: &[Inst]) {
        let layout = function.layout();
        for &id in touched {
            let Some(block) = layout.block(id) else { continue };
            let end = Position { block, before: layout.following(id).find(|inst| !touched.contains(inst)) };
            let index = self.sites.iter().position(|site| site.end == end).unwrap_or_else(|| {
                self.sites.push(Site { end, effects: Default::default(), written: Vec::new() });
                self.sites.len() - 1
            });
            self.touched.push((id, side, index));
            let (inst, site) = (function.inst(id), &mut self.sites[index]);
            if has_effect(inst) {
                let effects = &mut site.effects[side as usize];
                effects.insert(effects.partition_point(|&other| layout.comes_before(other, id)), id);
            }
            for result in inst.regs().filter(|operand| operand.is_def() && operand.reg != Reg::NONE) {
                self.registers.push((result.reg, side, function.mention_count(result.reg, Role::Def), end));
                for cell in (0..dwords(function, result)).map(|dword| Cell::of(function, result, dword)) {
                    match site.written.iter_mut().find(|(written, _)| *written == cell) {
                        Some((_, sides)) => sides[side as usize] = true,
                        None => site.written.push((cell, [side == Side::Before, side == Side::After])),
                    }
                }
            }
        }
    }

    /// For a register with at most one definition on each side, the use lists spare a search.
    fn liveness_in_ssa(
        &self,
        code: Code,
        cell: &Cell,
        end: Position,
        counts: &dyn Fn(Inst) -> bool,
    ) -> Option<Liveness> {
        let &Cell::Virtual(reg, _) = cell else { return None };
        let definitions = || self.registers.iter().filter(|each| each.0 == reg);
        if definitions().any(|each| each.2 > 1) {
            return None;
        }
        let home = |side| definitions().find(|each| each.1 == side).map(|each| each.3);
        let function = code.function;
        let reads = function.uses(reg).filter(|&slot| function.operand(slot).reg().is_some_and(|read| read.reads()));
        let mut readers = reads.map(|slot| function.owner(slot)).filter(|reader| counts(reader.id));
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
