//! Finds the nearest instruction of some kind in a block, at a cost that does not grow with the distance.
//!
//! A search first walks a few instructions, which settles nearly all searches in real code. Beyond those it asks an
//! index, which is built when it is first needed and then follows the trace from step to step.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::cell::RefMut;
use core::iter::successors;

use cranelift_entity::{EntityRef, SecondaryMap};
use hashbrown::HashMap;

use super::Code;
use super::memory::{Families, Reach};
use crate::isa::{Flags, Opcode};
use crate::mir::{Block, Inst, Instruction, Position, Reg, Role};
use crate::rewrite::Edit;

const LONGEST_WALK: usize = 48;

/// A kind of instruction to look for. Debug instructions are of no kind.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mark {
    /// No access moves past it.
    Barrier,
    /// It may use physical registers that it does not name.
    Opaque,
    Loads(Reach),
    Stores(Reach),
    /// It has a definition of this very register, not just of one that overlaps it.
    Defines(Reg),
    Uses(Reg),
}

impl Mark {
    pub fn fits(self, inst: Instruction) -> bool {
        let fits = match self {
            Self::Barrier => {
                inst.is(Flags::SIDE_EFFECTS | Flags::CALL | Flags::TERMINATOR) || inst.has_ordered_memory()
            }
            Self::Opaque => {
                inst.opcode == Opcode::UNKNOWN
                    || inst.is(Flags::CALL)
                    || inst.flags().contains(Flags::INLINE_ASSEMBLY | Flags::SIDE_EFFECTS)
            }
            Self::Loads(reach) => inst.is(Flags::LOAD) && Reach::of(inst) == reach,
            Self::Stores(reach) => inst.is(Flags::STORE) && Reach::of(inst) == reach,
            Self::Defines(reg) => inst.regs().any(|operand| operand.reg == reg && operand.is_def()),
            Self::Uses(reg) => inst.regs().any(|operand| operand.reg == reg && !operand.is_def()),
        };
        fits && !inst.is(Flags::DEBUG)
    }

    fn all_of(inst: Instruction<'_>) -> impl Iterator<Item = Self> {
        let reach = Reach::of(inst);
        let registers =
            inst.regs().map(|each| if each.is_def() { Self::Defines(each.reg) } else { Self::Uses(each.reg) });
        let candidates = [Self::Barrier, Self::Opaque, Self::Loads(reach), Self::Stores(reach)];
        candidates.into_iter().chain(registers).filter(move |mark| mark.fits(inst))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Forward,
    Backward,
}

impl<'a> Code<'a> {
    /// Adds `mark` to a list, unless it is there already or the use lists show that nothing fits it.
    pub fn add_mark(self, marks: &mut Vec<Mark>, mark: Mark) {
        let occurs = match mark {
            Mark::Defines(reg) => self.function.mention_count(reg, Role::Def) > 0,
            Mark::Uses(reg) => self.function.use_count(reg) > 0,
            Mark::Opaque => self.flow.has_opaque_code(self.function),
            Mark::Barrier | Mark::Loads(_) | Mark::Stores(_) => true,
        };
        if occurs && !marks.contains(&mark) {
            marks.push(mark);
        }
    }

