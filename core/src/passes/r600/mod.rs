//! R600's operand folding, its inverse, and the expansion of the pseudos that are left.
//!
//! Instruction selection makes a small pseudo, a [`Producer`], for each negation, absolute value
//! and constant. An ALU instruction can do all of these as it reads a source, within the limits of
//! its [`Resources`].

mod constant;
pub mod expand;
mod facts;
pub mod fold;
mod producer;
mod source;
pub mod unfold;

pub use constant::{Constant, Pair, Ports};
pub use facts::{Condition, Expansion, Field, Fold, Rewrite, Snapshot, Unfold};
pub use producer::{Immediate, Producer};
pub use source::{LiteralSlot, Place, Reading, Resources, snapshots};

mod opcode {
    crate::isa::opcodes!(R600:
        FNEG_R600, FABS_R600, CLAMP_R600, CONST_COPY, MOV_IMM_I32, MOV_IMM_F32, MOV_IMM_GLOBAL_ADDR,
        MOV, DOT_4, COPY, REG_SEQUENCE, MASK_WRITE, LDS_CMPST_RET,
        BRANCH, BRANCH_COND_i32, BRANCH_COND_f32, JUMP, JUMP_COND, PRED_X, RETURN,
        RAT_WRITE_CACHELESS_32_eg, RAT_WRITE_CACHELESS_64_eg, RAT_WRITE_CACHELESS_128_eg, RAT_STORE_TYPED_eg,
        EG_ExportSwz, R600_ExportSwz,
    );
}
