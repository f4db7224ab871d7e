//! Runs the verifier at the moments at which llc does.

use alloc::format;
use alloc::string::String;

use super::Session;
use super::notes::Notes;
use crate::analysis::verifier::{self, Checks, DefectKind};
use crate::api::{Note, Severity};
use crate::explain;
use crate::text::Document;

/// Warns of the first defect in each function. llc verifies whatever it reads, and a typing error often shows only here.
pub(super) fn note_defects(document: &Document, notes: &mut Notes) {
    const MOST_DEFECTS: usize = 100;
    let defects = document.functions.iter().filter_map(|(function, header)| {
        let defect = verifier::verify(function, Checks::of_llc(function, header)).err()?;
        let holds_anywhere = matches!(
            defect.kind,
            DefectKind::NotSsa(_)
                | DefectKind::Undefined(_)
                | DefectKind::NotDominated(_)
                | DefectKind::StaleKill(_)
                | DefectKind::NoSuchPart(_)
                | DefectKind::MissingImplicit(_)
                | DefectKind::BrokenTie { .. }
        );
        // Such a class only limits the allocator's choice, and here that has been made.
        if matches!(defect.kind, DefectKind::WrongClass { expected, .. } if function.is_lifted && expected.name().contains("_lo")) {
            return None;
        }
        (holds_anywhere || !header.is_guessed).then(|| explain::defect(function, defect, "as it was read"))
    });
    defects.take(MOST_DEFECTS).for_each(|problem| notes.warn(problem));
}

impl Session {
    /// Verifies each function as it was read and after each pass, as llc's `-verify-machineinstrs` does.
    ///
    /// # Errors
    /// The first defect. It is one that llc-22 refuses too.
    pub fn verify(&mut self) -> Result<(), Note> {
        const REFUSED: [&str; 7] = [
            "supplied-operand",
            "unknown-word",
            "unknown-operand",
            "unknown-register",
            "unknown-key",
            "wrong-value",
            "undefined-name",
        ];
        let was_refused = |note: &&Note| note.severity == Severity::Error || REFUSED.contains(&note.code);
        if let Some(note) = self.notes.iter().find(was_refused).filter(|_| !self.document.is_excerpt) {
            let code = if note.code == "supplied-operand" { "missing-implicit-operand" } else { note.code };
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