    /// The instructions with any of these marks, from `from` up to `to`, which is no earlier in the same block.
    pub fn marked(self, marks: &'a [Mark], from: Position, to: Position) -> impl Iterator<Item = Instruction<'a>> {
        let layout = self.function.layout();
        let next = move |before| self.nearest(marks, Position { before, ..from }, to, Direction::Forward);
        let mut resume = Some(from.before);
        core::iter::from_fn(move || {
            let found = next(resume?);
            resume = found.map(|inst| layout.next(inst));
            found.map(|inst| self.function.inst(inst))
        })
    }

    /// The last instruction with any of these marks before `place` in its block.
    pub fn last_marked(self, marks: &[Mark], place: Position) -> Option<Inst> {
        let start = Position { before: self.function.layout().first(place.block), ..place };
        self.nearest(marks, start, place, Direction::Backward)
    }

    fn nearest(self, marks: &[Mark], from: Position, to: Position, direction: Direction) -> Option<Inst> {
        if marks.is_empty() || from == to {
            return None;
        }
        let layout = self.function.layout();
        let last = to.before.map_or(layout.last(to.block), |end| layout.previous(end));
        let is_forward = direction == Direction::Forward;
        let (start, end) = if is_forward { (from.before, last) } else { (last, from.before) };
        let fits = |inst| marks.iter().any(|mark| mark.fits(self.function.inst(inst)));
        let walk = successors(start, |&inst| if is_forward { layout.next(inst) } else { layout.previous(inst) });
        if let Some(inst) = walk.take(LONGEST_WALK).find(|&inst| Some(inst) == end || fits(inst)) {
            return Some(inst).filter(|&inst| Some(inst) != end || fits(inst));
        }

        let mut index = self.index();
        let mut found: Vec<_> = self.changes.touched().filter(|&inst| fits(inst)).collect();
        marks.iter().for_each(|&mark| index.add_nearest(self, mark, [from, to], direction, &mut found));
        let inside = found.into_iter().filter(|&inst| self.is_between(inst, from, to));
        let order = |&inst: &Inst| layout.order(inst);
        if is_forward { inside.min_by_key(order) } else { inside.max_by_key(order) }
    }

    /// Brought up to the present step.
    pub fn index(self) -> RefMut<'a, Index> {
        let mut index =
            RefMut::map(self.flow.index.borrow_mut(), |index| index.get_or_insert_with(|| Index::new(self)));
        index.catch_up(self);
        index
    }
}

/// For each mark that was asked about, its instructions in the order of the text.
///
/// It is right about the instructions that the present step leaves alone, so it serves both sides of the step, and
/// outlasts a step that is taken back. Entries that have gone stale are dropped when a search meets them.
pub struct Index {
    /// The step that it last served, and what that touched.
    step: usize,
    touched: Vec<Inst>,
    /// Never falls along the text. A new instruction shares the number of the one that it is put before.
    numbers: SecondaryMap<Inst, u32>,
    block_ends: SecondaryMap<Block, u32>,
    rows: HashMap<Mark, BTreeSet<(u32, Inst)>>,
    /// Once an access has made a long move.
    pub families: Option<Families>,
}

impl Index {
    fn new(Code { function, changes, .. }: Code) -> Self {
        let mut index = Self {
            step: changes.index,
            touched: Vec::new(),
            numbers: SecondaryMap::new(),
            block_ends: SecondaryMap::new(),
            rows: HashMap::new(),
            families: None,
        };
        let mut number = 0;
        for block in function.blocks.keys() {
            for inst in function.layout().insts(block) {
                index.numbers[inst] = number;
                number += 1;
            }
            index.block_ends[block] = number;
            number += 1;
        }
        for edit in changes.replay.edits(changes.index).iter().rev() {
            if let Edit::Remove { inst, position } = *edit
                && !function.layout().contains(inst)
            {
                index.numbers[inst] = index.number(position);
            }
        }
        index
    }

    /// It follows the trace forwards only.
    pub fn is_ahead_of(&self, step: usize) -> bool {
        self.step > step
    }

    /// Above every number.
    pub fn end(&self) -> u32 {
        self.block_ends.values().next_back().map_or(0, |last| last + 1)
    }

    pub fn number(&self, place: Position) -> u32 {
        place.before.map_or(self.block_ends[place.block], |inst| self.numbers[inst])
    }

    fn catch_up(&mut self, Code { function, changes, .. }: Code) {
        let mut edited = core::mem::replace(&mut self.touched, changes.touched().collect());
        for edit in (self.step..=changes.index).flat_map(|step| changes.replay.edits(step)) {
            match *edit {
                Edit::Insert { inst, position } => {
                    self.numbers[inst] = self.number(position);
                    edited.push(inst);
                }
                Edit::Remove { inst, .. } => edited.push(inst),
                Edit::SetOperand { slot, .. } => edited.push(function.owner(slot).id),
                _ => {}
            }
        }
        self.step = changes.index;
        if let Some(families) = &mut self.families {
            families.changed.extend(edited.iter().filter(|&&inst| function.inst(inst).is(Flags::LOAD | Flags::STORE)));
        }
        for inst in edited.into_iter().filter(|&inst| function.layout().contains(inst) && !changes.touches(inst)) {
            for mark in Mark::all_of(function.inst(inst)) {
                if let Some(row) = self.rows.get_mut(&mark) {
                    row.insert((self.numbers[inst], inst));
                }
            }
        }
    }

