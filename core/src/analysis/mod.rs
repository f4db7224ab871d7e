//! Facts about a function that the passes ask for.

pub mod access;
pub mod address;
pub mod alias;
pub mod dominators;
pub(crate) mod ir_alias;
pub mod kill_flags;
pub mod lanes;
pub mod liveness;
pub mod loops;
pub mod verifier;
