//! An opcode's family, its addressing mode or encoding, and its address.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::{access, gcn, operation};
use crate::api::{DecodedOpcode, Span};
use crate::explain::Names;
use crate::isa::{Addressing, Flags, Name, Opcode, Unit};
use crate::mir::{Function, Instruction};

pub fn decode(function: &Function, inst: Instruction, span: Span, readable_span: Span) -> DecodedOpcode {
    let is_access = inst.is(Flags::LOAD | Flags::STORE);
    let formula = if is_access { address(function, inst) } else { None };
    DecodedOpcode {
        name: Names(function).opcode(inst.id),
        span,
        readable_span,
        family: family(inst),
        mode: mode(inst.opcode).map(String::from),
        formula: formula.or_else(|| operation::formula(inst.opcode)),
    }
}

fn family(inst: Instruction) -> String {
    let memory = match inst.opcode.unit() {
        _ if inst.opcode == Opcode::UNKNOWN => return "Unknown to LLVM 22".into(),
        _ if inst.is(Flags::DEBUG) => return "Debug information, which makes no code".into(),
        _ if inst.is(Flags::GENERIC) => return "Generic instruction of GlobalISel".into(),
        Unit::Other if inst.opcode.has(Name::Src0Neg) => return "R600 ALU".into(),
        Unit::Other => return "Pseudo instruction, or control".into(),
        Unit::ScalarAlu => return "Scalar ALU, once for the wave".into(),
        Unit::VectorAlu => return "Vector ALU, once for each lane".into(),
        Unit::R600Alu => return "R600 ALU".into(),
        Unit::Ds if inst.imm(Name::Gds).is_some_and(|gds| gds != 0) => "GDS",
        Unit::Ds | Unit::R600Lds => "LDS",
        Unit::ScalarMemory => "Scalar",
        Unit::Buffer => "Buffer",
        Unit::TypedBuffer => "Typed buffer",
        Unit::Image => "Image",
        Unit::Flat => "Flat",
        Unit::Global => "Global",
        Unit::Scratch => "Scratch",
    };
    let action = match (inst.is(Flags::LOAD), inst.is(Flags::STORE)) {
        _ if inst.is(Flags::LDS_TRANSFER) => "transfer between memory and LDS",
        (true, true) => "atomic",
        (true, false) => "load",
        (false, true) => "store",
        (false, false) => "operation",
    };
    format!("{memory} {action}")
}

fn mode(opcode: Opcode) -> Option<&'static str> {
    let has = |name| opcode.has(name);
    Some(match (opcode.unit(), opcode.addressing()) {
        (_, Addressing::Offset) => "OFFSET: the same address for all lanes",
        (_, Addressing::Offen) => "OFFEN: an offset for each lane",
        (_, Addressing::Idxen) => "IDXEN: a record index for each lane",
        (_, Addressing::Bothen) => "BOTHEN: a record index and an offset for each lane",
        (_, Addressing::Addr64) => "ADDR64: a 64-bit address for each lane",
        (Unit::Ds, _) if opcode.is(Flags::STRIDE_64) => "Two addresses, in strides of 64 elements",
        (Unit::Ds, _) if has(Name::Offset0) => "Two addresses, in elements",
        (Unit::Ds, _) if has(Name::Addr) => "One address",
        (Unit::ScalarMemory, _) if has(Name::Soffset) => "SGPR: an offset in a register",
        (Unit::ScalarMemory, _) if has(Name::Offset) => "IMM: a constant offset",
        (Unit::Image, _) if has(Name::Vaddr1) => "NSA: each coordinate in a register of its own",
        (Unit::Image, _) => "Coordinates in consecutive registers",
        (Unit::Flat | Unit::Global | Unit::Scratch, _) => match (has(Name::Saddr), has(Name::Vaddr)) {
            (true, true) => "SADDR: a scalar base, and an offset for each lane",
            (true, false) => "SADDR: the same address for all lanes",
            (false, true) => "An address for each lane",
            (false, false) => "A constant address",
        },
        _ if opcode.is(Flags::SDWA) => "SDWA: each operand may be a byte or a half of its register",
        _ if opcode.is(Flags::DPP) => "DPP: src0 comes from another lane",
        _ if has(Name::OpSelHi) => "VOP3P: 64 bits, for two 16-bit values side by side",
        _ if opcode.is(Flags::VOP3) => "VOP3: 64 bits, with room for modifiers and scalar sources",
        _ if opcode.is(Flags::VOPC) => "VOPC: 32 bits, with the result in vcc",
        _ if opcode.is(Flags::VOP2) => "VOP2: 32 bits, with src1 in a vector register",
        _ if opcode.is(Flags::VOP1) => "VOP1: 32 bits, with one source",
        (Unit::R600Alu, _) if has(Name::Src2) => "OP3: three sources, with neg but no abs",
        (Unit::R600Alu, _) if has(Name::Src0Abs) => "OP2: up to two sources, with neg and abs",
        _ => return None,
    })
}

fn address(function: &Function, inst: Instruction) -> Option<String> {
    let opcode = inst.opcode;
    if opcode.has(Name::Offset0) {
        let stride = gcn::ds_stride(function, inst)?;
        return Some(format!("addresses = addr + {stride} × offset0, addr + {stride} × offset1"));
    }
    let vaddr = match opcode.addressing() {
        Addressing::Idxen => "stride(srsrc) × vaddr",
        Addressing::Bothen => "stride(srsrc) × vaddr[0] + vaddr[1]",
        _ => "vaddr",
    };
    let start = match opcode.unit() {
        Unit::Image => return Some("texel = the image's element at vaddr".into()),
        Unit::Scratch => Some("the lane's scratch base"),
        Unit::Ds | Unit::ScalarMemory | Unit::Buffer | Unit::TypedBuffer | Unit::Flat | Unit::Global => None,
        _ => return None,
    };
    let terms = [
        (Name::Srsrc, "base(srsrc)"),
        (Name::Sbase, if opcode.stem().starts_with("S_BUFFER") { "base(sbase)" } else { "sbase" }),
        (Name::Saddr, "saddr"),
        (Name::Addr, "addr"),
        (Name::Soffset, "soffset"),
        (Name::Vaddr, vaddr),
        (Name::Offset, if access::offset_unit(function, inst) == 1 { "offset" } else { "4 × offset" }),
    ];
    let present = terms.into_iter().filter(|&(name, _)| opcode.has(name)).map(|(_, term)| term);
    let terms: Vec<_> = start.into_iter().chain(present).map(String::from).collect();
    (!terms.is_empty()).then(|| format!("address = {}", terms.join(" + ")))
}
