//! Accesses that stay where they are and get another way to their address.

use alloc::vec::Vec;

use super::lanes::{mask_writers, may_change_nothing, only_narrows, writes_mask};
use super::pairing::{different_address, not_understood};
use super::pieces::{Access, Piece, immediate};
use super::reach::{Memory, is_transfer, unknown_operand};
use super::values::{MOVES, Values, definition};
use super::{Change, Proof, Result, UncheckedAccess, ensure_no_other_effect};
use crate::check::step::means_the_same;
use crate::check::{Assumptions, Code, Side, Step};
use crate::isa::{Bank, Name};
use crate::mir::{Inst, Reg};
use crate::rewrite::Edit;

/// An access on one side, with its immediate offset.
type Reading = (Access, i64);

fn read(Code { function, changes, .. }: Code, own: &[Inst]) -> Result<Vec<Reading>> {
    let read = |&id: &Inst| {
        let (values, inst) = (Values { function, block: function.layout().block(id), own }, function.inst(id));
        let is_understood = inst.opcode.has(Name::Offset) && unknown_operand(function.target, inst).is_none();
        let access = Access::of(values, inst).filter(|_| is_understood).ok_or_else(|| not_understood(function, id))?;
        Ok((access, immediate(inst)))
    };
    changes.altered.iter().map(read).collect()
}

pub fn prove(step: &mut Step) -> Result<Proof> {
    let code = step.code(Side::After);
    let after = read(code, &code.changes.added);
    let code = step.code(Side::Before);
    ensure_no_other_effect(code)?;
    ensure_only_addresses_change(code)?;
    let (before, after) = (read(code, &[])?, after?);
    for (old, new) in before.iter().zip(&after) {
        compare(step, old, new)?;
    }
    let code = step.code(Side::After);
    ensure_computed_for_all_lanes(code, &before)?;
    before.iter().try_for_each(|(old, _)| ensure_no_scalar_leaves_loop(code, old))?;

    let mut assumptions = Assumptions::empty();
    assumptions.set(Assumptions::SAME_APERTURE, after.iter().any(|(access, _)| access.memory == Memory::Flat));
    assumptions.set(Assumptions::NO_WRAPPING, after.iter().any(|(access, _)| access.computed_at.is_none()));
    Ok(Proof { pieces: after.len(), is_in_place: true, crossed: 0, assumptions })
}

fn ensure_only_addresses_change(Code { function, changes, .. }: Code) -> Result<()> {
    for edit in changes.replay.edits(changes.index) {
        let inst = match *edit {
            Edit::SetOperand { slot, old, new } if !means_the_same(old, new) => {
                let inst = function.owner(slot);
                let is_address =
                    [Name::Addr, Name::Vaddr, Name::Offset].into_iter().any(|name| inst.slot(name) == Some(slot));
                if is_address {
                    continue;
                }
                inst.id
            }
            Edit::Remove { inst, .. } => inst,
            _ => continue,
        };
        if !changes.added.contains(&inst) {
            return Err(UncheckedAccess::Operand(inst).into());
        }
    }
    Ok(())
}

fn compare(step: &mut Step, (old, old_offset): &Reading, (new, new_offset): &Reading) -> Result<()> {
    let (inst, offsets) = (step.function().inst(old.inst), [*old_offset, *new_offset]);
    if is_transfer(inst) && old_offset != new_offset {
        // The asynchronous transfers hold their LDS address where others hold their data.
        let base = inst.reg(Name::Vdst).or(inst.reg(Name::Vdata)).map_or(Reg::M0, |address| address.reg);
        return Err(Change::LdsOffset(base, offsets).of(old.inst));
    }
    if !old.has_base_of(new) {
        return Err(different_address(step, [old.inst; 2], [old_offset + old.cut, new_offset + new.cut]));
    }
    let [was, is] = offsets.map(|offset| Piece { offset, size: 1, data: None });
    if old.bytes_of(&was, true) != new.bytes_of(&is, true) {
        return Err(Change::Place([Some(old.place(&was, true)), Some(new.place(&is, true))]).of(old.inst));
    }
    Ok(())
}

/// The new address must be there in time, and for every lane that had the old one.
fn ensure_computed_for_all_lanes(code: Code, accesses: &[Reading]) -> Result<()> {
    let (function, layout, added) = (code.function, code.function.layout(), &code.changes.added);
    let Some(first) = added.iter().copied().min_by_key(|&inst| layout.order(inst)) else { return Ok(()) };
    let is_before = |a: Inst, b: Inst| layout.block(a) == layout.block(b) && layout.comes_before(a, b);
    let insts = || accesses.iter().map(|(access, _)| access.inst);
    if let Some(inst) = insts().find(|&inst| !added.iter().all(|&added| is_before(added, inst))) {
        return Err(UncheckedAccess::Operand(inst).into());
    }

    let marks = mask_writers(code);
    let writes = |from: Inst, to: Inst| {
        let range = code.position(from).zip(code.position(to));
        let marked = range.into_iter().flat_map(|(from, to)| code.marked(&marks, from, to));
        marked.filter(|&inst| writes_mask(function, inst))
    };
    let last = insts().max_by_key(|&inst| layout.order(inst)).unwrap_or(first);
    let Some(widening) = writes(first, last).find(|&write| !only_narrows(write)).map(|write| write.id) else {
        return Ok(());
    };
    for (old, _) in accesses.iter().filter(|(old, _)| is_before(widening, old.inst)) {
        let had_lanes_of = |place: Inst| {
            old.computed_at.is_some_and(|[add, _]| match is_before(add, place) {
                true => writes(add, place).next().is_none(),
                false => is_before(place, add) && writes(place, add).next().is_none(),
            })
        };
        if had_lanes_of(first) {
            continue;
        }
        let is_only_write = writes(first, old.inst).nth(1).is_none();
        return Err(if is_only_write && had_lanes_of(old.inst) && !may_change_nothing(function, widening) {
            Change::AddressLanes(widening).of(old.inst)
        } else {
            UncheckedAccess::Register(old.inst, widening, Reg::EXEC).into()
        });
    }
    Ok(())
}

/// After a loop, an SGPR holds the wave's last value, while a sum made from it in the loop holds each lane's last.
fn ensure_no_scalar_leaves_loop(Code { function, flow, .. }: Code, old: &Access) -> Result<()> {
    let block = |inst| function.layout().block(inst);
    for add in old.computed_at.into_iter().flatten() {
        let left = block(add).zip(block(old.inst)).and_then(|(from, to)| flow.divergent_loop_left(function, from, to));
        let varies = |&reg: &Reg| {
            let is_scalar = function.registers.bank(reg) == Some(Bank::Scalar);
            let source = definition(function, reg).filter(|_| is_scalar);
            let source = source.filter(|source| !MOVES.contains(&source.opcode) || source.imm(Name::Src0).is_none());
            let blocks = source.and_then(|source| block(source.id)).zip(block(old.inst));
            blocks.is_some_and(|(home, to)| flow.divergent_loop_left(function, home, to).is_some())
        };
        let sources = [Name::Src0, Name::Src1].into_iter().filter_map(|name| function.inst(add).reg(name));
        if let Some(scalar) = left.and_then(|_| sources.map(|source| source.reg).find(varies)) {
            return Err(UncheckedAccess::ScalarAfterLoop(old.inst, scalar).into());
        }
    }
    Ok(())
}
