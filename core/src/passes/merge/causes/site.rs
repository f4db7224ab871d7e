//! The accesses that a wider one could replace, each with where it points.

use alloc::vec::Vec;

use crate::analysis::access::ds_footprint;
use crate::analysis::address::{Address, Addresses, Atom, Term};
use crate::analysis::alias::Aliases;
use crate::analysis::loops::Loops;
use crate::isa::{Addressing, Flags, Name, Unit, opcodes};
use crate::mir::{Block, Function, Inst, Instruction, MemoryFlags, MemoryOperand, Operand};
use crate::passes::merge::crossing::is_scaled;
use crate::passes::merge::{Barrier, Member};

opcodes!(Amdgcn: ATOMIC_FENCE, S_BARRIER, S_BARRIER_WAIT, WAVE_BARRIER, SI_ELSE, COPY, S_MOV_B32, S_MOV_B64);

/// The widest vector access, in bytes.
pub const WIDEST: u32 = 16;

const LDS: u32 = 3;
const PRIVATE: u32 = 5;

/// Only accesses with the same scope could become one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Scope {
    pub is_lds: bool,
    pub is_store: bool,
    pub innermost_loop: Option<Block>,
    /// How many synchronisations, calls and `else`s come before it.
    pub phase: u32,
}

/// An access, or one of the two that the pass made a `READ2` or `WRITE2` of.
pub struct Site {
    pub inst: Inst,
    pub scope: Scope,
    pub address: Address,
    pub size: u32,
    pub align: u64,
    pub is_volatile: bool,
    /// In halves of an access.
    pub cost: u32,
    /// Its place in [`Sites::accesses`].
    pub turn: usize,
    /// How many instructions before it end a region, volatile accesses aside.
    pub region: u32,
}

impl Site {
    pub fn start(&self) -> i64 {
        self.address.start
    }

    pub fn end(&self) -> i64 {
        self.start() + i64::from(self.size)
    }

    /// What it points into, as far as that can be told.
    pub fn array(&self) -> Option<Atom> {
        let base = || self.address.ideal.terms.iter().find(|term| self.is_base(term))?.product.atoms().next();
        self.address.ideal.object.or_else(base)
    }

    /// The terms that choose among the elements of its array.
    pub fn indices(&self) -> impl Iterator<Item = Term> {
        self.address.ideal.terms.iter().copied().filter(|term| !self.is_base(term))
    }

    /// Without IR, a register that is added unscaled is taken for a pointer.
    fn is_base(&self, term: &Term) -> bool {
        !self.address.is_from_ir && term.factor == 1 && term.product.atoms().count() == 1
    }

    /// Whether a `READ2` or `WRITE2` could take it in.
    pub fn can_pair(&self, function: &Function) -> bool {
        self.scope.is_lds && matches!(self.size, 4 | 8) && !function.inst(self.inst).opcode.has(Name::Offset1)
    }
}

/// How many accesses cover so many bytes in a row.
pub fn fewest(bytes: u32, widest: u32) -> u32 {
    let rest = bytes % widest;
    bytes / widest + u32::from(rest >= 4) + (rest % 4).count_ones()
}

pub fn bytes(sites: &[&Site]) -> u32 {
    sites.iter().map(|site| site.size).sum()
}

pub struct Sites<'a, 'ir> {
    pub function: &'a Function,
    pub aliases: &'a Aliases<'ir>,
    /// In the order of the text.
    pub list: Vec<Site>,
    /// Every instruction that touches memory, in the same order.
    pub accesses: Vec<Inst>,
    /// The places of those that store.
    pub stores: Vec<usize>,
}

