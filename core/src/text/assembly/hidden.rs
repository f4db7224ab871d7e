//! The registers that an instruction uses without naming them. Left out, they would look unused or unchanged.

use alloc::vec::Vec;

use super::instruction::{File, Instruction, Role, Run, UNITS, Value};
use crate::isa::{Flags, Opcode};
use crate::text::Problem;
use crate::text::limits::Budget;

/// Arguments and results are passed in v0 to v31.
const PASSED: u16 = 32;

pub fn add(body: &mut [Instruction], budget: &mut Budget) -> Result<(), Problem> {
    let (mut is_named, mut is_written) = ([false; UNITS], [false; UNITS]);
    for (role, value) in body.iter().flat_map(|inst| &inst.operands) {
        for unit in value.run().into_iter().flat_map(Run::units).map(usize::from) {
            is_named[unit] = true;
            is_written[unit] |= role.writes();
        }
    }
    let among = |set: &[bool; UNITS], file, count| -> Vec<Run> {
        let units = Run { file, first: 0, dwords: count, half: None }.units();
        units.filter(|&unit| set[usize::from(unit)]).map(Run::of).collect()
    };
    let [scalars, vectors, passed] = [(File::Scalar, File::SIZE), (File::Vector, File::SIZE), (File::Vector, PASSED)]
        .map(|(file, count)| among(&is_named, file, count));
    let returned = among(&is_written, File::Vector, PASSED);
    // The registers that it reads, and whether it may write them too.
    let hidden = |opcode: Opcode| match opcode.stem() {
        stem if stem.starts_with("S_MOVREL") => (&scalars[..], true),
        // Until indexing is switched off again, any move may reach any register.
        stem if stem.starts_with("V_MOVREL") || stem.starts_with("S_SET_GPR_IDX") => (&vectors[..], true),
        stem if opcode.is(Flags::CALL) || stem.starts_with("S_SWAP") => (&passed[..], true),
        stem if stem.starts_with("S_SETPC") => (&returned[..], false),
        _ => (&[][..], false),
    };
    body.iter().try_for_each(|inst| budget.spend(6 * hidden(inst.opcode).0.len()))?;
    for inst in body {
        let (runs, may_write) = hidden(inst.opcode);
        for &run in runs {
            let is_result = inst.runs(true).next().is_some_and(|result| result.units().contains(&run.units().start));
            inst.operands.push((Role::ImplicitInput, Value::Allocated(run)));
            inst.operands.extend((may_write && !is_result).then_some((Role::ImplicitResult, Value::Allocated(run))));
        }
    }
    Ok(())
}
