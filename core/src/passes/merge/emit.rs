//! Writes a merged access in place of a pair.

use alloc::vec::Vec;

use super::ds::{self, DsOffsets};
use super::facts::Shape;
use super::legality::Plan;
use super::member::{Member, Pair};
use super::memory;
use super::writer::Writer;
use crate::ir;
use crate::isa::{Bank, Features, Name, RegClass, SubRegister, opcodes};
use crate::mir::{Builder, Function, Inst, NewInstruction, Operand, RegFlags, RegOperand, Text};
use crate::passes::Recorder;

opcodes!(Amdgcn: COPY, V_ADD_U32_e64, V_ADD_CO_U32_e64);

const DATA: [Name; 4] = [Name::Vdst, Name::Sdst, Name::Vdata, Name::Data0];

pub struct Written {
    pub access: Inst,
    pub all: Vec<Inst>,
}

/// Changes nothing if it gives `None`, which only operands of the wrong kind lead to.
pub fn merge(recorder: &mut Recorder, pair: Pair, plan: Plan, ir: &ir::Module) -> Option<Written> {
    let mut memory = memory::merged(recorder, pair);
    if plan.drops_promises {
        memory.iter_mut().for_each(|operand| memory::drop_unshared_promises(recorder, pair, operand));
    }
    let earlier = recorder.inst(pair.earlier.inst);
    let data_name = DATA.into_iter().find(|&name| earlier.opcode.has(name))?;
    let data = [earlier.reg(data_name)?, recorder.inst(pair.later.inst).reg(data_name)?];
    let parts = [part(pair, pair.earlier)?, part(pair, pair.later)?];
    let class = wide_class(recorder, pair, data[0])?;
    let extra_operands = earlier.operands().get(earlier.opcode.operands().len()..).unwrap_or_default().to_vec();
    let access = Builder::new(plan.opcode).copy_named(earlier).memory(memory);
    let address = earlier.reg(Name::Addr);

    let location = merged_location(recorder, pair, ir);
    let mut writer = Writer::new(recorder, pair.by_motion()[1].inst, pair.insts().to_vec(), location);
    let offset = i64::from(pair.by_offset()[0].offset);
    let access = match plan.shape {
        Shape::Contiguous => access.set(Name::Offset, offset),
        Shape::Typed(format) => access.set(Name::Offset, offset).set(Name::Format, i64::from(format.number)),
        Shape::Image { dmask } => access.set(Name::Dmask, i64::from(dmask)),
        Shape::Ds(offsets) => address_ds(&mut writer, access, address?, offsets, pair.earlier.element),
    };

    let access = match (pair.earlier.is_store, plan.shape) {
        (true, Shape::Ds(_)) => {
            ds::narrow(writer.recorder, pair);
            let [lower, upper] = if pair.earlier.offset < pair.later.offset { data } else { [data[1], data[0]] };
            writer.build(access.set(Name::Data0, lower).set(Name::Data1, upper))
        }
        (true, _) => {
            let wide = writer.sequence(class, [(data[0], parts[0]), (data[1], parts[1])]);
            writer.build(access.set(data_name, RegOperand::read(wide).with(RegFlags::KILLED)))
        }
        (false, shape) => {
            let wide = writer.recorder.new_register(class);
            let mut load = writer.recorder.build(access.set(data_name, RegOperand::write(wide)));
            if let Shape::Image { .. } = shape {
                load.operands.extend(extra_operands);
            }
            let load = writer.insert(load);
            for ((result, part), flags) in data.into_iter().zip(parts).zip([RegFlags::empty(), RegFlags::KILLED]) {
                let source = RegOperand::read(wide).part(Some(part)).with(flags);
                let operands = [result.without(RegFlags::EARLY_CLOBBER), source].map(Operand::from);
                writer.insert(NewInstruction::new(COPY, operands.to_vec()));
            }
            load
        }
    };
    let all = writer.finish();
    pair.insts().into_iter().for_each(|inst| recorder.erase(inst));
    Some(Written { access, all })
}

/// Where a member's data lies in the wide register.
fn part(pair: Pair, member: Member) -> Option<SubRegister> {
    let [lower, _] = pair.by_offset();
    SubRegister::dwords(if member.inst == lower.inst { 0 } else { lower.width }, member.width)
}

fn wide_class(function: &Function, pair: Pair, earlier_data: RegOperand) -> Option<RegClass> {
    const SCALAR: [RegClass; 4] = [
        RegClass::known("sreg_64_xexec"),
        RegClass::known("sgpr_96"),
        RegClass::known("sgpr_128"),
        RegClass::known("sgpr_256"),
    ];
    let bits = 32 * pair.width();
    if pair.family().is_scalar() {
        return SCALAR.into_iter().find(|class| class.bits() == bits);
    }
    let bank = function.registers.bank(earlier_data.reg).filter(|&bank| bank == Bank::Accumulator);
    RegClass::tuple(bank.unwrap_or(Bank::Vector), bits, function.target.has(Features::VGPR_ALIGN2))
}

fn address_ds(writer: &mut Writer, access: Builder, address: RegOperand, offsets: DsOffsets, element: u32) -> Builder {
    let mut address = RegOperand::read(address.reg).part(address.sub);
    if offsets.moved != 0 {
        let addend = writer.scalar_constant(i64::from(offsets.moved * element));
        let sum = writer.recorder.new_register(RegClass::VGPR_32);
        let add = if writer.recorder.target.has(Features::ADD_NO_CARRY_INSTS) {
            Builder::new(V_ADD_U32_e64)
        } else {
            let vcc = writer.recorder.vcc();
            let carry = writer.recorder.new_register_preferring(const { RegClass::known("sreg_64") }, vcc);
            Builder::new(V_ADD_CO_U32_e64).set(Name::Sdst, RegOperand::write(carry).with(RegFlags::DEAD))
        };
        writer.build(add.set(Name::Vdst, RegOperand::write(sum)).set(Name::Src0, addend).set(Name::Src1, address));
        address = RegOperand::read(sum).with(RegFlags::KILLED);
    }
    let [lower, upper] = offsets.fields.map(i64::from);
    access.set(Name::Addr, address).set(Name::Offset0, lower).set(Name::Offset1, upper).set(Name::Gds, 0)
}

fn merged_location(recorder: &mut Recorder, pair: Pair, ir: &ir::Module) -> Option<Text> {
    let [a, b] = pair.insts().map(|inst| recorder.inst(inst).annotations().debug_location);
    let merged = ir.merged_location(&recorder.texts[a?], &recorder.texts[b?])?;
    Some(recorder.add_text(&merged))
}
