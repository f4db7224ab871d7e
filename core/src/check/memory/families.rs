//! Among the thousands of accesses that a move may cross, picks the few whose proofs cover the rest.
//!
//! A family is a set of accesses that differ only in their data and their offsets, and that point into one IR object.
//! Whatever parts the mover from one member without looking at offsets parts it from all, so the first member on its way
//! stands for the family. If the family has the mover's base, the members near its offset need a proof too. If neither
//! holds, all do. This file only picks: `order` proves each pick in full.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;
use core::ops::{Range, RangeInclusive};

use cranelift_entity::EntityRef;
use hashbrown::{HashMap, HashSet};

use super::annotations::{self, Claims};
use super::pieces::{Access, offset_in_bytes};
use super::reach::{Memory, Reach, is_transfer};
use super::values::Values;
use crate::analysis::alias::Aliases;
use crate::check::Code;
use crate::check::operands::{Purpose, purpose};
use crate::check::search::Mark;
use crate::isa::{Flags, Name, Opcode, SubRegister};
use crate::mir::{Function, Inst, Instruction, Operand, Position, Reg, RegFlags};
use crate::sort;

/// The accesses of a function that the present step leaves alone, by their numbers in the search's index.
pub struct Families {
    /// The instructions to look at again before the next question.
    pub changed: HashSet<Inst>,
    /// No number is as high.
    end: u32,
    members: HashMap<Inst, Member>,
    families: Vec<Family>,
    /// Accesses that have no likeness are kept together too, and are always picked.
    by_kind: HashMap<Mark, HashMap<Option<Likeness>, usize>>,
}

struct Member {
    kind: Mark,
    family: usize,
    number: u32,
    offset: i64,
}

type Row = BTreeSet<(u32, Inst)>;

#[derive(Default)]
struct Family {
    all: Row,
    by_offset: BTreeMap<i64, Row>,
    counts: Counts,
}

/// All that a proof reads of a crossed access, but for its offset and its place in the object.
#[derive(PartialEq, Eq, Hash)]
struct Likeness {
    opcode: Opcode,
    operands: Vec<Part>,
    claims: Claims,
}

#[derive(PartialEq, Eq, Hash)]
enum Part {
    Register(Reg, Option<SubRegister>, bool),
    Immediate(i64),
}

impl Likeness {
    fn of(function: &Function, aliases: &Aliases, inst: Instruction) -> Option<Self> {
        let writes_physical = inst.regs().any(|each| each.is_def() && function.registers.is_physical(each.reg));
        if writes_physical || is_transfer(inst) || Mark::Barrier.fits(inst) {
            return None;
        }
        let named = inst.opcode.operands().iter().map(|info| info.name).zip(inst.operands());
        let shared = named.filter(|&(name, operand)| {
            purpose(name) != Purpose::Data && (name != Name::Offset || operand.imm().is_none())
        });
        let operands = shared.map(|(_, &operand)| match operand {
            Operand::Reg(read) => Some(Part::Register(read.reg, read.sub, read.is(RegFlags::UNDEF))),
            operand => operand.imm().map(Part::Immediate),
        });
        let [memory] = inst.memory() else { return None };
        let claims = Claims::of(function, aliases, inst, memory);
        Some(Self { opcode: inst.opcode, operands: operands.collect::<Option<_>>()?, claims })
    }
}

/// An access on its way from one place to a later one.
pub struct Move<'a, 'ir> {
    pub code: Code<'a>,
    pub values: Values<'a>,
    pub aliases: &'a Aliases<'ir>,
    pub access: &'a Access,
    /// The kinds of access that might conflict with it.
    pub kinds: &'a [Mark],
    pub range: [Position; 2],
}

/// Which members of a family need a proof beside the first.
enum Needed {
    None,
    AtOffsets(RangeInclusive<i64>),
    All,
}

impl Move<'_, '_> {
    /// What it costs to [`Self::pick`].
    pub fn family_count(&self) -> usize {
        self.with_families(|families, _| families.of_kinds(self.kinds).count())
    }

    /// Adds to `found` the accesses on the way that need a proof. Returns how many others there are.
    pub fn pick(&self, found: &mut Vec<Inst>) -> usize {
        self.with_families(|families, [first, last]| {
            // An instruction that shares its number with an end may lie on either side of it.
            let (inside, mut count) = (first + 1..last.max(first + 1), 0);
            for (likeness, family) in families.of_kinds(self.kinds) {
                let at_ends = [first, last].into_iter().flat_map(|end| within(&family.all, end..end + 1));
                found.extend(at_ends.filter(|&inst| self.code.is_between(inst, self.range[0], self.range[1])));
                let Some(sample) = within(&family.all, inside.clone()).next() else { continue };
                count += family.counts.below(inside.end) - family.counts.below(inside.start);
                found.push(sample);
                match likeness.map_or(Needed::All, |likeness| self.needed(likeness, sample)) {
                    Needed::None => {}
                    Needed::AtOffsets(offsets) => {
                        found.extend(family.by_offset.range(offsets).flat_map(|(_, row)| within(row, inside.clone())));
                    }
                    Needed::All => found.extend(within(&family.all, inside.clone())),
                }
            }
            sort::ascending(found);
            found.dedup();
            let members = found.iter().filter_map(|inst| families.members.get(inst));
            count
                - members.filter(|member| self.kinds.contains(&member.kind) && inside.contains(&member.number)).count()
        })
    }

