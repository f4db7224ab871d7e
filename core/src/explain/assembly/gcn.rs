//! The assembly of amdgcn: the operands that commas part, then the modifiers that are not defaults.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::fields::{self, SourceModifiers};
use super::{Assembly, constant, operand};
use crate::isa::{Accepts, Addressing, Features, Flags, Generation, Name, Number, OperandInfo, Unit};
use crate::mir::{Function, Instruction, Operand, RegOperand};

pub fn write(out: &mut Assembly, function: &Function, inst: Instruction) {
    out.name(&inst.opcode.mnemonic(function.target));
    let mut writer = Writer { out, function, inst };
    match inst.opcode.unit() {
        Unit::Buffer | Unit::TypedBuffer => writer.buffer(),
        Unit::Flat | Unit::Global | Unit::Scratch => writer.flat(),
        Unit::ScalarMemory => writer.scalar_memory(),
        Unit::Image => writer.image(),
        _ => writer.in_order(),
    }
}

struct Writer<'a> {
    out: &'a mut Assembly,
    function: &'a Function,
    inst: Instruction<'a>,
}

impl<'a> Writer<'a> {
    fn buffer(&mut self) {
        self.named(&[Name::Vdata]);
        if !self.named(&[Name::Vaddr]) && self.inst.opcode.has(Name::Vdata) {
            self.out.list(None, "off");
        }
        self.named(&[Name::Srsrc, Name::Soffset]);
        self.modifiers(|name| name == Name::Format);
        let mode = match self.inst.opcode.addressing() {
            Addressing::Offen => "offen",
            Addressing::Idxen => "idxen",
            Addressing::Bothen => "idxen offen",
            Addressing::Addr64 => "addr64",
            Addressing::Offset | Addressing::Plain => "",
        };
        self.out.modifier(None, mode);
        self.modifiers(|name| matches!(name, Name::Offset | Name::Cpol));
        let opcode = self.inst.opcode;
        self.out.modifier(None, if opcode.is(Flags::LDS_TRANSFER) { "lds" } else { "" });
        let has_tfe = opcode.stem().ends_with("_TFE") || opcode.suffix_text().contains("_TFE");
        self.out.modifier(None, if has_tfe { "tfe" } else { "" });
    }

    fn flat(&mut self) {
        let unit = self.inst.opcode.unit();
        self.named(&[Name::Vdst]);
        if !self.named(&[Name::Vaddr]) && unit == Unit::Scratch {
            self.out.list(None, "off");
        }
        self.named(&[Name::Vdata]);
        if !self.named(&[Name::Saddr]) && unit != Unit::Flat && self.inst.opcode.has(Name::Offset) {
            self.out.list(None, "off");
        }
        self.modifiers(|name| matches!(name, Name::Offset | Name::Cpol));
        // Later processors say it in the mnemonic.
        let target = self.function.target;
        let has_lds_bit = target.generation() < Generation::Gfx11 && !target.has(Features::GFX940_INSTS);
        self.out.modifier(None, if has_lds_bit && self.inst.is(Flags::LDS_TRANSFER) { "lds" } else { "" });
    }

    fn scalar_memory(&mut self) {
        self.named(&[Name::Sdst, Name::Sdata, Name::Sbase]);
        let has_register = self.named(&[Name::Soffset]);
        if let Some(offset) = self.inst.imm(Name::Offset) {
            let index = self.inst.opcode.index_of(Name::Offset);
            let is_signed = self.function.target.generation() >= Generation::Gfx9;
            let offset = if is_signed { offset } else { offset & 0xffff_ffff };
            let text = format!("{}{:#x}", if offset < 0 { "-" } else { "" }, offset.unsigned_abs());
            if has_register { self.out.modifier(index, &format!("offset:{text}")) } else { self.out.list(index, &text) }
        }
        self.modifiers(|name| name == Name::Cpol);
    }

