//! A function, and the few primitive changes that keep its indexes true.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use cranelift_entity::{EntityRef, PrimaryMap, SecondaryMap};
use hashbrown::HashMap;

use super::instruction::InstData;
use super::layout::Layout;
use super::mentions::Mentions;
use super::{
    Block, Inst, Instruction, MemoryOperand, NewInstruction, Operand, Origin, Position, Reg, RegFlags, RegOperand,
    Registers, Role, Slot, Text, Texts,
};
use crate::isa::{Flags, RegClass, Target};

/// The name of a function that came without one. Further ones get a number after it.
pub const UNNAMED: &str = "pasted";

#[derive(Default)]
pub struct BlockData {
    /// `bb.3.loop (align 8):`
    pub label: Text,
    /// The `successors:` and `liveins:` lines.
    pub preamble: Vec<Text>,
    /// As listed, or else as the branches imply.
    pub successors: Vec<Block>,
    pub live_ins: Vec<Reg>,
}

pub struct Function {
    pub name: String,
    pub target: Target,
    /// Without `tracksRegLiveness`, llc does not hold kill flags or missing definitions against a function.
    pub tracks_liveness: bool,
    /// Whether it was assembly or the readable notation, and is shown as that.
    pub is_lifted: bool,
    pub texts: Texts,
    pub registers: Registers,
    pub blocks: PrimaryMap<Block, BlockData>,
    /// The registers that passes have made so far.
    pub new_registers: Vec<Reg>,
    /// The names of unknown opcodes.
    pub unknown_names: HashMap<Inst, Text>,
    /// Comments that belong to operands, as in inline assembly.
    pub operand_comments: HashMap<Slot, Text>,
    insts: PrimaryMap<Inst, InstData>,
    pub(super) operands: Vec<Operand>,
    pub(super) memory: Vec<MemoryOperand>,
    layout: Layout,
    mentions: Mentions,
}

/// Reading.
impl Function {
    pub fn new(name: String, target: Target, texts: Texts) -> Self {
        Self {
            name,
            target,
            tracks_liveness: false,
            is_lifted: false,
            texts,
            registers: Registers::default(),
            blocks: PrimaryMap::new(),
            new_registers: Vec::new(),
            unknown_names: HashMap::new(),
            operand_comments: HashMap::new(),
            insts: PrimaryMap::new(),
            operands: Vec::new(),
            memory: Vec::new(),
            layout: Layout::default(),
            mentions: Mentions::default(),
        }
    }

    /// What a sentence calls it.
    pub fn title(&self) -> String {
        match self.name.strip_prefix(UNNAMED) {
            Some("") => "the pasted code".into(),
            Some(number) if number.parse::<usize>().is_ok() => alloc::format!("part {number} of the pasted code"),
            _ => self.name.clone(),
        }
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn predecessors(&self) -> SecondaryMap<Block, Vec<Block>> {
        let mut predecessors = SecondaryMap::<Block, Vec<Block>>::new();
        for (block, data) in &self.blocks {
            data.successors.iter().for_each(|&next| predecessors[next].push(block));
        }
        predecessors
    }

    /// How many instructions there have ever been.
    pub fn inst_count(&self) -> usize {
        self.insts.len()
    }

    pub fn inst(&self, id: Inst) -> Instruction<'_> {
        Instruction { data: self.data(id), function: self }
    }

    fn data(&self, id: Inst) -> &InstData {
        &self.insts[id]
    }

