//! Writes a lifted function's `body:`.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use hashbrown::HashMap;

use super::flow::{Block, Blocks};
use super::instruction::{File, Instruction, Role, Run, Value};
use super::outline::Function;
use super::values::{Id, Origin, Values};
use super::{live_ins, memory};
use crate::isa::{Features, Flags, Name, Opcode, SubRegister, Target};
use crate::lines::span_of;
use crate::mir::lifted;
use crate::text::paste::Rewriter;

pub struct Writer<'w, 'o, 'a> {
    out: &'w mut Rewriter<'o>,
    target: Target,
    function: &'w Function<'a>,
    body: &'w [Instruction<'a>],
    values: &'w Values,
    reads: core::slice::Iter<'w, Id>,
    private_buffer: Option<Run>,
    /// The tuples that this block has gathered, by their inputs. Two accesses have one base only if they share one.
    tuples: HashMap<String, String>,
}

impl<'w, 'o, 'a> Writer<'w, 'o, 'a> {
    pub fn new(
        out: &'w mut Rewriter<'o>,
        target: Target,
        function: &'w Function<'a>,
        body: &'w [Instruction<'a>],
        values: &'w Values,
    ) -> Self {
        let private_buffer = memory::private_buffer(function, body);
        Self { out, target, function, body, values, reads: values.reads.iter(), private_buffer, tuples: HashMap::new() }
    }

    pub fn write(mut self, blocks: &Blocks) {
        let (entries, live) = (self.values.entries(), live_ins::find(self.body, blocks, self.target));
        let carried = live_ins::carried(&live, blocks);
        self.out.write("body: |\n");
        let mut entries = &entries[..];
        for (number, block) in blocks.list.iter().enumerate() {
            self.out.write(&format!("  bb.{number}:{}\n", block.label.map(lifted::label_comment).unwrap_or_default()));
            let insts = &self.body[block.insts.clone()];
            if let Some(target) =
                block.target.filter(|_| insts.last().is_some_and(|it| it.runs(false).next().is_some()))
            {
                self.made_up(&format!("successors: %bb.{target}"));
            }
            let own = entries.split_off(..entries.partition_point(|&(block, _)| block == number)).unwrap_or_default();
            let given = own.iter().filter(|_| block.predecessors.is_empty()).filter_map(|&(_, id)| self.given(id));
            let (carried_in, carried_out) = carried[number];
            let listed = live_ins::names(live[number] & !carried_in);
            let live: Vec<_> = given.chain(listed.map(|name| format!("${name}"))).collect();
            if !live.is_empty() {
                self.made_up(&format!("liveins: {}", live.join(", ")));
            }
            own.iter().for_each(|&(_, id)| self.entry(id, block));
            live_ins::lines_in(carried_in, number, block).iter().for_each(|line| self.made_up(line));
            self.tuples.clear();
            let (plain, branch) = insts.split_at(insts.partition_point(|inst| !inst.opcode.is(Flags::TERMINATOR)));
            plain.iter().for_each(|inst| self.instruction(inst, block, blocks));
            live_ins::lines_out(carried_out, number).iter().for_each(|line| self.made_up(line));
            branch.iter().for_each(|inst| self.instruction(inst, block, blocks));
            if let Some(skip) = block.skip {
                self.made_up(&format!("S_CBRANCH_EXECZ %bb.{skip}, implicit $exec"));
            }
        }
        self.out.write("...\n");
    }

    fn made_up(&mut self, line: &str) {
        self.out.write(&["    ", line, "\n"].concat());
    }

    fn entry(&mut self, id: Id, block: &Block) {
        let value = &self.values.list[id];
        let Origin::Entry { joined, .. } = &value.origin else { return };
        let incoming = joined.iter().zip(&block.predecessors);
        let incoming: Vec<_> = incoming
            .map(|(&id, from)| format!("{}, %bb.{from}", self.part(self.values.resolve(id), value.run)))
            .collect();
        let definition = match incoming.is_empty() {
            true => self.given(id).map_or("IMPLICIT_DEF".into(), |register| format!("COPY {register}")),
            false => format!("PHI {}", incoming.join(", ")),
        };
        self.made_up(&format!("{}:{} = {definition}", self.name(id), self.class(value.run)));
    }

    /// The physical register behind an input. A kernel's vector registers hold nothing but the work-item's ids.
    fn given(&self, id: Id) -> Option<String> {
        let Run { file, first, .. } = self.values.list[id].run;
        let is_given = file == File::Scalar || self.function.descriptor.is_none() || file == File::Vector && first < 3;
        is_given.then(|| format!("${}gpr{first}", file.letter()))
    }

    fn instruction(&mut self, inst: &Instruction, block: &Block, blocks: &Blocks) {
        let (opcode, line) = (inst.opcode, inst.statement.line);
        let is_private = inst.get(Name::Srsrc).and_then(Value::run).zip(self.private_buffer);
        let is_private = is_private.is_some_and(|(buffer, private)| buffer.first == private.first);
        let (mut results, mut inputs) = (Vec::new(), Vec::new());
        let mut implicit: Vec<_> = opcode.implicit_defs().iter().map(|name| format!("implicit-def ${name}")).collect();
        implicit.extend(opcode.implicit_uses().iter().map(|name| format!("implicit ${name}")));
        for (index, (role, value)) in inst.operands.iter().enumerate() {
            let text = match value {
                &Value::Allocated(run) if role.writes() => {
                    format!("{}:{}", name(run, &line.to_string()), self.class(run))
                }
                &Value::Allocated(run) => self.read(run, &format!("at{line}")),
                Value::Virtual(name) => (*name).into(),
                Value::Previous(name) => format!("{}_before", name.split([':', '.']).next().unwrap_or(name)),
                Value::Special { name, .. } => format!("${name}"),
                // The lanes' private memory is interleaved, so neighbouring offsets are not neighbours.
                Value::Imm(_) if is_private && opcode.index_of(Name::Swz) == Some(index) => "1".into(),
                Value::Imm(value) => value.to_string(),
                Value::Label(label) => format!("%bb.{}", blocks.labelled(label).or(block.target).unwrap_or(0)),
                Value::Symbol(part) if SubRegister::named(part).is_some() => format!("%subreg.{part}"),
                Value::Symbol(symbol) if symbol.starts_with("%subreg.") => (*symbol).into(),
                Value::Symbol(symbol) => format!("&\"{symbol}\""),
                Value::Number(text) => (*text).into(),
                Value::Off => "$noreg".into(),
            };
            match role {
                Role::Result => results.push(text),
                Role::Input => inputs.push(text),
                Role::ImplicitResult => implicit.push(format!("implicit-def {text}")),
                Role::ImplicitInput => implicit.push(format!("implicit {text}")),
                Role::Preserved => implicit.push(format!("implicit {text}(tied-def 0)")),
            }
        }
        inputs.append(&mut implicit);
        let mut text = results.join(", ") + if results.is_empty() { "" } else { " = " };
        text += &if opcode == Opcode::UNKNOWN { lifted::UNKNOWN.into() } else { opcode.to_string() };
        text += if inputs.is_empty() { "" } else { " " };
        text += &inputs.join(", ");
        let inferred = || memory::operands(inst, self.target, self.function.is_allocated, is_private);
        if let Some(operands) = inst.memory.map(String::from).or_else(inferred) {
            text = text + " :: " + &operands;
        }
        self.out.write("    ");
        self.out.stand_in(span_of(self.out.source, inst.text), &text);
        let kept = Some(inst.text).filter(|_| opcode == Opcode::UNKNOWN);
        self.out.write(&lifted::comment(&inst.statement.source, inst.encoding, kept));
        self.out.write("\n");
        for run in inst.runs(true) {
            let Some(half) = run.half else { continue };
            let (whole, line) = (Run { half: None, ..run }, line.to_string());
            let (old, new) = (self.read(whole, ""), name(run, &line));
            self.made_up(&format!("{}:vgpr_32 = INSERT_SUBREG {old}, {new}, %subreg.{half}", name(whole, &line)));
        }
    }

    /// The operand for the next read. `tag` names a tuple that has to be gathered for it.
    fn read(&mut self, run: Run, tag: &str) -> String {
        let ids: Vec<_> = self.reads.by_ref().take(run.dwords.into()).map(|&id| self.values.resolve(id)).collect();
        if ids.iter().all(|&id| id == ids[0]) {
            return self.part(ids[0], run);
        }
        let pieces = run.units().zip(ids).enumerate();
        let pieces: Vec<_> =
            pieces.map(|(index, (unit, id))| format!("{}, %subreg.sub{index}", self.part(id, Run::of(unit)))).collect();
        let pieces = pieces.join(", ");
        if let Some(tuple) = self.tuples.get(&pieces) {
            return tuple.clone();
        }
        let tuple = name(run, tag);
        self.made_up(&format!("{tuple}:{} = REG_SEQUENCE {pieces}", self.class(run)));
        self.tuples.insert(pieces, tuple.clone());
        tuple
    }

    /// The part of a value that lies in these registers.
    fn part(&self, id: Id, run: Run) -> String {
        let (whole, name) = (self.values.list[id].run, self.name(id));
        let first = run.first - whole.first;
        match (run.half, SubRegister::dwords(first.into(), run.dwords.into())) {
            (Some(half), _) if first == 0 => format!("{name}.{half}"),
            (Some(half), _) => format!("{name}.sub{first}_{half}"),
            (None, Some(part)) if run != whole => format!("{name}.{part}"),
            _ => name,
        }
    }

    fn name(&self, id: Id) -> String {
        let value = &self.values.list[id];
        let tag = match value.origin {
            Origin::Line(line) => line.to_string(),
            Origin::Entry { block: 0, .. } | Origin::Replaced(_) => "in".into(),
            Origin::Entry { block, .. } => format!("bb{block}"),
        };
        name(value.run, &tag)
    }

    /// The narrowest of its size, so that it suits every operand that the register does.
    fn class(&self, run: Run) -> String {
        let (letter, bits) = (run.file.letter(), run.bits());
        if bits <= 32 || run.file == File::Scalar {
            return format!("{letter}gpr_{bits}");
        }
        format!("{letter}reg_{bits}{}", if self.target.has(Features::VGPR_ALIGN2) { "_align2" } else { "" })
    }
}

/// `%v6_31`, `%s4to7_12` or `%v2h_40`.
fn name(run: Run, tag: &str) -> String {
    let extent = match run.half {
        Some(half) => half[..1].into(),
        None if run.dwords > 1 => format!("to{}", run.first + run.dwords - 1),
        None => String::new(),
    };
    format!("%{}{}{extent}_{tag}", run.file.letter(), run.first)
}
