//! Accesses that stay where they are and get another way to their address.

use alloc::vec::Vec;

use super::lanes::{may_change_nothing, only_narrows, writes_mask};
use super::pairing::{different_address, ensure_same_modifiers};
use super::pieces::{Access, Modifiers, Piece, immediate, modifiers};
use super::values::Values;
use super::{Change, Obstacle, Proof, Result};
use crate::check::Step;
use crate::isa::{Bank, Flags, Name};
use crate::mir::{Function, Inst, Operand, Reg, RegFlags};

/// An access on one side.
struct Reading {
    access: Access,
    offset: i64,
    modifiers: Modifiers,
    /// All that is not the address.
    others: Vec<Operand>,
}

impl Reading {
    fn of(function: &Function, inst: Inst, own: &[Inst]) -> Result<Self> {
        let (values, id) = (Values { function, block: function.layout().block(inst), own }, inst);
        let inst = function.inst(id);
        let access = Access::of(values, inst).filter(|_| inst.opcode.has(Name::Offset)).ok_or(Obstacle::Opaque(id))?;
        let is_address = |index| {
            [Name::Addr, Name::Vaddr, Name::Offset].iter().any(|&name| inst.opcode.index_of(name) == Some(index))
        };
        let others =
            inst.operands().iter().enumerate().filter(|&(index, _)| !is_address(index)).map(|(_, &operand)| operand);
        Ok(Self {
            access,
            offset: immediate(inst),
            modifiers: modifiers(function.target, inst),
            others: others.collect(),
        })
    }
}

pub fn prove(step: &mut Step) -> Result<Proof> {
    let (altered, added) = (step.altered.clone(), step.added.clone());
    let read = |function: &Function, own: &[Inst]| {
        altered.iter().map(|&inst| Reading::of(function, inst, own)).collect::<Result<Vec<_>>>()
    };
    let (before, after) = (read(step.before(), &[])?, read(step.after(), &added)?);
    for (old, new) in before.iter().zip(&after) {
        compare(step, old, new)?;
    }
    let function = step.after();
    for (old, new) in before.iter().zip(&after) {
        ensure_computed(function, &added, &old.access, &new.access)?;
    }
    let is_carried_out = |reading: &Reading| {
        reading.access.computed_at.is_some_and(|add| carries_scalar_out(step, add, reading.access.inst))
    };
    match before.iter().find(|reading| is_carried_out(reading)) {
        Some(reading) => Err(Obstacle::Operand(reading.access.inst).into()),
        None => Ok(Proof { pieces: altered.len(), is_in_place: true, ..Proof::default() }),
    }
}

fn compare(step: &mut Step, old: &Reading, new: &Reading) -> Result<()> {
    let inst = old.access.inst;
    ensure_same_modifiers(inst, old.modifiers, new.modifiers)?;
    let hints = RegFlags::KILLED | RegFlags::DEAD;
    let is_same = |pair: (&Operand, &Operand)| match pair {
        (Operand::Reg(a), Operand::Reg(b)) => a.without(hints) == b.without(hints),
        (a, b) => a.imm().is_some() && a.imm() == b.imm(),
    };
    if !old.others.iter().zip(&new.others).all(is_same) {
        return Err(Obstacle::Operand(inst).into());
    }
    if step.function().inst(inst).is(Flags::LDS_TRANSFER) && old.offset != new.offset {
        return Err(Change::LdsOffset([old.offset, new.offset]).of(inst));
    }
    let places =
        [old, new].map(|reading| reading.access.place(&Piece { offset: reading.offset, size: 1, data: None }, true));
    if !places[0].has_base_of(&places[1]) {
        return Err(different_address(step, [inst; 2], [old, new].map(|reading| reading.offset + reading.access.cut)));
    }
    if places[0].offset == places[1].offset { Ok(()) } else { Err(Change::Place(places.map(Some)).of(inst)) }
}

/// The new address must be there in time, and for every lane that had the old one.
fn ensure_computed(function: &Function, added: &[Inst], old: &Access, new: &Access) -> Result<()> {
    let (layout, inst) = (function.layout(), new.inst);
    let is_before = |a: Inst, b: Inst| layout.block(a) == layout.block(b) && layout.comes_before(a, b);
    let Some(first) = added.iter().copied().min_by_key(|&added| layout.order(added)) else { return Ok(()) };
    if !added.iter().all(|&added| is_before(added, inst)) {
        return Err(Obstacle::Operand(inst).into());
    }

    let writes = |from: Inst, to: Inst| {
        let between = layout.following(from).take_while(move |&between| between != to);
        between.filter(|&between| writes_mask(function, function.inst(between)))
    };
    let widening: Vec<_> = writes(first, inst).filter(|&write| !only_narrows(function, function.inst(write))).collect();
    let had_lanes_of = |place: Inst| {
        old.computed_at.is_some_and(|add| match is_before(add, place) {
            true => writes(add, place).next().is_none(),
            false => is_before(place, add) && writes(place, add).next().is_none(),
        })
    };
    match widening[..] {
        [] => Ok(()),
        _ if had_lanes_of(first) => Ok(()),
        [write] if had_lanes_of(inst) && writes(first, inst).count() == 1 && !may_change_nothing(function, write) => {
            Err(Change::AddressLanes(write).of(inst))
        }
        [write, ..] => Err(Obstacle::Register(inst, write, Reg::EXEC).into()),
    }
}

/// After a loop, an SGPR holds the wave's last value, while a sum made from it in the loop holds each lane's last.
fn carries_scalar_out(step: &Step, add: Inst, access: Inst) -> bool {
    let function = step.function();
    let blocks = function.layout().block(add).zip(function.layout().block(access)).filter(|(a, b)| a != b);
    let is_scalar = |name| {
        let source =
            function.inst(add).reg(name).filter(|source| function.registers.bank(source.reg) == Some(Bank::Scalar));
        source
            .and_then(|source| function.definition(source.reg))
            .is_some_and(|def| def.imm(Name::Src0).is_none() || def.opcode.has(Name::Src1))
    };
    let leaves_loop = |from, to| {
        let loops = step.flow.loops(function);
        loops.around(from).any(|header| !loops.contains(header, to))
    };
    blocks.is_some_and(|(from, to)| (is_scalar(Name::Src0) || is_scalar(Name::Src1)) && leaves_loop(from, to))
}
