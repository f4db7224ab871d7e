//! From the lines that somebody names to the instructions that they mean.
//!
//! A line of MIR is one instruction. A line of source is many, in any number of functions, and most are address
//! arithmetic. So those that a miss or a step is about are taken, and the others only if there are none.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use cranelift_entity::EntityRef;
use hashbrown::HashSet;

use super::history::input_insts;
use super::{FunctionView, Session};
use crate::api::{LineReference, Note, Pick, Severity, SourceLocation};
use crate::explain::prose::join;
use crate::isa::Flags;
use crate::mir::{Inst, Origin};
use crate::passes::interface::MOST_QUESTIONS;
use crate::sort;
use crate::text::Problem;

pub fn pick(session: &mut Session, lines: &[LineReference]) -> Result<Vec<Pick>, Note> {
    let mut is_found = alloc::vec![false; lines.len()];
    let picks = session.each_function(|view| {
        let insts: Vec<_> = lines.iter().map(|line| insts_on(view, line)).collect();
        is_found.iter_mut().zip(&insts).for_each(|(is_found, insts)| *is_found |= !insts.is_empty());
        let is_exact = lines.iter().all(|line| matches!(line, LineReference::Input(_)));
        let questions = match &insts[..] {
            _ if insts.iter().any(Vec::is_empty) => Vec::new(),
            [only] if is_exact => [only.clone()].into(),
            [only] => singles(view, only),
            [first, second] => pair(view, first, second, is_exact).into_iter().map(Vec::from).collect(),
            _ => Vec::new(),
        };
        let pick =
            |insts: Vec<Inst>| Pick { function: view.id, instructions: insts.into_iter().map(Into::into).collect() };
        questions.into_iter().map(pick).collect::<Vec<_>>()
    });
    let picks: Vec<_> = picks.into_iter().flatten().take(MOST_QUESTIONS).collect();
    let message = match lines.iter().zip(is_found).find(|(_, is_found)| !is_found) {
        Some((line, _)) => why_empty(session, line),
        None if picks.is_empty() => "Name one line, or two different lines of one function.".into(),
        None => return Ok(picks),
    };
    Err(session.paste.note(Severity::Error, Problem::new("no-such-instruction", message)))
}

/// Instructions of the input. A call's line has all that was inlined there.
fn insts_on(view: &FunctionView, reference: &LineReference) -> Vec<Inst> {
    let is_on = |&inst: &Inst| {
        let Origin::Source(text) = view.function.inst(inst).origin() else { return false };
        match *reference {
            LineReference::Input(line) => view.paste.place(text.span()).is_some_and(|place| place.line == line),
            LineReference::Source { ref file, line, column } => {
                let is_meant = |place: &SourceLocation| {
                    place.line == line && column.is_none_or(|it| it == place.column) && is_same_file(file, &place.file)
                };
                !view.function.inst(inst).is(Flags::DEBUG) && view.sources().stack(inst).iter().any(is_meant)
            }
        }
    };
    (0..view.function.inst_count()).map(Inst::new).filter(is_on).collect()
}

/// Either path may lack the other's leading folders.
fn is_same_file(a: &str, b: &str) -> bool {
    let names = |path| str::rsplit(path, ['/', '\\']).take_while(|name| !matches!(*name, "." | ".."));
    names(a).zip(names(b)).all(|(a, b)| a == b)
}

/// The subjects of each miss, the most important first, and then of each step.
fn subjects(view: &mut FunctionView) -> Vec<Vec<Inst>> {
    view.miss_count();
    let missed = view.trace.misses.iter().map(|miss| miss.subjects.clone());
    missed.chain(view.trace.steps.iter().map(|step| step.subjects())).collect()
}

/// A test for whether an instruction is, or was made of, one of `insts`.
fn made_of<'a>(view: &'a FunctionView, insts: &[Inst]) -> impl Fn(&Inst) -> bool + use<'a> {
    let (function, insts) = (&*view.function, HashSet::<Inst>::from_iter(insts.iter().copied()));
    move |&inst| input_insts(function, &[inst]).iter().any(|input| insts.contains(input))
}

fn singles(view: &mut FunctionView, insts: &[Inst]) -> Vec<Vec<Inst>> {
    let (subjects, mut seen) = (subjects(view), HashSet::new());
    let is_on_line = made_of(view, insts);
    let mut chosen: Vec<_> = subjects.into_iter().filter_map(|each| each.into_iter().find(&is_on_line)).collect();
    if chosen.is_empty() {
        chosen = accesses_first(view, insts);
    }
    chosen.into_iter().filter(|&inst| seen.insert(inst)).map(|inst| [inst].into()).collect()
}

fn pair(view: &mut FunctionView, first: &[Inst], second: &[Inst], is_exact: bool) -> Option<[Inst; 2]> {
    let subjects = if is_exact { Vec::new() } else { subjects(view) };
    let (is_first, is_second) = (made_of(view, first), made_of(view, second));
    let of_one_rewrite = subjects.iter().find_map(|each| {
        let a = *each.iter().find(|inst| is_first(inst))?;
        Some([a, *each.iter().find(|&&b| b != a && is_second(&b))?])
    });
    of_one_rewrite.or_else(|| {
        let a = accesses_first(view, first)[0];
        let kind = |inst| (view.function.inst(inst).opcode.unit(), view.function.inst(inst).is(Flags::STORE));
        let others = accesses_first(view, second).into_iter().filter(|&b| b != a);
        Some([a, others.min_by_key(|&b| kind(b) != kind(a))?])
    })
}

fn accesses_first(view: &FunctionView, insts: &[Inst]) -> Vec<Inst> {
    let mut sorted = insts.to_vec();
    sort::by_key(&mut sorted, |&inst| !view.function.inst(inst).is(Flags::LOAD | Flags::STORE));
    sorted
}

fn why_empty(session: &mut Session, reference: &LineReference) -> String {
    let LineReference::Source { file, .. } = reference else {
        return format!("Line {reference} holds no machine instruction.");
    };
    let mut files = HashSet::new();
    session.each_function(|view| {
        let places = (0..view.function.inst_count()).flat_map(|index| view.sources().stack(Inst::new(index)));
        files.extend(places.map(|place| place.file));
    });
    if files.is_empty() {
        "The input names no source lines. Compile with -gline-tables-only, or give lines of the MIR.".into()
    } else if files.iter().any(|known| is_same_file(file, known)) {
        format!("No machine instruction comes from {reference}.")
    } else {
        format!(
            "No machine instruction comes from {file}. They come from {}.",
            join(sort::distinct(files.into_iter().collect()))
        )
    }
}
