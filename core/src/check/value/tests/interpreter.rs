//! Runs the text of a block for one lane of gfx900 or R600. It shares no code with the checker.

use std::collections::BTreeMap;
use std::string::{String, ToString};
use std::vec::Vec;

pub type Registers = BTreeMap<String, u32>;

/// Is among the registers if one was read before it was written.
pub const EARLY_READ: &str = "early read";

/// The offset and width of each SDWA selection.
const SELECTIONS: [(u32, u32); 7] = [(0, 8), (8, 8), (16, 8), (24, 8), (0, 16), (16, 16), (0, 32)];

/// An IMPLICIT_DEF takes its value from `inputs`. A pair's halves are `%0.sub0` and `%0.sub1`, and a lane mask is 0 or 1.
/// A register holds `garbage` until it is written.
pub fn run(body: &str, inputs: &Registers, garbage: u32) -> Registers {
    let mut registers = Registers::new();
    for line in body.lines() {
        let line = line.replace("killed ", "").replace("dead ", "").replace("(tied-def 0)", "");
        let Some((results, rest)) = line.trim().split_once(" = ") else { continue };
        let Some((opcode, operands)) = rest.split_once(' ') else {
            let defined = inputs.iter().filter(|(name, _)| name.split('.').next() == results.split(':').next());
            registers.extend(defined.map(|(name, &value)| (name.clone(), value)));
            continue;
        };
        if operands.split([' ', ',']).any(|word| word.starts_with('%') && !registers.contains_key(word)) {
            registers.insert(EARLY_READ.into(), 1);
        }
        let read = |operand: &str| match operand {
            "$zero" => 0,
            "$one_int" => 1,
            "$half" => 0x3f00_0000,
            "$one" => 0x3f80_0000,
            _ if operand.starts_with(['%', '$']) => registers.get(operand).copied().unwrap_or(garbage),
            _ if operand.starts_with("float") => operand[6..].parse::<f32>().unwrap().to_bits(),
            _ => operand.parse::<i64>().unwrap() as u32,
        };
        let (implicit, explicit): (Vec<_>, Vec<_>) =
            operands.split(", ").partition(|each| each.starts_with("implicit"));
        let values: Vec<_> = explicit.iter().map(|operand| read(operand)).collect();
        let hidden = implicit.iter().filter_map(|each| each.strip_prefix("implicit "));
        let hidden: Vec<_> = hidden.filter(|&each| each != "$exec").map(read).collect();
        let (value, carry) = match opcode.strip_prefix("V_") {
            Some(name) => vector(name, &values, &hidden),
            None => (other(opcode, &explicit, &values, inputs), 0),
        };
        let mut names: Vec<_> = results.split(", ").map(|result| result.split(':').next().unwrap()).collect();
        names.extend(implicit.iter().filter_map(|each| each.strip_prefix("implicit-def ")));
        registers.extend(names.iter().map(ToString::to_string).zip([value, carry]));
    }
    registers
}

fn field(value: u32, offset: u32, width: u32, is_signed: bool) -> u32 {
    let bits = (u64::from(value) >> offset) % (1 << width);
    let is_negative = is_signed && width > 0 && bits >> (width - 1) == 1;
    (if is_negative { bits.wrapping_sub(1 << width) } else { bits }) as u32
}

