//! The registers that an instruction uses without naming them. Left out, they would look unused or unchanged.

use alloc::vec::Vec;

use super::instruction::{File, Instruction, Role, Run, UNITS, Value};
use crate::isa::Flags;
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
    for inst in body {
        let stem = inst.opcode.stem();
        let (runs, may_write) = match () {
            _ if stem.starts_with("S_MOVREL") => (among(&is_named, File::Scalar, File::SIZE), true),
            // Until indexing is switched off again, any move may reach any register.
            _ if stem.starts_with("V_MOVREL") || stem.starts_with("S_SET_GPR_IDX") => {
                (among(&is_named, File::Vector, File::SIZE), true)
            }
            _ if inst.opcode.is(Flags::CALL) || stem.starts_with("S_SWAP") => {
                (among(&is_named, File::Vector, PASSED), true)
            }
            _ if stem.starts_with("S_SETPC") => (among(&is_written, File::Vector, PASSED), false),
            _ => continue,
        };
        budget.spend(6 * runs.len())?;
        let results: Vec<_> = inst.runs(true).collect();
        for run in runs {
            inst.operands.push((Role::ImplicitInput, Value::Allocated(run)));
            let is_result = results.iter().any(|result| result.units().contains(&run.units().start));
            inst.operands.extend((may_write && !is_result).then_some((Role::ImplicitResult, Value::Allocated(run))));
        }
    }
    Ok(())
}
