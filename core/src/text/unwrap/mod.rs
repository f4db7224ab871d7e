//! Takes off what terminals, mail, web pages, editors and diffs put around MIR. Each of these front
//! ends removes one layer, and writes nothing if that layer is not there.

pub mod characters;
pub mod checks;
pub mod diff;
pub mod margins;

/// Whether a trimmed line is code of the kind that is looked for.
pub type IsCode = fn(&str) -> bool;
