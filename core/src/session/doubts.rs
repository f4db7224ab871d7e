//! Reasons why the user's own compiler may not give this run's result: a guessed processor, or a newer LLVM.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::{Session, upstream};
use crate::api::{Note, Options, Rules, Severity};
use crate::isa::{Flags, Opcode, Processor, Target, Unit};
use crate::lines::find;
use crate::mir::{Function, Origin};
use crate::text::{self, Problem, newer};

const CODE: &str = "processor-matters";

/// In bytes. A larger input is not run again on other processors.
const LARGEST_RERUN: usize = 256 << 10;

impl Session {
    /// Runs the input on the other processors that it could be for, and marks each function whose result changes.
    pub(super) fn test_guess(&mut self) {
        let guessed = self.document.functions.iter().find(|(_, header)| header.is_guessed);
        let Some(target) = guessed.map(|(function, _)| function.target) else { return };
        if let Some(llvm) = &self.llvm {
            let headers = self.document.functions.iter_mut().zip(&llvm.document.functions);
            headers.for_each(|((_, ours), (_, theirs))| ours.caveat.clone_from(&theirs.caveat));
            let mut notes = llvm.notes.iter().filter(|note| note.code == CODE).cloned();
            return self.notes.extend(notes.next().map(|note| Note { remedy: None, ..note }));
        }
        let guess = target.processor.name();
        if self.paste.original().len() > LARGEST_RERUN {
            let caveat = format!("{guess} is only a guess, and this result may depend on it.");
            let guessed = self.document.functions.iter_mut().filter(|(_, header)| header.is_guessed);
            return guessed.for_each(|(_, header)| header.caveat = Some(caveat.clone()));
        }
        for &cpu in text::alternatives(guess) {
            if self.document.functions.iter().all(|(_, header)| !header.is_guessed || header.caveat.is_some()) {
                return;
            }
            let options = Options { cpu: Some(cpu.into()), ..self.options.clone() };
            let Some(other) = Processor::named(cpu).map(|other| Target::new(other, "")) else { continue };
            // The spelling of assembly rules out most generations.
            let lifted = self.document.functions.iter().filter(|(function, _)| function.is_lifted);
            if lifted
                .flat_map(|(function, _)| function.insts())
                .any(|it| it.opcode.mnemonic(other) != it.opcode.mnemonic(target))
            {
                continue;
            }
            let is_wave32 = other.is_wave32();
            let wave = if is_wave32 && !target.is_wave32() { "+wavefrontsize64," } else { "" };
            // No step was undone, so this run is LLVM's too, and the others can do without proofs.
            let alike =
                Options { features: format!("{wave}{}", options.features), rules: Rules::Llvm22, ..options.clone() };
            let Ok(other) = Self::sharing(self.paste.original().clone(), &alike) else { continue };
            let ours = self.document.functions.iter_mut().zip(&self.traces);
            for (((function, header), trace), ((theirs, _), their_trace)) in
                ours.zip(other.document.functions.iter().zip(&other.traces))
            {
                if !header.is_guessed
                    || header.caveat.is_some()
                    || function.name != theirs.name
                    || result(function).eq(result(theirs))
                {
                    continue;
                }
                let how = match (trace.steps.len(), their_trace.steps.len()) {
                    (ours, theirs) if ours == theirs => String::from("the steps give other instructions"),
                    (ours, 1) => format!("it takes 1 step, not {ours}"),
                    (ours, theirs) => format!("it takes {theirs} steps, not {ours}"),
                };
                let caveat = format!("{guess} is only a guess, and this result depends on it: on {cpu} {how}.");
                if self.notes.iter().all(|note| note.code != CODE) {
                    let problem = Problem::new(CODE, format!("In {}, {caveat}", function.title()));
                    let problem =
                        problem.offering_options(format!("Name the processor, for example {cpu}."), options.clone());
                    self.notes.push(self.paste.note(Severity::Warning, problem));
                }
                header.caveat = Some(caveat);
            }
        }
    }

    /// Warns of a typed-buffer merge that the newer LLVM which wrote the input would not make.
    pub(super) fn note_typed_merges(&mut self) {
        const RELAXED: &str = "!\"amdgpu.tbuffer.oob.mode\", i32 1";
        if self.notes.iter().all(|note| note.code != newer::CODE) || find(self.paste.original(), RELAXED).is_some() {
            return;
        }
        let steps = self.document.functions.iter().zip(&self.traces);
        let mut subjects = steps.flat_map(|((function, _), trace)| {
            trace.steps.iter().filter_map(|step| Some(function.inst(step.subject?)))
        });
        if let Some(access) = subjects.find(|inst| inst.opcode.unit() == Unit::TypedBuffer) {
            let span = if let Origin::Source(text) = access.origin() { Some(text.span()) } else { None };
            let message = format!("LLVM 22 merges this access, but yours may not: {}", upstream::TYPED_BUFFERS);
            self.notes.push(self.paste.note(Severity::Warning, Problem::new("changed-upstream", message).at(span)));
        }
    }
}

/// The opcodes and immediates. Classes and register numbers differ between processors in any case.
fn result(function: &Function) -> impl Iterator<Item = (Opcode, Vec<i64>)> {
    let insts = function.insts().filter(|inst| !inst.is(Flags::DEBUG));
    insts.map(|inst| {
        // A wait count that is written in words has another number on each generation.
        let operands = if inst.is(Flags::SIDE_EFFECTS) { &[] } else { inst.operands() };
        (inst.opcode, operands.iter().filter_map(|operand| operand.imm()).collect())
    })
}
