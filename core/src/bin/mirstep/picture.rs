//! `--emit svg`: which step, miss or access to draw.

use std::path::Path;

use clap::{Args, value_parser};
use mirstep::{
    Access, DrawOptions, FunctionId, FunctionView, LaneCost, LaneOptions, LineReference, MissId, Position, Session,
    StepId, Subject,
};

#[derive(Args)]
#[command(next_help_heading = "Pictures")]
pub struct PictureArguments {
    /// Draw this step as SVG, counting from 1, or `last`
    #[arg(long, value_name = "N", value_parser = ordinal, group = "subject")]
    step: Option<Ordinal>,

    /// Draw this miss as SVG, counting from 1 with the one that matters most
    #[arg(long, value_name = "N", value_parser = ordinal, group = "subject")]
    miss: Option<Ordinal>,

    /// Draw the lanes of the access on this line as SVG. A line is a number in the MIR, or FILE:LINE in the source
    #[arg(long, value_name = "LINE", group = "subject")]
    access: Option<LineReference>,

    /// The width to lay a step or a miss out for, from 330 to 600 [default: 440]
    #[arg(long, value_name = "PIXELS", value_parser = value_parser!(u32).range(330..=600), requires = "subject")]
    width: Option<u32>,
}

#[derive(Clone, Copy)]
enum Ordinal {
    Index(usize),
    Last,
}

fn ordinal(text: &str) -> Result<Ordinal, &'static str> {
    let index = text.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    index.map(Ordinal::Index).or((text == "last").then_some(Ordinal::Last)).ok_or("give a number from 1, or `last`")
}

impl Ordinal {
    fn index(self, count: usize) -> usize {
        match self {
            Self::Index(index) => index,
            Self::Last => count.saturating_sub(1),
        }
    }
}

impl PictureArguments {
    pub fn has_subject(&self) -> bool {
        self.step.is_some() || self.miss.is_some() || self.access.is_some()
    }

    pub fn draw(&self, session: &mut Session, lanes: &LaneOptions) -> Result<String, String> {
        let (id, subject, absence) = match (self.step, self.miss, &self.access) {
            (Some(step), ..) => {
                let (id, count) = only_function_with(session, "steps", |function| function.milestones().len())?;
                (id, Subject::Step(StepId(step.index(count))), "That step has no picture.".into())
            }
            (_, Some(miss), _) => {
                let (id, count) = only_function_with(session, "misses", |function| function.miss_count())?;
                (id, Subject::Miss(MissId(miss.index(count))), "That miss has no picture.".into())
            }
            (.., Some(line)) => {
                let (id, position, access) = access_on(session, line, lanes)?;
                (id, Subject::Access(position, access.id), format!("Line {line} cannot be drawn. {}", access.summary))
            }
            _ => unreachable!("--emit svg needs a subject"),
        };
        let mut options = DrawOptions::default();
        options.width = self.width.unwrap_or(options.width);
        let mut function = session.function(id).ok_or("The input has no function.")?;
        Ok(function.svg(subject, &options).map_err(|note| note.message)?.ok_or::<String>(absence)? + "\n")
    }
}

/// With its count. Each function numbers its own steps and misses, so a number must not fit several.
fn only_function_with(
    session: &mut Session,
    what: &str,
    count: impl Fn(&mut FunctionView) -> usize,
) -> Result<(FunctionId, usize), String> {
    let outlines = session.outline();
    let counts = (0..outlines.len()).map(FunctionId).filter_map(|id| Some((id, count(&mut session.function(id)?))));
    match &counts.filter(|&(_, count)| count > 0).collect::<Vec<_>>()[..] {
        [] if outlines.len() > 1 => Err(format!("No function has any {what}.")),
        [] => Ok((FunctionId(0), 0)),
        [only] => Ok(*only),
        several => {
            let names: Vec<_> = several.iter().map(|(id, _)| outlines[id.0].name.as_str()).collect();
            Err(format!("Several functions have {what}. Choose one with --function: {}.", names.join(", ")))
        }
    }
}

/// The costliest there of those that `--lanes` lists. An access that was merged into another line's is taken from the
/// input.
fn access_on(
    session: &mut Session,
    line: &LineReference,
    lanes: &LaneOptions,
) -> Result<(FunctionId, Position, Access), String> {
    for position in [Position(usize::MAX), Position(0)] {
        let mut found = Vec::new();
        for id in (0..session.outline().len()).map(FunctionId) {
            let Some(mut function) = session.function(id) else { continue };
            let accesses = function.accesses(position, lanes).accesses.into_iter();
            found.extend(accesses.filter(|access| is_on(access, line)).map(|access| (id, position, access)));
        }
        if let Some(costliest) = found.into_iter().rev().max_by_key(|(.., access)| excess(access)) {
            return Ok(costliest);
        }
    }
    Err(format!("Line {line} holds no access to LDS or global memory; --lanes lists them."))
}

fn is_on(access: &Access, reference: &LineReference) -> bool {
    match reference {
        LineReference::Input(line) => access.place.is_some_and(|place| place.line == *line),
        LineReference::Source { file, line, column } => access.source.as_ref().is_some_and(|source| {
            let is_same_file = Path::new(&source.file).ends_with(file) || Path::new(file).ends_with(&source.file);
            is_same_file && source.line == *line && column.is_none_or(|column| column == source.column)
        }),
    }
}

fn excess(access: &Access) -> Option<u32> {
    match access.lanes {
        LaneCost::Banks { cycles: cost, least, .. } | LaneCost::Cache { lines: cost, least, .. } => {
            Some(cost.saturating_sub(least))
        }
        _ => None,
    }
}
