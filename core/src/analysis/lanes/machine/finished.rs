//! What only finished code has: writes to exec that switch lanes, and the short forms that late passes choose.

use super::Machine;
use crate::analysis::lanes::launch::Launch;
use crate::analysis::lanes::word::{Unknown, Value, Word, joined};
use crate::isa::Name;
use crate::isa::spelling::SourceModifiers;
use crate::mir::{Block, Instruction, Reg, RegOperand};

const EXEC: [&str; 2] = ["exec_lo", "exec_hi"];

impl<'a> Machine<'a> {
    /// The lanes that are switched on.
    pub fn mask(&self) -> Word {
        let at_first = |index| Ok(Value::from(self.all_lanes).word(index));
        joined(&[0, 1].map(|index| self.physicals.get(EXEC[index]).cloned().unwrap_or_else(|| at_first(index))))
    }

    fn set_mask(&mut self, mask: &Word) {
        self.write_number(RegOperand::read(Reg::EXEC), mask);
    }

    pub(super) fn execute_finished(&mut self, launch: &mut Launch<'a>, inst: Instruction<'a>, block: Block) {
        let (stem, old) = (inst.opcode.stem(), self.mask());
        if !self.execute_late_form(launch, inst) {
            self.execute(launch, inst, block);
        }
        let restores =
            stem.starts_with("S_OR_B") && inst.result().is_some_and(|it| matches!(it.reg, Reg::EXEC | Reg::EXEC_LO));
        match self.mask() {
            Ok(new) if stem.starts_with("V_CMPX") => {
                self.set_mask(&old.map(|old| old.with(&new, |old, new| old & new)))
            }
            // Whichever lanes were switched off, all that reach this block are on again.
            Err(_) if restores => self.set_mask(&Ok(self.lanes.into())),
            _ => {}
        }
    }

    /// A loop that serves one value after another, as the compiler leaves it: the lanes that were served are switched off.
    pub(super) fn starts_waterfall(&self, block: Block) -> bool {
        let (function, layout) = (self.function, self.function.layout());
        function.blocks[block].successors.iter().any(|&next| {
            let before_branch = layout.last(next).and_then(|last| layout.previous(last));
            function.blocks[next].successors.contains(&block)
                && before_branch.is_some_and(|inst| function.inst(inst).opcode.stem().starts_with("S_XOR"))
        })
    }

    /// Says whether it was one of those that only late passes make.
    fn execute_late_form(&mut self, launch: &mut Launch<'a>, inst: Instruction<'a>) -> bool {
        let (stem, Some(result)) = (inst.opcode.stem(), inst.result()) else { return false };
        let mut input =
            |index: usize| self.number(launch, inst, *inst.inputs().get(index).ok_or(Unknown::Operation(inst.id))?);
        let value = if let Some((operation, _)) = stem.split_once("_SAVEEXEC") {
            let (lanes, old) = (input(0), self.mask());
            let combine = |lanes: Value| {
                let combine: fn(u64, u64) -> u64 = match operation {
                    "S_AND" => |lanes, old| lanes & old,
                    "S_OR" => |lanes, old| lanes | old,
                    "S_XOR" => |lanes, old| lanes ^ old,
                    "S_ANDN2" => |lanes, old| lanes & !old,
                    _ => return Err(Unknown::Operation(inst.id)),
                };
                Ok(lanes.with(&old.clone()?, combine))
            };
            self.set_mask(&lanes.and_then(combine));
            old
        } else {
            let constant = inst.imm(Name::Simm16).unwrap_or(0).cast_unsigned();
            match stem {
                "S_MOVK_I32" => Ok(constant.into()),
                "S_ADDK_I32" => input(0).map(|value| value.map(|bits| bits.wrapping_add(constant))),
                "S_MULK_I32" => input(0).map(|value| value.map(|bits| bits.wrapping_mul(constant))),
                "V_ACCVGPR_READ_B32" | "V_ACCVGPR_WRITE_B32" | "V_ACCVGPR_MOV_B32" => input(0),
                "V_PK_MOV_B32" => {
                    let is_high =
                        |modifiers| inst.imm(modifiers).is_some_and(|bits| bits & SourceModifiers::OP_SEL.bits() != 0);
                    let halves = [(Name::Src0, Name::Src0Modifiers), (Name::Src1, Name::Src1Modifiers)].map(
                        |(source, modifiers)| {
                            let words =
                                inst.get(source).map(|source| self.read(launch, inst, source)).unwrap_or_default();
                            words.get(usize::from(is_high(modifiers))).cloned().unwrap_or(Err(Unknown::Undefined))
                        },
                    );
                    joined(&halves)
                }
                "S_GETPC_B64" => Ok(0.into()),
                _ => return false,
            }
        };
        inst.regs().filter(|other| other.is_def() && other.reg != Reg::EXEC).for_each(|other| {
            self.write_number(other, &if other == result { value.clone() } else { Err(Unknown::Operation(inst.id)) });
        });
        true
    }
}
