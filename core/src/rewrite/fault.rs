//! A known fault of LLVM's. Each pass lists its own.

/// A way in which LLVM gives wrong code, or none at all.
#[derive(Debug, PartialEq, Eq)]
pub struct Fault {
    /// Stable, in kebab case.
    pub code: &'static str,
    /// What goes wrong, in a sentence or two.
    pub text: &'static str,
    pub fix: Option<Fix>,
}

/// A change in a later LLVM.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fix {
    /// `it`, or the part of the fault that is fixed.
    pub what: &'static str,
    pub pull_request: u32,
    /// What LLVM does since then, as a clause.
    pub behaviour: &'static str,
    /// Part of an opcode in the lines that it changes.
    pub opcode: &'static str,
}

/// Declares a constant for each fault, and `ALL`.
macro_rules! faults {
    ($($name:ident = $code:literal: $text:literal $(, fixed($what:literal, $number:literal, $behaviour:literal, $opcode:literal))?;)+) => {
        $(pub const $name: &$crate::rewrite::Fault = &$crate::rewrite::Fault {
            code: $code,
            text: $text,
            fix: [
                $(Some($crate::rewrite::Fix { what: $what, pull_request: $number, behaviour: $behaviour, opcode: $opcode }),)?
                None,
            ][0],
        };)+

        pub const ALL: &[&$crate::rewrite::Fault] = &[$($name),+];
    };
}
pub(crate) use faults;
