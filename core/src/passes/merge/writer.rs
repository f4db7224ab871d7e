//! Writes the run of new instructions that one rewrite needs.

use alloc::vec::Vec;

use crate::isa::{Name, RegClass, SubRegister, opcodes};
use crate::mir::{Builder, Inst, NewInstruction, Operand, Reg, RegOperand, Text};
use crate::passes::Recorder;

opcodes!(Amdgcn: REG_SEQUENCE, S_MOV_B32);

pub struct Writer<'a, 'r> {
    pub recorder: &'a mut Recorder<'r>,
    before: Inst,
    sources: Vec<Inst>,
    debug_location: Option<Text>,
    written: Vec<Inst>,
}

impl<'a, 'r> Writer<'a, 'r> {
    pub fn new(recorder: &'a mut Recorder<'r>, before: Inst, sources: Vec<Inst>, debug_location: Option<Text>) -> Self {
        Self { recorder, before, sources, debug_location, written: Vec::new() }
    }

    pub fn insert(&mut self, mut new: NewInstruction) -> Inst {
        new.annotations.debug_location = self.debug_location;
        let inst = self.recorder.insert_before(self.before, &new, &self.sources);
        self.written.push(inst);
        inst
    }

    pub fn build(&mut self, builder: Builder) -> Inst {
        let new = self.recorder.build(builder);
        self.insert(new)
    }

    pub fn scalar_constant(&mut self, value: i64) -> RegOperand {
        let reg = self.recorder.new_register(RegClass::SREG_32);
        self.build(Builder::new(S_MOV_B32).set(Name::Sdst, RegOperand::write(reg)).set(Name::Src0, value));
        RegOperand::read(reg)
    }

    /// A new register made of two parts.
    pub fn sequence(&mut self, class: RegClass, parts: [(RegOperand, SubRegister); 2]) -> Reg {
        let reg = self.recorder.new_register(class);
        let inputs = parts.into_iter().flat_map(|(value, part)| [value.into(), Operand::SubRegIndex(part)]);
        self.insert(NewInstruction::new(
            REG_SEQUENCE,
            [RegOperand::write(reg).into()].into_iter().chain(inputs).collect(),
        ));
        reg
    }

    pub fn finish(self) -> Vec<Inst> {
        self.written
    }
}
