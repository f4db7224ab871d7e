//! The numbers by which things are named. Each is a type of its own, so that one cannot be taken for another.

use serde::Serialize;

macro_rules! ids {
    ($($(#[$doc:meta])+ $name:ident;)+) => {$(
        $(#[$doc])+
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
        #[cfg_attr(feature = "ts", derive(ts_rs::TS))]
        pub struct $name(pub usize);

        impl From<usize> for $name {
            fn from(number: usize) -> Self {
                Self(number)
            }
        }
    )+};
}

ids! {
    /// A function, counting from 0 in the order of the input.
    FunctionId;
    /// One of a function's steps, counting from 0.
    StepId;
    /// One of a function's misses, counting from 0 with the one that matters most.
    MissId;
    /// A point in a function's history: how many steps have been made. 0 is the input.
    Position;
    /// A line of a function's body at one position, counting from 0.
    LineId;
    /// Tells an instruction from the function's others, at every step of one run.
    InstructionId;
}
