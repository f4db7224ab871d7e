//! Which instructions the addresses, the branches and a function's results depend on.

use alloc::vec::Vec;

use cranelift_entity::SecondaryMap;
use hashbrown::HashSet;

use super::address_operands;
use crate::isa::Flags;
use crate::mir::{Block, Function, Inst, Reg, RegName};

#[derive(Clone, Copy, Default)]
pub struct Need {
    pub result: bool,
    pub address: bool,
}

/// The 32-bit registers that make up a physical register. None for a virtual one.
pub fn units(function: &Function, reg: Reg) -> Vec<&str> {
    match &function.registers[reg].name {
        _ if reg == Reg::VCC => ["vcc_lo", "vcc_hi"].into(),
        _ if reg == Reg::EXEC => ["exec_lo", "exec_hi"].into(),
        RegName::Physical(name) if name.contains("_lo") || name.contains("_hi") || name.starts_with("src_") => {
            [&**name].into()
        }
        RegName::Physical(name) => name.split('_').collect(),
        _ => Vec::new(),
    }
}

/// One pass backwards is enough, since no value is followed round a loop.
pub fn slice(function: &Function, order: &[Block], accesses: &[Inst]) -> SecondaryMap<Inst, Need> {
    let mut needs = SecondaryMap::<Inst, Need>::new();
    accesses.iter().for_each(|&access| needs[access].address = true);
    let (mut is_read, mut read_units) = (SecondaryMap::<Reg, bool>::new(), HashSet::new());
    let (layout, mut is_wanted_later) = (function.layout(), accesses.is_empty());
    for &block in order.iter().rev() {
        for id in core::iter::successors(layout.last(block), |&inst| layout.previous(inst)) {
            let (inst, need) = (function.inst(id), &mut needs[id]);
            is_wanted_later |= need.address;
            need.result = is_wanted_later && inst.is(Flags::TERMINATOR);
            for operand in inst.regs().filter(|operand| operand.is_def()) {
                need.result |= is_read[operand.reg];
                units(function, operand.reg).iter().for_each(|unit| need.result |= read_units.remove(unit));
            }
            let mut read = |reg: Reg| match function.registers.is_virtual(reg) {
                true => is_read[reg] = true,
                false if matches!(reg, Reg::EXEC | Reg::EXEC_LO) && !function.is_lifted => {}
                false => read_units.extend(units(function, reg)),
            };
            if need.result {
                inst.regs().filter(|operand| !operand.is_def()).for_each(|operand| read(operand.reg));
            } else if need.address {
                address_operands(inst).for_each(|operand| read(operand.reg));
            }
        }
    }
    needs
}
