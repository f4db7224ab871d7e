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
use mirstep::{Answer, LlcCommand, Note, Session, Tally};
use streams::{read, write};

fn main() -> ExitCode {
    let arguments = Arguments::from_llc_style(env::args_os());
    run(&arguments).unwrap_or_else(|error| {
        anstream::eprintln!("error: {error}");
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
            diagnostics::print(&arguments.input, &text, &[error])?;
            return Ok(ExitCode::FAILURE);
        }
    };
    diagnostics::print(&arguments.input, &text, session.notes())?;
    let answers = match (!arguments.why.is_empty()).then(|| session.why_lines(&arguments.why)).transpose() {
        Ok(answers) => answers,
        Err(error) => {
            diagnostics::print(&arguments.input, &text, &[error])?;
            return Ok(ExitCode::from(2));
        }
    };
    let emit = if answers.is_some() && !matches!(arguments.emit, Emit::Json) { Emit::Steps } else { arguments.emit };
    let written = match emit {
        // The commonest output is also the largest, so it is not put together first.
        Emit::Mir => write(&arguments.output, &session.display_mir(), emit),
        _ => write(&arguments.output, &render(&mut session, answers.as_deref(), emit, &arguments.input)?, emit),
    };
    match written {
        // The reader, `head` perhaps, has all that it wants.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(about(&arguments.output, error).into()),
        _ if arguments.check => check(&mut session, &arguments.input, &text),
        _ => Ok(ExitCode::SUCCESS),
    }
}

fn render(
    session: &mut Session,
    answers: Option<&[Answer]>,
    emit: Emit,
    input: &Path,
) -> Result<String, Box<dyn Error>> {
    Ok(match (emit, answers) {
        (Emit::Json, Some(answers)) => serde_json::to_string_pretty(answers)? + "\n",
        (_, Some(answers)) => narration::tell_answers(answers)?,
        (Emit::Mir, _) => session.mir(),
        (Emit::Llc, _) => session.mir_for_llc(),
        (Emit::Steps, _) => narration::narrate(session)?,
        (Emit::Json, _) => serde_json::to_string_pretty(&session.report())? + "\n",
        (Emit::Command, _) => shell_script(session.llc_command(&input.to_string_lossy())),
        (Emit::Lit, _) => session.lit_test(),
    })
}

fn check(session: &mut Session, input: &Path, text: &str) -> Result<ExitCode, Box<dyn Error>> {
    let Tally { proved, wrong, unchecked, wrong_left_out, unchecked_left_out, notes, .. } = session.check();
    diagnostics::print(input, text, &notes)?;
    writeln!(io::stderr(), "Steps: {proved} proved, {wrong} wrong, {unchecked} unchecked.")?;
    if wrong_left_out + unchecked_left_out > 0 {
        writeln!(io::stderr(), "Left out of LLVM 22's: {wrong_left_out} wrong, {unchecked_left_out} unchecked.")?;
    }
    Ok(if wrong + wrong_left_out == 0 { ExitCode::SUCCESS } else { ExitCode::from(3) })
}

fn start(text: Arc<String>, arguments: &Arguments) -> Result<Session, Note> {
    let mut session = Session::sharing(text, &arguments.options())?;
    if arguments.verify_machineinstrs {
        session.verify()?;
    }
    Ok(session)
}

fn shell_script(llc: LlcCommand) -> String {
    let comments = llc.caveats.iter().map(|caveat| format!("# {caveat}"));
    comments.chain(llc.command).map(|line| line + "\n").collect()
}
