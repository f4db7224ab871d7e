//! Damages right steps. No mutant that the interpreter can tell from the original may be proved, and none that it cannot may be wrong.

mod long_moves;
mod machine;

use std::format;
use std::string::String;
use std::vec::Vec;

use self::machine::Machine;
use crate::analysis::ir_alias::Analyses;
use crate::api::Pass;
use crate::check::testing::{NO_JUDGE, Random, body};
use crate::check::{self, Flow, Step, Verdict, Witness};
use crate::isa::{Flags, Name, Processor, SubRegister};
use crate::mir::{Function, Inst, Operand, RegFlags};
use crate::passes::{self, Checklist, Recorder, Rewrite, Trace};
use crate::rewrite::{Context, Edit};
use crate::text::{self, TargetRequest};

/// Loads and stores of LDS and of global memory, on one base each.
fn program(random: &mut Random) -> String {
    let mut lines = String::from("    %0:vgpr_32 = IMPLICIT_DEF\n    %1:vreg_64 = IMPLICIT_DEF\n");
    for n in (1..10).map(|index| 10 * index) {
        let offset = 4 * random.below(6);
        let far = offset + random.pick(&[0, 0, 256, 4000]);
        let (load, store) = ("implicit $exec :: (load (s32), addrspace", "implicit $exec :: (store (s32), addrspace");
        let data = format!("%{n}:vgpr_32 = IMPLICIT_DEF\n   ");
        let [constant, low, carry, high, unused, address] = [1, 2, 3, 4, 5, 6].map(|part| n + part);
        lines += &match random.below(5) {
            0 => format!("    %{n}:vgpr_32 = DS_READ_B32_gfx9 %0, {far}, 0, {load} 3)\n"),
            1 => format!("    {data} DS_WRITE_B32_gfx9 %0, %{n}, {far}, 0, {store} 3)\n"),
            2 => format!("    %{n}:vgpr_32 = GLOBAL_LOAD_DWORD %1, {offset}, 0, {load} 1)\n"),
            3 => format!("    {data} GLOBAL_STORE_DWORD %1, %{n}, {offset}, 0, {store} 1)\n"),
            _ => format!(
                "    %{constant}:sreg_32 = S_MOV_B32 {}
    %{low}:vgpr_32, %{carry}:sreg_64_xexec = V_ADD_CO_U32_e64 %1.sub0, %{constant}, 0, implicit $exec
    %{high}:vgpr_32, %{unused}:sreg_64_xexec = V_ADDC_U32_e64 %1.sub1, 0, %{carry}, 0, implicit $exec
    %{address}:vreg_64 = REG_SEQUENCE %{low}, %subreg.sub0, %{high}, %subreg.sub1
    %{n}:vgpr_32 = GLOBAL_LOAD_DWORD %{address}, 0, 0, {load} 1)\n",
                8192 + far
            ),
        };
    }
    format!("name: f\nbody: |\n  bb.0:\n{lines}")
}

fn damaged(operand: Operand, function: &Function, random: &mut Random) -> Operand {
    let moved = |sub: SubRegister| SubRegister::dwords((sub.bit_offset() / 32) ^ 1, sub.bits() / 32).unwrap();
    match operand {
        Operand::Imm(value) => Operand::Imm(value + random.pick(&[1, 4, -4, 256])),
        Operand::SubRegIndex(sub) => Operand::SubRegIndex(moved(sub)),
        Operand::Reg(value) if let Some(sub) = value.sub => value.part(Some(moved(sub))).into(),
        Operand::Reg(mut value) => {
            let class = |reg| function.registers[reg].class;
            let alike: Vec<_> = function
                .registers
                .all()
                .filter(|&reg| class(reg) == class(value.reg) && function.definition(reg).is_some())
                .collect();
            value.reg = if alike.is_empty() { value.reg } else { random.pick(&alike) };
            value.into()
        }
        _ => operand,
    }
}

