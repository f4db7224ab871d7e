//! The registers of one call of a function, and what each instruction does to them.

mod execute;
mod finished;
mod undefined;

use alloc::vec;
use alloc::vec::Vec;

use cranelift_entity::SecondaryMap;
use hashbrown::HashMap;

use super::Footprint;
use super::flow::Edge;
use super::launch::Launch;
use super::slice::{slice, units};
use super::word::{Basis, Unknown, Value, Word, joined};
use crate::analysis::dominators::reverse_postorder;
use crate::analysis::loops::Loops;
use crate::isa::SubRegister;
use crate::mir::{Block, Function, Inst, Instruction, Operand, Reg, RegFlags, RegOperand, Role};

/// A register's contents, the low word first.
pub type Words = Vec<Word>;

/// Where variables of the module are taken to lie.
const SYMBOLS: u64 = 0x7e00 << 32;

pub struct Machine<'a> {
    pub function: &'a Function,
    virtuals: SecondaryMap<Reg, Words>,
    physicals: HashMap<&'a str, Word>,
    /// How many calls deep it is.
    depth: usize,
    /// The lanes that entered the function.
    all_lanes: u64,
    /// Those that are in the present block.
    pub lanes: u64,
    /// The edges into each block that have been taken so far.
    pub edges: SecondaryMap<Block, Vec<Edge>>,
    /// How many branches with an unknown condition lead to the present block, and why the last was unknown.
    pub doubts: u32,
    pub last_doubt: Unknown,
    pub branch_basis: Basis,
    pub footprints: HashMap<Inst, Result<Footprint, Unknown>>,
}

impl<'a> Machine<'a> {
    pub fn new(function: &'a Function, lanes: u64) -> Self {
        Self {
            function,
            virtuals: SecondaryMap::new(),
            physicals: HashMap::new(),
            depth: 0,
            all_lanes: lanes,
            lanes,
            edges: SecondaryMap::new(),
            doubts: 0,
            last_doubt: Unknown::Undefined,
            branch_basis: Basis::default(),
            footprints: HashMap::new(),
        }
    }

    /// Without `accesses`, it works out what the function returns.
    pub fn run(&mut self, launch: &mut Launch<'a>, accesses: &[Inst]) {
        let function = self.function;
        let (order, loops) = (reverse_postorder(function), Loops::of(function));
        let needs = slice(function, &order, accesses);
        for block in order {
            self.enter(block);
            for inst in function.layout().insts(block).map(|inst| function.inst(inst)) {
                if needs[inst.id].address {
                    let footprint = self.footprint(launch, inst);
                    self.footprints.insert(inst.id, footprint);
                    if self.footprints.len() == accesses.len() {
                        return;
                    }
                }
                if needs[inst.id].result && function.is_lifted {
                    self.execute_finished(launch, inst, block);
                } else if needs[inst.id].result {
                    self.execute(launch, inst, block);
                }
            }
            self.leave(launch, block, &loops);
        }
    }

    /// A block that no lane reaches is run for all of them.
    pub fn active(&self) -> u64 {
        if self.lanes == 0 { self.all_lanes } else { self.lanes }
    }

    pub fn peek(&self, operand: RegOperand) -> Option<Value> {
        joined(&part(&self.virtuals[operand.reg], operand.sub)).ok()
    }

    pub fn number(&mut self, launch: &mut Launch<'a>, user: Instruction<'a>, operand: Operand) -> Word {
        joined(&self.read(launch, user, operand))
    }

    pub fn read(&mut self, launch: &mut Launch<'a>, user: Instruction<'a>, operand: Operand) -> Words {
        let both = |number: u64| vec![Ok((number & 0xffff_ffff).into()), Ok((number >> 32).into())];
        let operand = match operand {
            Operand::Reg(operand) => operand,
            Operand::Imm(number) => return both(number.cast_unsigned()),
            Operand::Other(text) if self.function.texts[text].contains('@') => {
                return both(
                    if self.function.texts[text].contains("32-hi") || self.function.texts[text].contains("32@hi") {
                        SYMBOLS >> 32
                    } else {
                        SYMBOLS
                    },
                );
            }
            _ => return vec![Err(Unknown::Operation(user.id))],
        };
        let reg = operand.reg;
        match reg {
            Reg::NONE | Reg::SGPR_NULL => both(0),
            Reg::EXEC | Reg::EXEC_LO | Reg::EXEC_HI if self.function.is_lifted => {
                let halves = (reg == Reg::EXEC_HI) as usize..2 - (reg == Reg::EXEC_LO) as usize;
                halves.map(|half| Ok(self.mask()?.word(half))).collect()
            }
            Reg::EXEC => both(self.active()),
            Reg::EXEC_LO => both(self.active() & 0xffff_ffff),
            Reg::EXEC_HI => both(self.active() >> 32),
            _ if operand.is(RegFlags::UNDEF) && launch.abi.is_compiled => vec![Err(Unknown::Undefined)],
            _ if self.function.registers.is_virtual(reg) => {
                if self.virtuals[reg].is_empty() {
                    self.virtuals[reg] = self.undefined(launch, reg);
                }
                part(&self.virtuals[reg], operand.sub)
            }
            _ => part(&self.read_physical(launch, user, reg), operand.sub),
        }
    }

