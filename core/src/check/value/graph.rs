//! The values on the way to what a step must keep. Both sides share the nodes of all that the step leaves alone.
//!
//! A node stands for the latest execution of its instruction. That is the same for all its readers, since
//! each instruction in the graph dominates those that read it.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use cranelift_entity::EntityRef;

use super::bits::Field;
use super::formula::{Formula, Output, Source};
use super::operation::Operation;
use super::outputs::Outputs;
use super::reach::Definition;
use super::transient::is_transient;
use super::{gcn, r600};
use crate::api::Architecture;
use crate::check::cell::{Cell, dwords, is_half};
use crate::check::{Code, Side, Step};
use crate::isa::{Bank, Flags, Unit};
use crate::mir::{Inst, Instruction, Operand, Position, Reg, RegOperand, float_bits};
use crate::text::print::OperandText;

pub type NodeId = usize;

/// What makes two values the same. A side is given only for what the step touches.
#[derive(PartialEq)]
pub enum Origin {
    Constant(u32),
    /// An operand's index and dword, or else the instruction's effect.
    Result(Inst, Option<Side>, Option<(usize, u32)>),
    /// What a cell holds when the function begins.
    Entry(Cell),
    /// What a cell holds at a place, where that is not followed.
    At(Cell, Position, Option<Side>),
    /// What a register that changes by itself holds at the start of this site.
    Transient(Cell, usize),
    /// An entry of one of R600's constant buffers.
    BufferConstant(i64),
    /// A symbol.
    Named(String),
    /// Like no other.
    Unique,
}

pub enum Meaning {
    Constant(u32),
    /// Any value of this field can occur.
    Free(Field),
    /// It is computed in a way that is not followed.
    Opaque,
    Undefined,
    /// A scalar, read after the loop that defines it. Lanes that left early see a later value than they did inside.
    AfterLoop(NodeId, usize),
    Computed(Box<Formula>),
}

pub struct Node {
    pub origin: Origin,
    pub meaning: Meaning,
    /// Whether the code after the step reads it directly.
    pub is_read_after: bool,
}

impl Node {
    /// Whether it is a result of the old code that the step touches.
    pub fn is_replaced(&self) -> bool {
        matches!(self.origin, Origin::Result(_, Some(Side::Before), _))
    }
}

/// How far the instructions that a step leaves alone are looked into.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    /// Only those that it no longer reads. That is enough for nearly every proof.
    Absorbed,
    /// Back to free values, as a counterexample needs.
    Inputs,
}

#[derive(Default)]
pub struct Graph {
    pub nodes: Vec<Node>,
    /// For each side: the value of each kept cell, then the effects of each site.
    pub roots: [Vec<NodeId>; 2],
}

impl Graph {
    pub fn new(step: &mut Step, outputs: &Outputs, depth: Depth) -> Self {
        let mut graph = Self { nodes: Vec::with_capacity(8), ..Self::default() };
        for side in [Side::After, Side::Before] {
            let Some(site) = outputs.sites.first() else { break };
            let mut reader = Reader { code: step.code(side), graph: &mut graph, outputs, side, place: site.end };
            reader.add_roots();
            reader.expand(depth);
            if side == Side::After {
                graph.nodes.iter_mut().for_each(|node| node.is_read_after = true);
            }
        }
        graph
    }
}

/// Adds the nodes for what is read at one place on one side.
pub(super) struct Reader<'a> {
    pub code: Code<'a>,
    graph: &'a mut Graph,
    outputs: &'a Outputs,
    side: Side,
    place: Position,
}

