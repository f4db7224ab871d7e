//! Reads one instruction: `results = flags OPCODE operands, annotations :: memory operands`.

mod opaque;
mod words;

use alloc::format;
use alloc::vec::Vec;
use core::ops::Range;

use hashbrown::HashMap;

use super::ir_values::IrValues;
use super::lexer::{Cursor, Token, shortened};
use super::mend::outdated;
use super::nearest::nearest;
use super::operand::{self, Classes, WrittenRegister};
use super::{Result, constant, fields, implied, memory, mend, metadata, shape};
use crate::api::Architecture;
use crate::isa::Opcode;
use crate::mir::{Annotations, Bundling, Function, Inst, NewInstruction, Operand, Origin, Reg, RegFlags, Role, Text};
use crate::text::{Problem, Remarks, newer, print};

const INSTRUCTION_FLAGS: [&str; 21] = [
    "frame-setup",
    "frame-destroy",
    "nnan",
    "ninf",
    "nsz",
    "arcp",
    "contract",
    "afn",
    "reassoc",
    "nuw",
    "nsw",
    "exact",
    "nofpexcept",
    "nomerge",
    "unpredictable",
    "noconvergent",
    "nneg",
    "disjoint",
    "nusw",
    "samesign",
    "inbounds",
];

const EXTRAS: [&str; 8] = [
    "pre-instr-symbol",
    "post-instr-symbol",
    "heap-alloc-marker",
    "pcsections",
    "mmra",
    "cfi-type",
    "deactivation-symbol",
    "debug-instr-number",
];

pub fn is_instruction_flag(word: &str) -> bool {
    word.as_bytes().first().is_some_and(u8::is_ascii_lowercase) && INSTRUCTION_FLAGS.contains(&word)
}

/// Opcodes have capitals or underscores.
fn may_be_flag(word: &str) -> bool {
    word.as_bytes().first().is_some_and(u8::is_ascii_lowercase) && !word.contains('_')
}

pub struct InstructionReader<'a, 'f> {
    pub function: &'f mut Function,
    remarks: &'f mut Remarks,
    values: &'f IrValues<'a>,
    classes: Classes<'a>,
    /// Each name's opcode, and whether LLVM 22 calls it otherwise.
    opcodes: HashMap<&'a str, (Opcode, bool)>,
    /// The instruction being read. Its vectors are reused from line to line.
    draft: NewInstruction,
    operand_spans: Vec<Text>,
    comments: Vec<(usize, Text)>,
    /// Whether llc would print the draft otherwise than it is written.
    is_respelt: bool,
    /// If so, there is a warning already, and no telling what its operands should look like.
    has_unknown_opcode: bool,
    /// llc writes a class on a use only if the register has no definition, which shows only at the end.
    uses_with_class: Vec<(usize, Reg)>,
    read: Vec<Inst>,
}

impl<'a, 'f> InstructionReader<'a, 'f> {
    pub fn new(values: &'f IrValues<'a>, function: &'f mut Function, remarks: &'f mut Remarks) -> Self {
        Self {
            function,
            remarks,
            values,
            classes: Classes::default(),
            opcodes: HashMap::new(),
            draft: NewInstruction::new(Opcode::UNKNOWN, Vec::new()),
            operand_spans: Vec::new(),
            comments: Vec::new(),
            is_respelt: false,
            has_unknown_opcode: false,
            uses_with_class: Vec::new(),
            read: Vec::new(),
        }
    }

    pub fn read(&mut self, cursor: &mut Cursor<'a>, bundling: Bundling) -> Result<Inst> {
        let start = cursor.clone();
        let problem = match self.read_exactly(cursor, bundling) {
            Ok(inst) => return Ok(inst),
            Err(problem) => problem,
        };
        if opaque::CODES.contains(&problem.code) && !self.has_unknown_opcode {
            self.warn_of_opaque(problem);
        } else if !self.has_unknown_opcode || problem.code.starts_with("too-") {
            return Err(problem);
        }
        *cursor = start;
        self.read_opaque(cursor, bundling)
    }

    fn start_draft(&mut self, bundling: Bundling) {
        self.draft.operands.clear();
        self.draft.memory.clear();
        self.draft.annotations = Annotations { bundling, ..Annotations::default() };
        self.operand_spans.clear();
        self.comments.clear();
        (self.is_respelt, self.has_unknown_opcode) = (false, false);
    }

