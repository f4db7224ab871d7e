//! The `mirstep` command.

mod arguments;
mod compile;
mod diagnostics;
mod input;
mod lanes;
mod narration;
mod newer_ir;
mod picture;
mod streams;
mod summary;

use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};
use std::mem::ManuallyDrop;
use std::path::Path;
use std::process::ExitCode;
use std::{env, iter};

use arguments::{Arguments, Emit};
use input::Input;
use mirstep::{Note, Pick, Session, Severity, Tally};
use narration::answers;
use serde::Serialize;
use streams::{Output, write};
use summary::Summary;

fn main() -> ExitCode {
    let arguments = Arguments::from_llc_style(env::args_os());
    run(&arguments).unwrap_or_else(|error| {
        diagnostics::print_line(format_args!("error: {error}"));
        ExitCode::FAILURE
    })
}

fn run(arguments: &Arguments) -> Result<ExitCode, Box<dyn Error>> {
    if matches!(arguments.emit, Some(Emit::Summary)) {
        return summarise(arguments);
    }
    let Input { name, mir, is_compiled, session } =
        Input::open(&arguments.input, arguments).map_err(|error| about(&arguments.input, error))?;
    let mut session = match session {
        // The process is about to end, and freeing piece by piece takes time.
        Ok(session) => ManuallyDrop::new(session),
        Err(error) => {
            diagnostics::print(&name, &mir, &[error]);
            return Ok(ExitCode::FAILURE);
        }
    };
    diagnostics::print(&name, &mir, session.notes());
    if let Some(done) = lanes::answer(&mut session, &mir, arguments) {
        return done;
    }
    let picks = match (!arguments.why.is_empty()).then(|| session.pick(&arguments.why)).transpose() {
        Ok(picks) => picks,
        Err(error) => {
            diagnostics::print(&name, &mir, &[error]);
            return Ok(ExitCode::from(2));
        }
    };
    // Who passes source code or assembly has not asked to see MIR.
    let asked = arguments.emit.unwrap_or_else(|| match is_compiled {
        true => Emit::Findings,
        false if session.outline().iter().any(|function| function.is_assembly) => Emit::Steps,
        false => Emit::Mir,
    });
    let emit = if picks.is_some() && !matches!(asked, Emit::Json) { Emit::Steps } else { asked };
    let written = match (asked, picks.as_deref()) {
        (Emit::Lit, Some(picks)) => {
            let test = picks.iter().find_map(|pick| session.lit_test_about(pick.function, &pick.instructions));
            let test = test.ok_or("No rewrite concerns that line, so there is no test to cut down.")?;
            write(&arguments.output, Emit::Lit, |out| out.write_all(test.as_bytes()))
        }
        (Emit::Svg, _) => {
            let svg = arguments.picture.draw(&mut session, &arguments.lanes.options().unwrap_or_default())?;
            write(&arguments.output, Emit::Svg, |out| out.write_all(svg.as_bytes()))
        }
        (_, picks) => write(&arguments.output, emit, |out| render(out, &mut session, &mir, picks, emit, arguments)),
    };
    match written {
        // The reader, `head` perhaps, has all that it wants.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(about(&arguments.output, error).into()),
        _ if arguments.check => Ok(check(&mut session, &name, &mir)),
        _ => Ok(ExitCode::SUCCESS),
    }
}

fn about(path: &Path, error: impl Display) -> String {
    format!("{}: {error}", path.display())
}

/// A file that cannot be read is named, and makes the exit status 1, but the others are still counted.
fn summarise(arguments: &Arguments) -> Result<ExitCode, Box<dyn Error>> {
    let (mut summary, mut status) = (Summary::default(), ExitCode::SUCCESS);
    for path in iter::once(&arguments.input).chain(&arguments.more_inputs) {
        let session = Input::open(path, arguments).and_then(|input| input.session.map_err(|note| note.to_string()));
        let errors = session.map_or_else(
            |error| vec![error],
            |mut session| {
                summary.add(path, &mut session);
                session.notes().iter().filter(|note| note.severity == Severity::Error).map(Note::to_string).collect()
            },
        );
        for error in errors {
            diagnostics::print_line(format_args!("error: {}", about(path, error)));
            status = ExitCode::FAILURE;
        }
    }
    match write(&arguments.output, Emit::Summary, |out| write!(out, "{summary}")) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(about(&arguments.output, error).into()),
        _ => Ok(status),
    }
}

fn render(
    out: &mut Output,
    session: &mut Session,
    mir: &str,
    picks: Option<&[Pick]>,
    emit: Emit,
    arguments: &Arguments,
) -> io::Result<()> {
    let text = match (emit, picks) {
        (Emit::Json, Some(picks)) => return write_json(out, &answers(session, picks)),
        (_, Some(picks)) => narration::tell_answers(session, picks).map_err(io::Error::other)?,
        (Emit::Mir, _) if arguments.simplify_mir => return write!(out, "{}", session.display_simplified_mir()),
        (Emit::Mir, _) => return write!(out, "{}", session.display_mir()),
        (Emit::Assembly, _) => session.assembly(),
        (Emit::Llc, _) => session.mir_for_llc(),
        (Emit::Steps, _) => narration::narrate(session).map_err(io::Error::other)?,
        (Emit::Findings, _) => narration::tell_findings(session, &arguments.input, mir).map_err(io::Error::other)?,
        (Emit::Summary, _) => unreachable!("a summary has no single session"),
        (Emit::Svg, _) => unreachable!("a picture is drawn before the output is opened"),
        (Emit::Html, _) => session.html(),
        (Emit::Json, _) => return write_json(out, &session.streamed_report()),
        (Emit::Command, _) => shell_script(session, &arguments.input),
        (Emit::Lit, _) => session.lit_test(),
    };
    out.write_all(text.as_bytes())
}

fn write_json(out: &mut Output, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, value)?;
    writeln!(out)
}

fn check(session: &mut Session, input: &Path, text: &str) -> ExitCode {
    let Tally { proved, wrong, unchecked, wrong_left_out, unchecked_left_out, notes, .. } = session.check();
    diagnostics::print(input, text, &notes);
    diagnostics::print_line(format_args!("Steps: {proved} proved, {wrong} wrong, {unchecked} unchecked."));
    if wrong_left_out + unchecked_left_out > 0 {
        diagnostics::print_line(format_args!(
            "Left out of LLVM 22's: {wrong_left_out} wrong, {unchecked_left_out} unchecked."
        ));
    }
    if wrong + wrong_left_out == 0 { ExitCode::SUCCESS } else { ExitCode::from(3) }
}

fn shell_script(session: &Session, input: &Path) -> String {
    let llc = session.llc_command_on_input(&input.to_string_lossy());
    let comments = session
        .repairs_for_llc()
        .into_iter()
        .chain(llc.caveats.iter().map(String::as_str))
        .map(|caveat| format!("# {caveat}"));
    comments.chain(llc.command).map(|line| line + "\n").collect()
}
