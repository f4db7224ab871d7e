//! `--lanes`: what each access costs a wave.

use std::error::Error;
use std::fmt::{self, Write};
use std::io::{ErrorKind, Write as _};
use std::process::ExitCode;

use clap::Args;
use clap::builder::styling::{AnsiColor, Style};
use mirstep::{Access, Accesses, FunctionId, LaneCost, LaneOptions, Launch, Position, Session};

use crate::arguments::{Arguments, Emit};
use crate::narration::is_spare_twin;
use crate::streams::write;

const HEADING: Style = Style::new().bold();
const ASIDE: Style = Style::new().dimmed();
const COSTLY: Style = AnsiColor::Yellow.on_default();

#[derive(Args)]
#[command(next_help_heading = "Lanes")]
pub struct LaneArguments {
    /// List what each access costs a wave, in LDS cycles or cache lines; with --emit json, add that to the report
    #[arg(long)]
    lanes: bool,

    /// The workgroup's shape, such as 256 or 16x16 [default: as declared, or else a guess]
    #[arg(long, value_name = "XxYxZ", value_parser = workgroup)]
    workgroup: Option<[u32; 3]>,

    /// Give an input of the addresses a number, or an expression such as 'lane * 4'
    #[arg(long, value_name = "NAME=VALUE", value_parser = setting)]
    set: Vec<(String, String)>,
}

impl LaneArguments {
    pub fn options(&self) -> Option<LaneOptions> {
        let mut options = LaneOptions::default();
        options.workgroup = self.workgroup;
        options.set.extend(self.set.iter().cloned());
        (self.lanes || options != LaneOptions::default()).then_some(options)
    }
}

fn workgroup(text: &str) -> Result<[u32; 3], &'static str> {
    let sides: Result<Vec<u32>, _> = text.split(['x', 'X', '×', ',']).map(|side| side.trim().parse()).collect();
    match sides.as_deref() {
        Ok(&[x]) => Ok([x, 1, 1]),
        Ok(&[x, y]) => Ok([x, y, 1]),
        Ok(&[x, y, z]) => Ok([x, y, z]),
        _ => Err("a workgroup is one to three numbers, such as 256 or 16x16"),
    }
}

fn setting(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("write a name and a value, such as n=1000")?;
    Ok((name.trim().into(), value.trim().into()))
}

/// Writes the list, if it takes the place of the output.
pub fn answer(session: &mut Session, mir: &str, arguments: &Arguments) -> Option<Result<ExitCode, Box<dyn Error>>> {
    let is_alone = arguments.emit.is_none() && arguments.why.is_empty() && !arguments.check;
    let options = arguments.lanes.options().filter(|_| is_alone)?;
    let text = list(session, mir, &options).map_err(|error| error.to_string());
    let written = |text: String| match write(&arguments.output, Emit::Steps, |out| out.write_all(text.as_bytes())) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(format!("{}: {error}", arguments.output.display())),
        _ => Ok(ExitCode::SUCCESS),
    };
    Some(text.and_then(written).map_err(Into::into))
}

fn list(session: &mut Session, mir: &str, options: &LaneOptions) -> Result<String, fmt::Error> {
    let (mut out, outlines) = (String::new(), session.outline());
    for (id, outline) in outlines.iter().enumerate().filter(|(_, it)| !is_spare_twin(&it.name, &outlines, mir)) {
        let Some(mut function) = session.function(FunctionId(id)) else { continue };
        let Accesses { launch, accesses, .. } = function.accesses(Position(usize::MAX), options);
        write!(out, "{HEADING}{}{HEADING:#} on {}: ", outline.name, outline.cpu)?;
        if accesses.is_empty() {
            writeln!(out, "no lane touches LDS or global memory\n")?;
            continue;
        }
        tell_launch(&mut out, &launch)?;
        accesses.iter().try_for_each(|access| tell_access(&mut out, access))?;
        writeln!(out)?;
    }
    Ok(out)
}

fn tell_launch(out: &mut String, launch: &Launch) -> fmt::Result {
    let [x, y, z] = launch.workgroup;
    writeln!(out, "a workgroup of {x}x{y}x{z} ({})", launch.origin)?;
    let inputs: Vec<_> = launch.inputs.iter().map(|input| format!("{}={}", input.name, input.value)).collect();
    writeln!(out, "   {ASIDE}Inputs: {}{ASIDE:#}", inputs.join(", "))
}

fn tell_access(out: &mut String, access: &Access) -> fmt::Result {
    let (style, is_assumed) = match access.lanes {
        LaneCost::Banks { cycles: cost, least, assumed, .. } | LaneCost::Cache { lines: cost, least, assumed } => {
            (if cost > least { COSTLY } else { Style::new() }, assumed)
        }
        _ => (ASIDE, false),
    };
    let line = access.place.map(|place| format!("line {}, ", place.line)).unwrap_or_default();
    let source =
        access.source.as_ref().map(|it| format!("{}:{}:{}, ", it.file, it.line, it.column)).unwrap_or_default();
    let rule = if is_assumed { " (rule assumed)" } else { "" };
    writeln!(out, "   {source}{line}{}: {style}{}{style:#}{ASIDE}{rule}{ASIDE:#}", access.name, access.summary)
}
