//! Reads MIR's YAML form.

mod body;
mod choice;
mod constant;
mod declarations;
mod fields;
mod flow;
mod guess;
mod implied;
mod instruction;
mod ir_values;
mod keys;
mod lexer;
mod memory;
mod mend;
mod metadata;
mod nearest;
mod operand;
mod physical;
mod references;
mod scalars;
mod shape;
mod stage;
mod target;
mod yaml;

use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ops::Range;

pub use guess::alternatives;
pub use instruction::is_instruction_flag;
pub use keys::{is_top_level_key, switch};
pub use lexer::shortened;
pub use mend::outdated::old_sign_extensions;
pub use nearest::nearest;
pub use operand::is_register_flag;
pub use stage::after_ssa;
pub use target::{Named, TargetRequest, unknown_processor};
pub use yaml::{File, split, split_clean};

use self::ir_values::IrValues;
use self::keys::Keys;
use self::scalars::scalars;
use self::target::{Choice, Chooser};
use super::limits::{Budget, MOST_BROKEN_FUNCTIONS};
use super::{Broken, Document, Field, Header, Problem, Remarks, newer, wrong};
use crate::api::Severity;
use crate::ir;
use crate::lines::{line_around, trimmed};
use crate::mir::{Function, Texts};

type Result<T> = core::result::Result<T, Problem>;

/// The notation leaves these to the parser on purpose, and the lifter has its own words for what it does not know.
const EXPECTED_OF_LIFTED: [&str; 6] =
    ["supplied-class", "supplied-input", "outdated-class", "unknown-opcode", "after-ssa", "after-allocation"];

/// Reads clean YAML, with no front end.
pub fn read(source: Arc<String>, request: &TargetRequest) -> Result<Document> {
    let file = split(&source)?;
    read_file(source, file, request)
}

pub fn read_file(source: Arc<String>, file: yaml::File, request: &TargetRequest) -> Result<Document> {
    let ir = ir::Module::new(source.clone(), file.ir.clone().unwrap_or_default());
    let machine_code = file.ir.as_ref().map_or(0, |ir| ir.end)..source.len();
    wrong::check_target(&source[machine_code.clone()], ir.triple())?;
    let mut reader = Reader {
        source: &source,
        ir: &ir,
        is_excerpt: request.is_excerpt,
        chooser: Chooser::new(request, &source, machine_code, ir.triple()),
        has_ir: file.ir.is_some(),
        keys: Keys::default(),
        is_lifted: request.is_lifted,
        remarks: match request {
            TargetRequest { is_lifted: true, .. } => Remarks::without(&EXPECTED_OF_LIFTED),
            TargetRequest { is_excerpt: true, .. } => Remarks::default(),
            _ => Remarks::for_whole_file(),
        },
        budget: Budget::default(),
    };
    if request.is_newer {
        reader.remarks.count_one(newer::CODE);
    }
    let (mut functions, mut broken) = (Vec::new(), Vec::<Broken>::new());
    let chosen = match &request.function {
        Some(name) => choice::choose(&source, file.functions, name)?,
        None => file.functions,
    };
    for fields in chosen {
        match reader.function(fields.clone()) {
            Ok(function) => functions.push(function),
            Err(problem) if problem.code.starts_with("too-") || problem.code == "unknown-processor" => {
                return Err(problem);
            }
            Err(_) if broken.len() == MOST_BROKEN_FUNCTIONS => return Err(broken.swap_remove(0).problem),
            Err(problem) => broken.push(Broken { fields, position: functions.len(), problem }),
        }
    }
    let mut remarks = reader.remarks;
    for Broken { problem, .. } in &broken {
        let mut problem = problem.clone();
        problem.message += " This function is passed through as it is.";
        remarks.add(Severity::Error, problem);
    }
    if file.ir.is_none() {
        stage::note_missing_ir(&functions, request.is_excerpt, &mut remarks);
    }
    Ok(Document { source, ir_span: file.ir, ir, functions, is_excerpt: request.is_excerpt, broken, remarks })
}