impl<'a, 'ir> Sites<'a, 'ir> {
    pub fn of(function: &'a Function, aliases: &'a Aliases<'ir>) -> Self {
        let mut sites = Self { function, aliases, list: Vec::new(), accesses: Vec::new(), stores: Vec::new() };
        if function.insts().filter(|&inst| is_plain(function, inst)).nth(1).is_none() {
            return sites;
        }
        let (ir, loops) = (aliases.ir.function(), Loops::of(function));
        let mut addresses = Addresses::new(function, ir);
        let (mut phase, mut region) = (0, 0);
        for inst in function.insts() {
            let synchronises = [ATOMIC_FENCE, S_BARRIER, S_BARRIER_WAIT, WAVE_BARRIER, SI_ELSE].contains(&inst.opcode);
            phase += u32::from(synchronises || inst.is(Flags::CALL) || is_uniform_else(function, inst));
            region += u32::from(Barrier::of(inst).is_some_and(|barrier| barrier != Barrier::Volatile));
            if !inst.is(Flags::LOAD | Flags::STORE) {
                continue;
            }
            let (turn, is_store) = (sites.accesses.len(), inst.is(Flags::STORE));
            sites.accesses.push(inst.id);
            sites.stores.extend(is_store.then_some(turn));
            let offsets = is_plain(function, inst).then(|| offsets(function, inst)).flatten();
            for (operand, offset) in inst.memory().iter().zip(offsets.into_iter().flatten()) {
                let Some(address) = addresses.of(inst, operand, offset) else { continue };
                // A volatile access keeps the flat pointer that HIP gave it.
                let space = match address.ideal.object {
                    Some(Atom::Value(object)) => ir.value(object).shape.address_space(),
                    _ => None,
                };
                if space == Some(PRIVATE) {
                    continue;
                }
                let is_lds = inst.opcode.unit() == Unit::Ds || space == Some(LDS);
                let innermost_loop = function.layout().block(inst.id).and_then(|block| loops.around(block).next());
                sites.list.push(Site {
                    inst: inst.id,
                    scope: Scope { is_lds, is_store, innermost_loop, phase },
                    size: operand.size.unwrap_or(0) as u32,
                    align: if address.is_from_ir { operand.align() } else { best_align(inst) },
                    address,
                    is_volatile: operand.flags.contains(MemoryFlags::VOLATILE),
                    cost: 2 / inst.memory().len() as u32,
                    turn,
                    region,
                });
            }
        }
        sites
    }

    /// The sites of one of [`Self::accesses`].
    pub fn at(&self, turn: usize) -> impl Iterator<Item = &Site> {
        self.list[self.list.partition_point(|site| site.turn < turn)..].iter().take_while(move |site| site.turn == turn)
    }
}

/// The structuriser puts the arms of a uniform `if` in a row, with a mask that tells whether the first was skipped.
fn is_uniform_else(function: &Function, inst: Instruction) -> bool {
    let source = |inst: Instruction| function.definition(inst.inputs().first()?.reg()?.reg);
    let constant = |operand: &Operand| {
        let definition = function.definition(operand.reg()?.reg)?;
        let moved = if definition.opcode == COPY { source(definition)? } else { definition };
        moved.imm(Name::Src0).filter(|_| [S_MOV_B32, S_MOV_B64].contains(&moved.opcode))
    };
    inst.opcode.is_phi()
        && [0, -1].iter().all(|&mask| inst.operands().iter().any(|value| constant(value) == Some(mask)))
}

/// Only the IR tells which of two memory operands belongs to which offset.
fn best_align(inst: Instruction) -> u64 {
    inst.memory().iter().map(MemoryOperand::align).max().unwrap_or(1)
}

/// Whether it only moves bytes between vector registers and memory that lanes share.
fn is_plain(function: &Function, inst: Instruction) -> bool {
    let is_linear = match inst.opcode.unit() {
        Unit::Ds => inst.opcode.has(Name::Addr) && inst.imm(Name::Gds).unwrap_or(0) == 0,
        Unit::Flat | Unit::Global => !is_scaled(inst),
        Unit::Buffer => {
            matches!(inst.opcode.addressing(), Addressing::Offset | Addressing::Offen) && inst.imm(Name::Swz) == Some(0)
        }
        _ => false,
    };
    let is_plain_operand = |operand: &MemoryOperand| {
        let is_known_width =
            |size| matches!(size, 1 | 2) || size <= WIDEST.into() && Member::of(function, inst.id).is_some();
        operand.size.is_some_and(is_known_width)
            && operand.address_space != PRIVATE
            && !operand.flags.contains(MemoryFlags::ORDERED)
    };
    is_linear
        && inst.is(Flags::LOAD) != inst.is(Flags::STORE)
        && !inst.is(Flags::LDS_TRANSFER | Flags::SIDE_EFFECTS)
        && (1..=1 + usize::from(inst.opcode.has(Name::Offset1))).contains(&inst.memory().len())
        && inst.memory().iter().all(is_plain_operand)
}

/// What it adds to its base for each memory operand.
fn offsets(function: &Function, inst: Instruction) -> Option<[i64; 2]> {
    if let Some([first, second]) = ds_footprint(function, inst) {
        return (inst.memory().len() == 2 || first.end == second.start).then_some([first.start, second.start]);
    }
    let offset = inst.imm(Name::Offset)?;
    Some([if inst.opcode.unit() == Unit::Ds { offset & 0xffff } else { (offset as i32).into() }; 2])
}
