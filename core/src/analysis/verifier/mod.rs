//! Checks what the passes rely on and must keep true.
//!
//! It is a part of LLVM's verifier: with [`Checks::of_llc`], what it refuses llc-22 refuses too.
//! It leaves out the liveness and classes of physical registers, the paths by which a PHI's inputs
//! arrive, and whatever belongs to an unknown opcode or class.

mod constant_bus;
mod operands;
mod registers;

use crate::isa::{Flags, Opcode, RegClass};
use crate::mir::{Function, Inst, Instruction, Operand, Reg, RegOperand, Role};
use crate::text::Header;

bitflags::bitflags! {
    /// The checks that do not always apply.
    #[derive(Clone, Copy, Debug)]
    pub struct Checks: u8 {
        /// Each virtual register is defined once, and as a whole.
        const SSA = 1 << 0;
        /// A definition comes before each read.
        const DEFINITIONS = 1 << 1;
        /// The same within the entry block, where llc does not look.
        const ENTRY_ORDER = 1 << 2;
        /// These hold only once a pass has ended.
        const KILL_FLAGS = 1 << 3;
        /// SDWA's scalar sources and DOT_4's lanes, which steps of their own mend after a fold.
        const FOLDED_SOURCES = 1 << 4;
    }
}

impl Checks {
    /// What llc holds a function to, from reading it on.
    pub fn of_llc(input: &Function, header: &Header) -> Self {
        let is_whole = |slot| input.operand(slot).reg().is_some_and(|result| result.sub.is_none());
        let is_defined_once =
            |reg| input.mention_count(reg, Role::Def) <= 1 && input.mentions(reg, Role::Def).all(is_whole);
        let is_ssa = || input.registers.all().filter(|&reg| input.registers.is_virtual(reg)).all(is_defined_once);
        let mut checks = Self::FOLDED_SOURCES;
        checks.set(Self::SSA, header.switch(&input.texts, "isSSA").unwrap_or_else(is_ssa));
        checks.set(Self::DEFINITIONS | Self::KILL_FLAGS, input.tracks_liveness);
        checks
    }
}

/// Something wrong with one instruction.
#[derive(Clone, Copy, Debug)]
pub struct Defect {
    pub inst: Inst,
    pub kind: DefectKind,
}

#[derive(Clone, Copy, Debug)]
pub enum DefectKind {
    /// A second definition, or one of a part, in SSA form.
    NotSsa(RegOperand),
    Undefined(Reg),
    /// Some path reaches the read without passing the definition.
    NotDominated(Reg),
    /// The register is read again after this instruction kills it.
    StaleKill(Reg),
    WrongKind {
        index: usize,
        expected: Kind,
    },
    MissingImplicit(&'static str),
    WrongClass {
        operand: RegOperand,
        expected: RegClass,
    },
    /// The register is too small to have this part.
    NoSuchPart(RegOperand),
    /// The operand at `index` cannot share a register with the result that it is tied to.
    BrokenTie {
        index: usize,
    },
    /// `dst_unused` is UNUSED_PRESERVE, and no implicit operand supplies what is preserved.
    PreserveWithoutTie,
    IllegalSdwaSource(Operand),
    ConstantBus {
        reads: usize,
        limit: usize,
    },
    LiteralInVop3(i64),
}

/// What an operand must be.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Result,
    Input,
    Register,
    Immediate,
    RegisterOrInlineConstant,
}

type Verdict<T = DefectKind> = Result<(), T>;

/// The first defect, if there is one.
pub fn verify(function: &Function, checks: Checks) -> Verdict<Defect> {
    let registers = registers::Verifier::new(function, checks);
    let verify_instruction = |inst: Instruction| {
        registers.verify(inst)?;
        if inst.opcode != Opcode::UNKNOWN {
            operands::verify(function, inst, checks)?;
            constant_bus::verify(function, inst, checks)?;
        }
        Ok(())
    };
    for inst in function.insts().filter(|inst| !inst.is(Flags::DEBUG)) {
        verify_instruction(inst).map_err(|kind| Defect { inst: inst.id, kind })?;
    }
    registers.verify_kill_flags()
}

fn ensure(holds: bool, otherwise: DefectKind) -> Verdict {
    if holds { Ok(()) } else { Err(otherwise) }
}
