//! Sources and constants, written much as in llc's assembly: `-|KC0[2].Z|`.

use alloc::format;
use alloc::string::{String, ToString};

use crate::explain::Names;
use crate::explain::assembly::r600;
use crate::explain::prose::{decimal, join};
use crate::mir::{Inst, Operand, Reg};
use crate::passes::r600::{Constant, Immediate, LiteralSlot, Pair, Place, Ports, Producer, Snapshot};

const CHANNELS: [char; 4] = ['X', 'Y', 'Z', 'W'];

/// `src1 of %4`
pub fn source(names: Names, user: Inst, place: Place) -> String {
    format!("{} of {}", self::place(place), names.inst(user))
}

pub fn place(place: Place) -> String {
    match place {
        Place::Alu(index) => format!("src{index}"),
        Place::Lane { index, lane } => format!("src{index}_{}", CHANNELS[usize::from(lane)]),
        Place::Element(part) => part.to_string(),
        Place::Plain => "an operand".into(),
    }
}

pub fn constant(constant: Constant) -> String {
    match constant.vector() {
        Some((buffer, vector)) => format!("KC{buffer}[{vector}].{}", CHANNELS[constant.channel()]),
        None => format!("constant {}", constant.0),
    }
}

/// `KC0[2].ZW`
pub fn pair(pair: Pair) -> String {
    let [first, second] = pair.channels();
    match first.vector() {
        Some(_) => format!("{}{}", constant(first), CHANNELS[second.channel()]),
        None => format!("constants {}-{}", first.0, second.0),
    }
}

pub fn ports(ports: Ports) -> String {
    join(ports.pairs().map(pair).collect())
}

/// What a pseudo computes.
pub fn producer(names: Names, producer: Producer) -> String {
    match producer {
        Producer::Negate(input) => format!("-{}", names.bare(input)),
        Producer::Absolute(input) => format!("|{}|", names.bare(input)),
        Producer::Constant(read) => constant(read),
        Producer::Immediate(Immediate::Integer(value)) => value.to_string(),
        Producer::Immediate(Immediate::Float(bits)) => decimal(f32::from_bits(bits)),
        Producer::Address(symbol) => names.bare(Operand::Other(symbol)),
    }
}

/// What a source reads, without its modifiers.
pub fn value(names: Names, Snapshot { reading, resources }: Snapshot) -> String {
    match (reading.constant(), resources.literal) {
        (Some(read), _) => constant(read),
        (_, LiteralSlot::Holds(literal)) if reading.is(Reg::ALU_LITERAL_X) => {
            format!("literal({})", r600::literal(names.0, literal))
        }
        _ => names.bare(reading.value),
    }
}

/// What a source reads, with its modifiers.
pub fn reading(names: Names, snapshot: Snapshot) -> String {
    let (value, reading) = (value(names, snapshot), snapshot.reading);
    let sign = if reading.neg == Some(true) { "-" } else { "" };
    let bar = if reading.abs == Some(true) { "|" } else { "" };
    format!("{sign}{bar}{value}{bar}")
}

pub fn export_kind(kind: i64) -> String {
    match kind {
        0 => "pixel export".into(),
        1 => "position export".into(),
        2 => "parameter export".into(),
        _ => format!("export of type {kind}"),
    }
}
