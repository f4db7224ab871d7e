//! Reads MIR's YAML form.

mod address_space;
mod body;
mod declarations;
mod implied;
mod instruction;
mod lexer;
mod memory;
mod operand;
mod shape;
mod target;
mod yaml;

use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ops::Range;

pub use target::TargetRequest;

use super::{Document, Field, Header, Problem};
use crate::ir;
use crate::isa::Opcode;
use crate::mir::{Function, Texts};

type Result<T> = core::result::Result<T, Problem>;

/// Spans are 32 bits wide, and what passes write is addressed after the source.
const MOST_BYTES: usize = 256 << 20;

pub fn read(source: Arc<str>, request: &TargetRequest) -> Result<Document> {
    if source.len() > MOST_BYTES {
        return Err(Problem::new("too-large", "The input is larger than 256 MiB."));
    }
    let file = yaml::split(&source)?;
    let ir = ir::Module::new(source.clone(), file.ir.clone().unwrap_or_default());
    let mut document = Document { source, ir_span: file.ir, ir, functions: Vec::new(), warnings: Vec::new() };
    for fields in file.functions {
        let function = read_function(&mut document, fields, request)?;
        document.functions.push(function);
    }
    let mut insts = document.functions.iter().flat_map(|(function, _)| function.insts());
    if insts.all(|inst| inst.opcode == Opcode::UNKNOWN) {
        return Err(Problem::new("no-instructions", "The input holds no AMD GPU machine instruction."));
    }
    drop(insts);
    Ok(document)
}

fn read_function(document: &mut Document, fields: Vec<Field>, request: &TargetRequest) -> Result<(Function, Header)> {
    let source = &*document.source;
    let value =
        |key: &str| fields.iter().find(|field| source[field.key.clone()] == *key).map(|field| field.value.clone());

    let first_key = fields.first().map(|field| field.key.clone()).unwrap_or_default();
    let name = value("name").map(|span| yaml::scalars(source, span)).transpose()?.and_then(|mut scalars| scalars.pop());
    let name = name.ok_or_else(|| Problem::new("syntax", "Expected the key `name` in this function.").at(first_key))?;
    let body = value("body").unwrap_or_default();
    let attributes = document.ir.attributes(&name);
    let target = request.resolve(&attributes, document.ir.triple(), &source[body.clone()], &mut document.warnings);

    let mut function = Function::new(name, target, Texts::new(document.source.clone()));
    declarations::read(source, value("registers").unwrap_or_default(), &mut function)?;
    body::read(source, body, &document.ir, &mut function, &mut document.warnings)?;
    let machine_metadata = value("machineMetadataNodes").map(|span| yaml::scalars(source, span)).transpose()?;
    let machine_metadata = machine_metadata.unwrap_or_default();
    let mut spill_slots = spill_slots(source, value("stack").unwrap_or_default(), "%stack")?;
    spill_slots.extend(self::spill_slots(source, value("fixedStack").unwrap_or_default(), "%fixed-stack")?);
    let header = Header { fields, is_optnone: attributes.optnone, machine_metadata, spill_slots };
    function.tracks_liveness = header.switch(&function.texts, "tracksRegLiveness") == Some(true);
    Ok((function, header))
}

fn spill_slots(source: &str, objects: Range<usize>, prefix: &str) -> Result<Vec<String>> {
    let mut slots = Vec::new();
    if source[objects.clone()].contains("spill-slot") {
        let mut id = String::new();
        for [key, value] in yaml::scalars(source, objects)?.as_chunks().0 {
            match (key.as_str(), value.as_str()) {
                ("id", _) => id.clone_from(value),
                ("type", "spill-slot") => slots.push(format!("{prefix}.{id}")),
                _ => {}
            }
        }
    }
    Ok(slots)
}
