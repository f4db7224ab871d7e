//! The embedded IR around the generated functions.

use super::processor::{Generation, Processor};

const GCN_GLOBALS: &str = "@table = addrspace(1) global [64 x i32] zeroinitializer
@tile = addrspace(3) global [64 x i32] poison
@halo = addrspace(3) global [64 x i32] poison
";
const R600_GLOBALS: &str = "@table = addrspace(4) constant [64 x i32] zeroinitializer\n";

/// The groups that `metadata.ll` defines.
#[derive(Clone, Copy)]
pub(super) enum Attributes {
    OptNone = 0,
    NoXnack = 1,
    NoLoadStoreOpt = 2,
}

/// The IR function behind a machine function.
#[derive(Default)]
pub(super) struct Definition {
    pub arguments: Vec<String>,
    pub attributes: Option<Attributes>,
    pub instructions: Vec<String>,
    /// The values that memory operands may name.
    pub pointers: Vec<Pointer>,
}

#[derive(Clone)]
pub(super) struct Pointer {
    /// As the IR spells it.
    pub name: String,
    pub space: u32,
}

impl Definition {
    pub fn text(&self, name: &str) -> String {
        let group = self.attributes.map(|group| format!("#{} ", group as u32));
        let (arguments, group) = (self.arguments.join(", "), group.unwrap_or_default());
        let body: String = self.instructions.iter().map(|line| format!("  {line}\n")).collect();
        format!("define void @{name}({arguments}) {group}{{\n{body}  ret void\n}}\n")
    }
}

pub(super) struct Function {
    pub ir: String,
    pub document: String,
}

pub(super) fn text(processor: Processor, functions: &[Function]) -> String {
    let is_r600 = processor.generation == Generation::R600;
    let mut ir = String::from(if is_r600 { R600_GLOBALS } else { GCN_GLOBALS });
    ir.extend(functions.iter().map(|function| function.ir.as_str()));
    ir += include_str!("metadata.ll");
    let mut text = String::from("--- |\n");
    text.extend(ir.lines().flat_map(|line| ["  ", line, "\n"]));
    text += "...\n";
    text.extend(functions.iter().map(|function| function.document.as_str()));
    text
}
