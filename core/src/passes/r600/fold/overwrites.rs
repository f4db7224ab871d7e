//! Where the input of a pseudo loses its value. LLVM folds on a graph of values and never meets
//! this, but in MIR a fold moves a read down to the user.

use alloc::vec;
use alloc::vec::Vec;

use hashbrown::HashMap;

use crate::isa::{Flags, Opcode};
use crate::mir::{Function, Inst, Instruction, Reg, Role};
use crate::passes::r600::Producer;

pub struct Overwrites {
    physical: Vec<Reg>,
    /// For a pseudo that reads a physical register, the next instruction of its block that writes it.
    next_writer: HashMap<Inst, Inst>,
}

impl Overwrites {
    pub fn new(function: &Function) -> Self {
        let registers = &function.registers;
        let mut next_writer = HashMap::new();
        for block in function.blocks.keys() {
            let mut readers: HashMap<Reg, Vec<Inst>> = HashMap::new();
            for inst in function.layout().insts(block).map(|inst| function.inst(inst)) {
                for (_, pseudos) in readers.extract_if(|&reg, _| may_write(function, inst, reg)) {
                    next_writer.extend(pseudos.into_iter().map(|pseudo| (pseudo, inst.id)));
                }
                let input = Producer::of(function, inst).and_then(Producer::input);
                if let Some(input) = input.filter(|input| registers.is_physical(input.reg)) {
                    readers.entry(input.reg).or_default().push(inst.id);
                }
            }
        }
        Self { physical: registers.all().filter(|&reg| registers.is_physical(reg)).collect(), next_writer }
    }

    /// What may change `input` from `pseudo` on and before `user`, which stands later in the same block.
    pub fn between(&self, function: &Function, input: Reg, pseudo: Inst, user: Inst) -> Option<Inst> {
        let layout = function.layout();
        if !function.registers.is_virtual(input) {
            return self.next_writer.get(&pseudo).copied().filter(|&writer| layout.comes_before(writer, user));
        }
        // Outside SSA form, any second definition counts.
        let mut writers = function.mentions(input, Role::Def).map(|slot| function.owner(slot).id);
        let first = writers.next()?;
        let is_too_late = layout.block(first) == layout.block(pseudo) && !layout.comes_before(first, pseudo);
        if is_too_late { Some(first) } else { writers.next() }
    }

    /// The register itself and all that share bits with it.
    pub fn overlapping(&self, function: &Function, reg: Reg) -> Vec<Reg> {
        if function.registers.is_virtual(reg) {
            return vec![reg];
        }
        self.physical.iter().copied().filter(|&other| function.registers.overlap(reg, other)).collect()
    }
}

fn may_write(function: &Function, inst: Instruction, reg: Reg) -> bool {
    inst.opcode == Opcode::UNKNOWN
        || inst.is(Flags::CALL)
        || inst.regs().any(|operand| operand.is_def() && function.registers.overlap(operand.reg, reg))
}
