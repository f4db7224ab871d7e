//! R600's registers that change with no operand that defines them. `$pv_x` to `$pv_w` and `$ps` hold the results of the
//! instruction just before. `$oqa` and `$oqb` are the heads of the LDS queues, and reading `$oqap` or `$oqbp` pops one.

use alloc::vec::Vec;

use super::outputs::Outputs;
use crate::check::cell::{Cell, physical_name};
use crate::check::{Code, Side};
use crate::mir::{Function, Inst, Reg};

pub fn is_transient(function: &Function, reg: Reg) -> bool {
    is_previous_result(function, reg)
        || matches!(
            physical_name(function, reg),
            Some("oqa" | "oqb" | "oqap" | "oqbp" | "lds_direct_a" | "lds_direct_b")
        )
}

fn is_previous_result(function: &Function, reg: Reg) -> bool {
    matches!(physical_name(function, reg), Some("pv_x" | "pv_y" | "pv_z" | "pv_w" | "ps"))
}

/// For each site and transient register, a count that must be the same on both sides: of the site's reads of the
/// register, and of the site's instructions if the one that follows reads the previous result.
#[derive(Default)]
pub(super) struct Transients([Vec<(usize, Cell, Counted)>; 2]);

#[derive(Clone, Copy, PartialEq)]
enum Counted {
    Read,
    Instruction,
}

impl Transients {
    pub fn count(&mut self, code: Code, outputs: &Outputs, side: Side) {
        let function = code.function;
        let reads = |inst: Inst, is_wanted: fn(&Function, Reg) -> bool| {
            let reads = function.inst(inst).regs().filter(move |read| !read.is_def() && is_wanted(function, read.reg));
            reads.map(move |read| code.cell(read, 0))
        };
        for touched in outputs.touched.iter().filter(|touched| touched.side == side) {
            let (site, counted) = (touched.site, &mut self.0[side as usize]);
            counted.extend(reads(touched.inst, is_transient).map(|cell| (site, cell, Counted::Read)));
            let next_reads =
                outputs.sites[site].end.before.into_iter().flat_map(|next| reads(next, is_previous_result));
            counted.extend(next_reads.map(|cell| (site, cell, Counted::Instruction)));
        }
    }

    /// A register whose count differs.
    pub fn disturbed(&self) -> Option<Cell> {
        let count = |side: usize, entry| self.0[side].iter().filter(|&&other| other == entry).count();
        self.0.iter().flatten().find(|&&entry| count(0, entry) != count(1, entry)).map(|&(_, cell, _)| cell)
    }
}