    fn read_physical(&mut self, launch: &mut Launch<'a>, user: Instruction<'a>, reg: Reg) -> Words {
        let mut undefined = None;
        let words = units(self.function, reg).into_iter().enumerate().map(|(index, unit)| {
            let is_general = unit.get(1..4) == Some("gpr");
            let initial = || (self.depth == 0 || unit.starts_with("ttmp")).then(|| launch.initial(unit))?.map(Ok);
            self.physicals.get(unit).cloned().or_else(initial).unwrap_or_else(|| match is_general {
                true => undefined.get_or_insert_with(|| self.undefined(launch, reg))[index].clone(),
                false => Err(Unknown::Operation(user.id)),
            })
        });
        words.collect()
    }

    /// In words.
    fn width(&self, operand: RegOperand) -> usize {
        let bits = self.function.bits(operand).map(|bits| bits.div_ceil(32) as usize);
        bits.unwrap_or_else(|| units(self.function, operand.reg).len().max(1))
    }

    fn write_number(&mut self, target: RegOperand, number: &Word) {
        let words = (0..self.width(target)).map(|index| Ok(number.clone()?.word(index)));
        self.write(target, words.collect());
    }

    fn write(&mut self, target: RegOperand, mut words: Words) {
        let function = self.function;
        if function.registers.is_physical(target.reg) {
            self.physicals.extend(units(function, target.reg).into_iter().zip(words));
            return;
        }
        if function.bits(target).is_some() {
            words.resize(self.width(target), Err(Unknown::Undefined));
        }
        // Outside SSA form, a write under a branch would have to be merged with the others.
        let is_overwritten = function.mention_count(target.reg, Role::Def) > 1 && !self.virtuals[target.reg].is_empty();
        if is_overwritten && (self.lanes != self.all_lanes || self.doubts > 0) {
            let first = function.mentions(target.reg, Role::Def).map(|slot| function.owner(slot).id).next();
            words.fill(Err(first.map_or(Unknown::Undefined, Unknown::Operation)));
        }
        match target.sub {
            Some(sub) => insert(&mut self.virtuals[target.reg], sub, &words),
            None => self.virtuals[target.reg] = words,
        }
    }
}

fn part(words: &[Word], sub: Option<SubRegister>) -> Words {
    let Some(sub) = sub else { return words.into() };
    let word =
        |index: u32| words.get((sub.bit_offset() / 32 + index) as usize).cloned().unwrap_or(Err(Unknown::Undefined));
    match sub.bits() {
        16 => vec![word(0).map(|word| word.map(|bits| bits >> (sub.bit_offset() % 32) & 0xffff))],
        bits => (0..bits / 32).map(word).collect(),
    }
}

fn insert(whole: &mut Words, sub: SubRegister, words: &[Word]) {
    let (first, count) = (sub.bit_offset() as usize / 32, sub.bits().div_ceil(32) as usize);
    whole.resize(whole.len().max(first + count), Err(Unknown::Undefined));
    for (old, new) in whole[first..first + count].iter_mut().zip(words) {
        let shift = sub.bit_offset() % 32;
        let or_zero = |word: &Word| if matches!(word, Err(Unknown::Undefined)) { Ok(0.into()) } else { word.clone() };
        let with_half =
            |old: Value| Ok(old.with(&or_zero(new)?, |old, new| old & !(0xffff << shift) | (new & 0xffff) << shift));
        *old = if sub.bits() == 16 { or_zero(old).and_then(with_half) } else { new.clone() };
    }
}
