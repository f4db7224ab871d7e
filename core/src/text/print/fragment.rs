//! Writes some of a function's instructions as a function of their own, which llc accepts.
//!
//! Each value that they read and do not compute is an `IMPLICIT_DEF`, or live on entry. Their blocks keep their order,
//! and each falls through to the next. A PHI goes in a last block, with one input.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use hashbrown::HashSet;

use super::{Dialect, OperandText, standalone, write_instruction};
use crate::api::Architecture;
use crate::ir;
use crate::isa::{Flags, opcodes};
use crate::mir::{Bundling, Function, Inst, Instruction, Pointer, Reg, RegFlags, RegName, RegOperand};
use crate::sort;

opcodes!(Amdgcn: ADJCALLSTACKUP, ADJCALLSTACKDOWN,);

/// How the names of the physical registers start that are not reserved, and so must be live to be read.
const TRACKED: [&str; 5] = ["$vgpr", "$sgpr", "$agpr", "$vcc", "$scc"];

pub struct Fragment {
    /// One YAML document.
    pub text: String,
    /// For each of its instructions, the one that it stands for.
    pub originals: Vec<Option<Inst>>,
    /// What it needs of the IR, as the IR spells it.
    pub references: Vec<String>,
}

/// Whether it makes sense without the instructions and blocks around it.
pub fn can_stand_alone(inst: Instruction) -> bool {
    !inst.is(Flags::DEBUG | Flags::TERMINATOR) && inst.annotations().bundling == Bundling::Alone
}

/// `None` if a value would be read before it is computed, or has no class.
pub fn fragment(function: &Function, insts: &[Inst], has_ir: bool) -> Option<Fragment> {
    let partners = insts.iter().filter_map(|&inst| other_end_of_call(function, inst));
    let all = sort::distinct(insts.iter().copied().chain(partners).collect());
    let mut insts: Vec<_> = all.into_iter().map(|inst| function.inst(inst)).collect();
    sort::by_key(&mut insts, |inst| (inst.opcode.is_phi(), function.layout().order(inst.id)));
    let (plain, phis) = insts.split_at(insts.partition_point(|inst| !inst.opcode.is_phi()));
    let mut writer = Writer { function, has_ir, body: String::new(), originals: Vec::new(), references: Vec::new() };

    let mut number = 0;
    for block in plain.chunk_by(|a, b| function.layout().block(a.id) == function.layout().block(b.id)) {
        writer.label(number, &live_ins(function, block));
        if number == 0 {
            for reg in inputs(function, plain)? {
                let (data, class) = (&function.registers[reg], function.class_name(reg)?);
                writer.line(None, &format!("{}:{class}{} = IMPLICIT_DEF", data.name, &function.texts[data.value_type]));
            }
        }
        block.iter().try_for_each(|&inst| writer.instruction(inst))?;
        number += 1;
    }
    if !phis.is_empty() {
        writer.label(number, "");
    }
    for (index, phi) in phis.iter().enumerate() {
        let is_computed =
            |input: &RegOperand| plain.iter().any(|inst| inst.result().is_some_and(|it| it.reg == input.reg));
        let input = phi.regs().filter(|operand| !operand.is_def()).find(is_computed)?;
        let (input, class) = (OperandText(function, input.into()), function.class_name(phi.result()?.reg)?);
        writer.line(Some(phi.id), &format!("%joined{index}:{class} = PHI {input}, %bb.{}", number - 1));
    }
    writer.line(None, if function.target.architecture() == Architecture::R600 { "RETURN" } else { "S_ENDPGM 0" });

    let Writer { body, originals, references, .. } = writer;
    Some(Fragment { text: format!("---\n{}body: |\n{body}...\n", header(function, plain)), originals, references })
}

/// llc wants the instructions that open and close a call's frame in pairs.
fn other_end_of_call(function: &Function, inst: Inst) -> Option<Inst> {
    let is_end = |&other: &Inst| matches!(function.inst(other).opcode, ADJCALLSTACKUP | ADJCALLSTACKDOWN);
    match function.inst(inst).opcode {
        ADJCALLSTACKUP => function.layout().following(inst).find(is_end),
        ADJCALLSTACKDOWN => function.layout().preceding(inst).find(is_end),
        _ => None,
    }
}

struct Writer<'a> {
    function: &'a Function,
    has_ir: bool,
    body: String,
    originals: Vec<Option<Inst>>,
    references: Vec<String>,
}

