//! The memory operand that follows from an instruction. Without one, nothing would merge or move.

use alloc::format;
use alloc::string::String;

use super::instruction::{File, Instruction, Run, Value};
use super::outline::Function;
use crate::isa::{Flags, Name, Target, Unit};

/// The first register of the buffer that holds the lanes' private memory, if the function has one.
///
/// A function is given it in `s[0:3]`. A kernel adds its wave's offset to it before anything else.
pub fn private_buffer(function: &Function, body: &[Instruction]) -> Option<Run> {
    let first =
        |inst: &Instruction| inst.runs(true).next().filter(|run| run.file == File::Scalar && run.first % 4 == 0);
    let is_written = |run: Run, rest: &[Instruction]| {
        rest.iter().flat_map(|inst| inst.runs(true)).any(|other| other.units().contains(&run.units().start))
    };
    let is_stack = |inst: &Instruction| {
        inst.get(Name::Soffset).and_then(Value::run).is_some_and(|run| matches!(run.first, 32 | 33))
    };
    let given = Run { file: File::Scalar, first: 0, dwords: 1, half: None };
    let is_buffer = |run: Run| {
        body.iter().any(|inst| inst.get(Name::Srsrc).and_then(Value::run).is_some_and(|it| it.first == run.first))
    };
    let start = body.iter().take(32).enumerate().filter(|(_, inst)| inst.opcode.stem() == "S_ADD_U32");
    start
        .filter_map(|(at, inst)| first(inst).filter(|&run| is_buffer(run) && !is_written(run, &body[at + 1..])))
        .next()
        .or_else(|| ((function.is_whole || body.iter().any(is_stack)) && !is_written(given, body)).then_some(given))
}

/// `is_finished` says that the compiler wrote it, so that cache-control bits may stand for volatile or atomic.
pub fn operands(inst: &Instruction, target: Target, is_finished: bool, is_private: bool) -> Option<String> {
    let opcode = inst.opcode;
    let verb = match (opcode.is(Flags::LOAD), opcode.is(Flags::STORE)) {
        _ if opcode.is(Flags::LDS_TRANSFER | Flags::GWS) => return None,
        (true, true) => "load store monotonic",
        (true, false) => "load",
        (false, true) => "store",
        (false, false) => return None,
    };
    let address_space = match opcode.unit() {
        _ if is_private => 5,
        Unit::Flat => 0,
        Unit::Global => 1,
        Unit::Ds => 3,
        Unit::ScalarMemory => 4,
        Unit::Scratch => 5,
        Unit::Buffer | Unit::TypedBuffer | Unit::Image => 8,
        _ => return None,
    };
    let data =
        [Name::Data0, Name::Vdata, Name::Vdst, Name::Sdst, Name::Sdata].into_iter().find(|&name| opcode.has(name))?;
    let in_registers = opcode.operands()[opcode.index_of(data)?].class(target)?.bits();
    let is_marked = |marks: &[&str]| opcode.stem().split('_').any(|word| marks.contains(&word));
    let mut bits = match () {
        _ if is_marked(&["BYTE", "UBYTE", "SBYTE", "U8", "I8", "B8"]) => 8,
        _ if is_marked(&["SHORT", "USHORT", "SSHORT", "U16", "I16", "B16"]) => 16,
        _ if opcode.has(Name::Offset1) && data == Name::Vdst => in_registers / 2,
        _ => in_registers,
    };
    // Only LDS needs more than a dword's alignment for a wide access.
    let align = if opcode.unit() == Unit::Ds { (bits / 8).next_power_of_two() } else { (bits / 8).min(4) };
    let pair = inst.imm(Name::Offset0).zip(inst.imm(Name::Offset1));
    let is_row =
        pair.is_some_and(|(first, second)| first.checked_add(1) == Some(second) && !opcode.is(Flags::STRIDE_64));
    bits *= 1 + u32::from(is_row);
    let has_policy = inst.imm(Name::Cpol).is_some_and(|policy| policy & !crate::isa::SCALE_OFFSET != 0);
    let is_volatile = inst.is_volatile || is_finished && has_policy && !opcode.is(Flags::ATOMIC);
    let qualifier = if is_volatile { "volatile " } else { "" };
    let align = if 8 * align == bits { String::new() } else { format!(", align {align}") };
    let space = if address_space == 0 { String::new() } else { format!(", addrspace {address_space}") };
    let one = format!("({qualifier}{verb} (s{bits}){align}{space})");
    Some(if pair.is_some() && !is_row { format!("{one}, {one}") } else { one })
}