    /// Adds the nearest instruction with `mark` in the range, and any that share its number.
    fn add_nearest(
        &mut self,
        code: Code,
        mark: Mark,
        range: [Position; 2],
        direction: Direction,
        found: &mut Vec<Inst>,
    ) {
        let (function, [first, last]) = (code.function, range.map(|place| self.number(place)));
        let numbers = &self.numbers;
        let row = self.rows.entry(mark).or_insert_with(|| {
            let entry = |inst: Instruction| mark.fits(inst).then(|| (numbers[inst.id], inst.id));
            let mentions = |reg, role| function.mentions(reg, role).map(|slot| function.owner(slot));
            let entries: Vec<_> = match mark {
                Mark::Defines(reg) => mentions(reg, Role::Def).filter_map(entry).collect(),
                Mark::Uses(reg) => {
                    mentions(reg, Role::Use).chain(mentions(reg, Role::Kill)).filter_map(entry).collect()
                }
                _ => function.insts().filter_map(entry).collect(),
            };
            // Collecting into a set would add a sort to the module.
            let mut row = BTreeSet::new();
            row.extend(entries);
            row
        });
        let mut entries = row.range((first, Inst::new(0))..(last + 1, Inst::new(0))).copied();
        let (mut stale, mut nearest) = (Vec::new(), None);
        while let Some((number, inst)) =
            if direction == Direction::Forward { entries.next() } else { entries.next_back() }
            && nearest.is_none_or(|nearest| nearest == number)
        {
            if !function.layout().contains(inst) || numbers[inst] != number || !mark.fits(function.inst(inst)) {
                stale.push((number, inst));
            } else if code.is_between(inst, range[0], range[1]) {
                found.push(inst);
                nearest = Some(number);
            }
        }
        stale.iter().for_each(|entry| _ = row.remove(entry));
    }
}

#[cfg(test)]
mod tests {
    use std::format;
    use std::string::String;

    use super::*;
    use crate::analysis::ir_alias::Analyses;
    use crate::api::Pass;
    use crate::check::testing::{NO_JUDGE, Random};
    use crate::check::{Flow, Side, Step};
    use crate::isa::Processor;
    use crate::passes::{self, Trace};
    use crate::rewrite::Context;
    use crate::text::{self, TargetRequest};

    /// Stores that merge and adds that come to use `$vcc`, far apart.
    fn program(random: &mut Random) -> String {
        let line = |n: usize| match random.below(60) {
            0 => format!("DS_WRITE_B32_gfx9 %0, %0, {}, 0 :: (store (s32), addrspace 3)", 4 * n),
            1 => format!(
                "%{n}1:vgpr_32 = V_LSHRREV_B32_e64 16, %0
    dead $vcc = IMPLICIT_DEF
    %{n}2:vgpr_32, %{n}3:sreg_64_xexec = V_ADD_CO_U32_e64 %{n}1, %0, 0
    %{n}4:vgpr_32, dead %{n}5:sreg_64_xexec = V_ADDC_U32_e64 0, %0, killed %{n}3, 0"
            ),
            _ => format!("%{n}0:vgpr_32 = IMPLICIT_DEF"),
        };
        let lines: String = (1..1000).map(line).map(|line| format!("    {line}\n")).collect();
        format!("name: f\nbody: |\n  bb.0:\n    %0:vgpr_32 = IMPLICIT_DEF\n{lines}")
    }

    #[test]
    fn the_index_finds_what_a_walk_does_in_any_order_of_steps() {
        let mut random = Random(1);
        let request = TargetRequest { processor: Processor::named("gfx900"), ..TargetRequest::default() };
        let mut document = text::read(program(&mut random).into(), &request).ok().unwrap();
        let (function, header) = &mut document.functions[0];
        let context = Context { analyses: Analyses::Basic, ir: &document.ir, header };
        let (aliases, flow, mut trace) = (context.aliases("f"), Flow::default(), Trace::default());
        [Pass::LoadStoreOpt, Pass::PeepholeSdwa]
            .into_iter()
            .for_each(|pass| passes::run(pass, function, &mut trace, context, NO_JUDGE));
        let (count, mut index) = (trace.steps.len(), 0);
        assert!(count > 20);
        for _ in 0..200 {
            index = (index + random.pick(&[0, 1, 1, 1, 3, count - 1])) % count;
            let mut step = Step::new(function, &mut trace.replay, index, &aliases, &flow);
            let code = step.code(random.pick(&[Side::Before, Side::After]));
            let marks = [random.pick(&[Mark::Stores(Reach::OnChip), Mark::Defines(Reg::VCC), Mark::Uses(Reg::VCC)])];
            let all: Vec<_> = code.function.insts().map(|inst| inst.id).collect();
            let (first, last) = (random.below(all.len() / 2), all.len() - 1 - random.below(all.len() / 2));
            let [from, to] = [first, last].map(|at| code.position(all[at]).unwrap());
            let fits = |inst: &Inst| marks[0].fits(code.function.inst(*inst));
            assert!(
                code.marked(&marks, from, to).map(|inst| inst.id).eq(all[first..last].iter().copied().filter(fits))
            );
            assert!(code.last_marked(&marks, to) == all[..last].iter().copied().rfind(fits));
        }
    }
}
