//! Follows the four bytes of a register through selections, to tell whether two ways give the same value.

use core::array::from_fn;

use crate::isa::{Selection, Unused};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Byte {
    Zero,
    /// This byte of the register.
    Own(u8),
    /// Eight copies of the top bit of this byte of the register.
    Sign(u8),
    /// From the operand that is tied to the result.
    Preserved,
}

/// The least significant byte comes first.
pub type Value = [Byte; 4];

pub const REGISTER: Value = [Byte::Own(0), Byte::Own(1), Byte::Own(2), Byte::Own(3)];

fn sign_of(byte: Byte) -> Byte {
    match byte {
        Byte::Own(index) => Byte::Sign(index),
        other => other,
    }
}

/// What a source reads.
pub fn select(value: Value, selection: Selection) -> Value {
    let field = &value[selection.bytes().start.into()..selection.bytes().end.into()];
    let fill = if selection.is_signed() { sign_of(field[field.len() - 1]) } else { Byte::Zero };
    from_fn(|index| field.get(index).copied().unwrap_or(fill))
}

/// What a result writes.
pub fn place(value: Value, field: Selection, unused: Unused) -> Value {
    let (start, end) = (usize::from(field.bytes().start), usize::from(field.bytes().end));
    from_fn(|index| match unused {
        _ if (start..end).contains(&index) => value[index - start],
        Unused::Preserve => Byte::Preserved,
        Unused::Sext if index >= end => sign_of(value[end - start - 1]),
        _ => Byte::Zero,
    })
}

/// What a 16-bit instruction leaves.
pub fn low_half(value: Value) -> Value {
    select(value, Selection::WORD_0)
}
