//! Words for the R600 passes.

pub mod notation;
mod refusals;
mod steps;

pub use refusals::refusal;
pub use steps::rewrite;
