//! The `mirstep` command.

mod arguments;
mod diagnostics;
mod narration;
mod streams;

use std::env;
use std::error::Error;
use std::io::{self, Write};
use std::mem::ManuallyDrop;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use arguments::{Arguments, Emit};
use mirstep::{Answer, Note, Session, Tally};
use serde::Serialize;
use streams::{Output, read, write};

fn main() -> ExitCode {
    let arguments = Arguments::from_llc_style(env::args_os());
    run(&arguments).unwrap_or_else(|error| {
        diagnostics::print_line(format_args!("error: {error}"));
        ExitCode::FAILURE
    })
}

fn run(arguments: &Arguments) -> Result<ExitCode, Box<dyn Error>> {
    let about = |path: &Path, error: io::Error| format!("{}: {error}", path.display());
    let text = Arc::new(read(&arguments.input).map_err(|error| about(&arguments.input, error))?);
    let mut session = match start(text.clone(), arguments) {
        // The process is about to end, and freeing piece by piece takes time.
        Ok(session) => ManuallyDrop::new(session),
        Err(error) => {
            diagnostics::print(&arguments.input, &text, &[error]);
            return Ok(ExitCode::FAILURE);
        }
    };
    diagnostics::print(&arguments.input, &text, session.notes());
    let answers = match (!arguments.why.is_empty()).then(|| session.why_lines(&arguments.why)).transpose() {
        Ok(answers) => answers,
        Err(error) => {
            diagnostics::print(&arguments.input, &text, &[error]);
            return Ok(ExitCode::from(2));
        }
    };
    let emit = if answers.is_some() && !matches!(arguments.emit, Emit::Json) { Emit::Steps } else { arguments.emit };
    let written = write(&arguments.output, emit, |out| render(out, &mut session, answers.as_deref(), emit, arguments));
    match written {
        // The reader, `head` perhaps, has all that it wants.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(about(&arguments.output, error).into()),
        _ if arguments.check => Ok(check(&mut session, &arguments.input, &text)),
        _ => Ok(ExitCode::SUCCESS),
    }
}

fn render(
    out: &mut Output,
    session: &mut Session,
    answers: Option<&[Answer]>,
    emit: Emit,
    arguments: &Arguments,
) -> io::Result<()> {
    let text = match (emit, answers) {
        (Emit::Json, Some(answers)) => return write_json(out, &answers),
        (_, Some(answers)) => narration::tell_answers(answers).map_err(io::Error::other)?,
        (Emit::Mir, _) if arguments.simplify_mir => return write!(out, "{}", session.display_simplified_mir()),
        (Emit::Mir, _) => return write!(out, "{}", session.display_mir()),
        (Emit::Llc, _) => session.mir_for_llc(),
        (Emit::Steps, _) => narration::narrate(session).map_err(io::Error::other)?,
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

fn start(text: Arc<String>, arguments: &Arguments) -> Result<Session, Note> {
    let mut session = Session::sharing(text, &arguments.options())?;
    if arguments.verify_machineinstrs {
        session.verify()?;
    }
    Ok(session)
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
