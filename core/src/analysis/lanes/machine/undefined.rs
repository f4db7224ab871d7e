//! A register that nothing defines is an input. Its uses suggest its default.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use super::{Machine, Words};
use crate::analysis::lanes::address::{address_operands, bytes_per_lane, is_access};
use crate::analysis::lanes::inputs::Origin;
use crate::analysis::lanes::launch::Launch;
use crate::analysis::lanes::word::Unknown;
use crate::isa::Bank;
use crate::mir::{Function, Operand, Reg, RegOperand};

/// How many uses are looked at.
const MOST_USES: usize = 32;

enum Use {
    Address { bytes: u64 },
    HighHalf,
    Index,
}

impl<'a> Machine<'a> {
    pub(super) fn undefined(&self, launch: &mut Launch<'a>, reg: Reg) -> Words {
        let (function, width) = (self.function, self.width(RegOperand::read(reg)));
        if self.depth > 0 || launch.abi.is_compiled && function.registers.is_virtual(reg) {
            return vec![Err(Unknown::Undefined); width];
        }
        let per_lane = match (function.registers.bank(reg), use_of(function, reg)) {
            (Some(Bank::Scalar), _) | (_, Use::HighHalf) => None,
            (_, Use::Address { bytes }) => Some(format!("lane * {bytes}")),
            (_, Use::Index) if width > 1 => None,
            (_, Use::Index) => Some("lane".into()),
        };
        let terms: Vec<String> =
            (width > 1).then(|| launch.inputs.fresh_pointer()).into_iter().chain(per_lane).collect();
        let default = if terms.is_empty() { "0".into() } else { terms.join(" + ") };
        let name = function.allocated_name(RegOperand::read(reg));
        let name = name.unwrap_or_else(|| function.registers[reg].name.to_string());
        let value = launch.inputs.get(&name, Origin::Undefined, &default);
        (0..width).map(|index| Ok(value.word(index))).collect()
    }
}

/// Looks through copies and into tuples.
fn use_of(function: &Function, reg: Reg) -> Use {
    let mut slots: Vec<_> = function.uses(reg).take(MOST_USES).collect();
    for next in 0..MOST_USES {
        let Some(&slot) = slots.get(next) else { break };
        let (user, operand) = (function.owner(slot), function.operand(slot).reg());
        let is_high = |after: &Operand| matches!(after, Operand::SubRegIndex(sub) if sub.bit_offset() == 32);
        let is_whole = operand.is_some_and(|operand| operand.sub.is_none());
        match user.opcode.stem() {
            "V_ADDC_U32" if is_whole => return Use::HighHalf,
            "REG_SEQUENCE" if is_whole && user.operands().get(function.index_of(slot) + 1).is_some_and(is_high) => {
                return Use::HighHalf;
            }
            "COPY" | "REG_SEQUENCE" | "V_ADD_CO_U32" => {
                slots.extend(user.result().into_iter().flat_map(|result| function.uses(result.reg).take(MOST_USES)));
            }
            _ if is_access(user) && address_operands(user).any(|address| Some(address) == operand) => {
                return Use::Address { bytes: bytes_per_lane(function, user) };
            }
            _ => {}
        }
    }
    Use::Index
}