/// Makes the edits anew, with one operand damaged or with everything inserted at another place.
fn mutate(recorder: &mut Recorder, edits: &[Edit], random: &mut Random) {
    let all: Vec<Inst> = recorder.insts().map(|inst| inst.id).collect();
    let elsewhere = (random.below(3) == 0).then(|| random.pick(&all));
    let mut writes = Vec::new();
    for (index, edit) in edits.iter().enumerate() {
        match *edit {
            Edit::Insert { inst, .. } => {
                // Modifiers are left alone, since the interpreter has none.
                let inst = recorder.inst(inst);
                let has_modifier = inst.is(Flags::LOAD | Flags::STORE) || inst.opcode.has(Name::Clamp);
                let end =
                    inst.regs().filter(|operand| operand.is(RegFlags::IMPLICIT)).count() + usize::from(has_modifier);
                writes
                    .extend((inst.opcode.result_count()..inst.operands().len() - end).map(|operand| (index, operand)));
            }
            Edit::SetOperand { .. } => writes.push((index, 0)),
            _ => {}
        }
    }
    let victim = elsewhere.is_none().then(|| random.pick(&writes));
    for (index, edit) in edits.iter().enumerate() {
        let operand = victim.filter(|victim| victim.0 == index).map(|victim| victim.1);
        match *edit {
            Edit::Insert { inst, position } => {
                let mut new = recorder.inst(inst).to_new();
                operand
                    .into_iter()
                    .for_each(|operand| new.operands[operand] = damaged(new.operands[operand], recorder, random));
                recorder.insert_before(elsewhere.or(position.before).unwrap(), &new, &[]);
            }
            Edit::SetOperand { slot, new, .. } => {
                let new = if operand.is_some() { damaged(new, recorder, random) } else { new };
                recorder.set_operand(slot, new);
            }
            Edit::Remove { inst, .. } => recorder.erase(inst),
            _ => {}
        }
    }
    recorder.commit(Rewrite::StaleKills(Default::default()), Checklist::default());
}

fn differs(step: &mut Step) -> bool {
    (0..4).any(|seed| {
        let (before, after) = (Machine::run(step.before(), seed), Machine::run(step.after(), seed));
        before.written != after.written
            || before.registers.iter().any(|(key, value)| after.registers.get(key) != Some(value))
    })
}

#[test]
fn mutants_are_judged_as_the_interpreter_judges_them() {
    let request = TargetRequest { processor: Processor::named("gfx900"), ..TargetRequest::default() };
    let (mut random, mut told_apart, mut called_wrong) = (Random(1), 0, 0);
    for _ in 0..300 {
        let source = program(&mut random);
        let mut document = text::read(source.clone().into(), &request).ok().unwrap();
        let (function, header) = &mut document.functions[0];
        let context = Context { analyses: Analyses::Basic, ir: &document.ir, header };
        let (aliases, flow, mut trace) = (context.aliases("f"), Flow::default(), Trace::default());
        passes::run(Pass::LoadStoreOpt, function, &mut trace, context, NO_JUDGE);

        for index in 0..trace.steps.len() {
            if !trace.steps[index].checklist.faults.is_empty() {
                continue;
            }
            let mut step = Step::new(function, &mut trace.replay, index, &aliases, &flow);
            assert!(
                matches!(check::check(&mut step), Verdict::Proved(_)) && !differs(&mut step),
                "step {index} of\n{source}"
            );
            trace.seek(function, index);
            for _ in 0..4 {
                let (mut mutant, mutant_flow) = (Trace::default(), Flow::default());
                mutate(
                    &mut Recorder::new(function, &mut mutant, Pass::LoadStoreOpt, NO_JUDGE),
                    trace.edits(index),
                    &mut random,
                );
                let mut step = Step::new(function, &mut mutant.replay, 0, &aliases, &mutant_flow);
                let (verdict, differs) = (check::check(&mut step), differs(&mut step));
                let after = body(step.after());
                assert!(
                    !(differs && matches!(verdict, Verdict::Proved(_))),
                    "proved: step {index} of\n{source}became\n{after}"
                );
                assert!(
                    differs || !matches!(verdict, Verdict::Wrong(Witness::Memory(_))),
                    "wrong: step {index} of\n{source}became\n{after}"
                );
                told_apart += usize::from(differs);
                called_wrong += usize::from(matches!(verdict, Verdict::Wrong(_)));
                mutant.seek(function, 0);
            }
        }
    }
    assert!(told_apart > 1000 && 2 * called_wrong > told_apart, "{called_wrong} wrong of {told_apart}");
}
