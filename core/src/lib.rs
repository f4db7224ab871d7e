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
mod api;
mod check;
mod explain;
mod ir;
mod isa;
mod lines;
mod mir;
mod passes;
mod rewrite;
mod session;
mod sort;
mod text;

pub use api::*;
pub use explain::html::stylesheet;
pub use isa::Processor;
pub use session::{BodyView, FunctionView, Session};
pub use text::limits::MOST_BYTES;
