//! The answer to "why not?".

use alloc::format;
use alloc::string::String;

use super::misses;
use crate::analysis::alias::Overlap;
use crate::api::{Answer, Pass};
use crate::explain::prose::capitalised;
use crate::explain::{Explainer, alias};
use crate::isa::Flags;
use crate::passes::Step;
use crate::passes::interface::Question;
use crate::rewrite::Subjects;

/// `next_step` is the pass's step that follows the moment of the question, with its index.
pub fn answer(explainer: &Explainer, pass: Pass, question: &Question, next_step: Option<(usize, &Step)>) -> Answer {
    let (names, subjects) = (explainer.names(), &question.subjects);
    let failure = question.checklist.findings.iter().find(|finding| !finding.holds);
    let shared = |step: &Step| subjects.iter().filter(|inst| step.rewrite.subjects().contains(inst)).count();
    let next_step = next_step.filter(|(_, step)| shared(step) > 0);
    let summary = match (failure, next_step) {
        (_, Some((index, step))) if shared(step) == subjects.len() => {
            format!("Step {} does this. {}", index + 1, step.rewrite.facts().words(names).1)
        }
        (Some(failure), _) => misses::headline(explainer, failure.requirement, subjects),
        (None, Some((index, _))) => format!("Every condition holds, but step {} comes first.", index + 1),
        (None, None) => "Every condition holds, but the pass does not come to this case.".into(),
    };
    Answer {
        pass,
        summary,
        source: None,
        subjects: subjects.iter().map(|&inst| explainer.mention(inst)).collect(),
        conditions: misses::findings(names, &question.checklist.findings, subjects),
        overlap: overlap(explainer, question),
        step: next_step.map(|(index, _)| index),
        remedy: failure.and_then(|failure| misses::remedy(explainer, failure.requirement, subjects)),
    }
}

fn overlap(explainer: &Explainer, question: &Question) -> Option<String> {
    let &[a, b] = &question.subjects[..] else { return None };
    let [a, b] =
        [a, b].map(|inst| Some(explainer.function.inst(inst)).filter(|inst| inst.is(Flags::LOAD | Flags::STORE)));
    let (a, b) = (a?, b?);
    // LLVM knows more in one order than in the other.
    let answers = [(a, b), (b, a)].map(|(a, b)| explainer.aliases.overlap(explainer.function, a, b));
    let overlap = answers.into_iter().find(|answer| matches!(answer, Overlap::Ruled(_))).unwrap_or(answers[0]);
    let verdict = if matches!(overlap, Overlap::Ruled(_)) { "can change places" } else { "may overlap" };
    let [a, b] = [a, b].map(|inst| explainer.names().access(inst.id));
    Some(capitalised(format!("{a} and {b} {verdict}, since {}.", alias::overlap(explainer.function, overlap))))
}
