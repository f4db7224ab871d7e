//! Which of an opcode's operands the assembly lists between commas, and in which order. The others are modifiers.

use alloc::vec::Vec;

use crate::isa::{Accepts, Flags, Name, Opcode, OperandInfo, Unit};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listed {
    /// By its index.
    Operand(usize),
    /// The word `off`, for an address register that this form lacks.
    Off,
    /// The short encodings have no field for vcc, but the assembly names it.
    Vcc,
}

impl Opcode {
    pub fn listed(self) -> Vec<Listed> {
        use Name::*;
        let named = |name| self.index_of(name).map(Listed::Operand);
        let or_off = |name, is_written: bool| named(name).or(is_written.then_some(Listed::Off));
        let unit = self.unit();
        let items: &[_] = match unit {
            Unit::Buffer | Unit::TypedBuffer => {
                &[named(Vdata), or_off(Vaddr, self.has(Vdata)), named(Srsrc), named(Soffset)]
            }
            Unit::Flat | Unit::Global | Unit::Scratch => &[
                named(Vdst),
                or_off(Vaddr, unit == Unit::Scratch),
                named(Vdata),
                or_off(Saddr, unit != Unit::Flat && self.has(Offset)),
            ],
            Unit::ScalarMemory => &[named(Sdst), named(Sdata), named(Sbase), named(Soffset).or(named(Offset))],
            Unit::Image => {
                let operands = self.operands().iter().enumerate();
                let addresses = operands.filter(|(_, info)| info.name.is_vector_address());
                let addresses = addresses.map(|(index, _)| Listed::Operand(index));
                let descriptors = [Srsrc, Rsrc, Ssamp, Samp].into_iter().filter_map(named);
                return named(Vdata).or(named(Vdst)).into_iter().chain(addresses).chain(descriptors).collect();
            }
            _ => return self.in_order(),
        };
        items.iter().flatten().copied().collect()
    }

    /// For a buffer access, `tfe` is no operand but another opcode.
    pub fn has_tfe_in_name(self) -> bool {
        self.stem().ends_with("_TFE") || self.suffix_text().contains("_TFE")
    }

    fn in_order(self) -> Vec<Listed> {
        let is_short = self.is(Flags::VOP2 | Flags::VOPC | Flags::SDWA | Flags::DPP) && !self.is(Flags::VOP3);
        let names_vcc = |implicit: &[&str]| (is_short && implicit.contains(&"vcc")).then_some(Listed::Vcc);
        let mut items = Vec::new();
        for (index, info) in self.operands().iter().enumerate().filter(|(_, info)| is_listed(info)) {
            items.extend(names_vcc(self.implicit_defs()).filter(|_| info.name == Name::Src0 && !self.has(Name::Sdst)));
            // The immediate of `s_endpgm` means nothing, and is left out.
            items.extend((self.stem() != "S_ENDPGM").then_some(Listed::Operand(index)));
        }
        items.extend(names_vcc(self.implicit_uses()));
        items
    }
}

/// An operand that is tied to the result is not written again.
fn is_listed(info: &OperandInfo) -> bool {
    let is_field = matches!(info.accepts, Accepts::Immediate | Accepts::Anything);
    let is_plain = matches!(info.name, Name::Unnamed | Name::Simm16 | Name::Imm | Name::Src0 | Name::Src1 | Name::Src2);
    info.tied_to.is_none() && (is_plain || !is_field)
}
