//! The assembly of amdgcn: the operands that commas part, then the modifiers that are not defaults.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::{Assembly, fields, operand};
use crate::isa::spelling::{Listed, SourceModifiers, constant};
use crate::isa::{Accepts, Addressing, Features, Flags, Generation, Name, Number, OperandInfo, Unit};
use crate::mir::{Encoding, Function, Instruction, Operand, RegOperand};

pub fn write(out: &mut Assembly, function: &Function, inst: Instruction) {
    let (opcode, target) = (inst.opcode, function.target);
    let mnemonic = opcode.mnemonic(target);
    let encoding = function.written_encoding(inst);
    out.name(&match encoding {
        None => mnemonic,
        Some(Encoding::Short) => mnemonic.replace("_e64", "_e32"),
        Some(_) => mnemonic.replacen("v_", "v_dual_", 1).replace("_e32", ""),
    });
    let mut writer = Writer { out, function, inst, listed: opcode.listed() };
    writer.listed.retain(|&item| encoding.is_none() || item != Listed::Vcc);
    writer.operands();
    match opcode.unit() {
        Unit::Buffer | Unit::TypedBuffer => writer.buffer(),
        Unit::Flat | Unit::Global | Unit::Scratch => {
            writer.modifiers(|name| matches!(name, Name::Offset | Name::Cpol));
            // Later processors say it in the mnemonic.
            let has_lds_bit = target.generation() < Generation::Gfx11 && !target.has(Features::GFX940_INSTS);
            writer.out.modifier(None, if has_lds_bit && inst.is(Flags::LDS_TRANSFER) { "lds" } else { "" });
        }
        Unit::ScalarMemory => {
            if let Some(offset) = inst.imm(Name::Offset).filter(|_| opcode.has(Name::Soffset)) {
                writer.out.modifier(opcode.index_of(Name::Offset), &format!("offset:{}", writer.scalar_offset(offset)));
            }
            writer.modifiers(|name| name == Name::Cpol);
        }
        _ => {
            writer.modifiers(|name| matches!(name, Name::OpSel | Name::OpSelHi | Name::NegLo | Name::NegHi));
            writer.modifiers(|name| !matches!(name, Name::OpSel | Name::OpSelHi | Name::NegLo | Name::NegHi));
        }
    }
    out.text += if encoding == Some(Encoding::DualFirst) { " ::" } else { "" };
}

struct Writer<'a> {
    out: &'a mut Assembly,
    function: &'a Function,
    inst: Instruction<'a>,
    listed: Vec<Listed>,
}

impl<'a> Writer<'a> {
    fn operands(&mut self) {
        let addresses: Vec<_> = self.explicit().filter(|(_, info, _)| info.name.is_vector_address()).collect();
        let (opening, closing) = match addresses[..] {
            [(first, ..), .., (last, ..)] => (Some(first), Some(last)),
            _ => (None, None),
        };
        for &item in &self.listed {
            let index = match item {
                Listed::Operand(index) => index,
                Listed::Off => {
                    self.out.list(None, "off");
                    continue;
                }
                Listed::Vcc => {
                    self.out.list(None, &operand(self.function, RegOperand::read(self.function.vcc()).into()));
                    continue;
                }
            };
            let Some((_, info, value)) = self.explicit().nth(index) else { continue };
            let text = self.source(info, value);
            if opening == Some(index) {
                self.out.add(", [", Some(index), &text)
            } else {
                self.out.list(Some(index), &text)
            }
            self.out.text += if closing == Some(index) { "]" } else { "" };
        }
    }

    fn buffer(&mut self) {
        let opcode = self.inst.opcode;
        self.modifiers(|name| name == Name::Format);
        let mode = match opcode.addressing() {
            Addressing::Offen => "offen",
            Addressing::Idxen => "idxen",
            Addressing::Bothen => "idxen offen",
            Addressing::Addr64 => "addr64",
            Addressing::Offset | Addressing::Plain => "",
        };
        self.out.modifier(None, mode);
        self.modifiers(|name| matches!(name, Name::Offset | Name::Cpol));
        self.out.modifier(None, if opcode.is(Flags::LDS_TRANSFER) { "lds" } else { "" });
        self.out.modifier(None, if opcode.has_tfe_in_name() { "tfe" } else { "" });
    }

    fn scalar_offset(&self, offset: i64) -> String {
        let is_signed = self.function.target.generation() >= Generation::Gfx9;
        let offset = if is_signed { offset } else { offset & 0xffff_ffff };
        format!("{}{:#x}", if offset < 0 { "-" } else { "" }, offset.unsigned_abs())
    }

    fn explicit(&self) -> impl Iterator<Item = (usize, OperandInfo, Operand)> + use<'a> {
        let operands = self.inst.opcode.operands().iter().zip(self.inst.operands()).enumerate();
        operands.map(|(index, (&info, &value))| (index, info, value))
    }

    fn modifiers(&mut self, is_wanted: impl Fn(Name) -> bool) {
        for (index, info, value) in
            self.explicit().filter(|&(index, ..)| !self.listed.contains(&Listed::Operand(index)))
        {
            if let Some(value) = value.imm().filter(|_| is_wanted(info.name)) {
                self.out.modifier(Some(index), &fields::modifier(self.function.target, self.inst, info.name, value));
            }
        }
    }

    fn source(&self, info: OperandInfo, value: Operand) -> String {
        let text = match (value, info.accepts) {
            (Operand::Imm(value), Accepts::Inline(number) | Accepts::Literal(number)) => {
                let number = constant::element(number, self.inst.opcode);
                constant::inline(self.function.target, number, value)
                    .unwrap_or_else(|| constant::literal(number, value))
            }
            (Operand::Imm(value), _) if info.name == Name::Offset => self.scalar_offset(value),
            (Operand::Imm(value), _) => value.to_string(),
            _ => operand(self.function, value),
        };
        let modifiers = fields::source_modifiers(self.inst, info.name).filter(|_| !self.inst.opcode.has(Name::NegLo));
        let has = |bit| modifiers.is_some_and(|modifiers| modifiers.contains(bit));
        let is_float = matches!(info.accepts, Accepts::Inline(Number::F16 | Number::F32));
        match (has(SourceModifiers::NEG), has(SourceModifiers::ABS)) {
            _ if has(SourceModifiers::SEXT) && !is_float => format!("sext({text})"),
            (true, true) => format!("-|{text}|"),
            (true, false) if value.imm().is_some() => format!("neg({text})"),
            (true, false) => format!("-{text}"),
            (false, true) => format!("|{text}|"),
            (false, false) => text,
        }
    }
}
