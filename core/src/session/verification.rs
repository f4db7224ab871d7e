//! Runs the verifier at the moments at which llc does.

use alloc::format;
use alloc::string::String;

use super::Session;
use super::notes::Notes;
use crate::analysis::verifier::{self, Checks};
use crate::explain;
use crate::report::{Note, Severity};

impl Session {
    /// Verifies each function as it was read and after each pass, as llc's `-verify-machineinstrs` does.
    ///
    /// # Errors
    /// The first defect. It is one that llc-22 refuses too.
    pub fn verify(&mut self) -> Result<(), Note> {
        let was_refused = |note: &&Note| note.severity == Severity::Error || note.code == "supplied-operand";
        if let Some(note) = self.notes.iter().find(was_refused).filter(|_| !self.document.is_excerpt) {
            let code = if note.severity == Severity::Error { note.code } else { "missing-implicit-operand" };
            let message = format!("llc-22 refuses this as it is written. {}", note.message);
            return Err(Note { severity: Severity::Error, code, message, ..note.clone() });
        }
        for ((function, header), trace) in self.document.functions.iter_mut().zip(&mut self.traces) {
            trace.seek(function, 0);
            let checks = Checks::of_llc(function, header);
            for position in 0..=trace.steps.len() {
                let last_pass = trace.steps[..position].last().map(|step| step.pass);
                if last_pass.is_some() && last_pass == trace.steps.get(position).map(|step| step.pass) {
                    continue;
                }
                trace.seek(function, position);
                if let Err(defect) = verifier::verify(function, checks) {
                    let moment =
                        last_pass.map_or(String::from("as it was read"), |pass| format!("after {}", pass.name()));
                    return Err(Notes::new(&self.paste).error(explain::defect(function, defect, &moment)));
                }
            }
        }
        Ok(())
    }
}
