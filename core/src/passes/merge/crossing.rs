//! Whether an access can move to its partner. Indexes find what could stop it, so that the cost
//! does not grow with the distance.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::cell::RefCell;

use cranelift_entity::EntityRef;
use hashbrown::HashMap;

use super::facts::Condition;
use super::member::Pair;
use super::near;
use super::shortlist::Shortlist;
use crate::analysis::access::Access;
use crate::analysis::alias::{Aliases, Kinship, Overlap, Separation, kinship};
use crate::isa::{Flags, Name, SCALE_OFFSET, Unit};
use crate::mir::{Function, Inst, Instruction, Reg, RegOperand, Role};
use crate::passes::Inquiry;
use crate::passes::merge::faults;
use crate::rewrite::MOST_FINDINGS;

/// Instructions by their original place in the region. What a merge writes shares the place of the access that stayed.
pub type Row = BTreeSet<(u32, Inst)>;

/// An inquiry lists no more conditions that hold than this, so past as many accesses only those that may fail matter.
const ALWAYS_ASKED: usize = MOST_FINDINGS;

/// Accesses that an alias question treats alike at first sight.
#[derive(Clone, Copy, PartialEq)]
struct Kind {
    /// `None` for a transfer to or from LDS, which belongs to two.
    unit: Option<Unit>,
    stores: bool,
}

impl Kind {
    fn of(inst: Instruction) -> Option<Self> {
        let unit = Some(inst.opcode.unit()).filter(|_| !inst.is(Flags::LDS_TRANSFER));
        inst.is(Flags::LOAD | Flags::STORE).then(|| Self { unit, stores: inst.is(Flags::STORE) })
    }
}

#[derive(Default)]
pub struct Crossings {
    places: HashMap<Inst, u32>,
    /// Loads pass each other freely, so without a store no access is indexed.
    has_store: bool,
    accesses: Vec<(Kind, Row, RefCell<Shortlist>)>,
    /// Sorted by register.
    physical_writes: Vec<(Reg, Row)>,
}

impl Crossings {
    /// Indexes the instructions from the first to the last.
    pub fn new(function: &Function, [first, last]: [Inst; 2]) -> Self {
        let between = function.layout().following(first).take_while(|&inst| inst != last);
        let insts: Vec<_> = [first].into_iter().chain(between).chain([last]).collect();
        let has_store = insts.iter().any(|&inst| function.inst(inst).is(Flags::STORE));
        let mut crossings = Self { has_store, ..Self::default() };
        for (place, inst) in (0..).zip(insts) {
            crossings.add(function, function.inst(inst), place);
        }
        crossings
    }

    /// Follows a merge.
    pub fn replace(&mut self, function: &Function, pair: Pair, written: &[Inst]) {
        if self.accesses.is_empty() && self.physical_writes.is_empty() {
            // Merged loads write no more than they did apart, so there will be nothing to index.
            return;
        }
        let place = self.places[&pair.by_motion()[1].inst];
        for inst in pair.insts() {
            let place = self.places[&inst];
            self.rows_of(function, function.inst(inst), &|row| _ = row.remove(&(place, inst)));
        }
        written.iter().for_each(|&inst| self.add(function, function.inst(inst), place));
    }

    fn add(&mut self, function: &Function, inst: Instruction, place: u32) {
        if inst.is(Flags::LOAD | Flags::STORE) {
            self.places.insert(inst.id, place);
        }
        self.rows_of(function, inst, &|row| _ = row.insert((place, inst.id)));
        if let Some((.., shortlist)) = self.accesses.iter_mut().find(|(kind, ..)| Some(*kind) == Kind::of(inst)) {
            shortlist.get_mut().add(place, inst.id);
        }
    }

    fn rows_of(&mut self, function: &Function, inst: Instruction, visit: &dyn Fn(&mut Row)) {
        if let Some(kind) = Kind::of(inst).filter(|_| self.has_store) {
            let index = self.accesses.iter().position(|(known, ..)| *known == kind).unwrap_or_else(|| {
                self.accesses.push((kind, Row::default(), RefCell::default()));
                self.accesses.len() - 1
            });
            visit(&mut self.accesses[index].1);
        }
        for written in inst.regs().filter(|operand| operand.is_def() && function.registers.is_physical(operand.reg)) {
            let index = self.physical_writes.binary_search_by_key(&written.reg, |row| row.0).unwrap_or_else(|index| {
                self.physical_writes.insert(index, (written.reg, Row::default()));
                index
            });
            visit(&mut self.physical_writes[index].1);
        }
    }

    pub fn ask(&self, function: &Function, pair: Pair, aliases: &Aliases, inquiry: &mut Inquiry) -> Option<()> {
        let mover = function.inst(pair.by_motion()[0].inst);
        let path = Path { function, pair, places: &self.places };
        let conflict = mover.regs().find_map(|operand| self.conflict(path, operand, &|a, b| a == b));
        inquiry.require(conflict.is_none(), Condition::RegistersFree { conflict })?;

        let moves_store = mover.is(Flags::STORE);
        let lists_all = inquiry.is_exhaustive();
        let may_matter = |kind: &Kind| {
            let is_apart =
                !lists_all && kind.unit.is_some_and(|unit| kinship(mover.opcode.unit(), unit) == Kinship::Apart);
            (moves_store || kind.stores) && !is_apart
        };
        for (_, row, shortlist) in self.accesses.iter().filter(|(kind, ..)| may_matter(kind)) {
            let mut ask = |blocker| ask_about_access(function, mover, function.inst(blocker), aliases, inquiry);
            let mut crossed = path.within(row).peekable();
            crossed.by_ref().take(ALWAYS_ASKED).try_for_each(&mut ask)?;
            let is_long = !lists_all && crossed.peek().is_some();
            match is_long.then(|| shortlist.borrow_mut().find(path, mover, aliases)).flatten() {
                Some(suspects) => suspects.into_iter().try_for_each(ask)?,
                None => crossed.try_for_each(ask)?,
            }
        }

        let overlap = |a, b| a != b && function.registers.overlap(a, b);
        let mut physical = mover.regs().filter(|operand| function.registers.is_physical(operand.reg));
        inquiry.suspect(
            physical.any(|operand| self.conflict(path, operand, &overlap).is_some()),
            faults::PARTIAL_REGISTER_IGNORED,
        );
        Some(())
    }

