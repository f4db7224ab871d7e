//! The address that each lane of a wave gives an access, and what the access then costs.
//!
//! The instructions that an address or a branch depends on are run for one wave, each block once and in order. A
//! 32-bit word is the same in all lanes, or one number for each, or unknown for a reason. So with `%0` holding the
//! work-item id,
//!
//! ```text
//! %1 = V_LSHLREV_B32 7, %0       0, 128, 256, ...
//! %2 = DS_READ_B32 %1, 0         32 lanes in bank 0: a 32-way conflict
//! ```
//!
//! What the function cannot know is an input with a default: the workgroup's shape and id, the arguments, undefined
//! registers, and what all lanes load from one address. Data that each lane loads for itself stays unknown.
//!
//! A loop runs once. A branch sends each lane its own way, or all lanes both ways if its condition is unknown.
//! `docs/lanes.md` gives the sources of the hardware's rules.

mod address;
mod alu;
mod cost;
mod expression;
mod findings;
mod floats;
mod flow;
mod inputs;
mod kernel;
mod launch;
mod machine;
mod slice;
mod word;

use alloc::vec::Vec;

pub use self::address::{Footprint, Memory, address_operands, is_access};
pub use self::cost::{BANK_BYTES, BankCost, CacheCost, Cost, bank_words};
pub use self::expression::evaluate as evaluate_expression;
pub use self::findings::{Costly, Padding, Waste, findings, ways_after_padding};
pub use self::inputs::{Input, Origin};
use self::launch::Launch;
pub use self::launch::{Shape, ShapeOrigin};
use self::machine::Machine;
pub use self::word::{Basis, Unknown, Value, lanes_of};
use crate::api::LaneOptions;
use crate::ir;
use crate::mir::{Function, Inst, RegOperand};
use crate::text::Header;

/// A function, with what surrounds it in its file.
#[derive(Clone, Copy)]
pub struct Program<'a> {
    pub function: &'a Function,
    pub header: &'a Header,
    pub ir: &'a ir::Module,
    /// The functions before and after it, which it may call.
    pub others: [&'a [(Function, Header)]; 2],
}

/// One wave's run through a function.
pub struct Wave<'a> {
    launch: Launch<'a>,
    machine: Machine<'a>,
}

impl<'a> Wave<'a> {
    /// Runs as much as the addresses of `accesses` need.
    pub fn run(program: Program<'a>, options: &'a LaneOptions, accesses: &[Inst]) -> Self {
        Self::shaped(program, options, Shape::of(program, options), accesses)
    }

    fn shaped(program: Program<'a>, options: &'a LaneOptions, shape: Shape, accesses: &[Inst]) -> Self {
        let mut launch = Launch::new(program, options, shape);
        let mut machine = Machine::new(program.function, launch.lanes);
        machine.run(&mut launch, accesses);
        Self { launch, machine }
    }

    pub fn shape(&self) -> Shape {
        self.launch.shape
    }

    /// For one of the accesses that it was run for.
    pub fn footprint(&self, access: Inst) -> Result<&Footprint, Unknown> {
        self.machine.footprints.get(&access).ok_or(Unknown::Unreachable)?.as_ref().map_err(|&unknown| unknown)
    }

    /// Every input that was read.
    pub fn inputs(&self) -> &[Input] {
        &self.launch.inputs.list
    }

    /// The inputs that the branches so far, or this value, rest on.
    pub fn inputs_of(&self, basis: Basis) -> impl Iterator<Item = &Input> {
        let basis = basis | self.machine.branch_basis | self.launch.basis;
        self.inputs().iter().enumerate().filter(move |&(index, _)| basis.may_have(index)).map(|(_, input)| input)
    }

    pub fn work_item(&self, lane: usize) -> [u64; 3] {
        self.launch.inputs.ids.each_ref().map(|id| id.at(lane))
    }

    /// The low 64 bits that a virtual register was left with.
    pub fn value(&self, operand: RegOperand) -> Option<Value> {
        self.machine.peek(operand)
    }
}

/// The accesses that lanes make to LDS and to global memory, in order.
pub fn accesses(function: &Function) -> Vec<Inst> {
    function.insts().filter(|&inst| is_access(inst)).map(|inst| inst.id).collect()
}
