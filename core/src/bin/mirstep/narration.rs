//! `--emit steps`: a walk through the run for a terminal.

use std::fmt::{self, Write};

use clap::builder::styling::{AnsiColor, Style};
use mirstep::{
    Answer, Changes, Computation, Difference, Finding, FunctionId, FunctionOutline, FunctionView, Mention, Miss,
    Remedy, Session, Step, Verdict, VerdictKind,
};

const HEADING: Style = Style::new().bold();
const ASIDE: Style = Style::new().dimmed();
const REMOVED: Style = AnsiColor::Red.on_default();
const ADDED: Style = AnsiColor::Green.on_default();
const WARNING: Style = AnsiColor::Yellow.on_default();

const MOST_MISSES: usize = 20;

pub fn narrate(session: &mut Session) -> Result<String, fmt::Error> {
    let mut out = String::new();
    for (id, outline) in session.outline().iter().enumerate() {
        if let Some(mut function) = session.function(FunctionId(id)) {
            tell_function(&mut out, outline, &mut function)?;
        }
    }
    Ok(out)
}

fn tell_function(out: &mut String, outline: &FunctionOutline, function: &mut FunctionView) -> fmt::Result {
    let &FunctionOutline { ref name, cpu, step_count, fault_count, .. } = outline;
    let plural = if step_count == 1 { "" } else { "s" };
    writeln!(out, "{HEADING}{name}{HEADING:#} on {cpu}: {step_count} step{plural}\n")?;
    function.processor_caveat().iter().try_for_each(|caveat| writeln!(out, "{WARNING}{caveat}{WARNING:#}\n"))?;
    function.misses(0..fault_count).iter().try_for_each(|fault| tell_miss(out, fault))?;
    for (step, position) in function.steps(0..step_count).iter().zip(1..) {
        tell_step(out, step, position)?;
        tell_changes(out, &step.changes)?;
    }
    if let Some(advice) = function.advice() {
        writeln!(out, "{}\n", advice.advice)?;
    }
    let told = fault_count + MOST_MISSES;
    function.misses(fault_count..told).iter().try_for_each(|miss| tell_miss(out, miss))?;
    if let Some(rest @ 1..) = function.miss_count().checked_sub(told) {
        writeln!(out, "{ASIDE}Misses that matter less: {rest}. --emit json lists them.{ASIDE:#}\n")?;
    }
    Ok(())
}

fn tell_step(out: &mut String, step: &Step, position: usize) -> fmt::Result {
    writeln!(
        out,
        "{HEADING}{position}.{HEADING:#} {} {ASIDE}[{}: {}]{ASIDE:#}",
        step.summary,
        step.pass.name(),
        step.kind
    )?;
    tell_conditions(out, &step.conditions)?;
    writeln!(out, "   {}", step.effect.summary)?;
    step.warnings
        .iter()
        .try_for_each(|warning| writeln!(out, "   {WARNING}Fault of LLVM 22:{WARNING:#} {}", warning.message))?;
    step.verdict.iter().try_for_each(|verdict| tell_verdict(out, verdict))
}

fn tell_verdict(out: &mut String, verdict: &Verdict) -> fmt::Result {
    let (style, kind) = match verdict.kind {
        VerdictKind::Proved => (ADDED, "Proved"),
        VerdictKind::Wrong => (REMOVED, "Wrong"),
        _ => (WARNING, "Unchecked"),
    };
    writeln!(out, "   {style}{kind}:{style:#} {}", verdict.summary)?;
    verdict.assumptions.iter().try_for_each(|assumption| writeln!(out, "     {ASIDE}{assumption}{ASIDE:#}"))?;
    for Difference { what, before, after, .. } in &verdict.differences {
        writeln!(out, "     {what}: {before} before, {after} after")?;
    }
    let Some(run) = &verdict.counterexample else { return Ok(()) };
    for (side, flow) in [("before", &run.before), ("after", &run.after)] {
        for Computation { register, value, text, .. } in flow {
            writeln!(out, "     {side:6} {register:>7} = {:18} {ASIDE}{text}{ASIDE:#}", value.text)?;
        }
    }
    Ok(())
}

/// Under each new access or ALU instruction stands the same in the style of assembly.
fn tell_changes(out: &mut String, changes: &Changes) -> fmt::Result {
    for removed in &changes.removed {
        writeln!(out, "   {REMOVED}- {}{REMOVED:#}", removed.text)?;
    }
    for added in &changes.added {
        writeln!(out, "   {ADDED}+ {}{ADDED:#}", added.text)?;
        if added.opcode.mode.is_some() {
            writeln!(out, "     {ASIDE}= {}{ASIDE:#}", added.readable)?;
        }
    }
    writeln!(out)
}

fn tell_conditions(out: &mut String, conditions: &[Finding]) -> fmt::Result {
    conditions.iter().try_for_each(|Finding { reason, text, .. }| match reason {
        None => writeln!(out, "   {ASIDE}yes  {text}{ASIDE:#}"),
        Some(reason) => writeln!(out, "   {REMOVED}no{REMOVED:#}   {text} {ASIDE}[{reason}]{ASIDE:#}"),
    })
}

fn tell_miss(out: &mut String, miss: &Miss) -> fmt::Result {
    let (pass, reason) = (miss.pass.name(), miss.reason);
    let (style, label) = if miss.verdict.is_some() { (WARNING.bold(), "Left out") } else { (HEADING, "Not done") };
    writeln!(out, "{style}{label}:{style:#} {} {ASIDE}[{pass}: {reason}]{ASIDE:#}", miss.summary)?;
    miss.verdict
        .iter()
        .filter(|verdict| verdict.kind == VerdictKind::Wrong)
        .try_for_each(|it| tell_verdict(out, it))?;
    let lines = |mentions: &[Mention]| {
        mentions.iter().filter_map(|mention| Some(mention.place?.line.to_string())).collect::<Vec<_>>().join(",")
    };
    match (lines(&miss.subjects), lines(miss.blocker.as_slice())) {
        (subjects, _) if subjects.is_empty() => {}
        (subjects, blocker) if blocker.is_empty() => writeln!(out, "   {ASIDE}Lines: {subjects}{ASIDE:#}")?,
        (subjects, blocker) => writeln!(out, "   {ASIDE}Lines: {subjects}; in the way: {blocker}{ASIDE:#}")?,
    }
    tell_remedy(out, miss.remedy.as_ref())
}

fn tell_remedy(out: &mut String, remedy: Option<&Remedy>) -> fmt::Result {
    remedy.iter().try_for_each(|remedy| writeln!(out, "   Remedy: {}", remedy.advice))?;
    writeln!(out)
}

/// For `--why`.
pub fn tell_answers(answers: &[Answer]) -> Result<String, fmt::Error> {
    let mut out = String::new();
    if answers.is_empty() {
        writeln!(
            out,
            "No rewrite concerns that line, or comes close. To ask about any two accesses, name both lines."
        )?;
    }
    for answer in answers {
        writeln!(out, "{HEADING}{}{HEADING:#} {ASIDE}[{}]{ASIDE:#}", answer.summary, answer.pass.name())?;
        tell_conditions(&mut out, &answer.conditions)?;
        answer.overlap.iter().try_for_each(|overlap| writeln!(out, "   {overlap}"))?;
        tell_remedy(&mut out, answer.remedy.as_ref())?;
    }
    Ok(out)
}
