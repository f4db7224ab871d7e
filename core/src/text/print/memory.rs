//! Writes a memory operand.

use core::fmt::{Error, Result, Write};

use crate::mir::{MemoryFlags, MemoryOperand, Metadata, Pointer, Text, Texts};

pub fn write(out: &mut dyn Write, operand: &MemoryOperand, texts: &Texts) -> Result {
    write!(out, "({} ", &texts[operand.qualifiers])?;
    match (operand.value_type, operand.size) {
        (Some(value_type), _) => out.write_str(&texts[value_type])?,
        (None, Some(size)) => write!(out, "(s{})", size * 8)?,
        (None, None) => out.write_str("unknown-size")?,
    }
    write_address(out, operand, texts)?;
    if operand.size.is_none_or(|size| size != 0 && size != operand.align()) {
        write!(out, ", align {}", operand.align())?;
    }
    if operand.align() != operand.base_align {
        write!(out, ", basealign {}", operand.base_align)?;
    }
    for (keyword, node) in Metadata::KEYWORDS.iter().zip({ operand.metadata }.fields()) {
        if let Some(node) = *node {
            write!(out, ", {keyword} {}", &texts[node])?;
        }
    }
    if operand.address_space != 0 {
        write!(out, ", addrspace {}", operand.address_space)?;
    }
    out.write_char(')')
}

fn write_address(out: &mut dyn Write, operand: &MemoryOperand, texts: &Texts) -> Result {
    let pointer = match operand.pointer {
        Pointer::Ir(text) | Pointer::Pseudo(text) => &texts[text],
        Pointer::Unknown if operand.offset != 0 => "unknown-address",
        Pointer::Unknown => return Ok(()),
    };
    write!(out, " {} {pointer}", preposition(operand.flags))?;
    match operand.offset {
        0 => Ok(()),
        offset => write!(out, " {} {}", if offset < 0 { '-' } else { '+' }, offset.unsigned_abs()),
    }
}

pub fn preposition(flags: MemoryFlags) -> &'static str {
    match (flags.contains(MemoryFlags::LOAD), flags.contains(MemoryFlags::STORE)) {
        (true, true) => "on",
        (true, false) => "from",
        (false, _) => "into",
    }
}

/// Whether [`write`] gives this text.
pub fn is_spelt_as(operand: &MemoryOperand, text: Text, texts: &Texts) -> bool {
    struct Unmatched<'a>(&'a str);

    impl Write for Unmatched<'_> {
        fn write_str(&mut self, piece: &str) -> Result {
            self.0 = self.0.strip_prefix(piece).ok_or(Error)?;
            Ok(())
        }
    }

    let mut rest = Unmatched(&texts[text]);
    write(&mut rest, operand, texts).is_ok() && rest.0.is_empty()
}
