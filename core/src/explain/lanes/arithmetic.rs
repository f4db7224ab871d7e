//! The last few instructions that lead to an address.

use alloc::collections::VecDeque;
use alloc::string::String;
use alloc::vec::Vec;

use crate::analysis::lanes::{Value, Wave, address_operands};
use crate::explain::{Names, assembly};
use crate::isa::{Flags, Name};
use crate::mir::{Function, Inst, Instruction, RegOperand};
use crate::sort;
use crate::text::print::{Dialect, Row, write_row};

const MOST_STEPS: usize = 14;

pub struct Step {
    pub text: String,
    pub value: Value,
}

pub fn steps(function: &Function, wave: &Wave, access: Inst) -> Vec<Step> {
    let mut pending: VecDeque<_> = address_operands(function.inst(access)).collect();
    let mut found: Vec<(Instruction, Value)> = Vec::new();
    while let Some(operand) = pending.pop_front().filter(|_| found.len() < MOST_STEPS) {
        let definition = function.definition(operand.reg).filter(|_| function.registers.is_virtual(operand.reg));
        // A carry is not the first result, and says little.
        let Some(inst) = definition.filter(|inst| inst.result().is_some_and(|result| result.reg == operand.reg)) else {
            continue;
        };
        if let Some(value) =
            wave.value(RegOperand::read(operand.reg)).filter(|_| found.iter().all(|(seen, _)| seen.id != inst.id))
        {
            found.push((inst, value));
            let condition = inst.reg(Name::Src2).filter(|_| inst.opcode.stem() == "V_CNDMASK_B32");
            pending.extend(
                inst.regs().filter(|&source| !source.is_def() && !inst.is(Flags::LOAD) && Some(source) != condition),
            );
        }
    }
    sort::by_key(&mut found, |(inst, _)| function.layout().order(inst.id));
    found.into_iter().map(|(inst, value)| Step { text: readable(function, inst), value }).collect()
}

fn readable(function: &Function, inst: Instruction) -> String {
    let mut text = String::new();
    match write_row(&mut text, function, Row::Inst(inst.id), Dialect::Printed) {
        Ok(()) => assembly::write(function, inst, &text).text.trim().into(),
        Err(_) => Names(function).inst(inst.id),
    }
}
