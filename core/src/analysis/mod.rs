//! Facts about a function that the passes ask for.

#[allow(dead_code)]
pub(crate) mod ir_alias;
