//! What LLVM does not check: whether the SDWA form does all that the target did, and what lies
//! between the pattern and the target.

use super::targets::{is_mac, is_set};
use super::{Kind, Pattern, Run};
use crate::analysis::liveness::{self, Effect};
use crate::analysis::loops::Loops;
use crate::isa::{Bank, Features, Flags, Name, Opcode, opcodes};
use crate::mir::{Function, Inst, Instruction, Reg, RegFlags, RegName, RegOperand, Role};
use crate::passes::Inquiry;
use crate::passes::sdwa::faults;

opcodes!(Amdgcn: V_MUL_LEGACY_F32_sdwa, S_MOV_B32);

/// A fault farther away goes without a name, though its step is still not proved.
const MOST_CROSSED: usize = 64;

/// Of replacing `target` by the same operation as `sdwa`.
pub fn of_encoding(function: &Function, target: Instruction, sdwa: Opcode, inquiry: &mut Inquiry) -> Option<()> {
    if target.opcode.is(Flags::SDWA) {
        return Some(());
    }
    inquiry.avoid(sdwa.result_count() == 0 && !sdwa.has(Name::Vdst), faults::COMPARE_WITHOUT_RESULT)?;
    inquiry.avoid(sdwa.has(Name::Src2) && !is_mac(sdwa), faults::ACCUMULATOR_DROPPED)?;
    inquiry.suspect(is_mac(sdwa) && is_set(target, Name::Src2Modifiers), faults::ACCUMULATOR_MODIFIERS_LOST);

    // LLVM's tables go by generation, but gfx90a gave this opcode's number to another.
    let is_reassigned = sdwa == V_MUL_LEGACY_F32_sdwa && function.target.has(Features::GFX90A_INSTS);
    inquiry.suspect(is_reassigned || !sdwa.is_encodable(function.target), faults::SDWA_WITHOUT_ENCODING);

    let vcc = function.vcc();
    let clobbers_vcc = sdwa.implicit_defs().contains(&"vcc")
        && !Effect::of(function, target, vcc).writes()
        && liveness::may_be_read_from(function, target.id, vcc);
    inquiry.suspect(clobbers_vcc, faults::CLASS_CLOBBERS_VCC);
    Some(())
}

/// Of reading or writing a register somewhere else than before.
pub fn of_distance(
    function: &Function,
    run: &Run,
    pattern: &Pattern,
    target: Instruction,
    inquiry: &mut Inquiry,
) -> Option<()> {
    let is_redefined = |reg| function.mention_count(reg, Role::Def) > 1;
    let leaves_loop = |read: RegOperand, from, to| takes_scalar_out_of_loop(function, run, read.reg, from, to);
    let (is_outside_ssa, is_out_of_loop) = match pattern.kind {
        Kind::Source => (
            is_redefined(pattern.value.reg) || is_redefined(pattern.result.reg),
            leaves_loop(pattern.value, pattern.inst, target.id),
        ),
        Kind::Destination => (is_redefined(pattern.result.reg), false),
        Kind::Preserve { other, .. } => {
            of_moving(function, target, pattern.inst, inquiry)?;
            let mut inputs = target.regs().filter(|read| !read.is_def() && function.registers.is_virtual(read.reg));
            let is_physical = [pattern.value, other].iter().any(|each| function.registers.is_physical(each.reg));
            let is_outside_ssa = is_physical
                || target.regs().any(|each| function.registers.is_virtual(each.reg) && is_redefined(each.reg));
            (is_outside_ssa, inputs.any(|read| leaves_loop(read, target.id, pattern.inst)))
        }
    };
    inquiry.suspect(is_outside_ssa, faults::SSA_ASSUMED);
    inquiry.suspect(is_out_of_loop, faults::SCALAR_LEAVES_LOOP);
    Some(())
}

/// Of moving `target` down to `or`, for the physical registers that it reads and writes. `$exec`
/// does not matter: only the lanes that were active in both places have a defined result.
fn of_moving(function: &Function, target: Instruction, or: Inst, inquiry: &mut Inquiry) -> Option<()> {
    if target.opcode.implicit_uses().contains(&"mode") {
        let mut between = function.layout().following(target.id).take(MOST_CROSSED).take_while(|&inst| inst != or);
        let may_set_mode = between.any(|inst| function.inst(inst).is(Flags::INLINE_ASSEMBLY));
        inquiry.suspect(may_set_mode, faults::PRESERVE_CROSSES_REGISTER);
    }
    let physical = target.regs().filter(|each| function.registers.is_physical(each.reg) && each.reg != Reg::EXEC);
    let implicit_or_read = physical.filter(|each| each.reads() || each.is(RegFlags::IMPLICIT) && each.is_def());
    for operand in implicit_or_read {
        let is_tracked = is_allocatable(function, operand.reg);
        if !is_tracked && function.mention_count(operand.reg, Role::Def) == 0 {
            continue;
        }
        inquiry.avoid(
            is_tracked && leaves_read_undefined(function, target.id, or, operand),
            faults::MOVED_FROM_REGISTER,
        )?;
        let harmful = if operand.is_def() { |effect: Effect| effect.reads || effect.writes() } else { Effect::writes };
        let is_disturbed = liveness::may_suffer_between(function, target.id, or, operand.reg, harmful);
        inquiry.suspect(is_disturbed, faults::PRESERVE_CROSSES_REGISTER);
    }
    Some(())
}

/// Whether the verifier follows this physical register's liveness.
fn is_allocatable(function: &Function, reg: Reg) -> bool {
    let is_ordinary = |name: &str| ["vcc", "vgpr", "sgpr"].iter().any(|file| name.starts_with(file));
    reg != Reg::SGPR_NULL && matches!(&function.registers[reg].name, RegName::Physical(name) if is_ordinary(name))
}

/// Whether some read of `operand`'s register has no definition once `target` has moved down to `or`.
fn leaves_read_undefined(function: &Function, target: Inst, or: Inst, operand: RegOperand) -> bool {
    let (layout, reg) = (function.layout(), operand.reg);
    if !operand.is_def() {
        return liveness::is_undefined_before(function, or, reg, target);
    }
    let reader = layout.next(target).and_then(|next| liveness::next_reader(function, next, reg));
    let is_passed = |reader| layout.block(or) != layout.block(target) || layout.comes_before(reader, or);
    reader.is_some_and(is_passed) && liveness::is_undefined_before(function, target, reg, target)
        || operand.is(RegFlags::DEAD) && liveness::next_reader(function, or, reg).is_some()
}

/// After a loop that lanes leave at different times, an SGPR holds only the last lane's value.
fn takes_scalar_out_of_loop(function: &Function, run: &Run, reg: Reg, from: Inst, to: Inst) -> bool {
    let layout = function.layout();
    let (Some(from), Some(to)) = (layout.block(from), layout.block(to)) else { return false };
    let lanes_diverge = [Reg::EXEC, Reg::EXEC_LO].iter().any(|&exec| function.mention_count(exec, Role::Def) > 0);
    if from == to || function.registers.bank(reg) != Some(Bank::Scalar) || !lanes_diverge {
        return false;
    }
    let is_constant = |inst: &Instruction| inst.opcode == S_MOV_B32 && inst.imm(Name::Src0).is_some();
    let Some(home) = function.definition(reg).filter(|inst| !is_constant(inst)).and_then(|inst| layout.block(inst.id))
    else {
        return false;
    };
    let loops = run.loops.get_or_init(|| Loops::of(function));
    loops.around(from).find(|&header| loops.contains(header, home)).is_some_and(|header| !loops.contains(header, to))
}
