//! Moves into VGPRs the sources that a new SDWA instruction may not read directly.

use alloc::vec::Vec;

use super::draft::Draft;
use super::targets::SOURCES;
use super::{Rewrite, Scalar};
use crate::isa::{Bank, Features, Generation, Name, RegClass, opcodes};
use crate::mir::{Builder, Function, Inst, Operand, Reg, RegFlags, RegOperand};
use crate::passes::sdwa::faults;
use crate::passes::{Checklist, Inquiry, Recorder};

opcodes!(Amdgcn: V_MOV_B32_e32);

/// A source that is not a VGPR, and why it must move. One SGPR may stay, if the processor allows.
struct NonVector {
    source: Name,
    operand: Operand,
    must_move: Option<Scalar>,
}

fn non_vectors(function: &Function, get: impl Fn(Name) -> Option<Operand>) -> Vec<NonVector> {
    let mut found: Vec<NonVector> = Vec::new();
    for source in SOURCES.map(|source| source.value) {
        let Some(operand) = get(source) else { continue };
        let must_move = match (operand, operand.reg().and_then(|read| function.registers.bank(read.reg))) {
            (Operand::Imm(_), _) => Some(Scalar::Immediate),
            (_, None | Some(Bank::Vector)) => continue,
            (_, Some(Bank::Scalar)) if function.target.has(Features::SDWA_SCALAR) => {
                found.iter().any(|earlier| earlier.must_move.is_none()).then_some(Scalar::SecondSgpr)
            }
            _ => Some(Scalar::NotVector),
        };
        found.push(NonVector { source, operand, must_move });
    }
    found
}

/// Whether LLVM's legalising of `draft`, which stands for `target`, gives valid MIR.
pub fn can_legalise(function: &Function, target: Inst, draft: &Draft, inquiry: &mut Inquiry) -> Option<()> {
    for NonVector { operand, must_move, .. } in non_vectors(function, |name| draft.get(name)) {
        let Some(read) = operand.reg() else { continue };
        if must_move.is_some() {
            inquiry
                .avoid(read.is(RegFlags::UNDEF) && !is_defined_before(function, read, target), faults::UNDEF_LOST)?;
        } else if function.target.generation() < Generation::Gfx10 {
            // These have room for one scalar value, which an implicit one may take.
            let is_other = |name: &&str| match *name {
                "vcc" => !function.registers.overlap(read.reg, function.vcc()),
                name => name == "m0" && read.reg != Reg::M0,
            };
            inquiry.avoid(draft.opcode().implicit_uses().iter().any(is_other), faults::CONSTANT_BUS_EXCEEDED)?;
        }
    }
    Some(())
}

fn is_defined_before(function: &Function, read: RegOperand, inst: Inst) -> bool {
    function.definition(read.reg).is_some_and(|definition| function.layout().comes_before(definition.id, inst))
}

pub fn legalise(recorder: &mut Recorder, inst: Inst) {
    for NonVector { source, operand, must_move } in non_vectors(recorder, |name| recorder.inst(inst).get(name)) {
        let (Some(why), Some(slot)) = (must_move, recorder.inst(inst).slot(source)) else { continue };
        let register = recorder.new_register(RegClass::VGPR_32);
        let value = operand.reg().map_or(operand, |read| RegOperand::read(read.reg).part(read.sub).into());
        let builder = Builder::new(V_MOV_B32_e32)
            .set(Name::Vdst, RegOperand::write(register))
            .set(Name::Src0, value)
            .debug_location(recorder.inst(inst).annotations().debug_location);
        let copy = recorder.build(builder);
        recorder.insert_before(inst, &copy, &[inst]);
        recorder.set_operand(slot, RegOperand::read(register));
        recorder.commit(Rewrite::MoveScalar { inst, source, operand, register, why }, Checklist::default());
    }
}
