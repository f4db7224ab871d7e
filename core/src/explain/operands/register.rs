//! What a register operand is for, what kind of register it is, and what its flags promise.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::api::Architecture;
use crate::isa::{Addressing, Bank, Flags, Name, OperandInfo, SubRegister, Unit};
use crate::mir::{Function, Instruction, RegFlags, RegName, RegOperand};

const FLAGS: [(RegFlags, &str); 7] = [
    (RegFlags::KILLED, "killed: this is the last read of its value."),
    (RegFlags::DEAD, "dead: nothing reads the result."),
    (RegFlags::UNDEF, "undef: the value that it held does not matter."),
    (RegFlags::EARLY_CLOBBER, "early-clobber: written before the inputs are read, so it cannot share their registers."),
    (RegFlags::RENAMABLE, "renamable: later passes may choose another register."),
    (RegFlags::INTERNAL, "internal: the value comes from inside the bundle."),
    (RegFlags::DEBUG_USE, "debug-use: read only for the debugger."),
];

pub fn meaning(function: &Function, inst: Instruction, info: Option<OperandInfo>, operand: RegOperand) -> String {
    let mut sentences: Vec<String> = Vec::new();
    sentences.extend(info.and_then(|info| role(inst, info.name)).map(String::from));
    sentences.push(kind(function, operand));
    sentences.extend(operand.sub.map(|part| format!("{part} is its {}.", bits_of(part))));
    if operand.tied_to.or(info.and_then(|info| info.tied_to)).is_some() {
        sentences.push("Tied: it must get the same register as the result.".into());
    }
    sentences.extend(FLAGS.iter().filter(|(flag, _)| operand.is(*flag)).map(|&(_, words)| words.into()));
    sentences.join(" ")
}

/// `bits 32 to 63`
pub fn bits_of(part: SubRegister) -> String {
    format!("bits {} to {}", part.bit_offset(), part.bit_offset() + part.bits() - 1)
}

fn role(inst: Instruction, name: Name) -> Option<&'static str> {
    let unit = inst.opcode.unit();
    Some(match name {
        Name::Vaddr => match inst.opcode.addressing() {
            Addressing::Offen => "Each lane's offset into the buffer, in bytes.",
            Addressing::Idxen => "Each lane's record index.",
            Addressing::Bothen => "Each lane's record index, then its offset in bytes.",
            _ if unit == Unit::Image => "Each lane's coordinates.",
            _ if unit == Unit::Scratch || inst.opcode.has(Name::Saddr) => "Each lane's 32-bit offset, in bytes.",
            _ => "Each lane's 64-bit address.",
        },
        _ if name.is_vector_address() => "One of each lane's coordinates.",
        Name::Addr if unit == Unit::Ds => "Each lane's address in LDS, in bytes.",
        Name::Srsrc | Name::Rsrc if unit == Unit::Image => "The image's descriptor.",
        Name::Srsrc => "The buffer's descriptor: its base, stride and size.",
        Name::Ssamp | Name::Samp => "The sampler's descriptor.",
        Name::Sbase if inst.opcode.stem().starts_with("S_BUFFER") => "The buffer's descriptor.",
        Name::Saddr | Name::Sbase => "The base address, the same for all lanes.",
        Name::Soffset => "An offset in bytes, the same for all lanes.",
        Name::Vdata | Name::Data0 | Name::Data1 | Name::Sdata if inst.is(Flags::STORE) => "The data to write.",
        Name::Vdst | Name::Vdata | Name::Sdst if inst.is(Flags::LOAD) => "Gets the data that is read.",
        Name::Sdst if unit == Unit::VectorAlu && inst.is(Flags::COMPARE) => "Gets one bit for each lane.",
        Name::Sdst if unit == Unit::VectorAlu && inst.opcode.has(Name::Vdst) => "Gets each lane's carry.",
        Name::Old => "What a lane gets if it has no valid source.",
        _ => return None,
    })
}

fn kind(function: &Function, operand: RegOperand) -> String {
    let bank = match function.registers.bank(operand.reg) {
        _ if function.target.architecture() == Architecture::R600 => "register",
        Some(Bank::Vector) => "vector register, with a value for each lane",
        Some(Bank::Accumulator) => "accumulator register, with a value for each lane",
        Some(Bank::Scalar) => "scalar register, with one value for the wave",
        _ => "register",
    };
    let data = &function.registers[operand.reg];
    match (&data.name, data.class) {
        (RegName::Physical(name), _) => special(name).map_or_else(|| format!("A physical {bank}."), String::from),
        (_, Some(class)) => format!("A virtual {}-bit {bank} ({}).", class.bits(), class.name()),
        _ => "A virtual register that has no class yet.".into(),
    }
}

fn special(name: &str) -> Option<&'static str> {
    Some(match name.trim_end_matches("_lo").trim_end_matches("_hi") {
        "noreg" => "No register.",
        "exec" => "The execution mask: one bit for each lane that is active.",
        "vcc" => "The vector condition code: one bit for each lane, from a comparison or a carry.",
        "scc" => "The scalar condition code: one bit, from a comparison or a carry.",
        "m0" => "A scalar that some instructions read unasked. Before gfx9 it limits LDS addresses.",
        "mode" => "The floating-point mode: rounding and denormals.",
        "flat_scr" => "The base of the wave's scratch memory, which a flat address may point into.",
        "sgpr_null" | "sgpr_null64" => "Reads as 0, and drops what is written to it.",
        _ => return None,
    })
}
