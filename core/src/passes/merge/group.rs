//! Sorts the candidates of a region by family and base.

use alloc::vec::Vec;

use hashbrown::HashMap;

use super::member::{Family, Member, base_operands};
use crate::isa::SubRegister;
use crate::mir::{Function, Inst, Operand, Reg};
use crate::sort;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum BasePart<'a> {
    Reg(Reg, Option<SubRegister>),
    Imm(i64),
    Symbol(&'a str),
}

impl<'a> BasePart<'a> {
    pub fn of(function: &'a Function, operand: Operand) -> Self {
        match operand {
            Operand::FrameIndex(text) | Operand::Other(text) => Self::Symbol(&function.texts[text]),
            _ => BasePart::of_value(operand),
        }
    }

    /// Enough for a candidate, whose base has only registers and immediates.
    pub fn of_value(operand: Operand) -> Self {
        operand.reg().map_or(Self::Imm(operand.imm().unwrap_or(0)), |operand| Self::Reg(operand.reg, operand.sub))
    }
}

#[derive(Default)]
pub struct Groups {
    numbers: HashMap<(Family, bool, Vec<BasePart<'static>>), usize>,
    /// In the order of their first members.
    groups: Vec<Vec<Member>>,
    /// The last member that found a group waiting.
    last_joiner: Option<Inst>,
}

impl Groups {
    /// Members must come in the order of the text.
    pub fn extend(&mut self, function: &Function, members: impl IntoIterator<Item = Member>) {
        for member in members {
            let base = base_operands(function.inst(member.inst)).map(|(_, operand)| BasePart::of_value(operand));
            let key = (member.family, member.is_store, base.collect());
            let number = *self.numbers.entry(key).or_insert(self.groups.len());
            match self.groups.get_mut(number) {
                Some(group) => {
                    group.push(member);
                    self.last_joiner = Some(member.inst);
                }
                None => self.groups.push(alloc::vec![member]),
            }
        }
    }

    /// The first and the last instruction that have anything to merge with.
    pub fn extent(&self) -> Option<[Inst; 2]> {
        Some([self.groups.iter().find(|group| group.len() > 1)?[0].inst, self.last_joiner?])
    }

    /// The groups of two or more. Images stay in the order of the text, and the rest go by offset.
    pub fn into_sorted(self) -> impl Iterator<Item = Vec<Member>> {
        self.groups.into_iter().filter(|group| group.len() > 1).map(|mut group| {
            if group[0].family != Family::Image {
                sort::by_key(&mut group, |member| member.offset);
            }
            group
        })
    }
}
