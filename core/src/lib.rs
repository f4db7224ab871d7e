//! Steps through three of LLVM's AMD GPU optimisations, one rewrite at a time: load/store merging,
//! the SDWA peephole and R600 operand folding.
//!
//! ```
//! use mirstep::{Options, Session};
//!
//! let mir = "
//! name: pair
//! body: |
//!   bb.0:
//!     %0:vgpr_32 = IMPLICIT_DEF
//!     %1:vgpr_32 = DS_READ_B32_gfx9 %0, 0, 0, implicit $exec :: (load (s32), addrspace 3)
//!     %2:vgpr_32 = DS_READ_B32_gfx9 %0, 8, 0, implicit $exec :: (load (s32), addrspace 3)
//! ";
//! let mut options = Options::default();
//! options.cpu = Some("gfx900".into());
//! let mut session = Session::new(mir, &options)?;
//!
//! assert_eq!(session.report().functions[0].steps[0].kind, "merge-ds");
//! assert!(session.mir().contains("DS_READ2_B32_gfx9 %0, 0, 2, 0"));
//! # Ok::<(), mirstep::Note>(())
//! ```

// The generator of TypeScript types needs std.
#![cfg_attr(not(feature = "ts"), no_std)]
#![warn(missing_docs)]

extern crate alloc;
#[cfg(test)]
extern crate std;

mod analysis;
mod check;
mod decoded;
mod explain;
mod figure;
mod ir;
mod isa;
mod lines;
mod mir;
mod options;
mod passes;
mod remedy;
mod report;
mod session;
mod text;
mod trace;
mod verdict;

pub use decoded::{Changes, DecodedInstruction, DecodedOpcode, DecodedOperand, Extent, MemoryAccess, Span};
pub use figure::{Alu, AluSource, AluState, Figure, Fill, Flow, FlowPort, Obstacle, Ruler, Stretch};
pub use isa::{Architecture, Processor};
pub use options::{Alias, Options, Preset, Rules};
pub use passes::Pass;
pub use remedy::{Remedy, TextEdit};
pub use report::{
    Answer, Effect, Finding, FunctionReport, Mention, Miss, Note, Place, Report, Severity, Step, Warning,
};
pub use session::{
    Change, FunctionOutline, History, InputInstruction, Line, Listing, LlcCommand, Milestone, RegisterLines, Session,
    SourceLocation,
};
pub use text::limits::MOST_BYTES;
pub use verdict::{Comparison, Computation, Difference, Evaluation, Input, Tally, Value, Verdict, VerdictKind};
