//! Words for verdicts on memory accesses.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::assumptions;
use crate::api::{Difference, Verdict};
use crate::check::memory::{Change, Claim, Memory, Place, Proof, Root, UncheckedAccess, Witness, Word};
use crate::explain::Names;
use crate::explain::prose::{capitalised, counted, join};
use crate::mir::Reg;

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
    Verdict { assumptions: assumptions::sentences(proof.assumptions), ..Verdict::proved(summary) }
}

pub fn wrong(names: Names, witness: &Witness) -> Verdict {
    let subject = names.access(witness.access);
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
        Change::LdsOffset(base, offsets) => {
            (format!("the LDS address of {subject}"), offsets.map(|offset| sum(names.reg(*base), offset)))
        }
        Change::Modifier(name, values) => (format!("the {name} of {subject}"), values.map(|value| value.to_string())),
        Change::Data(target, words) => {
            (format!("what is stored to {}", place(names, target)), words.map(|data| word(names, data)))
        }
        Change::Order(other, shared, index) => {
            let condition =
                index.map_or(String::new(), |(index, value)| format!("with {} = {value}, ", word(names, index)));
            let other = names.access(*other);
            let what =
                format!("{condition}the order of {subject} and {other}, which both touch {},", place(names, shared));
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

pub fn unchecked(names: Names, reason: &UncheckedAccess) -> Verdict {
    Verdict::unchecked(capitalised(match *reason {
        UncheckedAccess::Claim(part, ref claim) => unjustified(&names.access(part), claim),
        UncheckedAccess::Shape => {
            "the step neither replaces accesses at one place nor only changes their addresses.".into()
        }
        UncheckedAccess::Opaque(inst) => format!("the checker has no meaning for this {}.", names.opcode(inst)),
        UncheckedAccess::Operand(inst) => {
            format!(
                "an operand of {} is computed in another way, and neither equality nor a difference was found.",
                names.access(inst)
            )
        }
        UncheckedAccess::Register(inst, other, reg) => {
            format!(
                "{} depends on {}, which the {} on the way also touches.",
                names.access(inst),
                names.reg(reg),
                names.opcode(other)
            )
        }
        UncheckedAccess::Modifier(inst, name) => {
            let value = names.0.inst(inst).imm(name).map_or(String::new(), |value| format!(" = {value}"));
            format!("the checker has no meaning for {}{value} on this {}.", name.as_str(), names.opcode(inst))
        }
        UncheckedAccess::Misaligned(inst, constant, alignment) => format!(
            "the format of the new {} needs an address aligned to {alignment}, but the constants in its address add up to {constant}.",
            names.opcode(inst)
        ),
        UncheckedAccess::ScalarAfterLoop(inst, reg) => format!(
            "the address of {} now reads {} after its loop. Lanes that left the loop early see a later value there.",
            names.access(inst),
            names.reg(reg)
        ),
        UncheckedAccess::Overlap(inst, other) => {
            format!(
                "{} changes order with {}, and nothing shows that they cannot overlap.",
                names.access(inst),
                names.access(other)
            )
        }
    }))
}

fn unjustified(part: &str, claim: &Claim) -> String {
    let claim = match claim {
        Claim::Qualifier(word) => format!("says {word}"),
        Claim::AddressSpace(space) => format!("says addrspace {space}"),
        Claim::Alignment(align) => format!("says align {align}"),
        Claim::Metadata => "has alias or range metadata".into(),
        Claim::Pointer => "names a place in the IR".into(),
        Claim::Size => "has a size".into(),
    };
    format!(
        "the merged memory operand {claim}, which does not follow from that of {part}. Later passes may rely on it."
    )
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