impl Reader<'_> {
    fn add_roots(&mut self) {
        let (outputs, side) = (self.outputs, self.side);
        let mut roots = Vec::new();
        for kept in &outputs.kept {
            self.place = kept.end;
            roots.push(self.read_cell(kept.cell));
        }
        for &inst in outputs.sites.iter().flat_map(|site| &site.effects[side as usize]) {
            roots.push(self.node(Origin::Result(inst, Some(side), None), Meaning::Opaque));
        }
        self.graph.roots[side as usize] = roots;
    }

    /// Breadth first. What the step leaves alone is read as it was before.
    fn expand(&mut self, depth: Depth) {
        let mut budget = if depth == Depth::Absorbed { 6 } else { 64 };
        let mut next = 0;
        while let Some(node) = self.graph.nodes.get(next) {
            if let Origin::Result(inst, side, result) = node.origin {
                let is_wanted = self.side == Side::Before && (depth == Depth::Inputs || !node.is_read_after);
                if side.map_or(is_wanted && budget > 0, |side| side == self.side) {
                    budget -= i32::from(side.is_none());
                    self.graph.nodes[next].meaning = self.meaning(inst, result).unwrap_or(Meaning::Opaque);
                }
            }
            next += 1;
        }
    }

    fn meaning(&mut self, id: Inst, result: Option<(usize, u32)>) -> Option<Meaning> {
        let (inst, site) = (self.code.function.inst(id), self.outputs.site_of(id, self.side));
        let is_r600 = self.code.function.target.architecture() == Architecture::R600;
        self.place = self.code.position(id)?;
        let output = match result {
            None => Output::Effect,
            Some(_) if site.is_none() && is_input(inst) => return loaded_field(inst).map(Meaning::Free),
            Some((0, dword)) if matches!(inst.opcode.stem(), "COPY" | "REG_SEQUENCE") => {
                return Some(Meaning::Computed(Formula::of_copy(self, inst, dword)?.into()));
            }
            Some((index, dword)) => match gcn::output(self, inst, index, dword) {
                Some(output) => output,
                None => return site.filter(|_| inst.opcode.unit() == Unit::VectorAlu).and(Some(Meaning::Undefined)),
            },
        };
        let mut formula = if is_r600 { r600::formula(self, inst, output) } else { gcn::formula(self, inst, output) }?;
        formula.epoch = match site {
            Some(site) if matches!(output, Output::Mask(_)) => site as i64,
            None if !is_r600 => !(id.index() as i64),
            _ => 0,
        };
        Some(Meaning::Computed(formula.into()))
    }

    pub fn is_after(&self) -> bool {
        self.side == Side::After
    }

    /// Whether the instruction at hand may stand elsewhere on the other side.
    pub fn may_have_moved(&self) -> bool {
        self.outputs.sites.len() > 1
            && self.place.before.and_then(|inst| self.outputs.site_of(inst, self.side)).is_some()
    }

    /// The site that the instruction at hand is the first of.
    fn site_begun(&self) -> Option<usize> {
        let site_of = |inst| self.outputs.site_of(inst?, self.side);
        let previous = self.code.function.layout().previous(self.place.before?);
        site_of(self.place.before).filter(|_| site_of(previous).is_none())
    }

    /// Whether a MASK_WRITE that the step removes says that this result is not written.
    pub fn is_masked(&self, inst: Instruction) -> bool {
        self.side == Side::Before && inst.result().is_some_and(|result| self.outputs.masked.contains(&result.reg))
    }

    pub fn read_all(&mut self, operand: Operand) -> impl Iterator<Item = NodeId> {
        let count = operand.reg().map_or(1, |reg| dwords(self.code.function, reg));
        (0..count).map(move |dword| self.read(operand, dword))
    }

    pub fn read(&mut self, operand: Operand, dword: u32) -> NodeId {
        let function = self.code.function;
        let bits = match operand {
            Operand::Imm(value) => Some((value >> (32 * dword.min(1))) as u32),
            Operand::Float(text) => float_bits(&function.texts[text]),
            Operand::Reg(read) => match r600::inline_constant(read.reg) {
                None => return self.read_register(read, dword),
                inline => inline,
            },
            _ => None,
        };
        match bits {
            Some(bits) => self.node(Origin::Constant(bits), Meaning::Constant(bits)),
            None if dword > 0 => self.node(Origin::Unique, Meaning::Opaque),
            None => self.named(OperandText(function, operand).to_string()),
        }
    }

    pub fn buffer_constant(&mut self, sel: i64) -> NodeId {
        self.node(Origin::BufferConstant(sel), Meaning::Free(Field::WHOLE))
    }

    pub fn undefined(&mut self) -> NodeId {
        self.node(Origin::Unique, Meaning::Undefined)
    }

    /// A value within an instruction.
    pub fn intermediate(&mut self, formula: Formula) -> NodeId {
        self.node(Origin::Unique, Meaning::Computed(formula.into()))
    }

    fn named(&mut self, name: String) -> NodeId {
        self.node(Origin::Named(name), Meaning::Free(Field::WHOLE))
    }

    fn read_register(&mut self, read: RegOperand, dword: u32) -> NodeId {
        let function = self.code.function;
        let cell = self.code.cell(read, dword);
        if !read.reads() {
            return self.node(Origin::Named(alloc::format!("undef {}", cell.name(function))), Meaning::Undefined);
        }
        if is_transient(function, read.reg) {
            let site = self.site_begun().map_or(Origin::Unique, |site| Origin::Transient(cell, site));
            return self.node(site, Meaning::Opaque);
        }
        let mut node = self.read_cell(cell);
        if let Some(header) = self.loop_left(read.reg, node) {
            node = self.node(Origin::Unique, Meaning::AfterLoop(node, header));
        }
        if let Some(half) = read.sub.filter(|_| is_half(read)) {
            let mut formula = Formula::new(Operation::opaque("half"), Output::Value(0, 0), vec![Source::plain(node)]);
            formula.settings.push(half.bit_offset().into());
            node = self.intermediate(formula);
        }
        node
    }

    fn read_cell(&mut self, cell: Cell) -> NodeId {
        let (outputs, side) = (self.outputs, self.side);
        let side_of = |inst| outputs.site_of(inst, side).and(Some(side));
        let (origin, meaning) = match self.code.definition(cell, self.place) {
            Definition::Operand(inst, index, dword) => {
                (Origin::Result(inst, side_of(inst), Some((index, dword))), Meaning::Opaque)
            }
            Definition::Entry if self.code.function.registers.is_virtual(cell.reg) => {
                (Origin::Entry(cell), Meaning::Undefined)
            }
            Definition::Entry => (Origin::Entry(cell), Meaning::Free(Field::WHOLE)),
            unclear => {
                let place = match unclear {
                    Definition::Disturbed(inst) => self.code.position(inst).unwrap_or(self.place),
                    _ => Position { before: None, ..self.place },
                };
                let side = outputs.writes(cell).then_some(side);
                (Origin::At(cell, place, side), Meaning::Opaque)
            }
        };
        self.node(origin, meaning)
    }

    /// The outermost loop that lies around a scalar's definition and not around this read, if lanes can leave it early.
    fn loop_left(&self, reg: Reg, node: NodeId) -> Option<usize> {
        let Code { function, flow, .. } = self.code;
        let home = match self.graph.nodes[node].origin {
            Origin::Result(inst, ..) => function.layout().block(inst)?,
            Origin::At(_, place, _) => place.block,
            _ => return None,
        };
        if home == self.place.block || function.registers.bank(reg) != Some(Bank::Scalar) {
            return None;
        }
        flow.divergent_loop_left(function, home, self.place.block).map(EntityRef::index)
    }

    fn node(&mut self, origin: Origin, meaning: Meaning) -> NodeId {
        let nodes = &mut self.graph.nodes;
        nodes.iter().position(|node| node.origin == origin && origin != Origin::Unique).unwrap_or_else(|| {
            nodes.push(Node { origin, meaning, is_read_after: false });
            nodes.len() - 1
        })
    }
}

/// Taken as undefined, an IMPLICIT_DEF would make most small examples right whatever happens to them.
fn is_input(inst: Instruction) -> bool {
    inst.opcode.is_phi() || inst.opcode.stem() == "IMPLICIT_DEF" || inst.opcode.is(Flags::LOAD)
}

/// The bits that a load can set at will. `None` if it keeps or converts some.
fn loaded_field(inst: Instruction) -> Option<Field> {
    let mut field = Field::WHOLE;
    for word in inst.opcode.to_string().split('_') {
        (field.width, field.is_signed) = match word {
            "UBYTE" | "U8" | "8" => (8, false),
            "SBYTE" | "I8" => (8, true),
            "USHORT" | "U16" | "16" => (16, false),
            "SSHORT" | "I16" => (16, true),
            "D16" | "FORMAT" => return None,
            _ => continue,
        };
    }
    Some(field)
}
