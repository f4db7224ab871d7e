//! The answer to "why not?".

use alloc::format;
use alloc::string::String;

use super::prose::capitalised;
use super::{Scene, alias, merge, misses};
use crate::analysis::alias::Overlap;
use crate::isa::Flags;
use crate::passes::{Pass, Question};
use crate::report::Answer;
use crate::trace::Step;

/// `next_step` is the pass's step that follows the moment of the question, with its index.
pub fn answer(scene: &Scene, pass: Pass, question: &Question, next_step: Option<(usize, &Step)>) -> Answer {
    let (names, subjects) = (scene.names(), &question.subjects);
    let failure = question.grounds.findings.iter().find(|finding| !finding.holds);
    let shared = |step: &Step| subjects.iter().filter(|inst| step.rewrite.subjects().contains(inst)).count();
    let next_step = next_step.filter(|(_, step)| shared(step) > 0);
    let summary = match (failure, next_step) {
        (_, Some((index, step))) if shared(step) == subjects.len() => {
            format!("Step {} does this. {}", index + 1, super::rewrite(names, &step.rewrite).1)
        }
        (Some(failure), _) => misses::refusal(names, failure.condition, subjects).1,
        (None, Some((index, _))) => format!("Every condition holds, but step {} comes first.", index + 1),
        (None, None) => "Every condition holds, but the pass does not come to this case.".into(),
    };
    Answer {
        pass,
        summary,
        subjects: subjects.iter().map(|&inst| scene.mention(inst)).collect(),
        conditions: misses::findings(names, &question.grounds.findings, subjects),
        overlap: overlap(scene, question),
        step: next_step.map(|(index, _)| index),
        remedy: failure.and_then(|failure| misses::remedy(scene, failure.condition, subjects)),
    }
}

fn overlap(scene: &Scene, question: &Question) -> Option<String> {
    let &[a, b] = &question.subjects[..] else { return None };
    let [a, b] = [a, b].map(|inst| Some(scene.function.inst(inst)).filter(|inst| inst.is(Flags::LOAD | Flags::STORE)));
    let (a, b) = (a?, b?);
    // LLVM knows more in one order than in the other.
    let answers = [(a, b), (b, a)].map(|(a, b)| scene.aliases.overlap(scene.function, a, b));
    let overlap = answers.into_iter().find(|answer| matches!(answer, Overlap::Ruled(_))).unwrap_or(answers[0]);
    let verdict = if matches!(overlap, Overlap::Ruled(_)) { "can change places" } else { "may overlap" };
    let [a, b] = [a, b].map(|inst| merge::access(scene.names(), inst.id));
    Some(capitalised(format!("{a} and {b} {verdict}, since {}.", alias::overlap(overlap))))
}
