//! `--emit steps`: a walk through the run for a terminal.

use std::fmt::{self, Write};

use clap::builder::styling::{AnsiColor, Style};
use mirstep::{Change, Session, Step};

const HEADING: Style = Style::new().bold();
const ASIDE: Style = Style::new().dimmed();
const REMOVED: Style = AnsiColor::Red.on_default();
const ADDED: Style = AnsiColor::Green.on_default();
const WARNING: Style = AnsiColor::Yellow.on_default();

pub fn narrate(session: &mut Session) -> Result<String, fmt::Error> {
    let mut out = String::new();
    for (index, function) in session.report().functions.iter().enumerate() {
        let count = function.steps.len();
        let plural = if count == 1 { "" } else { "s" };
        writeln!(out, "{HEADING}{}{HEADING:#} on {}: {count} step{plural}\n", function.name, function.cpu)?;
        for (step, position) in function.steps.iter().zip(1..) {
            tell_step(&mut out, step, position)?;
            tell_changes(&mut out, session, index, position)?;
        }
        for miss in &function.misses {
            writeln!(out, "Not done: {} {ASIDE}[{}: {}]{ASIDE:#}\n", miss.summary, miss.pass.name(), miss.reason)?;
        }
    }
    Ok(out)
}

fn tell_step(out: &mut String, step: &Step, position: usize) -> fmt::Result {
    writeln!(
        out,
        "{HEADING}{position}.{HEADING:#} {} {ASIDE}[{}: {}]{ASIDE:#}",
        step.summary,
        step.pass.name(),
        step.kind
    )?;
    step.warnings
        .iter()
        .try_for_each(|warning| writeln!(out, "   {WARNING}Fault of LLVM 22:{WARNING:#} {}", warning.message))
}

fn tell_changes(out: &mut String, session: &mut Session, function: usize, position: usize) -> fmt::Result {
    for index in session.seek(function, position).changed {
        for line in session.lines(index..index + 1) {
            let (style, sign) = if line.change == Change::Removed { (REMOVED, '-') } else { (ADDED, '+') };
            writeln!(out, "   {style}{sign} {}{style:#}", line.text.trim_start())?;
        }
    }
    writeln!(out)
}