/// `hidden` has `$vcc` if that is read, and then the value to preserve.
fn vector(name: &str, values: &[u32], hidden: &[u32]) -> (u32, u32) {
    let (operation, encoding) = name.rsplit_once('_').unwrap();
    let is_select = operation == "CNDMASK_B32";
    let float = |modifiers: u32, value: u32| value & !((modifiers & 2) << 30) ^ (modifiers & 1) << 31;
    if encoding != "sdwa" {
        return match *values {
            [first, a, second, b, mask] if is_select => compute(operation, [float(first, a), float(second, b), mask]),
            _ => {
                let mut sources = values.iter().chain(hidden).copied().chain([0, 0]);
                compute(operation, [(); 3].map(|()| sources.next().unwrap()))
            }
        };
    }
    let count = (values.len() - 3) / 3;
    let (placed, unused) = (values[2 * count + 1], values[2 * count + 2]);
    let mut sources = [0, 0, hidden.first().copied().unwrap_or(0)];
    for index in 0..count {
        let (modifiers, (offset, width)) = (values[2 * index], SELECTIONS[values[2 * count + 3 + index] as usize]);
        let selected = field(values[2 * index + 1], offset, width, modifiers & 16 != 0 && !is_select);
        sources[index] = if is_select { float(modifiers, selected) } else { selected };
    }
    let ((value, carry), (offset, width)) = (compute(operation, sources), SELECTIONS[placed as usize]);
    let kept = if unused == 2 { hidden.last().unwrap() & !(field(!0, 0, width, false) << offset) } else { 0 };
    (field(value, 0, width, unused == 1) << offset | kept, carry)
}

fn compute(operation: &str, [a, b, c]: [u32; 3]) -> (u32, u32) {
    let sum = |carry: u32| u64::from(a) + u64::from(b) + u64::from(carry);
    let value = match operation {
        "ADD_CO_U32" => return (sum(0) as u32, (sum(0) >> 32) as u32),
        "ADDC_U32" => return (sum(c & 1) as u32, (sum(c & 1) >> 32) as u32),
        "MOV_B32" => a,
        "NOT_B32" => !a,
        "AND_B32" => a & b,
        "OR_B32" => a | b,
        "XOR_B32" => a ^ b,
        "SUB_U32" => a.wrapping_sub(b),
        "MIN_I32" => (a as i32).min(b as i32) as u32,
        "MUL_U32_U24" => (a & 0xff_ffff).wrapping_mul(b & 0xff_ffff),
        "ADD_U16" => (a as u16).wrapping_add(b as u16).into(),
        "MAX_I16" => ((a as i16).max(b as i16) as u16).into(),
        "LSHLREV_B32" => b << (a % 32),
        "LSHRREV_B32" => b >> (a % 32),
        "ASHRREV_I32" => (b as i32 >> (a % 32)) as u32,
        "LSHLREV_B16" => ((b as u16) << (a % 16)).into(),
        "LSHRREV_B16" => (b as u16 >> (a % 16)).into(),
        "ASHRREV_I16" => ((b as i16 >> (a % 16)) as u16).into(),
        "BFE_U32" | "BFE_I32" => field(a, b % 32, (c % 32).min(32 - b % 32), operation == "BFE_I32"),
        "CNDMASK_B32" => [a, b][c as usize & 1],
        "CMP_LT_U32" => (a < b).into(),
        _ => panic!("{operation}"),
    };
    (value, 0)
}

/// R600's instructions, and COPY.
fn other(opcode: &str, operands: &[&str], values: &[u32], inputs: &Registers) -> u32 {
    let constant = |sel: u32| inputs.get(&std::format!("constant {}", sel as i32)).copied().unwrap_or(!sel);
    let source = |index: usize| {
        let [mut value, neg, _, abs, sel] = values[index..index + 5].try_into().unwrap();
        value = match operands[index] {
            "$alu_literal_x" => values[values.len() - 2],
            "$alu_const" => constant(sel),
            _ => value,
        };
        value & !(abs << 31) ^ neg << 31
    };
    let float = |value: f32| if value.is_nan() { 0x7fc0_0000 } else { value.to_bits() };
    match opcode {
        "COPY" | "MOV_IMM_I32" | "MOV_IMM_F32" => values[0],
        "CONST_COPY" => constant(values[0]),
        "FNEG_R600" => values[0] ^ 1 << 31,
        "FABS_R600" => values[0] & !(1 << 31),
        "MOV" => source(4),
        "FLOOR" => float(f32::from_bits(source(4)).floor()),
        "MUL_IEEE" => float(f32::from_bits(source(6)) * f32::from_bits(source(11))),
        "ADD" => float(f32::from_bits(source(6)) + f32::from_bits(source(11))),
        "ADD_INT" => source(6).wrapping_add(source(11)),
        _ => panic!("{opcode}"),
    }
}
