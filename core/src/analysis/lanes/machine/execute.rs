//! What each kind of instruction does to the registers.

use alloc::format;
use alloc::vec;
use alloc::vec::Vec;

use super::{Machine, SYMBOLS, Words, insert};
use crate::analysis::lanes::address::{bytes_per_lane, is_private};
use crate::analysis::lanes::alu::Operation;
use crate::analysis::lanes::inputs::{DEFAULT_INTEGER, Origin};
use crate::analysis::lanes::launch::Launch;
use crate::analysis::lanes::slice::units;
use crate::analysis::lanes::word::{Unknown, Value, Word};
use crate::isa::{Flags, Name, Selection, Unused};
use crate::mir::{Block, Instruction, Operand, Pointer, Reg, RegFlags, RegOperand};

const MOST_CALL_DEPTH: usize = 4;

const SOURCES: [(Name, Name, Option<Name>); 3] = [
    (Name::Src0, Name::Src0Modifiers, Some(Name::Src0Sel)),
    (Name::Src1, Name::Src1Modifiers, Some(Name::Src1Sel)),
    (Name::Src2, Name::Src2Modifiers, None),
];

impl<'a> Machine<'a> {
    pub(super) fn execute(&mut self, launch: &mut Launch<'a>, inst: Instruction<'a>, block: Block) {
        let outcome = match inst.opcode.unit() {
            _ if inst.is(Flags::CALL) => self.call(launch, inst).ok_or(Unknown::Call(inst.id)),
            _ if inst.is(Flags::LOAD) => self.load(launch, inst),
            _ => match (self.moved(launch, inst, block), inst.operands().first().and_then(|first| first.reg())) {
                (Some(words), Some(result)) => return self.write(result, words),
                _ => self.compute(launch, inst),
            },
        };
        if let Err(unknown) = outcome {
            inst.regs().filter(|operand| operand.is_def()).for_each(|result| self.write_number(result, &Err(unknown)));
        }
    }

    /// The result of an instruction that does no arithmetic.
    fn moved(&mut self, launch: &mut Launch<'a>, inst: Instruction<'a>, block: Block) -> Option<Words> {
        let (result, inputs) = (inst.result()?, inst.inputs());
        Some(match (inst.opcode.stem(), inputs) {
            ("COPY" | "WQM" | "SOFT_WQM" | "STRICT_WWM", &[source, ..]) => self.read(launch, inst, source),
            ("IMPLICIT_DEF", _) => self.undefined(launch, result.reg),
            ("PHI", _) => self.phi(launch, inst, block),
            ("INSERT_SUBREG", &[whole, part, Operand::SubRegIndex(sub)]) => {
                let mut words = self.read(launch, inst, whole);
                insert(&mut words, sub, &self.read(launch, inst, part));
                words
            }
            ("REG_SEQUENCE", _) => {
                let mut words = Words::new();
                for &[part, index] in inputs.as_chunks().0 {
                    let Operand::SubRegIndex(sub) = index else { return None };
                    insert(&mut words, sub, &self.read(launch, inst, part));
                }
                words
            }
            // The lanes that wait for the other side.
            ("SI_IF", &[condition, ..]) => {
                let waiting = self.number(launch, inst, condition).map(|mask| mask.map(|mask| self.active() & !mask));
                (0..2).map(|index| Ok(waiting.clone()?.word(index))).collect()
            }
            (stem, _) if stem.starts_with("SI_PC_ADD_REL_OFFSET") => vec![Ok(0.into()), Ok((SYMBOLS >> 32).into())],
            _ => return None,
        })
    }

