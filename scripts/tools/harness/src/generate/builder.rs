//! Builds one machine function in SSA form.

use std::fmt::Write;

use super::module::{Definition, Function};
use super::processor::{Bank, Generation, Processor};
use super::{Random, liveness};

/// Stack objects for frame indices and memory operands to name.
const STACK: &str = "stack:
  - { id: 0, size: 64, alignment: 4 }
  - { id: 1, type: spill-slot, size: 64, alignment: 4 }
";

/// A virtual register.
#[derive(Clone)]
pub(super) struct Value {
    pub name: String,
    pub class: String,
}

impl Value {
    pub fn definition(&self) -> String {
        format!("{}:{}", self.name, self.class)
    }
}

/// An instruction that has not been placed yet.
#[derive(Default)]
pub(super) struct Instruction {
    pub text: String,
    pub results: Vec<Value>,
}

#[derive(Default)]
pub(super) struct Block {
    pub successors: Vec<usize>,
    pub has_vcc_live_in: bool,
    pub lines: Vec<String>,
}

pub(super) struct Builder {
    pub processor: Processor,
    pub random: Random,
    pub definition: Definition,
    pub blocks: Vec<Block>,
    /// The block that new instructions go to.
    pub current: usize,
    /// The values that later instructions may choose to read.
    pub offered: Vec<Value>,
    /// Whether VCC may be read here.
    pub vcc_is_defined: bool,
    registers: usize,
    has_debug_info: bool,
}

impl Builder {
    pub fn new(processor: Processor, mut random: Random) -> Self {
        Self {
            processor,
            definition: Definition::default(),
            blocks: vec![Block::default()],
            current: 0,
            offered: Vec::new(),
            vcc_is_defined: false,
            registers: 0,
            has_debug_info: random.percent(25),
            random,
        }
    }

    pub fn generation(&self) -> Generation {
        self.processor.generation
    }

    pub fn register(&mut self, class: &str) -> Value {
        self.registers += 1;
        Value { name: format!("%{}", self.registers - 1), class: class.to_owned() }
    }

    /// Emits `result = operation` and returns the result, which is not offered to others.
    pub fn define(&mut self, class: &str, operation: &str) -> Value {
        let value = self.register(class);
        self.emit(&format!("{} = {operation}", value.definition()));
        value
    }

    /// An offered value of this class, or now and then a new one.
    pub fn value(&mut self, class: &str) -> String {
        let candidates: Vec<_> = self.offered.iter().filter(|v| v.class == class).collect();
        if !candidates.is_empty() && self.random.percent(80) {
            return self.random.pick(&candidates).name.clone();
        }
        let value = self.define(class, "IMPLICIT_DEF");
        self.offered.push(value.clone());
        value.name
    }

    /// An operand of this many vector registers, sometimes a part of a wider value.
    pub fn vector(&mut self, bank: Bank, dwords: i64) -> String {
        if dwords > 3 || self.random.percent(88) {
            return self.value(&self.processor.vector_class(bank, dwords));
        }
        let whole = self.value(&self.processor.vector_class(bank, 4));
        let mut first = self.random.within(0..=4 - dwords);
        if dwords > 1 && self.processor.aligns_tuples() {
            first &= !1;
        }
        let parts: Vec<_> = (first..first + dwords).map(|n| format!("sub{n}")).collect();
        format!("{whole}.{}", parts.join("_"))
    }

    /// An operand that reads a register with no definition.
    pub fn undefined(&mut self, class: &str) -> String {
        format!("undef {}", self.register(class).definition())
    }

    /// Emits the instruction and offers its results.
    pub fn place(&mut self, instruction: Instruction) {
        self.emit(&instruction.text);
        self.offered.extend(instruction.results);
    }