    /// An instruction on the way that writes what `operand` reads or writes, or reads what it writes.
    fn conflict(&self, path: Path, operand: RegOperand, clash: &dyn Fn(Reg, Reg) -> bool) -> Option<(Inst, Reg)> {
        let (function, reg) = (path.function, operand.reg);
        let matters = |other: RegOperand| other.is_def() || operand.is_def() && other.reads();
        let blocker = if !operand.is_def() && !operand.reads() {
            None
        } else if function.registers.is_virtual(reg) {
            let roles = [Role::Def, Role::Use, Role::Kill, Role::Debug];
            let slots =
                roles[..if operand.is_def() { 4 } else { 1 }].iter().flat_map(|&role| function.mentions(reg, role));
            let slots = slots.filter(|&slot| function.operand(slot).reg().is_some_and(matters));
            slots.map(|slot| function.owner(slot).id).find(|&inst| path.contains(inst))
        } else if operand.is_def() {
            // A load into a physical register is too rare to index the reads for.
            let mut between =
                function.layout().following(path.pair.earlier.inst).take_while(|&inst| path.contains(inst));
            between.find(|&inst| function.inst(inst).regs().any(|other| matters(other) && clash(reg, other.reg)))
        } else {
            let mut rows = self.physical_writes.iter();
            rows.find_map(|(written, row)| path.within(row).next().filter(|_| clash(reg, *written)))
        };
        Some((blocker?, reg))
    }
}

/// What lies strictly between the two of a pair.
#[derive(Clone, Copy)]
pub struct Path<'a> {
    pub function: &'a Function,
    pair: Pair,
    places: &'a HashMap<Inst, u32>,
}

impl Path<'_> {
    fn contains(self, inst: Inst) -> bool {
        let layout = self.function.layout();
        layout.contains(inst)
            && layout.comes_before(self.pair.earlier.inst, inst)
            && layout.comes_before(inst, self.pair.later.inst)
    }

    /// In instructions, as they were before any merge.
    pub fn length(self) -> usize {
        let [first, last] = self.pair.insts().map(|inst| self.places[&inst]);
        first.abs_diff(last) as usize
    }

    fn within(self, row: &Row) -> impl Iterator<Item = Inst> {
        self.entries(row).map(|(_, inst)| inst)
    }

    pub fn entries(self, row: &Row) -> impl Iterator<Item = (u32, Inst)> {
        let [first, last] = self.pair.insts().map(|inst| self.places[&inst]);
        let nearby = row.range((first, Inst::new(0))..).take_while(move |&&(place, _)| place <= last);
        nearby.copied().filter(move |&(_, inst)| self.contains(inst))
    }
}

fn ask_about_access(
    function: &Function,
    mover: Instruction,
    blocker: Instruction,
    aliases: &Aliases,
    inquiry: &mut Inquiry,
) -> Option<()> {
    let overlap = aliases.overlap(function, mover, blocker);
    let is_apart = matches!(overlap, Overlap::Ruled(Separation::Units(..) | Separation::NeitherStores));
    let is_certain = !is_apart && near::share_bytes(function, mover, blocker);
    let condition = Condition::NoAlias { blocker: blocker.id, overlap, is_certain, full_compile_allows: false };
    inquiry.require(matches!(overlap, Overlap::Ruled(_)), condition)?;
    if let Overlap::Ruled(separation) = overlap {
        let fault = if blocker.opcode.has(Name::Offset1) { faults::TWO_ADDRESS_RANGE } else { faults::OVERLAP_DENIED };
        inquiry.suspect(is_certain, fault);
        if let Separation::Ranges(_) = separation {
            suspect_ranges(function, [mover, blocker], inquiry);
        }
    }
    Some(())
}

/// The ways in which the offsets and sizes that LLVM compares can be the wrong ones.
fn suspect_ranges(function: &Function, insts @ [mover, blocker]: [Instruction; 2], inquiry: &mut Inquiry) {
    inquiry.suspect(mover.opcode.addressing() != blocker.opcode.addressing(), faults::BUFFER_MODE_IGNORED);
    inquiry.suspect(insts.into_iter().any(is_scaled), faults::SCALE_OFFSET_IGNORED);
    inquiry.suspect(insts.into_iter().any(|inst| is_understated(function, inst)), faults::SIZE_FROM_MEMORY_OPERAND);
}

pub fn is_scaled(inst: Instruction) -> bool {
    inst.imm(Name::Cpol).is_some_and(|policy| policy & SCALE_OFFSET != 0)
}

/// Whether the memory operand is smaller than the data. Data of one register may be a byte or a half.
pub fn is_understated(function: &Function, inst: Instruction) -> bool {
    let width = Access::of(function, inst).map(|access| u64::from(access.width)).filter(|&width| width > 4);
    !inst.opcode.has(Name::Offset1) && inst.memory().first().is_some_and(|operand| operand.size < width)
}