    /// Every instruction, in the order of the text.
    pub fn insts(&self) -> impl Iterator<Item = Instruction<'_>> {
        self.blocks.keys().flat_map(|block| self.layout.insts(block)).map(|inst| self.inst(inst))
    }

    pub fn operand(&self, slot: Slot) -> Operand {
        self.operands[slot.index()]
    }

    pub fn owner(&self, slot: Slot) -> Instruction<'_> {
        self.inst(self.mentions.owner(slot))
    }

    /// Where an operand stands among those of its instruction.
    pub fn index_of(&self, slot: Slot) -> usize {
        slot.index() - self.insts[self.mentions.owner(slot)].operands.start as usize
    }

    pub fn mentions(&self, reg: Reg, role: Role) -> impl Iterator<Item = Slot> + use<'_> {
        self.mentions.iter(reg, role)
    }

    pub fn mention_count(&self, reg: Reg, role: Role) -> usize {
        self.mentions.count(reg, role)
    }

    /// The operands that use a register, apart from those of debug instructions.
    pub fn uses(&self, reg: Reg) -> impl Iterator<Item = Slot> + use<'_> {
        self.mentions(reg, Role::Use).chain(self.mentions(reg, Role::Kill))
    }

    pub fn use_count(&self, reg: Reg) -> usize {
        self.mention_count(reg, Role::Use) + self.mention_count(reg, Role::Kill)
    }

    /// The instruction that defines a register, if exactly one does.
    pub fn definition(&self, reg: Reg) -> Option<Instruction<'_>> {
        let mut definitions = self.mentions(reg, Role::Def).map(|slot| self.mentions.owner(slot));
        let first = definitions.next()?;
        definitions.all(|other| other == first).then(|| self.inst(first))
    }

    /// The size of the value that an operand reads or writes, where its class tells.
    pub fn bits(&self, operand: RegOperand) -> Option<u32> {
        operand.sub.map(|sub| sub.bits()).or_else(|| Some(self.registers[operand.reg].class?.bits()))
    }

    /// The class or register bank, as it is written.
    pub fn class_name(&self, reg: Reg) -> Option<&str> {
        let data = &self.registers[reg];
        data.class_spelling.map(|text| &self.texts[text]).or(data.class.map(RegClass::name))
    }

    /// `$vcc`, or in wave32 its low half.
    pub fn vcc(&self) -> Reg {
        if self.target.is_wave32() { Reg::VCC_LO } else { Reg::VCC }
    }

    /// The register that an opcode's implicit operand stands for in this function.
    pub fn implicit_register(&mut self, name: &str) -> Reg {
        match self.registers.physical(name) {
            Reg::VCC => self.vcc(),
            reg => reg,
        }
    }
}

/// Changing. Only the reader and the trace call these: a pass goes through the recorder.
impl Function {
    pub fn reserve(&mut self, insts: usize, operands: usize) {
        self.insts.reserve(insts);
        self.operands.reserve(operands);
        self.mentions.reserve(operands);
    }

    /// Stores an instruction without giving it a place.
    pub fn create(&mut self, new: &NewInstruction, origin: Origin) -> Inst {
        let inst = self.insts.next_key();
        let (first_operand, first_memory) = (self.operands.len() as u32, self.memory.len() as u32);
        self.operands.extend_from_slice(&new.operands);
        self.memory.extend_from_slice(&new.memory);
        for _ in &new.operands {
            self.mentions.push_slot(inst);
        }
        self.insts.push(InstData {
            id: inst,
            opcode: new.opcode,
            flags: new.flags(),
            operands: first_operand..self.operands.len() as u32,
            memory: first_memory..self.memory.len() as u32,
            annotations: new.annotations,
            origin,
            changes: 0,
        })
    }

    pub fn insert(&mut self, inst: Inst, position: Position) {
        self.layout.insert(inst, position);
        self.update_mentions(inst, self.insts[inst].operands.clone(), Mentions::add);
    }

    /// Returns where it stood.
    pub fn remove(&mut self, inst: Inst) -> Option<Position> {
        let position = self.layout.remove(inst)?;
        self.update_mentions(inst, self.insts[inst].operands.clone(), Mentions::remove);
        Some(position)
    }

    pub fn set_operand(&mut self, slot: Slot, operand: Operand) {
        let inst = self.mentions.owner(slot);
        let is_placed = self.layout.contains(inst);
        if is_placed {
            self.update_mentions(inst, slot.0..slot.0 + 1, Mentions::remove);
        }
        self.operands[slot.index()] = operand;
        if is_placed {
            self.update_mentions(inst, slot.0..slot.0 + 1, Mentions::add);
        }
    }

    pub fn set_flags(&mut self, inst: Inst, flags: Text) {
        self.insts[inst].annotations.flags = flags;
    }

    /// Counts a change to an instruction (1) or its undoing (-1). While any stands, the source text is out of date.
    pub fn count_change(&mut self, inst: Inst, count: i32) {
        let changes = &mut self.insts[inst].changes;
        *changes = changes.wrapping_add_signed(count);
    }

    fn update_mentions(&mut self, inst: Inst, slots: Range<u32>, update: impl Fn(&mut Mentions, Reg, Role, Slot)) {
        let is_debug = self.inst(inst).is(Flags::DEBUG);
        for slot in slots {
            let Operand::Reg(operand) = self.operands[slot as usize] else { continue };
            let role = match operand {
                _ if operand.is_def() => Role::Def,
                _ if is_debug => Role::Debug,
                _ if operand.is(RegFlags::KILLED) => Role::Kill,
                _ => Role::Use,
            };
            update(&mut self.mentions, operand.reg, role, Slot(slot));
        }
    }
}
