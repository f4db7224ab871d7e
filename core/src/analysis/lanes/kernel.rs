//! What a function finds when it starts: ids and pointers in registers, and arguments in memory.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::Program;
use super::inputs::{DEFAULT_INTEGER, Origin, pointer};
use super::launch::Launch;
use super::word::Value;
use crate::ir::{Parameter, ParameterKind};
use crate::mir::RegName;

/// Made-up addresses, by which a load from these two segments is known.
const ARGUMENTS: u64 = 0x7f00 << 32;
const DISPATCH_PACKET: u64 = 0x7f01 << 32;

/// Without an operating system in the triple, the grid's sizes come before the arguments.
const GRID_HEADER_BYTES: u64 = 36;

pub struct Abi<'a> {
    is_kernel: bool,
    /// Whether a compiler made it, so that an `IMPLICIT_DEF` is no placeholder for something left out.
    pub is_compiled: bool,
    registers: Vec<Listed<'a>>,
    parameters: Vec<Parameter<'a>>,
    first_argument: u64,
    hidden_arguments: u64,
    /// From code object 5, the hidden arguments start with the grid's sizes.
    has_hidden_sizes: bool,
    preloaded_count: u64,
    /// Then gfx12 code takes all of `$ttmp7` for the workgroup's y.
    ignores_group_z: bool,
    /// Whether it finds its own work-item ids, so that its arguments are likely the same in all lanes.
    reads_ids: bool,
}

/// An entry of `argumentInfo`.
struct Listed<'a> {
    name: &'a str,
    register: &'a str,
    shift: u32,
}

fn function_info(program: Program<'_>) -> &str {
    program.header.value(&program.function.texts, "machineFunctionInfo").unwrap_or_default()
}

/// The word after `key:`, without quotes or `$`.
fn value_of<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let rest = text.split_once(key)?.1.trim_start_matches([':', ' ', '\'', '"', '$']);
    rest.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_').next()
}

fn listed(info: &str) -> Vec<Listed<'_>> {
    let entries = info.split_once("argumentInfo:").map_or("", |(_, entries)| entries).split('}');
    let listed = entries.filter_map(|entry| {
        let (name, fields) = entry.rsplit_once('{')?;
        let mask = value_of(fields, "mask").and_then(|mask| mask.parse::<u32>().ok());
        let name = name.split_whitespace().last()?.trim_end_matches(':');
        Some(Listed { name, register: value_of(fields, "reg")?, shift: mask.map_or(0, u32::trailing_zeros) })
    });
    listed.collect()
}

impl<'a> Abi<'a> {
    pub fn of(program: Program<'a>) -> Self {
        let (info, function) = (function_info(program), program.function);
        let signature = program.ir.signature(&function.name);
        let number = |key| value_of(info, key).and_then(|number| number.parse::<u32>().ok()).map(u64::from);
        let triple = program.ir.triple().unwrap_or("amdhsa");
        let is_hsa = triple.contains("amdhsa");
        let first_argument =
            if is_hsa || triple.contains("mesa3d") || triple.contains("amdpal") { 0 } else { GRID_HEADER_BYTES };
        let (registers, is_defined) = (listed(info), signature.is_some());
        let is_kernel = signature.as_ref().map_or(value_of(info, "isEntryFunction") == Some("true"), |it| it.is_kernel);
        let ignores_group_z = signature.as_ref().is_some_and(|signature| signature.ignores_group_z);
        let parameters = signature.map(|signature| signature.parameters).unwrap_or_default();
        let explicit = parameters.last().map(|last| last.offset + last.bytes).or(number("explicitKernArgSize"));
        let is_ids = |reg| matches!(&function.registers[reg].name, RegName::Physical(name) if name == "vgpr31");
        Self {
            is_kernel,
            is_compiled: is_defined && !registers.is_empty(),
            registers,
            parameters,
            first_argument,
            ignores_group_z,
            hidden_arguments: first_argument + explicit.unwrap_or(0).next_multiple_of(if is_hsa { 8 } else { 4 }),
            has_hidden_sizes: is_hsa && program.ir.code_object_version().is_none_or(|version| version >= 500),
            preloaded_count: number("numKernargPreloadSGPRs").unwrap_or(0),
            reads_ids: function.registers.all().any(is_ids),
        }
    }

    /// How many work-item ids a kernel is given.
    pub fn listed_dimensions(program: Program) -> usize {
        let info = function_info(program);
        let ids = listed(info).into_iter().filter(|entry| entry.name.starts_with("workItemID"));
        ids.filter(|entry| entry.register != "vgpr31").count().clamp(1, 2)
    }
}

fn axis_of(name: &str, prefix: &str) -> Option<usize> {
    ["X", "Y", "Z"].iter().position(|&axis| name.strip_prefix(prefix) == Some(axis))
}

fn register_number(unit: &str, bank: &str) -> Option<u64> {
    unit.strip_prefix(bank)?.parse::<u16>().ok().map(u64::from)
}

