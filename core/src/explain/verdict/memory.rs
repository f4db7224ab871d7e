//! Words for verdicts on memory accesses.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::check::memory::{Change, Memory, Obstacle, Place, Proof, Reliance, Root, Witness, Word};
use crate::explain::Names;
use crate::explain::merge::access;
use crate::explain::prose::{capitalised, counted, join};
use crate::mir::Reg;
use crate::verdict::{Difference, Verdict};

const ASSUMPTIONS: [(Reliance, &str); 4] = [
    (Reliance::BUFFER_IN_RANGE, "The buffer accesses are in range, and their descriptor does not swizzle them."),
    (Reliance::INVARIANT, "Nothing writes to what a load marked invariant reads."),
    (Reliance::ADDRESS_SPACES, "The address spaces in the memory operands are true."),
    (Reliance::IR, "The pointers in the memory operands, and what the IR says of them, are true."),
];

pub fn proved(_: Names, proof: &Proof) -> Verdict {
    let pieces = proof.pieces as u64;
    let summary = match proof.crossed {
        _ if proof.is_in_place => {
            format!("Each of the {} has the same address as before, in every lane.", counted(pieces, "access"))
        }
        0 => format!(
            "All {} keep their address and their register, and nothing on the way can tell.",
            counted(pieces, "piece")
        ),
        crossed => format!(
            "All {} keep their address and their register, and none overlaps the {} on the way.",
            counted(pieces, "piece"),
            counted(crossed as u64, "access")
        ),
    };
    let assumptions = ASSUMPTIONS.iter().filter(|(reliance, _)| proof.reliance.contains(*reliance));
    Verdict { assumptions: assumptions.map(|&(_, text)| text.into()).collect(), ..Verdict::proved(summary) }
}

pub fn wrong(names: Names, witness: &Witness) -> Verdict {
    let subject = access(names, witness.access);
    let (what, [before, after]) = match &witness.change {
        Change::Place(places) => {
            let told =
                |place: &Option<Place>| place.as_ref().map_or("nothing".into(), |place| self::place(names, place));
            (format!("what {subject} reaches"), places.each_ref().map(told))
        }
        Change::Address { inputs, addresses } => {
            let inputs =
                inputs.iter().map(|&(reg, dword, value)| format!("{} = {value:#x}", dword_name(names, reg, dword)));
            (
                format!("with {}, the address of {subject}", join(inputs.collect())),
                addresses.map(|address| format!("{address:#x}")),
            )
        }
        Change::LdsOffset(offsets) => {
            (format!("the LDS address of {subject}"), offsets.map(|offset| sum("$m0".into(), offset)))
        }
        Change::Modifier(name, values) => (format!("the {name} of {subject}"), values.map(|value| value.to_string())),
        Change::Data(target, words) => {
            (format!("what is stored to {}", place(names, target)), words.map(|data| word(names, data)))
        }
        Change::Order(other, shared) => {
            let other = access(names, *other);
            let what = format!("the order of {subject} and {other}, which both touch {},", place(names, shared));
            (what, ["as written".into(), "swapped".into()])
        }
        Change::Lanes(write) => {
            let write = names.opcode(*write);
            (
                format!("the $exec of {subject}"),
                [format!("the mask on one side of the {write}"), "the mask on its other side".into()],
            )
        }
        Change::AddressLanes(write) => (
            format!("in a lane that the {} switches on, the address of {subject}", names.opcode(*write)),
            ["computed".into(), "undefined".into()],
        ),
    };
    let summary = capitalised(format!("{what} was {before}, and is now {after}."));
    let differences = [Difference { what: what.trim_end_matches(',').into(), before, after }].into();
    Verdict { differences, ..Verdict::wrong(summary) }
}

pub fn unchecked(names: Names, obstacle: &Obstacle) -> Verdict {
    Verdict::unchecked(capitalised(match *obstacle {
        Obstacle::Shape => "the step neither replaces accesses at one place nor only changes their addresses.".into(),
        Obstacle::Opaque(inst) => format!("the checker has no meaning for this {}.", names.opcode(inst)),
        Obstacle::Operand(inst) => {
            format!(
                "an operand of {} is computed in another way, and neither equality nor a difference was found.",
                access(names, inst)
            )
        }
        Obstacle::Register(inst, other, reg) => {
            format!(
                "{} depends on {}, which the {} on the way also touches.",
                access(names, inst),
                names.reg(reg),
                names.opcode(other)
            )
        }
        Obstacle::Overlap(inst, other) => {
            format!(
                "{} changes order with {}, and nothing shows that they cannot overlap.",
                access(names, inst),
                access(names, other)
            )
        }
    }))
}

fn place(names: Names, place: &Place) -> String {
    let mut roots: Vec<_> = place
        .base
        .iter()
        .filter_map(|word| if let Root::Register(reg, _) = word.root { Some(reg) } else { None })
        .collect();
    roots.dedup();
    let base = roots.into_iter().map(|reg| names.reg(reg)).collect::<Vec<_>>().join(", ");
    let memory = match place.memory {
        Memory::Image => {
            let channel = ["channel x", "channel y", "channel z", "channel w"].get(place.offset as usize);
            return channel.map_or("the status word", |channel| channel).into();
        }
        Memory::Lds => "LDS",
        Memory::Gds => "GDS",
        Memory::Buffer(_) => "buffer",
        Memory::Scratch => "scratch",
        Memory::Global | Memory::Flat | Memory::Scalar => "memory",
    };
    format!("{memory}[{}]", sum(base, place.offset))
}

fn sum(base: String, offset: i64) -> String {
    match offset {
        _ if base.is_empty() => offset.to_string(),
        0 => base,
        _ => format!("{base} {} {}", if offset < 0 { '-' } else { '+' }, offset.unsigned_abs()),
    }
}

fn word(names: Names, Word { root, plus }: Word) -> String {
    match root {
        Root::Zero => plus.to_string(),
        Root::Register(reg, dword) => sum(dword_name(names, reg, dword), plus.cast_signed().into()),
        Root::Undefined => "undefined".into(),
    }
}

fn dword_name(names: Names, reg: Reg, dword: u32) -> String {
    let is_wide = dword > 0 || names.0.registers[reg].class.is_some_and(|class| class.bits() > 32);
    if is_wide { format!("{}.sub{dword}", names.reg(reg)) } else { names.reg(reg) }
}
