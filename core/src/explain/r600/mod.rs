//! Words for the R600 passes.

mod grounds;
pub mod notation;
mod refusals;
mod remedies;
mod steps;

pub use grounds::ground;
pub use refusals::refusal;
pub use remedies::{blocker, remedy, weight};
pub use steps::rewrite;
