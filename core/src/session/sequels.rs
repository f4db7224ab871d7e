//! Holds the run against the later dumps that came in the same paste.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use hashbrown::HashMap;

use super::Session;
use crate::isa::Flags;
use crate::mir::{Function, Operand, Origin};
use crate::report::{Note, Place, Severity};
use crate::text::print::OperandText;
use crate::text::{self, Problem, Sequel, TargetRequest};

impl Session {
    /// Nothing if the run did not include the dump's pass, or the dump cannot be read.
    pub(super) fn compare(&mut self, sequel: Sequel, place: Option<Place>) -> Option<Note> {
        let index = self.document.functions.iter().position(|(function, _)| function.name == sequel.function)?;
        let ((function, _), trace) = (&mut self.document.functions[index], &mut self.traces[index]);
        let position = trace.end_of(sequel.pass)?;
        let request = TargetRequest { processor: Some(function.target.processor), ..TargetRequest::default() };
        let (theirs, _) = text::read(sequel.yaml.into(), &request).ok()?.functions.pop()?;
        trace.seek(function, position);
        let (ours, theirs) = (outline(function), outline(&theirs));
        trace.seek(function, usize::MAX);

        let (number, pass) = (sequel.number, sequel.pass.name());
        let (severity, problem) = if ours == theirs {
            let message = format!("Dump {number} is what mirstep has after {pass}, up to register numbers.");
            (Severity::Info, Problem::new("dump-agrees", message))
        } else {
            let first = 1 + ours.iter().zip(&theirs).take_while(|(a, b)| a == b).count();
            let message = format!(
                "Dump {number} differs from what mirstep has after {pass}, first at its instruction {first}. The compiler \
                 may have had another processor, another version, or alias facts from the IR."
            );
            (Severity::Warning, Problem::new("dump-differs", message))
        };
        Some(Note { place, ..self.paste.note(severity, problem) })
    }
}

/// Each instruction's opcode and operands, with registers numbered as they first appear.
fn outline(function: &Function) -> Vec<String> {
    let mut numbers = HashMap::new();
    let insts = function.insts().filter(|inst| {
        let is_supplied =
            matches!(inst.origin(), Origin::Rewritten(from) if from.is_empty()) && inst.opcode.stem() == "IMPLICIT_DEF";
        !is_supplied && !inst.is(Flags::DEBUG)
    });
    insts
        .map(|inst| {
            inst.operands().iter().fold(format!("{}", inst.opcode), |line, &operand| match operand {
                Operand::Reg(register) if function.registers.is_virtual(register.reg) => {
                    let next = numbers.len();
                    let part = register.sub.map(|sub| (sub.bit_offset(), sub.bits())).unwrap_or_default();
                    format!("{line} %{}.{}.{}", numbers.entry(register.reg).or_insert(next), part.0, part.1)
                }
                _ => format!("{line} {}", OperandText(function, operand)),
            })
        })
        .collect()
}