    fn read_exactly(&mut self, cursor: &mut Cursor<'a>, bundling: Bundling) -> Result<Inst> {
        self.start_draft(bundling);
        let start = cursor.start();
        self.results(cursor)?;
        let name = self.flags_and_opcode(cursor)?;
        self.operands(cursor)?;
        if cursor.eat(Token::DoubleColon) {
            self.memory_operands(cursor)?;
        }
        let text = cursor.since(start);
        if cursor.eat(Token::OpenBrace) {
            self.draft.annotations.bundling = Bundling::Opens;
        } else {
            cursor.expect(Token::End, "`,` or the end of the line")?;
        }
        match shape::check(&self.draft, name, &self.operand_spans) {
            Ok(()) => {
                outdated::note_sign_extensions(&self.draft, &self.operand_spans, self.remarks);
                fields::check(&self.draft, self.function.target, &self.operand_spans, self.remarks);
            }
            Err(_) if self.has_async_operand()? => {}
            Err(_) if outdated::refit(&mut self.draft, name, &self.function.texts, self.remarks) => {
                self.is_respelt = true
            }
            Err(problem) => return Err(problem),
        }
        self.is_respelt |= mend::supply_implicit(&mut self.draft, name, self.function, self.remarks);
        self.is_respelt |= implied::apply(&mut self.draft, self.function);
        Ok(self.store(text, name))
    }

    /// Whether all that is too much is the last operand of a newer LLVM's transfer to LDS, and that changes nothing.
    fn has_async_operand(&mut self) -> Result<bool> {
        let (opcode, index) = (self.draft.opcode, self.draft.opcode.operands().len());
        let mut without = self.draft.clone();
        let Some(value) = newer::async_operand(opcode, &without.operands) else { return Ok(false) };
        without.operands.remove(index);
        if shape::check(&without, Text::default(), &[]).is_err() {
            return Ok(false);
        }
        let span = self.operand_spans[index].span();
        newer::note("its transfers to LDS say whether they are asynchronous", span.clone(), self.remarks);
        let message = "This 1 makes the transfer asynchronous, which LLVM 22 has no model of.";
        if value == 0 { Ok(true) } else { Err(Problem::new("asynchronous-transfer", message).at(span)) }
    }

    /// To be called once every instruction has its place.
    pub fn finish(self) {
        for (index, reg) in self.uses_with_class {
            if self.function.mention_count(reg, Role::Def) > 0 {
                self.function.count_change(self.read[index], 1);
            }
        }
    }

    fn store(&mut self, text: Text, name: Text) -> Inst {
        let inst = self.function.create(&self.draft, Origin::Source(text));
        self.function.count_change(inst, self.is_respelt.into());
        if self.draft.opcode == Opcode::UNKNOWN {
            self.function.unknown_names.insert(inst, name);
        }
        for (index, comment) in self.comments.drain(..) {
            let slot = self.function.inst(inst).slot_at(index);
            self.function.operand_comments.extend(slot.map(|slot| (slot, comment)));
        }
        self.read.push(inst);
        inst
    }

    fn results(&mut self, cursor: &mut Cursor<'a>) -> Result<()> {
        if operand::starts_register(cursor) {
            self.register(cursor, RegFlags::DEF)?;
            while cursor.eat(Token::Comma) {
                self.register(cursor, RegFlags::DEF)?;
            }
            cursor.expect(Token::Equals, "`=`")?;
        }
        Ok(())
    }

    fn flags_and_opcode(&mut self, cursor: &mut Cursor<'a>) -> Result<Text> {
        let start = cursor.start();
        while is_instruction_flag(cursor.text()) {
            cursor.advance();
        }
        self.draft.annotations.flags = cursor.since(start);

        if cursor.token == Token::Word && may_be_flag(cursor.text()) {
            return Err(constant::unknown_word(cursor, INSTRUCTION_FLAGS.into_iter().chain(operand::register_flags())));
        }
        let span = cursor.span();
        let name = cursor.expect(Token::Word, "an opcode")?;
        let architecture = self.function.target.architecture();
        let look_up = || look_up(architecture, name, span.clone(), self.remarks);
        let (opcode, is_renamed) = *self.opcodes.entry(name).or_insert_with(look_up);
        self.draft.opcode = opcode;
        self.is_respelt |= is_renamed;
        self.has_unknown_opcode = opcode == Opcode::UNKNOWN;
        Ok(Text::at(span))
    }

