//! The facts of this pass's steps.

use alloc::vec::Vec;

use super::Pattern;
use crate::isa::{Name, Selection, Unused};
use crate::mir::{Inst, Operand, Reg, RegOperand};
use crate::rewrite::Subjects;

#[derive(Clone, Debug)]
pub enum Rewrite {
    /// `old` became the SDWA instruction `new`.
    Fold { old: Inst, new: Inst, absorbed: Vec<Absorbed> },
    /// An add or subtract became e32, and `user` now takes the carry from `$vcc`.
    ShrinkCarry { old: Inst, new: Inst, carry: RegOperand, user: Inst },
    /// A select became e32, after a copy of its mask to `$vcc`.
    ShrinkSelect { old: Inst, new: Inst, mask: RegOperand },
    /// A source that SDWA may not read goes through a new VGPR.
    MoveScalar { inst: Inst, source: Name, operand: Operand, register: Reg, why: Scalar },
    /// LLVM cleared the kill flags of `target`'s inputs before it refused to merge the OR into it.
    ClearKills { target: Inst, or: Inst },
}

impl Subjects for Rewrite {
    /// The target, and then the patterns.
    fn subjects(&self) -> Vec<Inst> {
        match *self {
            Self::Fold { old, ref absorbed, .. } => {
                [old].into_iter().chain(absorbed.iter().map(|each| each.pattern.inst)).collect()
            }
            Self::ShrinkCarry { old, .. } | Self::ShrinkSelect { old, .. } | Self::MoveScalar { inst: old, .. } => {
                alloc::vec![old]
            }
            Self::ClearKills { target, or } => alloc::vec![target, or],
        }
    }
}

/// One pattern in one operand of the new instruction.
#[derive(Clone, Copy, Debug)]
pub struct Absorbed {
    pub pattern: Pattern,
    pub port: Port,
    /// The operand's selection without the pattern, and with it.
    pub before: Selection,
    pub after: Selection,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Port {
    /// `src0` or `src1`.
    Source(Name),
    /// The operand that supplies the bytes outside `dst_sel`.
    Tied,
    /// With `dst_unused` before and after.
    Result { before: Unused, after: Unused },
}

/// Why a source may not stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Immediate,
    /// The processor's SDWA reads VGPRs only.
    NotVector,
    SecondSgpr,
}