    /// Emits a line, with debug information if the function has any.
    pub fn emit(&mut self, line: &str) {
        if !self.has_debug_info || line.ends_with("IMPLICIT_DEF") {
            return self.emit_bare(line.to_owned());
        }
        let (operation, memory) = line.split_at(line.find(" :: ").unwrap_or(line.len()));
        // llc rejects a number on an instruction that emits no code.
        let mut debug_operands = self.debug_operands(!operation.contains("_BARRIER") || operation.starts_with("S_"));
        if !operation.contains(' ') {
            debug_operands = debug_operands.replacen(',', "", 1);
        }
        self.emit_bare(format!("{operation}{debug_operands}{memory}"));
        if self.random.percent(15) {
            let defined = line.split_once(':').filter(|_| line.starts_with('%'));
            let register = defined.map_or("$noreg", |(name, _)| name);
            self.emit_bare(format!("DBG_VALUE {register}, $noreg, !13, !DIExpression(), debug-location !12"));
        }
    }

    pub fn emit_bare(&mut self, line: String) {
        self.blocks[self.current].lines.push(line);
    }

    /// The metadata numbers are those of `metadata.ll`.
    fn debug_operands(&mut self, may_have_number: bool) -> String {
        let mut operands = String::new();
        if self.random.percent(5) && may_have_number {
            let emitted: usize = self.blocks.iter().map(|block| block.lines.len()).sum();
            write!(operands, ", debug-instr-number {}", emitted + 1).unwrap();
        }
        if self.random.percent(90) {
            let (line, column) = (self.random.within(6..=7), self.random.within(1..=2));
            let inlined = ["!6, inlinedAt: !10", "!6, inlinedAt: !11"];
            let scope = self.random.mostly("!3", 40, &["!7", "!8", "!9"]);
            let scope = self.random.mostly(scope, 30, &inlined);
            let location = format!("!DILocation(line: {line}, column: {column}, scope: {scope})");
            write!(operands, ", debug-location {location}").unwrap();
        }
        operands
    }

    pub fn finish(mut self, name: &str) -> Function {
        if self.random.percent(35) {
            liveness::mark_kills_and_dead_results(&mut self.blocks, &mut self.random);
        }
        // Every branch is explicit, so a block may stand before the one that dominates it.
        // R600's RETURN would fall through, though.
        let mut layout: Vec<_> = (0..self.blocks.len()).collect();
        if self.generation() != Generation::R600 && self.random.percent(20) {
            self.random.shuffle(&mut layout[1..]);
        }
        let body: String = layout.into_iter().map(|id| self.block_text(id)).collect();
        let stack = if body.contains("%stack.") { STACK } else { "" };
        Function {
            ir: self.definition.text(name),
            document: format!("---\nname: {name}\ntracksRegLiveness: true\n{stack}body: |\n{body}...\n"),
        }
    }

    fn block_text(&self, id: usize) -> String {
        let block = &self.blocks[id];
        let mut text = format!("  bb.{id}:\n");
        if !block.successors.is_empty() {
            let successors: Vec<_> = block.successors.iter().map(|n| format!("%bb.{n}")).collect();
            writeln!(text, "    successors: {}", successors.join(", ")).unwrap();
        }
        let mut lines = block.lines.clone();
        let live_ins = self.live_ins(block);
        let is_phi = |line: &String| line.contains(" = PHI ");
        if id > 0 && self.blocks.iter().flat_map(|block| &block.lines).any(is_phi) {
            // In a function with a PHI, only the entry may have live-ins.
            let start = usize::from(is_phi(&lines[0]));
            lines.splice(start..start, live_ins.iter().map(|name| format!("{name} = IMPLICIT_DEF")));
        } else if !live_ins.is_empty() {
            writeln!(text, "    liveins: {}", live_ins.join(", ")).unwrap();
        }
        text.extend(lines.iter().flat_map(|line| ["    ", line, "\n"]));
        text
    }

    fn live_ins(&self, block: &Block) -> Vec<&'static str> {
        let mut registers = vec!["$vgpr0", "$vgpr1", "$sgpr0", "$t1_x"];
        registers.retain(|name| block.lines.iter().any(|line| line.contains(name)));
        registers.extend(block.has_vcc_live_in.then(|| self.processor.vcc()));
        registers
    }
}
