//! How the passes have changed since LLVM 22.

use core::fmt;

use crate::passes;
use crate::rewrite::Fix;

pub struct Change {
    /// The code of the fault that it mends.
    pub fault: Option<&'static str>,
    /// Part of an opcode in the lines that it changes.
    pub opcode: &'static str,
    /// Of llvm/llvm-project.
    pull_request: u32,
    /// What LLVM does since then.
    behaviour: &'static str,
}

pub const TYPED_BUFFERS: Change = Change {
    fault: None,
    opcode: "TBUFFER_",
    pull_request: 212_695,
    behaviour: "merges typed-buffer accesses only if the module flag amdgpu.tbuffer.oob.mode is relaxed",
};

pub fn changes() -> impl Iterator<Item = Change> {
    let fixes = passes::faults().filter_map(|fault| {
        let Fix { pull_request, behaviour, opcode, .. } = fault.fix?;
        Some(Change { fault: Some(fault.code), opcode, pull_request, behaviour })
    });
    fixes.chain([TYPED_BUFFERS])
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "since pull request {}, which LLVM 22 lacks, LLVM {}.", self.pull_request, self.behaviour)
    }
}
