//! Holds the run against the later dumps that came in the same paste.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use hashbrown::HashMap;

use super::Session;
use super::upstream::{self, Change};
use crate::api::{FunctionId, Miss, Note, Pass, Place, Severity};
use crate::isa::Flags;
use crate::mir::{Function, Inst, Operand, Origin};
use crate::text::print::{Dialect, OperandText, write_instruction};
use crate::text::{self, LaterDump, Problem, TargetRequest};

/// How many differing lines of each side are quoted.
const MOST_QUOTED: usize = 3;

impl Session {
    /// Nothing if the run did not include the dump's pass, or the dump cannot be read.
    pub(super) fn compare(&mut self, dump: LaterDump, place: Option<Place>) -> Option<Note> {
        let index = self.document.functions.iter().position(|(function, _)| function.name == dump.function)?;
        let ((function, _), trace) = (&mut self.document.functions[index], &mut self.traces[index]);
        let position = trace.end_of(dump.pass)?;
        let request = TargetRequest { processor: Some(function.target.processor), ..TargetRequest::default() };
        let (theirs, _) = text::read(dump.yaml.into(), &request).ok()?.functions.pop()?;
        trace.seek(function, position);
        let difference = Difference::between(function, &theirs);
        trace.seek(function, usize::MAX);

        let (number, pass) = (dump.number, dump.pass.name());
        let (severity, problem) = match difference {
            None => {
                let message = format!("Dump {number} is what mirstep has after {pass}, up to register numbers.");
                (Severity::Info, Problem::new("dump-agrees", message))
            }
            Some(difference) => {
                let (ours, theirs) = (quoted(&difference.ours), quoted(&difference.theirs));
                let message = format!(
                    "Dump {number} differs from what mirstep has after {pass}, from its instruction {} on. The dump has \
                     {theirs}, and mirstep has {ours}. {}",
                    difference.start + 1,
                    self.cause(index, dump.pass, &difference)
                );
                (Severity::Warning, Problem::new("dump-differs", message))
            }
        };
        Some(Note { place, ..self.paste.note(severity, problem) })
    }

    fn cause(&mut self, function: usize, pass: Pass, difference: &Difference) -> String {
        let Some(mut view) = self.function(FunctionId(function)) else { return String::new() };
        let steps = view.steps(0..usize::MAX).into_iter().filter(|step| step.pass == pass);
        let mut faults: Vec<_> = steps.flat_map(|step| step.warnings).map(|warning| warning.quirk).collect();
        let misses = view.misses(0..usize::MAX).into_iter().filter(|miss| miss.pass == pass);
        let (avoided, others): (Vec<_>, Vec<_>) = misses.partition(|miss| miss.verdict.is_some());
        if let Some(Miss { reason, .. }) = avoided.first() {
            let fix = upstream::changes().find(|change| change.fault == Some(reason));
            let fix = fix.map(|change| format!(" Upstream has fixed it: {change}")).unwrap_or_default();
            return format!("The likely cause is {reason}, a fault of LLVM 22 that these rules leave out.{fix}");
        }
        faults.extend(others.iter().map(|miss| miss.reason));
        let explains = |change: &Change| {
            let mut lines = difference.ours.iter().chain(&difference.theirs);
            change.fault.is_none_or(|fault| faults.contains(&fault)) && lines.any(|line| line.contains(change.opcode))
        };
        let general = "The compiler may have had another processor, another version, or alias facts from the IR.";
        upstream::changes().find(explains).map_or(general.into(), |change| format!("The likely cause: {change}"))
    }
}

/// The instructions from the first that differs to the last.
struct Difference {
    start: usize,
    ours: Vec<String>,
    theirs: Vec<String>,
}

impl Difference {
    fn between(ours: &Function, theirs: &Function) -> Option<Self> {
        let (our_lines, their_lines) = (outline(ours), outline(theirs));
        let start = our_lines.iter().zip(&their_lines).take_while(|((_, a), (_, b))| a == b).count();
        let (our_rest, their_rest) = (&our_lines[start..], &their_lines[start..]);
        // After a difference the registers are numbered otherwise, so only opcodes can tell where it ends.
        let from_end = our_rest.iter().skip(1).rev().zip(their_rest.iter().skip(1).rev());
        let alike = from_end.take_while(|((a, _), (b, _))| ours.inst(*a).opcode == theirs.inst(*b).opcode).count();
        let texts = |function: &Function, rest: &[(Inst, String)]| {
            let text = |(inst, _): &(Inst, String)| {
                let mut text = String::new();
                // Writing to a string cannot fail.
                let _ = write_instruction(&mut text, function, function.inst(*inst), Dialect::Printed);
                text.split(" :: ").next().unwrap_or_default().to_string()
            };
            rest[..rest.len() - alike].iter().map(text).collect()
        };
        let differs = !our_rest.is_empty() || !their_rest.is_empty();
        differs.then(|| Self { start, ours: texts(ours, our_rest), theirs: texts(theirs, their_rest) })
    }
}

fn quoted(lines: &[String]) -> String {
    let first: Vec<_> = lines.iter().take(MOST_QUOTED).map(|line| format!("`{line}`")).collect();
    match lines.len() {
        0 => "nothing more".into(),
        1..=MOST_QUOTED => first.join(", then "),
        count => format!("{} and {} more", first.join(", then "), count - MOST_QUOTED),
    }
}

/// Each instruction's opcode and operands, with registers numbered as they first appear.
fn outline(function: &Function) -> Vec<(Inst, String)> {
    let mut numbers = HashMap::new();
    let insts = function.insts().filter(|inst| {
        let is_supplied =
            matches!(inst.origin(), Origin::Rewritten(from) if from.is_empty()) && inst.opcode.stem() == "IMPLICIT_DEF";
        !is_supplied && !inst.is(Flags::DEBUG)
    });
    insts
        .map(|inst| {
            let line = inst.operands().iter().fold(inst.opcode.to_string(), |line, &operand| match operand {
                Operand::Reg(register) if function.registers.is_virtual(register.reg) => {
                    let next = numbers.len();
                    let part = register.sub.map(|sub| (sub.bit_offset(), sub.bits())).unwrap_or_default();
                    format!("{line} %{}.{}.{}", numbers.entry(register.reg).or_insert(next), part.0, part.1)
                }
                _ => format!("{line} {}", OperandText(function, operand)),
            });
            (inst.id, line)
        })
        .collect()
}
