//! Runs the passes over a function, with the checker as the recorder's judge.

use super::notes::Notes;
use super::words;
use crate::api::{Options, Pass};
use crate::check::{self, Flow};
use crate::mir::Function;
use crate::passes::{self, Requirement, Trace};
use crate::rewrite::{Context, Judge};
use crate::text::Problem;

pub fn run(function: &mut Function, context: Context, options: &Options, flow: &Flow, notes: &mut Notes) -> Trace {
    let name = function.name.clone();
    let aliases = context.aliases(&name);
    let proves = |function: &mut _, replay: &mut _| check::proves_last(function, replay, &aliases, flow);
    let judge = Judge { proves: &proves, policy: options.rules.into() };

    let (architecture, mut trace) = (function.target.architecture(), Trace::default());
    for &pass in options.passes.as_deref().unwrap_or(Pass::pipeline(architecture)) {
        if pass.architecture() == architecture {
            passes::run(pass, function, &mut trace, context, judge);
        } else {
            let message = alloc::format!("{} does not apply to {}.", pass.name(), function.target.processor.name());
            notes.warn_once(Problem::new("pass-for-other-target", message));
        }
    }
    for step in trace.steps.iter().filter(|step| !step.is_proved) {
        words::step_warnings(function, step).for_each(|warning| notes.warn(warning));
    }
    // llc never gives finished code to these passes, so its crashes there are no one's concern.
    let is_finished = || function.insts().any(|inst| function.is_finished(inst));
    let mut crashes = trace.misses.iter().filter(|miss| matches!(miss.failed, Requirement::LlvmCopes(_))).peekable();
    let are_told = crashes.peek().is_some() && !is_finished();
    for miss in crashes.filter(|_| are_told) {
        notes.warn(words::miss_warning(function, miss));
    }
    trace
}