struct Reader<'a> {
    source: &'a Arc<String>,
    ir: &'a ir::Module,
    is_excerpt: bool,
    is_lifted: bool,
    has_ir: bool,
    chooser: Chooser<'a>,
    keys: Keys,
    remarks: Remarks,
    budget: Budget,
}

impl Reader<'_> {
    fn function(&mut self, fields: Vec<Field>) -> Result<(Function, Header)> {
        let source = &**self.source;
        let value = |key: &str| yaml::value(source, &fields, key);
        let name = scalars(source, value("name").unwrap_or_default())?.pop();
        let first_key = fields.first().map(|field| field.key.clone()).unwrap_or_default();
        let name = name.ok_or_else(|| Problem::new("syntax", "Expected a `name` for this function.").at(first_key))?;
        if self.has_ir && !self.is_excerpt {
            references::check_name(
                &name,
                trimmed(source, value("name").unwrap_or_default()),
                self.ir,
                &mut self.remarks,
            );
        }
        let attributes = self.ir.attributes(&name);
        let Choice { target, evidence, is_guessed } = self.chooser.choose(&name, &attributes, &mut self.remarks)?;
        let unknown_keys = self.keys.check(source, &fields, target.architecture(), &mut self.remarks);

        let mut function = Function::new(name, target, Texts::new(self.source.clone()));
        function.is_lifted = self.is_lifted;
        declarations::read(source, value("registers").unwrap_or_default(), &mut function, &mut self.budget)?;
        let body = value("body").unwrap_or_default();
        let values = IrValues::new(self.ir);
        body::read(source, body.clone(), &values, &mut function, &mut self.remarks, &mut self.budget)
            .map_err(|problem| offer_the_rest(source, &body, problem))?;
        if self.is_excerpt {
            references::check_order(&function)?;
        }
        mend::finish(&mut function, self.is_excerpt, &mut self.remarks);
        let not_ssa = value("isSSA").filter(|value| switch(&source[value.clone()]) == Some(false));
        stage::note(&function, not_ssa.map(|value| line_around(source, value.start)), &mut self.remarks);

        let machine_metadata = scalars(source, value("machineMetadataNodes").unwrap_or_default())?;
        let mut spill_slots = spill_slots(source, value("stack").unwrap_or_default(), "%stack")?;
        spill_slots.extend(self::spill_slots(source, value("fixedStack").unwrap_or_default(), "%fixed-stack")?);
        let is_optnone = attributes.optnone;
        let header = Header {
            fields,
            is_optnone,
            machine_metadata,
            spill_slots,
            evidence,
            is_guessed,
            caveat: None,
            unknown_keys,
        };
        function.tracks_liveness = header.switch(&function.texts, "tracksRegLiveness") == Some(true);
        if !self.is_excerpt {
            flow::check(&function, &header, &mut self.remarks);
            references::check(&function, &header, self.has_ir.then_some(&values), &mut self.remarks);
        }
        Ok((function, header))
    }
}

/// Offers to leave out the line of a body that cannot be read.
fn offer_the_rest(source: &str, body: &Range<usize>, mut problem: Problem) -> Problem {
    let Some(span) = problem.span.clone().filter(|_| problem.offer.is_none() && !problem.code.starts_with("too-"))
    else {
        return problem;
    };
    let line = line_around(source, span.start);
    if line.start < body.start {
        return problem;
    }
    if source.get(line.end..body.end).is_some_and(|rest| rest.trim_ascii().is_empty()) && span.end == line.end {
        problem.message += " The text may have been cut off.";
    }
    problem.offering_edit("Leave this line out and run the rest.", line, "")
}

fn spill_slots(source: &str, objects: Range<usize>, prefix: &str) -> Result<Vec<String>> {
    let mut slots = Vec::new();
    if source[objects.clone()].contains("spill-slot") {
        let mut id = String::new();
        for [key, value] in scalars(source, objects)?.as_chunks().0 {
            match (key.as_str(), value.as_str()) {
                ("id", _) => id.clone_from(value),
                ("type", "spill-slot") => slots.push(format!("{prefix}.{id}")),
                _ => {}
            }
        }
    }
    Ok(slots)
}