impl Launch<'_> {
    /// What a 32-bit physical register holds on entry, if the calling convention says.
    pub fn initial(&mut self, unit: &str) -> Option<Value> {
        match unit {
            "ttmp9" => return Some(self.group(0)),
            "ttmp7" if self.abi.ignores_group_z => return Some(self.group(1).word(0)),
            "ttmp7" => return Some(self.group(1).with(&self.group(2), |y, z| y & 0xffff | (z & 0xffff) << 16)),
            "ttmp8" => return Some(self.inputs.get("wave", Origin::Launch, "0").map(|wave| (wave & 31) << 25)),
            _ => {}
        }
        let mut found: Option<Value> = None;
        for index in 0..self.abi.registers.len() {
            let Listed { name, register, shift } = self.abi.registers[index];
            let value = match (axis_of(name, "workItemID"), axis_of(name, "workGroupID"), name) {
                (.., "firstKernArgPreloadReg") => {
                    let distance = register_number(unit, "sgpr").zip(register_number(register, "sgpr"));
                    let word = distance.and_then(|(own, first)| own.checked_sub(first));
                    let Some(word) = word.filter(|&word| word < self.abi.preloaded_count) else { continue };
                    return self.constant(ARGUMENTS + self.abi.first_argument + 4 * word, 4);
                }
                _ if register.split('_').all(|member| member != unit) => continue,
                (Some(axis), ..) => self.inputs.ids[axis].map(|id| id << (shift % 32)),
                (_, Some(axis), _) => self.group(axis),
                (.., "kernargSegmentPtr") => ARGUMENTS.into(),
                (.., "implicitArgPtr") => (ARGUMENTS + self.abi.hidden_arguments).into(),
                (.., "dispatchPtr") => DISPATCH_PACKET.into(),
                _ => continue,
            };
            let word = value.word(register.split('_').position(|member| member == unit)?);
            found = Some(found.map_or(word.clone(), |packed| packed.with(&word, |a, b| a | b)));
        }
        found.or_else(|| self.passed_in(register_number(unit, "vgpr")?))
    }

    /// A function that is not a kernel gets its arguments in `$vgpr0` and up.
    fn passed_in(&mut self, mut register: u64) -> Option<Value> {
        let in_registers =
            self.abi.parameters.iter().take_while(|it| it.kind != ParameterKind::Other && !self.abi.is_kernel);
        for (index, parameter) in in_registers.enumerate() {
            let Some(later) = register.checked_sub(parameter.bytes.div_ceil(4)) else {
                let default = match (parameter.kind, self.abi.reads_ids) {
                    (ParameterKind::Pointer, false) => format!("{} + lane * 4", pointer(index as u64 + 1)),
                    (ParameterKind::LdsPointer, false) => "lane * 4".into(),
                    (ParameterKind::Integer, false) => "0".into(),
                    _ => default_of(parameter, index),
                };
                return Some(self.inputs.parameter(parameter, Origin::Parameter, &default).word(register as usize));
            };
            register = later;
        }
        None
    }

    /// Up to four bytes of the arguments or of the dispatch packet.
    pub fn constant(&mut self, address: u64, bytes: u64) -> Option<Value> {
        (0..bytes.min(4)).try_fold(Value::from(0), |word, index| {
            let (field, byte) = self.field(address.wrapping_add(index))?;
            Some(word.with(&field, |word, field| word | (field >> (8 * byte) & 0xff) << (8 * index)))
        })
    }

    /// The field that holds a byte, and which of its bytes that is.
    fn field(&mut self, address: u64) -> Option<(Value, u64)> {
        let offset = address & 0xffff_ffff;
        let axis = |start: u64, bytes: u64| ((offset - start) / bytes) as usize;
        match (address - offset, offset) {
            (DISPATCH_PACKET, 4..10) => Some((self.group_size(axis(4, 2)), offset % 2)),
            (DISPATCH_PACKET, 12..24) => Some((self.grid_size(axis(12, 4)), offset % 4)),
            (DISPATCH_PACKET, ..12) => Some((0.into(), 0)),
            (ARGUMENTS, _) if offset >= self.abi.hidden_arguments => Some(match offset - self.abi.hidden_arguments {
                hidden @ ..12 if self.abi.has_hidden_sizes => (self.group_count(hidden as usize / 4), hidden % 4),
                hidden @ 12..18 if self.abi.has_hidden_sizes => {
                    (self.group_size((hidden as usize - 12) / 2), hidden % 2)
                }
                _ => (0.into(), 0),
            }),
            (ARGUMENTS, _) if offset >= self.abi.first_argument => {
                Some(self.argument(offset - self.abi.first_argument))
            }
            (ARGUMENTS, ..12) => Some((self.group_count(axis(0, 4)), offset % 4)),
            (ARGUMENTS, 12..24) => Some((self.grid_size(axis(12, 4)), offset % 4)),
            (ARGUMENTS, _) => Some((self.group_size(axis(24, 4)), offset % 4)),
            _ => None,
        }
    }

    fn argument(&mut self, offset: u64) -> (Value, u64) {
        let parameters = &self.abi.parameters;
        let Some(index) = parameters.partition_point(|parameter| parameter.offset <= offset).checked_sub(1) else {
            return (
                self.inputs.get(&format!("args+{}", offset / 4 * 4), Origin::Argument, DEFAULT_INTEGER),
                offset % 4,
            );
        };
        let (parameter, within) = (&parameters[index], offset - parameters[index].offset);
        match parameter.kind {
            _ if within >= parameter.bytes => (0.into(), 0),
            ParameterKind::Other => {
                let name = format!("{}+{}", parameter.name, within / 4 * 4);
                (self.inputs.get(&name, Origin::Argument, DEFAULT_INTEGER), within % 4)
            }
            _ if within >= 8 => (0.into(), 0),
            kind => {
                let is_pointer = matches!(kind, ParameterKind::Pointer | ParameterKind::LdsPointer);
                let origin = if is_pointer { Origin::Pointer } else { Origin::Argument };
                (self.inputs.parameter(parameter, origin, &default_of(parameter, index)), within)
            }
        }
    }
}

fn default_of(parameter: &Parameter, index: usize) -> String {
    match parameter.kind {
        ParameterKind::Pointer => pointer(index as u64 + 1),
        ParameterKind::LdsPointer => "0".into(),
        ParameterKind::Float | ParameterKind::Double => "1.0".into(),
        _ if parameter.bytes == 1 => "1".into(),
        _ => DEFAULT_INTEGER.into(),
    }
}