    fn image(&mut self) {
        if !self.named(&[Name::Vdata]) {
            self.named(&[Name::Vdst]);
        }
        let addresses: Vec<_> = self.explicit().filter(|(_, info, _)| info.name.is_vector_address()).collect();
        for (position, &(index, _, address)) in addresses.iter().enumerate() {
            let separator = if position == 0 && addresses.len() > 1 { ", [" } else { ", " };
            self.out.add(separator, Some(index), &operand(self.function, address));
        }
        self.out.text += if addresses.len() > 1 { "]" } else { "" };
        self.named(&[Name::Srsrc, Name::Rsrc, Name::Ssamp, Name::Samp]);
        self.modifiers(|_| true);
    }

    /// The short encodings have no field for vcc, but the assembly names it.
    fn in_order(&mut self) {
        let opcode = self.inst.opcode;
        let is_short = opcode.is(Flags::VOP2 | Flags::VOPC | Flags::SDWA | Flags::DPP) && !opcode.is(Flags::VOP3);
        let vcc = operand(self.function, RegOperand::read(self.function.vcc()).into());
        for (index, info, value) in self.explicit().filter(|&(_, info, value)| is_listed(info, value)) {
            if info.name == Name::Src0 && is_short && opcode.implicit_defs().contains(&"vcc") && !opcode.has(Name::Sdst)
            {
                self.out.list(None, &vcc);
            }
            let text = self.source(info, value);
            self.out.list(Some(index), &text);
        }
        if is_short && opcode.implicit_uses().contains(&"vcc") {
            self.out.list(None, &vcc);
        }
        self.modifiers(|name| matches!(name, Name::OpSel | Name::OpSelHi | Name::NegLo | Name::NegHi));
        self.modifiers(|name| !matches!(name, Name::OpSel | Name::OpSelHi | Name::NegLo | Name::NegHi));
    }

    fn explicit(&self) -> impl Iterator<Item = (usize, OperandInfo, Operand)> + use<'a> {
        let operands = self.inst.opcode.operands().iter().zip(self.inst.operands()).enumerate();
        operands.map(|(index, (&info, &value))| (index, info, value))
    }

    /// Lists those of these operands that the opcode has, and says whether there were any.
    fn named(&mut self, names: &[Name]) -> bool {
        let before = self.out.text.len();
        for &name in names {
            if let Some((index, info, value)) = self.explicit().find(|(_, info, _)| info.name == name) {
                let text = self.source(info, value);
                self.out.list(Some(index), &text);
            }
        }
        self.out.text.len() > before
    }

    fn modifiers(&mut self, is_wanted: impl Fn(Name) -> bool) {
        for (index, info, value) in self.explicit().filter(|&(_, info, value)| !is_listed(info, value)) {
            if let Some(value) = value.imm().filter(|_| is_wanted(info.name)) {
                self.out.modifier(Some(index), &fields::modifier(self.function.target, self.inst, info.name, value));
            }
        }
    }

    fn source(&self, info: OperandInfo, value: Operand) -> String {
        let text = match (value, info.accepts) {
            (Operand::Imm(value), Accepts::Inline(number) | Accepts::Literal(number)) => {
                constant::inline(self.function.target, number, value)
                    .unwrap_or_else(|| constant::literal(number, value))
            }
            (Operand::Imm(value), _) => value.to_string(),
            _ => operand(self.function, value),
        };
        let modifiers = SourceModifiers::of(self.inst, info.name).filter(|_| !self.inst.opcode.has(Name::NegLo));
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

/// An operand that is tied to the result is not written again.
fn is_listed(info: OperandInfo, value: Operand) -> bool {
    let is_field = value.imm().is_some() && matches!(info.accepts, Accepts::Immediate | Accepts::Anything);
    let is_plain = matches!(info.name, Name::Unnamed | Name::Simm16 | Name::Imm | Name::Src0 | Name::Src1 | Name::Src2);
    info.tied_to.is_none() && (is_plain || !is_field)
}
