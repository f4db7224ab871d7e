//! The `mirstep` command.

mod arguments;
mod diagnostics;
mod narration;

use std::error::Error;
use std::io::{self, Read, Write};
use std::mem::ManuallyDrop;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use arguments::{Arguments, Emit};
use mirstep::{LlcCommand, Note, Session, Tally};

/// It asks for huge pages. With the system's allocator, a third of a run goes into page faults.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let arguments = Arguments::from_llc_style(env::args_os());
    run(&arguments).unwrap_or_else(|error| {
        anstream::eprintln!("error: {error}");
        ExitCode::FAILURE
    })
}

fn run(arguments: &Arguments) -> Result<ExitCode, Box<dyn Error>> {
    let about = |path: &Path, error: io::Error| format!("{}: {error}", path.display());
    let bytes = read(&arguments.input).map_err(|error| about(&arguments.input, error))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let mut session = match start(&text, arguments) {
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
    let output = match emit {
        Emit::Json if let Some(answers) = &answers => serde_json::to_string_pretty(answers)? + "\n",
        _ if let Some(answers) = &answers => narration::tell_answers(answers)?,
        Emit::Mir => session.mir(),
        Emit::Llc => session.mir_for_llc(),
        Emit::Steps => narration::narrate(&mut session)?,
        Emit::Json => serde_json::to_string_pretty(&session.report())? + "\n",
        Emit::Command => shell_script(session.llc_command(&arguments.input.to_string_lossy())),
        Emit::Lit => session.lit_test(),
    };
    match write(&arguments.output, &output, emit) {
        // The reader, `head` perhaps, has all that it wants.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(about(&arguments.output, error).into()),
        _ if arguments.check => check(&mut session, &arguments.input, &text),
        _ => Ok(ExitCode::SUCCESS),
    }
}

fn check(session: &mut Session, input: &Path, text: &str) -> Result<ExitCode, Box<dyn Error>> {
    let Tally { proved, wrong, unchecked, notes, .. } = session.check();
    diagnostics::print(input, text, &notes)?;
    writeln!(io::stderr(), "Steps: {proved} proved, {wrong} wrong, {unchecked} unchecked.")?;
    Ok(if wrong == 0 { ExitCode::SUCCESS } else { ExitCode::from(3) })
}

fn start(text: &str, arguments: &Arguments) -> Result<Session, Note> {
    let mut session = Session::new(text, &arguments.options())?;
    if arguments.verify_machineinstrs {
        session.verify()?;
    }
    Ok(session)
}

fn shell_script(llc: LlcCommand) -> String {
    let comments = llc.caveats.iter().map(|caveat| format!("# {caveat}"));
    comments.chain(llc.command).map(|line| line + "\n").collect()
}

/// Stops just past the limit, so that an endless stream is refused too.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let limit = mirstep::MOST_BYTES as u64;
    let (source, size): (Box<dyn Read>, _) = if path == "-" {
        (Box::new(io::stdin()), 0)
    } else {
        (Box::new(fs::File::open(path)?), fs::metadata(path)?.len())
    };
    let mut bytes = Vec::with_capacity(size.min(limit) as usize + 1);
    if size > limit || source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(io::Error::other("larger than 256 MiB, the most that mirstep reads"));
    }
    Ok(bytes)
}

fn write(path: &Path, text: &str, emit: Emit) -> io::Result<()> {
    let bytes = text.as_bytes();
    // Only the narration has colours, which `anstream` removes where they cannot be shown.
    match (path == "-", emit) {
        (true, Emit::Steps) => anstream::stdout().write_all(bytes),
        (true, _) => io::stdout().write_all(bytes),
        (false, Emit::Steps) => anstream::AutoStream::never(fs::File::create(path)?).write_all(bytes),
        (false, _) => fs::write(path, bytes),
    }
}
