//! Words for a step that writes an instruction which the processor cannot run.

use alloc::format;
use alloc::string::{String, ToString};

use crate::api::{Difference, Verdict};
use crate::check::legality::{CONSTANT_PORTS, Rule, Violation};
use crate::explain::Names;

pub fn wrong(names: Names, violation: &Violation) -> Verdict {
    let (opcode, processor) = (names.opcode(violation.inst), names.0.target.processor.name());
    let (summary, what, before, after): (_, _, String, String) = match &violation.rule {
        Rule::Encoding => (
            format!("The new {opcode} has no encoding on {processor}, so it cannot be assembled."),
            "the opcode",
            format!("one that {processor} has"),
            opcode,
        ),
        Rule::OffsetField { offset, field } => {
            let range = format!("from {} to {}", field.start(), field.end());
            let summary = format!(
                "The new {opcode} has the offset {offset}, but on {processor} its field holds only those {range}."
            );
            (summary, "the offset", range, offset.to_string())
        }
        Rule::EarlyClobber { bytes, align } => (
            format!(
                "The new {opcode} reads {bytes} bytes aligned to {align}, and its result is not early-clobber. \
                 If XNACK replays it, it may have overwritten its own address."
            ),
            "the address on an XNACK replay",
            "intact".into(),
            "possibly overwritten".into(),
        ),
        Rule::ConstantPorts(ports) => (
            format!("The {opcode} now needs {ports} ports to read its constants, and has {CONSTANT_PORTS}."),
            "the number of constant ports needed",
            format!("at most {CONSTANT_PORTS}"),
            ports.to_string(),
        ),
    };
    Verdict { differences: [Difference { what: what.into(), before, after }].into(), ..Verdict::wrong(summary) }
}
