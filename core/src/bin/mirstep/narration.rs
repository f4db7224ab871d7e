//! A run in words for a terminal: `--emit steps`, `--emit findings` and `--why`.
//!
//! Where there is debug information a line starts with `file:line:column:`, so that editors can jump to it.

use std::collections::HashSet;
use std::fmt::{self, Write};
use std::path::Path;

use clap::builder::styling::{AnsiColor, Style};
use mirstep::{
    Answer, Changes, Computation, DecodedInstruction, DecodedOperand, Difference, Finding, FunctionId, FunctionOutline,
    FunctionView, Mention, Miss, Pick, Place, Remedy, Session, SourceLocation, Step, Verdict, VerdictKind,
};

pub const HEADING: Style = Style::new().bold();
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
        if let Some(place) = step.place.filter(|_| outline.is_assembly) {
            writeln!(out, "   {ASIDE}Line: {}{ASIDE:#}", place.line)?;
        }
        tell_changes(out, &step.changes)?;
    }
    if let Some(advice) = function.advice() {
        writeln!(out, "{}\n", advice.advice)?;
    }
    let told = fault_count + MOST_MISSES;
    function.misses(fault_count..told).iter().try_for_each(|miss| tell_miss(out, miss))?;
    tell_rest(out, function.miss_count().saturating_sub(told))
}

fn tell_rest(out: &mut String, rest: usize) -> fmt::Result {
    if rest > 0 {
        writeln!(out, "{ASIDE}Misses that matter less: {rest}. --emit json lists them.{ASIDE:#}\n")?;
    }
    Ok(())
}

/// `taps.cl:4:12: `, or nothing.
fn prefix(source: Option<&SourceLocation>) -> String {
    source.map(|source| format!("{source}: ")).unwrap_or_default()
}

/// Where a miss is in the input.
pub fn place_of(miss: &Miss) -> Option<Place> {
    miss.subjects.iter().find_map(|subject| subject.place)
}

/// For `--emit findings`. Without debug information, the places are those in `input`, which holds `mir`.
pub fn tell_findings(session: &mut Session, input: &Path, mir: &str) -> Result<String, fmt::Error> {
    let (mut out, mut others, outlines) = (String::new(), 0, session.outline());
    for (id, FunctionOutline { name, cpu, fault_count, .. }) in outlines.iter().enumerate() {
        let Some(mut function) = session.function(FunctionId(id)).filter(|_| !is_spare_twin(name, &outlines, mir))
        else {
            continue;
        };
        let (count, told) = (function.finding_count(), fault_count + MOST_MISSES);
        others += function.miss_count() - count;
        if count == 0 {
            continue;
        }
        let plural = if count == 1 { "" } else { "s" };
        writeln!(out, "{HEADING}{name}{HEADING:#} on {cpu}: {count} finding{plural}\n")?;
        function.processor_caveat().iter().try_for_each(|caveat| writeln!(out, "{WARNING}{caveat}{WARNING:#}\n"))?;
        function.misses(0..told.min(count)).iter().try_for_each(|miss| tell_finding(&mut out, miss, input))?;
        tell_rest(&mut out, count.saturating_sub(told))?;
    }
    if out.is_empty() {
        writeln!(out, "No findings.")?;
    }
    if others > 0 {
        let rest = "Misses that cost little, or that only the compiler can mend";
        writeln!(out, "{ASIDE}{rest}: {others}. --emit steps lists them.{ASIDE:#}")?;
    }
    Ok(out)
}

/// Clang gives each OpenCL kernel a twin for other kernels to call. If none does, it only repeats the kernel.
pub fn is_spare_twin(name: &str, outlines: &[FunctionOutline], mir: &str) -> bool {
    name.strip_prefix("__clang_ocl_kern_imp_").is_some_and(|kernel| {
        outlines.iter().any(|outline| outline.name == kernel) && mir.matches(&format!("@{name}(")).count() == 1
    })
}