    fn compute(&mut self, launch: &mut Launch<'a>, inst: Instruction<'a>) -> Result<(), Unknown> {
        let is_plain = !inst.is(Flags::DPP)
            && [Name::Clamp, Name::Omod, Name::OpSel].iter().all(|&name| inst.imm(name).unwrap_or(0) == 0);
        let Some(operation) = Operation::of(inst.opcode).filter(|_| is_plain) else {
            return Err(self.blame(inst));
        };
        let is_vector = inst.opcode.stem().starts_with('V');
        let mut sources = [0, 0, 0].map(Value::from);
        // The steps that refine a quotient are not modelled, and the fix-up does without it.
        for (index, source) in sources.iter_mut().enumerate().skip((operation.name == "DIV_FIXUP").into()) {
            *source = self.source(launch, inst, operation, index)?;
        }
        if operation.takes_condition() {
            let is_flag =
                |operand: &RegOperand| !operand.is_def() && operand.is(RegFlags::IMPLICIT) && operand.reg != Reg::EXEC;
            if let Some(flag) = inst.regs().find(is_flag).filter(|_| !inst.opcode.has(Name::Src2)) {
                sources[2] = self.number(launch, inst, flag.into())?;
            }
            if is_vector {
                sources[2] = sources[2].own_bit();
            }
        } else if operation.name.starts_with("MBCNT") {
            sources[2] = Value::each(&|lane| lane as u64);
        }
        let mut result = Value::combine(sources.each_ref(), &operation.function());
        if operation.name == "READFIRSTLANE" && !self.is_in_waterfall(inst) {
            let first = result.at(self.active().trailing_zeros() as usize);
            let is_certain = self.doubts == 0 || result.shared_by(self.active()).is_some();
            result = is_certain.then(|| Value::from(first).resting_on(result.basis)).ok_or(self.last_doubt)?;
        }
        let placed = place(inst, &result).ok_or(Unknown::Operation(inst.id));
        let lanes = self.active();
        let as_flag = |bit: Value| Ok(if is_vector { bit.ballot(lanes) } else { bit });
        for (index, target) in inst.regs().filter(|operand| operand.is_def()).enumerate() {
            let number = match index {
                _ if operation.compares() => as_flag(result.clone()),
                0 => placed.clone(),
                _ if operation.carries() => as_flag(result.map(|sum| sum >> 32 & 1)),
                _ if operation.tests_result() => {
                    Ok(result.map(|bits| (bits << (64 - operation.sources.bits) != 0).into()))
                }
                _ => Err(Unknown::Operation(inst.id)),
            };
            self.write_number(target, &number);
        }
        Ok(())
    }

    /// Such a loop serves one value after another, so in the end each lane has had its own.
    fn is_in_waterfall(&self, inst: Instruction) -> bool {
        let layout = self.function.layout();
        if self.function.is_lifted {
            return layout.block(inst.id).is_some_and(|block| self.starts_waterfall(block));
        }
        let last = layout.block(inst.id).and_then(|block| layout.last(block));
        let mut ending = last.into_iter().flat_map(|last| layout.preceding(last).take(16).chain([last]));
        ending.any(|inst| self.function.inst(inst).opcode.stem().starts_with("S_AND_SAVEEXEC"))
    }

    /// With its selection and its modifiers. A source that the opcode lacks is zero.
    fn source(&mut self, launch: &mut Launch<'a>, inst: Instruction<'a>, operation: Operation, index: usize) -> Word {
        let (name, modifiers, selection) = SOURCES[index];
        let has_literal = operation.name.ends_with("AK") || operation.name.ends_with("MK");
        let operand = if inst.opcode.has(Name::Src0) && !has_literal {
            inst.get(name)
        } else {
            inst.opcode.operands().get(inst.opcode.result_count() + index).and(inst.inputs().get(index).copied())
        };
        let Some(operand) = operand else { return Ok(0.into()) };
        let (mut value, mut modifiers) = (self.number(launch, inst, operand)?, inst.imm(modifiers).unwrap_or(0));
        if let Some(selection) = selection.and_then(|name| Selection::decode(inst.imm(name)?)) {
            let (bytes, is_signed) = (selection.bytes(), modifiers & Selection::SEXT != 0);
            let (above, spare) = (32 - 8 * bytes.end, 32 - 8 * (bytes.end - bytes.start));
            value = value.map(|bits| match (bits as u32) << above {
                top if is_signed => (top.cast_signed() >> spare).cast_unsigned().into(),
                top => (top >> spare).into(),
            });
            modifiers &= !Selection::SEXT;
        }
        let modifiers = modifiers.cast_unsigned();
        match modifiers {
            _ if operation.is_packed() => {
                // Bits 0 and 1 negate the two results' sources, and bits 2 and 3 take them from the high word.
                let half = |bits: u64, half: u32| {
                    (bits >> (32 * (modifiers >> (2 + half) & 1)) & 0xffff_ffff ^ (modifiers >> half & 1) << 31)
                        << (32 * half)
                };
                let is_sure = modifiers < 4 || !matches!(operand, Operand::Imm(number) if number != 0);
                is_sure.then(|| value.map(|bits| half(bits, 0) | half(bits, 1))).ok_or(Unknown::Operation(inst.id))
            }
            0 => Ok(value),
            1..4 if operation.sources.letter == b'F' || operation.name == "CNDMASK" => {
                let [flipped, cleared] = [modifiers & 1, modifiers >> 1].map(|bit| bit << (operation.sources.bits - 1));
                Ok(value.map(|bits| bits & !cleared ^ flipped))
            }
            _ => Err(Unknown::Operation(inst.id)),
        }
    }

