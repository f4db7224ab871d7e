//! `r600-expand-pseudos`: LLVM's custom inserter, which runs in `finalize-isel`.

mod control;
mod moves;

use alloc::vec::Vec;

use self::control::LastExports;
use super::{Condition, Expansion, Producer, Rewrite, opcode};
use crate::isa::{Name, Opcode, Twin, Unit};
use crate::mir::{Bundling, Inst, NewInstruction, Operand, Role};
use crate::passes::r600::faults;
use crate::passes::{Inquiry, Recorder};

pub fn run(recorder: &mut Recorder) {
    let last_exports = LastExports::new(recorder);
    let unbundled = recorder.insts().filter(|inst| inst.annotations().bundling == Bundling::Alone);
    for pseudo in unbundled.map(|inst| inst.id).collect::<Vec<_>>() {
        let mut inquiry = Inquiry::new();
        match (Expander { recorder, inquiry: &mut inquiry, pseudo }).expand(&last_exports) {
            Some(expansion) => _ = recorder.commit(Rewrite::Expand { pseudo, expansion }, inquiry.into_checklist()),
            None => recorder.miss(&inquiry, &[pseudo]),
        }
    }
}

/// The expansion of one instruction.
struct Expander<'a, 'f> {
    recorder: &'a mut Recorder<'f>,
    inquiry: &'a mut Inquiry,
    pseudo: Inst,
}

impl Expander<'_, '_> {
    fn expand(mut self, last_exports: &LastExports) -> Option<Expansion> {
        let inst = self.recorder.inst(self.pseudo);
        match inst.opcode {
            _ if Producer::is_opcode_of(inst) => self.producer(),
            opcode::CLAMP_R600 => self.clamp(),
            opcode::MASK_WRITE => self.mask_write(),
            opcode::BRANCH => self.branch(),
            opcode::BRANCH_COND_i32 | opcode::BRANCH_COND_f32 => self.conditional_branch(),
            opcode::RAT_WRITE_CACHELESS_32_eg
            | opcode::RAT_WRITE_CACHELESS_64_eg
            | opcode::RAT_WRITE_CACHELESS_128_eg
            | opcode::RAT_STORE_TYPED_eg => self.store(),
            opcode::EG_ExportSwz | opcode::R600_ExportSwz => self.export(last_exports),
            other if other.unit() == Unit::R600Lds => self.lds_access(),
            _ => None,
        }
    }

    fn mask_write(&mut self) -> Option<Expansion> {
        let masked = self.recorder.inst(self.pseudo).inputs().first()?.reg()?.reg;
        let definition = self.recorder.definition(masked).filter(|_| self.recorder.registers.is_virtual(masked));
        let unit = definition.map(|definition| definition.opcode.unit());
        let write =
            definition.and_then(|definition| definition.slot(Name::Write)).filter(|_| unit == Some(Unit::R600Alu));
        // LLVM looks for the bit in every ALU and LDS instruction, and in no other.
        self.inquiry.avoid(write.is_none() && unit != Some(Unit::Other), faults::MASK_WITHOUT_WRITE_BIT)?;
        let definition = definition?.id;
        self.recorder.erase(self.pseudo);
        if let Some(write) = write {
            self.recorder.set_operand(write, 0);
        }
        Some(Expansion::Mask { definition, has_write_bit: write.is_some() })
    }

    fn lds_access(&mut self) -> Option<Expansion> {
        let (atomic, inst) = (self.pseudo, self.recorder.inst(self.pseudo));
        let result = inst.result()?.reg;
        // A debug value keeps the result alive too.
        let reader = self.recorder.uses(result).chain(self.recorder.mentions(result, Role::Debug)).next();
        let reader = reader.map(|slot| self.recorder.owner(slot).id);
        let is_plain_read = !inst.opcode.has(Name::Src1);
        if is_plain_read {
            return self.inquiry.avoid(reader.is_none(), faults::UNUSED_LDS_READ).and(None);
        }
        self.inquiry.require(reader.is_none(), Condition::ResultUnused { atomic, reader })?;
        let twin = inst.opcode.twin(Twin::NoReturn).filter(|_| inst.opcode != opcode::LDS_CMPST_RET);
        let twin = self.inquiry.obtain(twin, Condition::HasFormWithoutResult { atomic })?;
        self.replace(twin, inst.inputs().to_vec());
        Some(Expansion::WithoutResult(twin))
    }

    /// Of the pseudo's annotations and memory operands, LLVM keeps only the debug location.
    fn insert(&mut self, mut new: NewInstruction) -> Inst {
        new.annotations.debug_location = self.recorder.inst(self.pseudo).annotations().debug_location;
        self.recorder.insert_before(self.pseudo, &new, &[self.pseudo])
    }

    fn replace(&mut self, opcode: Opcode, operands: Vec<Operand>) {
        self.insert(NewInstruction::new(opcode, operands));
        self.recorder.erase(self.pseudo);
    }
}