impl Writer<'_> {
    fn label(&mut self, number: usize, live_ins: &str) {
        self.body += &format!("  bb.{number}:\n");
        if !live_ins.is_empty() {
            self.body += &format!("    liveins: {live_ins}\n");
        }
    }

    fn line(&mut self, original: Option<Inst>, text: &str) {
        self.body.extend(["    ", text, "\n"]);
        self.originals.push(original);
    }

    fn instruction(&mut self, inst: Instruction) -> Option<()> {
        let (function, texts) = (self.function, &self.function.texts);
        let written = |dialect| {
            let mut text = String::new();
            write_instruction(&mut text, function, inst, dialect).ok().map(|()| text)
        };
        // In a row of blocks that were alternatives, a last use need not be the last.
        let mut text = written(Dialect::Standalone)?.replace("killed ", "");
        let symbols = inst.operands().iter().filter_map(|&operand| standalone::symbol(function, operand));
        self.references.extend(symbols.map(|symbol| format!("@{symbol}")));
        if self.has_ir && inst.memory().iter().any(|operand| matches!(operand.pointer, Pointer::Ir(_))) {
            let memory = ir::with_names(written(Dialect::Readable)?.split_once(" :: ")?.1, "%ir.");
            text = format!("{} :: {memory}", text.split_once(" :: ")?.0);
            for operand in inst.memory() {
                if let Pointer::Ir(pointer) = operand.pointer {
                    self.references.push(texts[pointer].replace("%ir.", "%"));
                }
                self.references
                    .extend({ operand.metadata }.fields().iter().filter_map(|node| Some(texts[(**node)?].into())));
            }
        }
        self.line(Some(inst.id), &text);
        Some(())
    }
}

/// The virtual registers that are read and not computed.
fn inputs(function: &Function, insts: &[Instruction]) -> Option<Vec<Reg>> {
    let (mut inputs, mut known) = (Vec::new(), HashSet::new());
    for inst in insts {
        let (defs, uses): (Vec<_>, Vec<_>) =
            inst.regs().filter(|operand| function.registers.is_virtual(operand.reg)).partition(|it| it.is_def());
        inputs.extend(uses.iter().map(|operand| operand.reg).filter(|&reg| known.insert(reg)));
        for reg in defs.iter().map(|operand| operand.reg) {
            (known.insert(reg) || function.definition(reg).is_none()).then_some(())?;
        }
    }
    Some(inputs)
}

fn live_ins(function: &Function, block: &[Instruction]) -> String {
    let (mut names, mut written) = (Vec::new(), Vec::new());
    for inst in block {
        let physical = || inst.regs().filter(|operand| function.registers.is_physical(operand.reg));
        let is_unwritten = |read: &RegOperand| !written.iter().any(|&reg| function.registers.overlap(reg, read.reg));
        let read = physical().filter(|operand| !operand.is_def() && is_unwritten(operand));
        names.extend(read.map(|operand| function.registers[operand.reg].name.to_string()));
        written.extend(physical().filter(|it| it.is_def() && !it.is(RegFlags::DEAD)).map(|operand| operand.reg));
    }
    names.retain(|name| TRACKED.iter().any(|start| name.starts_with(start)));
    sort::distinct(names).join(", ")
}

fn header(function: &Function, insts: &[Instruction]) -> String {
    let is_plain = function.name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    let name = if is_plain { function.name.clone() } else { format!("'{}'", function.name.replace('\'', "''")) };
    let mut header = format!("name: {name}\n");
    if function.target.architecture() != Architecture::R600 {
        header += "tracksRegLiveness: true\n";
    }
    if insts.iter().any(|inst| inst.opcode == ADJCALLSTACKUP) {
        header += "frameInfo:\n  adjustsStack: true\n";
    }
    let mut list = |key: &str, entries: Vec<String>| {
        let entries = sort::distinct(entries);
        if !entries.is_empty() {
            header += &entries.iter().fold(format!("{key}:\n"), |list, entry| format!("{list}  - {{ {entry} }}\n"));
        }
    };
    // Inline assembly has its results after the opcode, where no class is printed.
    let results = insts.iter().filter(|inst| inst.is(Flags::INLINE_ASSEMBLY)).flat_map(|inst| inst.regs());
    let declaration = |operand: RegOperand| match function.registers[operand.reg].name {
        RegName::Numbered(id) if operand.is_def() => {
            Some(format!("id: {id}, class: {}", function.class_name(operand.reg)?))
        }
        _ => None,
    };
    list("registers", results.filter_map(declaration).collect());
    for (key, prefix) in [("fixedStack", "%fixed-stack."), ("stack", "%stack.")] {
        let ids = standalone::stack_objects(function, insts, prefix);
        list(key, ids.iter().map(|id| format!("id: {id}, size: 4, alignment: 4")).collect());
    }
    header
}
