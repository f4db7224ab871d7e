//! R600's operand folding, its inverse, and the expansion of the pseudos that are left.
//!
//! # The model
//!
//! Instruction selection makes a small pseudo, a [`Producer`], for each negation, absolute value and constant. An ALU
//! instruction can do all of these as it reads a source, within the limits of its [`Resources`]: a neg and an abs bit
//! for each source, two ports for reading constant buffers, and one slot for a literal.
//!
//! Folding takes each source in turn, and folds the producer that defines it, then the one that defines that one's
//! input, and so on. A producer that loses its last use goes. Expansion turns each that is left into a `MOV`.
//!
//! # An example
//!
//! ```text
//! %1 = CONST_COPY 2058
//! %2 = FNEG_R600 %1
//! %3 = FLOOR %2
//! ```
//!
//! The first step sets the neg bit, and the source reads `-%1`. The second takes a port, and it reads `-KC0[2].Z`.
//!
//! # Limits
//!
//! LLVM folds during instruction selection, so llc never prints unfolded MIR, and there is no pass to compare with.
//! Unfolding makes such MIR from llc's, and folding must give llc's back. A fold stays within one block and does not
//! look through a copy, as in LLVM.
//!
//! # Where things are
//!
//! | Here | Job | In LLVM's `R600ISelLowering.cpp` |
//! |---|---|---|
//! | `fold` | Folding | `FoldOperand`, `PostISelFolding` |
//! | `constant` | The two ports | `fitsConstReadLimitations`, in `R600InstrInfo.cpp` |
//! | `expand` | The pseudos that are left | `EmitInstrWithCustomInserter` |
//! | `unfold` | The inverse of folding | |
//! | `producer`, `source` | Reading and writing pseudos and sources | |
//! | `facts`, `codes`, `faults`, `words`, `figure` | What is recorded, and how it is told and drawn | |

pub mod codes;
mod constant;
mod expand;
mod facts;
pub mod faults;
mod figure;
mod fold;
mod producer;
mod source;
mod unfold;
mod words;

use alloc::vec::Vec;

pub use constant::Ports;
pub use facts::{Condition, Expansion, Field, Fold, Rewrite, Snapshot, Unfold};
pub use producer::{Immediate, Producer};
pub use source::{LiteralSlot, Place, Reading, Resources, snapshots};

use super::interface::{Optimisation, Question};
use super::{Miss, Recorder};
use crate::api::{Figure, Obstacle, Pass, Remedy};
use crate::explain::{Explainer, Names};
use crate::isa::constant_buffer::{Constant, Pair};
use crate::mir::{Function, Inst};
use crate::rewrite::Context;

pub struct Folding;

impl Optimisation for Folding {
    fn run(&self, recorder: &mut Recorder, _: Context) {
        fold::run(recorder);
    }

    fn claims(&self, _: &[Inst]) -> bool {
        true
    }

    fn ask(&self, function: &Function, _: Context, insts: &[Inst]) -> Vec<Question> {
        fold::ask(function, insts)
    }

    fn miss_figure(&self, names: Names, miss: &Miss, obstacle: Obstacle) -> Option<Figure> {
        figure::of_miss(names, miss, obstacle).map(Figure::Alu)
    }

    fn preparation(&self, explainer: &Explainer) -> Option<Remedy> {
        let unfolds = explainer.options.passes.iter().flatten().any(|&pass| pass == Pass::R600Unfold);
        (!unfolds).then(|| explainer.with_options(
            "Nothing is left to fold: llc folds during instruction selection, before it prints any MIR. Unfold it first.",
            |options| options.passes = Some([Pass::R600Unfold, Pass::R600FoldOperands].into()),
        ))
    }
}

pub struct Unfolding;

impl Optimisation for Unfolding {
    fn run(&self, recorder: &mut Recorder, _: Context) {
        unfold::run(recorder);
    }
}

pub struct Expanding;

impl Optimisation for Expanding {
    fn run(&self, recorder: &mut Recorder, _: Context) {
        expand::run(recorder);
    }
}

mod opcode {
    crate::isa::opcodes!(R600:
        FNEG_R600, FABS_R600, CLAMP_R600, CONST_COPY, MOV_IMM_I32, MOV_IMM_F32, MOV_IMM_GLOBAL_ADDR,
        MOV, DOT_4, COPY, REG_SEQUENCE, MASK_WRITE, LDS_CMPST_RET,
        BRANCH, BRANCH_COND_i32, BRANCH_COND_f32, JUMP, JUMP_COND, PRED_X, RETURN,
        RAT_WRITE_CACHELESS_32_eg, RAT_WRITE_CACHELESS_64_eg, RAT_WRITE_CACHELESS_128_eg, RAT_STORE_TYPED_eg,
        EG_ExportSwz, R600_ExportSwz,
    );
}