fn tell_finding(out: &mut String, miss: &Miss, input: &Path) -> fmt::Result {
    let file = if input == "-" { "<stdin>".into() } else { input.display().to_string() };
    let start = |source: Option<&SourceLocation>, place: Option<Place>| match (source, place) {
        (None, Some(Place { line, column, .. })) => format!("{file}:{line}:{column}: "),
        _ => prefix(source),
    };
    let (style, label) = if miss.verdict.is_some() { (WARNING.bold(), "warning") } else { (HEADING, "remark") };
    let at = start(miss.source.as_ref(), place_of(miss));
    writeln!(out, "{at}{style}{label}:{style:#} {} {ASIDE}[{}]{ASIDE:#}", miss.summary, miss.reason)?;
    if let Some(blocker) = miss.blocker.as_ref().filter(|blocker| miss.subjects.iter().all(|it| it.id != blocker.id)) {
        let at = start(blocker.source.as_ref(), blocker.place);
        let name = if blocker.source.is_some() { "this" } else { &blocker.name };
        writeln!(out, "{at}{ASIDE}note: {name} is in the way{ASIDE:#}")?;
    }
    tell_remedy(out, miss.remedy.as_ref())
}

fn tell_step(out: &mut String, step: &Step, position: usize) -> fmt::Result {
    writeln!(
        out,
        "{}{HEADING}{position}.{HEADING:#} {} {ASIDE}[{}: {}]{ASIDE:#}",
        prefix(step.source.as_ref()),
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
        if added.opcode.mode.is_some() && added.readable != added.text {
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
    let (style, label) = match reason {
        _ if miss.verdict.is_some() => (WARNING.bold(), "Left out"),
        "bank-conflict" | "scattered-access" => (HEADING, "Costly"),
        _ => (HEADING, "Not done"),
    };
    let at = prefix(miss.source.as_ref());
    writeln!(out, "{at}{style}{label}:{style:#} {} {ASIDE}[{pass}: {reason}]{ASIDE:#}", miss.summary)?;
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

/// Several instructions on one line of source may give the same answer, which is kept once.
pub fn answers(session: &mut Session, picks: &[Pick]) -> Vec<Answer> {
    let all = picks.iter().filter_map(|pick| Some(session.function(pick.function)?.why(&pick.instructions))).flatten();
    let mut seen = HashSet::new();
    all.filter(|answer| seen.insert((answer.summary.clone(), answer.source.as_ref().map(ToString::to_string))))
        .collect()
}

/// For `--why`. The instructions come last, each also in the style of assembly.
pub fn tell_answers(session: &mut Session, picks: &[Pick]) -> Result<String, fmt::Error> {
    let mut out = String::new();
    let answers = answers(session, picks);
    if answers.is_empty() {
        writeln!(
            out,
            "No rewrite concerns that line, or comes close. To ask about any two accesses, name both lines.\n"
        )?;
    }
    for answer in answers {
        let at = prefix(answer.source.as_ref());
        writeln!(out, "{at}{HEADING}{}{HEADING:#} {ASIDE}[{}]{ASIDE:#}", answer.summary, answer.pass.name())?;
        tell_conditions(&mut out, &answer.conditions)?;
        answer.overlap.iter().try_for_each(|overlap| writeln!(out, "   {overlap}"))?;
        tell_remedy(&mut out, answer.remedy.as_ref())?;
    }
    for pick in picks {
        let Some(mut function) = session.function(pick.function) else { continue };
        for decoded in pick.instructions.iter().filter_map(|&id| function.decode(id)) {
            tell_instruction(&mut out, &decoded)?;
        }
    }
    Ok(out)
}

/// With what it does, and what each operand means that its assembly shows.
fn tell_instruction(out: &mut String, decoded: &DecodedInstruction) -> fmt::Result {
    writeln!(out, "{HEADING}{}{HEADING:#}", decoded.text)?;
    if decoded.readable != decoded.text {
        writeln!(out, "  {ASIDE}= {}{ASIDE:#}", decoded.readable)?;
    }
    let opcode = &decoded.opcode;
    writeln!(out, "  {}", [&opcode.family].into_iter().chain(&opcode.mode).cloned().collect::<Vec<_>>().join(". "))?;
    opcode.formula.iter().try_for_each(|formula| writeln!(out, "  {formula}"))?;
    let is_set = |operand: &&DecodedOperand| operand.name.ends_with("_modifiers") && operand.value != "none";
    for operand in decoded.operands.iter().filter(|operand| operand.readable_span.is_some() || is_set(operand)) {
        writeln!(out, "    {:14} {:12} {ASIDE}{}{ASIDE:#}", operand.name, operand.value, operand.meaning)?;
    }
    writeln!(out)
}
