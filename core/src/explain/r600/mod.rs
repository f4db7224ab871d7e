//! Words for the R600 passes.

mod notation;
mod refusals;
mod steps;

pub use refusals::refusal;
pub use steps::rewrite;
