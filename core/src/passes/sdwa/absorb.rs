//! Applies one pattern to the draft of a target.

use super::draft::{Draft, renamed};
use super::targets::{SOURCES, Source, combine, is_mac};
use super::{Absorbed, Kind, Need, Pattern, Port, bytes};
use crate::isa::{Accepts, Flags, Name, Number, Selection, Unused, opcodes};
use crate::mir::{Function, Inst, Operand, RegOperand};
use crate::passes::Inquiry;
use crate::passes::sdwa::faults;

opcodes!(Amdgcn:
    V_CVT_F32_FP8_sdwa, V_CVT_F32_BF8_sdwa, V_CVT_PK_F32_FP8_sdwa, V_CVT_PK_F32_BF8_sdwa,
    V_CNDMASK_B32_sdwa, V_LDEXP_F16_sdwa,
);

/// One try. If it fails, the draft may be half changed.
pub struct Attempt<'a> {
    pub function: &'a Function,
    pub target: Inst,
    pub pattern: Pattern,
    pub draft: &'a mut Draft,
    pub inquiry: &'a mut Inquiry,
}

impl Attempt<'_> {
    pub fn absorb(&mut self) -> Option<Absorbed> {
        let (port, before, after) = match self.pattern.kind {
            Kind::Source => self.read_field()?,
            Kind::Destination => self.write_field()?,
            Kind::Preserve { other, producer } => self.write_field_into(other, producer)?,
        };
        Some(Absorbed { pattern: self.pattern, port, before, after })
    }

    fn require(&mut self, holds: bool, need: Need) -> Option<()> {
        self.inquiry.require(holds, need.of(self.target))
    }

    fn read_field(&mut self) -> Option<(Port, Selection, Selection)> {
        let opcode = self.draft.opcode();
        let is_8_bit_float =
            matches!(opcode, V_CVT_F32_FP8_sdwa | V_CVT_F32_BF8_sdwa | V_CVT_PK_F32_FP8_sdwa | V_CVT_PK_F32_BF8_sdwa);
        self.require(!is_8_bit_float, Need::TakesSelection)?;
        self.require(opcode != V_CNDMASK_B32_sdwa || !self.pattern.field.is_signed(), Need::UnsignedForSelect)?;

        let held = |source: &Source| self.draft.get(source.value).and_then(Operand::reg).map(RegOperand::value);
        if let Some(source) = SOURCES.into_iter().find(|source| held(source) == Some(self.pattern.result.value())) {
            return self.read_through(source);
        }
        if let Some((written, Unused::Preserve)) = self.draft.placement() {
            return self.read_through_tie(written);
        }
        self.inquiry.obtain((!is_mac(opcode)).then_some(()), Need::NotIntoAccumulator.of(self.target))?;
        self.overwrite_src1()
    }

    /// The use is implicit or of another part of the register, and LLVM takes it to be src1.
    fn overwrite_src1(&mut self) -> Option<(Port, Selection, Selection)> {
        let [_, second] = SOURCES;
        let (used, src1) = (self.pattern.result.reg, self.draft.get(second.value).and_then(Operand::reg));
        let combined = self.draft.selection(second).and_then(|existing| combine(existing, self.pattern.field));
        // A use that stays is folded again in every round.
        let stays = self.draft.count_uses(used) > usize::from(src1.is_some_and(|read| read.reg == used));
        self.inquiry.avoid(src1.is_none() || combined.is_none() || stays, faults::USE_OUTSIDE_SOURCES)?;
        self.inquiry.suspect(true, faults::SRC1_OVERWRITTEN);
        self.read_through(second)
    }

    fn read_through(&mut self, source: Source) -> Option<(Port, Selection, Selection)> {
        let before = self.draft.selection(source)?;
        let after = combine(before, self.pattern.field)?;
        let operand = self.draft.get(source.value)?.reg()?;
        self.suspect_source(source, before, after);
        self.draft.set(source.value, renamed(operand, self.pattern.value));
        self.draft.select(source, after);
        Some((Port::Source(source.value), before, after))
    }

    /// Compares the bytes that the source reads before and after, and names the fault if they differ.
    fn suspect_source(&mut self, source: Source, before: Selection, after: Selection) {
        let (is_float, size) = self.source_type(source);
        // No sign extension is encoded for a float.
        let encoded = |selection: Selection| selection.signed(selection.is_signed() && !is_float);
        let extracted = bytes::select(bytes::REGISTER, self.pattern.field);
        let folded = bytes::select(bytes::REGISTER, encoded(after));
        let differs = |value| bytes::select(value, encoded(before))[..size] != folded[..size];

        let is_wrong = differs(extracted);
        let is_repeated = self.repeats_high_field(before);
        let is_unencoded = is_float && self.pattern.field.is_signed();
        self.inquiry.suspect(is_wrong && is_repeated, faults::SELECTION_REPEATED);
        self.inquiry.suspect(is_wrong && !is_repeated && is_unencoded, faults::SEXT_ON_FLOAT);
        self.inquiry.suspect(is_wrong && !is_repeated && !is_unencoded, faults::SIGNS_MERGED);
        let fills_high_half = self.pattern.is_16_bit && !is_wrong && differs(bytes::low_half(extracted));
        self.inquiry.suspect(fills_high_half, faults::ASHR_16_WIDENED);
    }

    /// Whether a source is a float, and how many of its bytes count.
    fn source_type(&self, source: Source) -> (bool, usize) {
        let opcode = self.draft.opcode();
        // Of the comparisons, only the integer ones and the tests of a class do without the mode.
        let tests_class = opcode.is(Flags::COMPARE) && !opcode.implicit_uses().contains(&"mode");
        match opcode.index_of(source.value).map(|index| opcode.operands()[index].accepts) {
            // The exponent is described as a float, but has an integer's modifiers.
            _ if opcode == V_LDEXP_F16_sdwa && source.value == Name::Src1 => (false, 2),
            // So has the mask of classes.
            Some(Accepts::Inline(Number::F16 | Number::F32)) if tests_class && source.value == Name::Src1 => (false, 2),
            Some(Accepts::Inline(Number::F16 | Number::Bf16)) => (true, 2),
            Some(Accepts::Inline(Number::F32)) => (true, 4),
            Some(Accepts::Inline(Number::I16)) => (false, 2),
            _ => (false, 4),
        }
    }

    fn repeats_high_field(&self, existing: Selection) -> bool {
        existing.has_same_bytes(self.pattern.field) && existing.bytes().start > 0
    }

    fn read_through_tie(&mut self, written: Selection) -> Option<(Port, Selection, Selection)> {
        let selected = self.pattern.field;
        let is_overwritten = written == Selection::WORD_1 && selected.has_same_bytes(Selection::WORD_0);
        self.require(is_overwritten, Need::TiedLowHalf { written, selected })?;
        self.require(!is_mac(self.draft.opcode()), Need::NotIntoAccumulator)?;
        let is_tied = self.draft.tied().is_some_and(|read| read.reg == self.pattern.result.reg);
        self.inquiry.avoid(!is_tied, faults::USE_OUTSIDE_SOURCES)?;
        self.draft.retie(self.pattern.value)?;
        Some((Port::Tied, Selection::WORD_0, Selection::WORD_0))
    }

    fn write_field(&mut self) -> Option<(Port, Selection, Selection)> {
        self.require(!is_mac(self.draft.opcode()), Need::PartialResult)?;
        self.inquiry.avoid(!self.draft.opcode().has(Name::DstSel), faults::SHIFT_WITHOUT_FIELD)?;
        let (before, unused) = self.draft.placement()?;
        let after = combine(before, self.pattern.field)?;
        let shifted = bytes::place(bytes::place(bytes::REGISTER, before, unused), self.pattern.field, Unused::Pad);
        let is_wrong = shifted != bytes::place(bytes::REGISTER, after, Unused::Pad);
        let is_repeated = self.repeats_high_field(before);
        self.inquiry.suspect(is_wrong && is_repeated, faults::DESTINATION_REPEATED);
        self.inquiry.suspect(is_wrong && !is_repeated, faults::DESTINATION_LOSES_FILL);
        self.take_over_result(after, Unused::Pad)?;
        Some((Port::Result { before: unused, after: Unused::Pad }, before, after))
    }

    fn write_field_into(&mut self, other: RegOperand, producer: Inst) -> Option<(Port, Selection, Selection)> {
        // LLVM ties the register before it notices a MAC.
        self.inquiry.avoid(!self.function.layout().contains(producer), faults::PRESERVED_VALUE_FREED)?;
        self.require(!is_mac(self.draft.opcode()), Need::PartialResult)?;
        self.inquiry.avoid(self.draft.has_tie(), faults::TIED_TWICE)?;
        let is_foreign = self.function.registers.is_physical(other.reg) && other.reg != self.pattern.result.reg;
        self.inquiry.avoid(is_foreign, faults::PHYSICAL_PRESERVED)?;
        let (field, unused) = self.draft.placement()?;
        let is_padded =
            bytes::place(bytes::REGISTER, field, unused) == bytes::place(bytes::REGISTER, field, Unused::Pad);
        self.inquiry.suspect(!is_padded, faults::PRESERVE_LOSES_SEXT);
        self.take_over_result(field, Unused::Preserve)?;
        self.draft.tie(other);
        Some((Port::Result { before: unused, after: Unused::Preserve }, field, field))
    }

    fn take_over_result(&mut self, field: Selection, unused: Unused) -> Option<()> {
        let result = self.draft.get(Name::Vdst)?.reg()?;
        self.draft.set(Name::Vdst, renamed(result, self.pattern.result));
        self.draft.set(Name::DstSel, field.encode());
        self.draft.set(Name::DstUnused, unused.encode());
        Some(())
    }
}
