//! How the passes have changed since LLVM 22.

use core::fmt;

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

const fn fix(fault: &'static str, opcode: &'static str, pull_request: u32, behaviour: &'static str) -> Change {
    Change { fault: Some(fault), opcode, pull_request, behaviour }
}

pub const TYPED_BUFFERS: Change = Change {
    fault: None,
    opcode: "TBUFFER_",
    pull_request: 212_695,
    behaviour: "merges typed-buffer accesses only if the module flag amdgpu.tbuffer.oob.mode is relaxed",
};

pub const CHANGES: [Change; 6] = [
    fix("ashr-16-widened", "_sdwa ", 198_491, "no longer folds V_ASHRREV_I16 into an SDWA operand"),
    fix("image-status-dropped", "IMAGE_", 210_583, "merges no image access that has tfe or lwe"),
    fix("early-clobber-from-earlier", "_ec ", 219_886, "takes a merged scalar load's alignment from the lower load"),
    fix("promotion-moves-lds-address", "_ASYNC_", 176_816, "corrects the LDS address of an asynchronous transfer"),
    fix("llvm-or-without-field", "V_OR_B32", 217_084, "no longer crashes on an OR of an SDWA compare"),
    TYPED_BUFFERS,
];

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "since pull request {}, which LLVM 22 lacks, LLVM {}.", self.pull_request, self.behaviour)
    }
}
