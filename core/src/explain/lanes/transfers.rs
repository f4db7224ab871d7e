//! A merge run for one lane: the words of memory, and the registers that each side moves them to or from.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::analysis::lanes::{Wave, lanes_of};
use crate::api::{MemoryRun, MemoryWord, Transfer};
use crate::explain::Names;
use crate::isa::{Flags, Name};
use crate::mir::{Function, Inst, Operand, Reg, RegOperand};
use crate::sort;

/// A register, and which of its 32-bit words.
type Part = (Reg, u32);

/// One word on its way between memory and a register of the program.
pub struct Moved {
    address: u64,
    /// The wide register that the step made, if the word passes through one.
    through: Option<String>,
    register: String,
}

/// What `accesses` move. `helpers` are the copies and tuples that came with them. `None` unless all move whole words.
pub fn moved(function: &Function, wave: &Wave, accesses: &[Inst], helpers: &[Inst]) -> Option<Vec<Moved>> {
    let links: Vec<_> = helpers.iter().flat_map(|&helper| links(function, helper)).collect();
    let mut moved = Vec::new();
    for &access in accesses {
        let (inst, footprint) = (function.inst(access), wave.footprint(access).ok()?);
        let data: Vec<_> = match inst.is(Flags::STORE) {
            true => [Name::Data0, Name::Data1, Name::Vdata].into_iter().filter_map(|name| inst.reg(name)).collect(),
            false => inst.result().into_iter().collect(),
        };
        let parts: Vec<_> = data.into_iter().flat_map(|operand| parts(function, operand)).collect();
        let lane = lanes_of(footprint.lanes).next()?;
        let addresses = footprint
            .starts
            .iter()
            .flat_map(|start| (0..footprint.bytes / 4).map(move |word| start.at(lane).wrapping_add(4 * word)));
        (addresses.clone().count() == parts.len()).then_some(())?;
        moved.extend(addresses.zip(parts).map(|(address, part)| {
            let own = links.iter().find(|(wide, _)| *wide == part).map(|&(_, own)| own);
            Moved { address, through: own.map(|_| name(function, part)), register: name(function, own.unwrap_or(part)) }
        }));
    }
    Some(moved)
}

fn parts(function: &Function, operand: RegOperand) -> impl Iterator<Item = Part> + use<> {
    let first = operand.sub.map_or(0, |sub| sub.bit_offset() / 32);
    (first..first + function.bits(operand).unwrap_or(32) / 32).map(move |word| (operand.reg, word))
}

/// The words of a wide register, each with the word of the program that it is copied to or made of.
fn links(function: &Function, helper: Inst) -> Vec<(Part, Part)> {
    let inst = function.inst(helper);
    let Some(result) = inst.result() else { return Vec::new() };
    match (inst.opcode.stem(), inst.inputs()) {
        ("COPY", &[Operand::Reg(wide)]) => parts(function, wide).zip(parts(function, result)).collect(),
        ("REG_SEQUENCE", inputs) => {
            let pieces = inputs.as_chunks().0.iter().filter_map(|pair| match *pair {
                [Operand::Reg(own), Operand::SubRegIndex(sub)] => {
                    Some(parts(function, result.part(Some(sub))).zip(parts(function, own)))
                }
                _ => None,
            });
            pieces.flatten().collect()
        }
        _ => Vec::new(),
    }
}

fn name(function: &Function, (reg, word): Part) -> String {
    let (name, is_wide) =
        (Names(function).reg(reg), function.bits(RegOperand::read(reg)).is_some_and(|bits| bits > 32));
    if is_wide { format!("{name}.sub{word}") } else { name }
}

/// Loads read made-up words of memory, and stores write made-up registers.
pub fn run(stores: bool, before: &[Moved], after: &[Moved]) -> MemoryRun {
    let addresses = sort::distinct(before.iter().chain(after).map(|moved| moved.address).collect());
    let made_up = |index: usize| format!("{:#010x}", 0x0101_0101 * (0xa0 + index as u32 % 0x60));
    let words = addresses.iter().enumerate().map(|(row, &address)| {
        let transfer = |moved: &Moved| {
            let origin = before.iter().position(|other| other.register == moved.register);
            let value = made_up(if stores { origin.unwrap_or(before.len()) } else { row });
            Transfer { register: moved.register.clone(), through: moved.through.clone(), value }
        };
        let side = |side: &[Moved]| side.iter().filter(|moved| moved.address == address).map(transfer).collect();
        MemoryWord {
            offset: (address - addresses[0]).try_into().unwrap_or(u32::MAX),
            before: side(before),
            after: side(after),
        }
    });
    MemoryRun { stores, words: words.collect() }
}