    fn operands(&mut self, cursor: &mut Cursor<'a>) -> Result<()> {
        let mut has_more = !matches!(cursor.token, Token::DoubleColon | Token::OpenBrace | Token::End);
        let mut extras_start = None;
        while has_more {
            let start = cursor.start();
            if operand::starts_register(cursor) {
                self.register(cursor, RegFlags::empty())?;
            } else if cursor.eat_word("debug-location") {
                self.draft.annotations.debug_location = Some(metadata::read(cursor)?);
            } else if cursor.token == Token::Word && EXTRAS.contains(&cursor.text()) {
                cursor.skip_item()?;
                self.draft.annotations.extras = cursor.since(*extras_start.get_or_insert(start));
            } else {
                let is_negative = matches!(cursor.text().as_bytes(), [b'-', ..]);
                let is_worded = matches!(cursor.token, Token::Word | Token::Dot);
                let operand = if is_worded { self.worded_operand(cursor)? } else { constant::read(cursor)? };
                self.is_respelt |= operand.imm().is_some_and(|value| (value < 0) != is_negative);
                self.draft.operands.push(operand);
                self.operand_spans.push(cursor.since(start));
            }
            if cursor.token == Token::OperandComment {
                self.comments.push((self.draft.operands.len().saturating_sub(1), cursor.advance()));
            }
            has_more = cursor.eat(Token::Comma);
        }
        Ok(())
    }

    fn register(&mut self, cursor: &mut Cursor<'a>, flags: RegFlags) -> Result<()> {
        let start = cursor.start();
        let WrittenRegister { operand, has_class } = operand::register(cursor, &mut self.classes, self.function)?;
        let operand = operand.with(flags);
        let is_result = flags.contains(RegFlags::DEF);
        if has_class && !is_result {
            self.uses_with_class.push((self.read.len(), operand.reg));
        }
        self.is_respelt |= is_result && !has_class && self.function.registers.is_virtual(operand.reg);
        self.is_respelt |= operand.reg == Reg::NONE && self.function.texts[cursor.since(start)].ends_with('_');
        self.draft.operands.push(Operand::Reg(operand));
        self.operand_spans.push(cursor.since(start));
        Ok(())
    }

    fn memory_operands(&mut self, cursor: &mut Cursor<'a>) -> Result<()> {
        loop {
            let start = cursor.start();
            let operand = memory::read(cursor, self.function, self.values)?;
            self.is_respelt |= !print::is_spelt_as(&operand, cursor.since(start), &self.function.texts);
            if let Some(text) = operand.value_type.filter(|&text| newer::is_newer_type(&self.function.texts[text])) {
                newer::note("its types tell floats from integers", text.span(), self.remarks);
            }
            self.draft.memory.push(operand);
            if !cursor.eat(Token::Comma) {
                return Ok(());
            }
        }
    }
}

fn look_up(architecture: Architecture, name: &str, span: Range<usize>, remarks: &mut Remarks) -> (Opcode, bool) {
    if let Some(opcode) = Opcode::named(architecture, name) {
        return (opcode, false);
    }
    if let Some(opcode) = outdated::renamed(architecture, name) {
        let message = format!("{name} is from an older LLVM, and is read as {opcode}.");
        remarks.warn(Problem::new("outdated-opcode", message).at(span));
        return (opcode, true);
    }
    let is_newer = newer::OPCODES.contains(&name);
    if is_newer {
        newer::note(&format!("it has {name}"), span.clone(), remarks);
    }
    let message = format!(
        "LLVM 22 has no opcode {} before register allocation. It is kept, and nothing moves across it.",
        shortened(name)
    );
    let suggestion =
        (!is_newer && remarks.has_room_for("unknown-opcode")).then(|| nearest(name, Opcode::all(architecture)));
    remarks.warn(Problem::new("unknown-opcode", message).at(span).suggesting(suggestion.flatten()));
    (Opcode::UNKNOWN, false)
}