    /// Loaded data is the deeper cause, where an instruction without a meaning reads some.
    fn blame(&self, inst: Instruction) -> Unknown {
        let words = inst.regs().filter(|operand| !operand.is_def()).flat_map(|operand| &self.virtuals[operand.reg]);
        let mut causes = words.filter_map(|word| word.as_ref().err().copied());
        causes.find(|cause| matches!(cause, Unknown::Loaded(_))).unwrap_or(Unknown::Operation(inst.id))
    }

    fn load(&mut self, launch: &mut Launch<'a>, inst: Instruction<'a>) -> Result<(), Unknown> {
        let loaded = Unknown::Loaded(inst.id);
        let result = inst.result().filter(|_| !inst.is(Flags::STORE) && !is_private(inst)).ok_or(loaded)?;
        let start = self.starts(launch, inst).map_err(|_| loaded)?.swap_remove(0);
        let (address, bytes) = (start.shared_by(self.active()).ok_or(loaded)?, bytes_per_lane(self.function, inst));
        let width = self.width(result);
        let is_signed = ["SBYTE", "SSHORT", "_I8", "_I16"].iter().any(|mark| inst.opcode.stem().contains(mark));
        let is_table_of_symbols = inst
            .memory()
            .iter()
            .any(|it| matches!(it.pointer, Pointer::Pseudo(text) if &self.function.texts[text] == "got"));
        let words = (0..width).map(|index| {
            let address = address.wrapping_add(4 * index as u64);
            let word = match launch.constant(address, bytes) {
                Some(word) => word,
                None if is_table_of_symbols => Value::from(SYMBOLS).word(index),
                None if self.depth > 0
                    || inst.opcode.stem().contains("D16")
                    || inst.opcode.has(Name::Offset1) && index > 0 =>
                {
                    return Err(loaded);
                }
                None => {
                    let name = format!("[{address:#x}]");
                    launch.inputs.get(&name, Origin::Loaded, if bytes == 1 { "1" } else { DEFAULT_INTEGER }).word(0)
                }
            };
            let spare = if is_signed { 32 - 8 * bytes.clamp(1, 4) } else { 0 };
            Ok(word.map(|bits| ((bits as i32) << spare >> spare).cast_unsigned().into()).resting_on(start.basis))
        });
        let words = words.collect();
        self.write(result, words);
        Ok(())
    }

    fn call(&mut self, launch: &mut Launch<'a>, inst: Instruction<'a>) -> Option<()> {
        let function = self.function;
        let name = inst.operands().iter().find_map(|operand| match operand {
            Operand::Other(text) => Some(function.texts[*text].split_once('@')?.1.trim_matches('"')),
            _ => None,
        })?;
        let callee = launch.program.others.into_iter().flatten().map(|(callee, _)| callee).find(|it| it.name == name);
        let mut inner = Machine::new(callee.unwrap_or(function), self.active());
        for operand in inst.regs().filter(|operand| !operand.is_def() && operand.is(RegFlags::IMPLICIT)) {
            inner.physicals.extend(units(function, operand.reg).into_iter().zip(self.read(
                launch,
                inst,
                operand.into(),
            )));
        }
        if let Some(callee) = callee {
            launch.call_budget =
                launch.call_budget.checked_sub(callee.inst_count()).filter(|_| self.depth < MOST_CALL_DEPTH)?;
            inner.depth = self.depth + 1;
            inner.run(launch, &[]);
            let returns = callee.blocks.values().filter(|block| block.successors.is_empty()).count();
            (returns == 1
                && callee.insts().filter(|inst| inst.is(Flags::TERMINATOR)).all(|inst| !inst.is(Flags::CALL)))
            .then_some(())?;
        } else {
            let axis = inner.physicals.get("vgpr0")?.as_ref().ok()?.shared_by(self.active())?;
            let value = launch.library_call(name, axis.try_into().ok()?)?;
            inner.physicals.extend([("vgpr0", Ok(value.word(0))), ("vgpr1", Ok(value.word(1)))]);
        }
        let results: Vec<_> = inst.regs().filter(|it| it.is_def()).flat_map(|it| units(function, it.reg)).collect();
        for unit in results {
            let word = inner.physicals.remove(unit).and_then(Result::ok);
            self.physicals.insert(unit, word.ok_or(Unknown::Call(inst.id)));
        }
        Some(())
    }
}

/// An SDWA result goes to some bytes of its register.
fn place(inst: Instruction, result: &Value) -> Option<Value> {
    let selection = inst.imm(Name::DstSel).and_then(Selection::decode).filter(|it| it.bytes().len() < 4);
    let Some(bytes) = selection.map(Selection::bytes) else { return Some(result.clone()) };
    let is_padded = Unused::decode(inst.imm(Name::DstUnused)?)? == Unused::Pad;
    is_padded.then(|| result.map(|bits| (bits & !(u64::MAX << (8 * bytes.len()))) << (8 * bytes.start)))
}