    /// Takes the reasons in the order in which `order` does.
    fn needed(&self, likeness: &Likeness, sample: Inst) -> Needed {
        let (function, access) = (self.code.function, self.access);
        let (mover, sample) = (function.inst(access.inst), function.inst(sample));
        if Memory::of(sample).is_some_and(|memory| access.memory.is_separate_from(memory)) {
            return Needed::None;
        }
        match Access::of(self.values, sample).filter(|theirs| theirs.pieces.is_some()) {
            Some(theirs) if access.memory != Memory::Image && access.has_base_of(&theirs) => {
                let offsets = meeting_offsets(access, &theirs, offset_in_bytes(function.target, sample));
                offsets.map_or(Needed::All, Needed::AtOffsets)
            }
            _ if annotations::apart_at_any_offset(function, self.aliases, mover, &likeness.claims) => Needed::None,
            _ => Needed::All,
        }
    }

    fn with_families<T>(&self, ask: impl FnOnce(&Families, [u32; 2]) -> T) -> T {
        let Code { function, changes, .. } = self.code;
        let mut index = self.code.index();
        let (ends, end) = (self.range.map(|place| index.number(place)), index.end());
        let mut families = index.families.take().unwrap_or_else(|| Families::new(function, end));
        for inst in core::mem::take(&mut families.changed) {
            families.remove(inst);
            if let Some(place) = self.code.position(inst).filter(|_| !changes.touches(inst)) {
                families.add(function, self.aliases, function.inst(inst), index.number(place));
            }
        }
        ask(index.families.insert(families), ends)
    }
}

/// The offsets at which an access like `sample`, which has `offset`, could meet `access`. `None` if a sum might wrap.
fn meeting_offsets(access: &Access, sample: &Access, offset: i64) -> Option<RangeInclusive<i64>> {
    i32::try_from(access.added).and(i32::try_from(sample.added)).ok()?;
    let (own, theirs) = (access.span()?, sample.span()?);
    Some(offset + own.start - theirs.end..=offset + own.end - theirs.start)
}

fn within(row: &Row, numbers: Range<u32>) -> impl Iterator<Item = Inst> {
    row.range((numbers.start, Inst::new(0))..(numbers.end, Inst::new(0))).map(|&(_, inst)| inst)
}

impl Families {
    fn new(function: &Function, end: u32) -> Self {
        let changed = function.insts().filter(|inst| inst.is(Flags::LOAD | Flags::STORE)).map(|inst| inst.id).collect();
        Self { changed, end, members: HashMap::new(), families: Vec::new(), by_kind: HashMap::new() }
    }

    fn of_kinds(&self, kinds: &[Mark]) -> impl Iterator<Item = (Option<&Likeness>, &Family)> {
        let entries = kinds.iter().filter_map(|kind| self.by_kind.get(kind)).flatten();
        entries.map(|(likeness, &family)| (likeness.as_ref(), &self.families[family]))
    }

    fn add(&mut self, function: &Function, aliases: &Aliases, inst: Instruction, number: u32) {
        // An atomic counts as a store, which conflicts with all that a load does.
        let kinds = [Mark::Stores, Mark::Loads].map(|kind| kind(Reach::of(inst)));
        let Some(kind) = kinds.into_iter().find(|kind| kind.fits(inst)) else { return };
        let likeness = Likeness::of(function, aliases, inst);
        let index = *self.by_kind.entry(kind).or_default().entry(likeness).or_insert_with(|| {
            self.families.push(Family::default());
            self.families.len() - 1
        });
        let (family, offset) = (&mut self.families[index], offset_in_bytes(function.target, inst));
        family.all.insert((number, inst.id));
        family.by_offset.entry(offset).or_default().insert((number, inst.id));
        family.counts.change(number, self.end, 1);
        self.members.insert(inst.id, Member { kind, family: index, number, offset });
    }

    fn remove(&mut self, inst: Inst) {
        let Some(Member { family, number, offset, .. }) = self.members.remove(&inst) else { return };
        let family = &mut self.families[family];
        family.all.remove(&(number, inst));
        family.by_offset.entry(offset).or_default().remove(&(number, inst));
        family.counts.change(number, self.end, -1);
    }
}

/// How many members have each number, as a sparse Fenwick tree. A verdict says how many accesses were crossed.
#[derive(Default)]
struct Counts(HashMap<u32, u32>);

impl Counts {
    fn change(&mut self, number: u32, end: u32, by: i32) {
        let mut node = number + 1;
        while node <= end {
            let count = self.0.entry(node).or_default();
            *count = count.wrapping_add_signed(by);
            node += 1 << node.trailing_zeros();
        }
    }

    fn below(&self, number: u32) -> usize {
        let nodes = core::iter::successors(Some(number), |&node| (node > 0).then(|| node & (node - 1)));
        nodes.filter_map(|node| self.0.get(&node)).sum::<u32>() as usize
    }
}
