//! SDWA has no room for a carry or a mask outside `$vcc`, so adds and selects first go to their e32 forms.

use alloc::vec;

use super::draft::inherited;
use super::targets::{self, is_set};
use super::{Kind, Need, Pattern, Rewrite};
use crate::analysis::liveness::{self, Effect, Liveness};
use crate::isa::{Bank, Name, Twin, opcodes};
use crate::mir::{Builder, Function, Inst, Instruction, NewInstruction, Reg, RegFlags, RegOperand, Role, Slot};
use crate::passes::sdwa::faults;
use crate::passes::{Checklist, Inquiry, Recorder};

opcodes!(Amdgcn: V_ADD_CO_U32_e64, V_SUB_CO_U32_e64, V_CNDMASK_B32_e64, COPY);

/// How many instructions LLVM looks at, each way, to find `$vcc` dead.
const SELECT_WINDOW: usize = 10;
const CARRY_WINDOW: usize = 25;
pub const WIDEST_WINDOW: usize = CARRY_WINDOW;

#[derive(Clone, Copy)]
pub enum Shrink {
    /// With the operand that reads the carry.
    Carry(Slot),
    Select,
}

fn is_shrinkable(inst: Instruction) -> bool {
    matches!(inst.opcode, V_ADD_CO_U32_e64 | V_SUB_CO_U32_e64 | V_CNDMASK_B32_e64)
}

/// The instruction that LLVM tries to shrink for `pattern`'s sake.
pub fn candidate(function: &Function, pattern: &Pattern, inquiry: &mut Inquiry) -> Option<Inst> {
    let slot = match pattern.kind {
        Kind::Source => function.uses(pattern.result.reg).next()?,
        _ => targets::sole_definition(function, pattern, inquiry)?,
    };
    Some(function.owner(slot)).filter(|&inst| is_shrinkable(inst)).map(|inst| inst.id)
}

pub fn plan(function: &Function, pattern: &Pattern, target: Inst, inquiry: &mut Inquiry) -> Option<Shrink> {
    let inst = function.inst(target);
    inquiry.obtain(is_shrinkable(inst).then_some(()), Need::Shrinkable.of(target))?;
    let mut require = |holds, need: Need| inquiry.require(holds, need.of(target));
    require(inst.opcode.twin(Twin::E32)?.is_encodable(function.target), Need::ShortEncoding)?;
    if let Kind::Source = pattern.kind {
        let uses = function.use_count(pattern.result.reg);
        require(uses == 1, Need::SingleUse(uses))?;
    }
    let src1 = inst.get(Name::Src1)?;
    require(
        src1.reg().and_then(|read| function.registers.bank(read.reg)) == Some(Bank::Vector),
        Need::VectorSrc1(src1),
    )?;
    for name in
        [Name::Src0Modifiers, Name::Src1Modifiers, Name::Clamp].into_iter().filter(|&name| inst.opcode.has(name))
    {
        require(!is_set(inst, name), Need::Unmodified(name))?;
    }
    let shrink = if inst.opcode == V_CNDMASK_B32_e64 { plan_select } else { plan_carry }(function, inst, inquiry);
    // Without lists of live-ins, LLVM takes `$vcc` to be dead at the end of every block.
    inquiry.suspect(!function.tracks_liveness, faults::SHRINK_CLOBBERS_VCC);
    shrink
}

fn plan_select(function: &Function, select: Instruction, inquiry: &mut Inquiry) -> Option<Shrink> {
    let mut require = |holds, need: Need| inquiry.require(holds, need.of(select.id));
    let mask = select.reg(Name::Src2)?;
    require(function.mention_count(mask.reg, Role::Def) > 0, Need::MaskDefined(mask))?;
    let vcc = liveness::before(function, select.id, function.vcc(), SELECT_WINDOW);
    require(vcc == Liveness::Dead, Need::VccDead(vcc))?;
    Some(Shrink::Select)
}

fn plan_carry(function: &Function, add: Instruction, inquiry: &mut Inquiry) -> Option<Shrink> {
    let mut require = |holds, need: Need| inquiry.require(holds, need.of(add.id));
    let carry = add.reg(Name::Sdst)?.reg;
    require(function.use_count(carry) == 1, Need::CarryUsedOnce(function.use_count(carry)))?;
    let slot = function.uses(carry).next().filter(|_| function.use_count(carry) == 1)?;
    let user = function.owner(slot);
    let (carry_in, carry_out) = (user.reg(Name::Src2), user.reg(Name::Sdst));
    let is_private = carry_in.is_some_and(|read| function.use_count(read.reg) == 1);
    require(is_private && carry_out.is_some(), Need::CarryUser(user.id))?;
    require(function.use_count(carry_out?.reg) == 0, Need::CarryOutUnused(user.id))?;
    let vcc = liveness::before(function, add.id, Reg::VCC, CARRY_WINDOW);
    require(vcc == Liveness::Dead, Need::VccDead(vcc))?;

    let layout = function.layout();
    let is_ahead = layout.block(user.id) == layout.block(add.id) && layout.comes_before(add.id, user.id);
    let mut searched = layout.following(add.id).take_while(|&inst| inst != user.id);
    let writer = searched.find(|&inst| Effect::of(function, function.inst(inst), Reg::VCC).writes());
    require(writer.is_none(), Need::VccKept(writer))?;
    // LLVM's search for the user runs off the end of the block.
    inquiry.avoid(!is_ahead, faults::CARRY_USED_ELSEWHERE)?;
    inquiry.avoid(user.slot(Name::Src2) != Some(slot), faults::CARRY_NOT_CARRY_IN)?;
    Some(Shrink::Carry(slot))
}

/// Returns the e32 instruction, if the step stands.
pub fn perform(recorder: &mut Recorder, old: Inst, shrink: Shrink, checklist: Checklist) -> Option<Inst> {
    let long = recorder.inst(old);
    let annotations = inherited(long);
    let builder = Builder::new(long.opcode.twin(Twin::E32)?).copy_named(long).annotations(annotations);
    let (new, rewrite) = match shrink {
        Shrink::Carry(slot) => {
            let (carry, user) = (recorder.operand(slot).reg()?, recorder.owner(slot).id);
            let short = recorder.build(builder);
            let new = recorder.replace(old, &short);
            recorder.set_operand(slot, in_vcc(carry));
            (new, Rewrite::ShrinkCarry { old, new, carry, user })
        }
        Shrink::Select => {
            let mask = long.reg(Name::Src2)?;
            let mut copy = NewInstruction::new(COPY, vec![RegOperand::write(recorder.vcc()).into(), mask.into()]);
            copy.annotations.debug_location = annotations.debug_location;
            recorder.insert_before(old, &copy, &[old]);
            let short = recorder.build(builder);
            let new = recorder.replace(old, &short);
            (new, Rewrite::ShrinkSelect { old, new, mask })
        }
    };
    recorder.commit(rewrite, checklist).then_some(new)
}

fn in_vcc(carry: RegOperand) -> RegOperand {
    let reg = match carry.sub.map(|half| half.bit_offset()) {
        None => Reg::VCC,
        Some(0) => Reg::VCC_LO,
        Some(_) => Reg::VCC_HI,
    };
    RegOperand { reg, sub: None, ..carry.without(RegFlags::RENAMABLE) }
}
