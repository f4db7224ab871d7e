//! How a pass changes a function, and what is kept of that. Nothing here knows any pass.
//!
//! A pass asks whether a rewrite may happen by stating its conditions to an [`Inquiry`]. It then edits through a
//! [`Recorder`], which closes the edits into a step and offers that to a [`Judge`]. The [`Trace`] keeps the steps and
//! the misses, and its [`Replay`] moves the function forwards and backwards through them.
//!
//! The type parameters are the passes' own facts: `R` says what a step did, and `C` is a condition.

mod context;
mod edit;
mod fault;
mod inquiry;
mod judge;
mod recorder;
mod replay;
mod trace;

pub use context::Context;
pub use edit::Edit;
pub(crate) use fault::faults;
pub use fault::{Fault, Fix};
pub use inquiry::{Checklist, Finding, Inquiry, MOST_FINDINGS, Requirement, Unproved};
pub use judge::{Judge, Policy};
pub use recorder::Recorder;
pub use replay::Replay;
pub use trace::{Miss, Step, Subjects, Trace};
