//! Gives a class to each register that has none, from the operands that it stands in.

use alloc::format;
use alloc::vec::Vec;

use super::at_first_mention;
use crate::api::Architecture;
use crate::isa::{Bank, Features, Name, Opcode, RegClass};
use crate::mir::{Function, Instruction, Operand, Reg, RegName, Role, Slot};
use crate::text::{Problem, Remarks};

pub fn supply(function: &mut Function, is_excerpt: bool, remarks: &mut Remarks) {
    for reg in function.registers.all() {
        let data = &function.registers[reg];
        let (class, code) = match data.class {
            Some(class) if class.bank() == Bank::Scalar && data.class_spelling.is_none() => {
                (narrowed(function, reg, class), "outdated-class")
            }
            None if data.class_spelling.is_none()
                && data.value_type.is_empty()
                && function.registers.is_virtual(reg) =>
            {
                (mentions(function, reg).next().map(|_| infer(function, reg)), "supplied-class")
            }
            _ => continue,
        };
        let Some(class) = class else { continue };
        let is_undefined = data.class.is_none() && !is_excerpt && function.mention_count(reg, Role::Def) == 0;
        let code = if is_undefined { "undefined-register" } else { code };
        if remarks.has_room_for(code) {
            let (name, new) = (&data.name, class.name());
            let message = match data.class.map(RegClass::name) {
                Some(old) => format!("LLVM 22 wants {new} where {name} is used, so it is narrowed from {old}."),
                None if is_undefined => format!("Nothing defines {name}. It is taken as an input of class {new}."),
                None => format!("{name} has no class, so {new} is assumed."),
            };
            remarks.repair(at_first_mention(function, reg, Problem::new(code, message)));
        } else {
            remarks.repair(Problem::new(code, ""));
        }
        function.registers[reg].class = Some(class);
        let owners: Vec<_> = mentions(function, reg).map(|slot| function.owner(slot).id).collect();
        owners.into_iter().for_each(|inst| function.count_change(inst, 1));
    }
}

fn mentions(function: &Function, reg: Reg) -> impl Iterator<Item = Slot> {
    function.mentions(reg, Role::Def).chain(function.uses(reg))
}

/// The class that an opcode asks of the whole register in this operand.
fn demand(function: &Function, slot: Slot) -> Option<RegClass> {
    function.operand(slot).reg().filter(|operand| operand.sub.is_none())?;
    function.owner(slot).opcode.operands().get(function.index_of(slot))?.class(function.target)
}

/// Since LLVM 19, scalar addresses may no longer be null, nor the result of a lane's read be `$m0`.
fn narrowed(function: &Function, reg: Reg, class: RegClass) -> Option<RegClass> {
    let is_stricter_now = |&slot: &Slot| {
        let opcode = function.owner(slot).opcode;
        let name = opcode.operands().get(function.index_of(slot)).map(|info| info.name);
        matches!(name, Some(Name::Saddr | Name::Sbase | Name::Srsrc | Name::Ssamp | Name::Rsrc | Name::Samp))
            || name == Some(Name::Vdst) && opcode.stem() == "V_READFIRSTLANE_B32"
    };
    let demands = mentions(function, reg).filter(is_stricter_now).filter_map(|slot| demand(function, slot));
    let narrow = |class: RegClass, wanted: RegClass| {
        if wanted.contains(class) { class } else { class.intersect(wanted).unwrap_or(class) }
    };
    Some(demands.fold(class, narrow)).filter(|&narrowed| narrowed != class)
}

fn infer(function: &Function, reg: Reg) -> RegClass {
    let demands = mentions(function, reg).filter_map(|slot| demand(function, slot));
    let demanded = demands.reduce(|a, b| a.intersect(b).unwrap_or(a));
    if function.target.architecture() == Architecture::R600 {
        return demanded.unwrap_or(const { RegClass::known("r600_reg32") });
    }
    let parts = mentions(function, reg).filter_map(|slot| function.operand(slot).reg()?.sub);
    let extent = parts.map(|part| (part.bit_offset() + part.bits()).next_multiple_of(32).max(2 * part.bits())).max();
    let copied = function.definition(reg).and_then(|definition| shape_of_copy(function, definition));
    let (bank, bits) = match (demanded, copied) {
        (Some(class), _) if !matches!(class.bank(), Bank::VectorOrScalar | Bank::VectorOrAccumulator) => {
            return class.allocatable();
        }
        (Some(class), Some((Bank::Scalar, _))) if class.bank() == Bank::VectorOrScalar => (Bank::Scalar, class.bits()),
        (Some(class), _) => (Bank::Vector, class.bits()),
        (None, Some(shape)) => shape,
        (None, None) => (bank_of_parts(function, reg), extent.unwrap_or(32)),
    };
    RegClass::tuple(bank, bits, bank != Bank::Scalar && function.target.has(Features::VGPR_ALIGN2))
        .unwrap_or(RegClass::VGPR_32)
}

/// For a register of which only parts are used.
fn bank_of_parts(function: &Function, reg: Reg) -> Bank {
    let class = |slot| function.owner(slot).opcode.operands().get(function.index_of(slot))?.class(function.target);
    let is_scalar = mentions(function, reg).filter_map(class).any(|class| class.bank() == Bank::Scalar);
    if is_scalar { Bank::Scalar } else { Bank::Vector }
}

/// The bank and size of what a COPY, a PHI or a REG_SEQUENCE makes.
fn shape_of_copy(function: &Function, definition: Instruction) -> Option<(Bank, u32)> {
    if definition.opcode == Opcode::UNKNOWN || !matches!(definition.opcode.stem(), "COPY" | "PHI" | "REG_SEQUENCE") {
        return None;
    }
    let source = definition.inputs().first()?.reg()?;
    let placed = definition.inputs().iter().filter_map(|operand| match operand {
        Operand::SubRegIndex(part) => Some(part.bit_offset() + part.bits()),
        _ => None,
    });
    let bits = placed.max().or_else(|| function.bits(source)).or_else(|| match &function.registers[source.reg].name {
        RegName::Physical(name) if matches!(&**name, "exec" | "vcc") => Some(64),
        RegName::Physical(name) => Some(32 * name.matches("gpr").count().clamp(1, 32) as u32),
        _ => None,
    });
    Some((function.registers.bank(source.reg)?, bits?))
}
