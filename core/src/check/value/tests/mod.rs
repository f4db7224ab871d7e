//! Holds verdicts on steps, and on damaged copies of them, against a separate interpreter.

mod interpreter;
mod programs;

use std::string::String;
use std::vec::Vec;

use self::interpreter::Registers;
use super::float;
use super::operation::Operation;
use crate::analysis::ir_alias::Analyses;
use crate::api::Pass;
use crate::check::testing::{NO_JUDGE, Random, body};
use crate::check::{self, Flow, Step, Verdict, Witness};
use crate::isa::{Name, Processor, SubRegister};
use crate::mir::{Function, Inst, Operand, Reg, RegOperand};
use crate::passes::{self, Checklist, Recorder, Rewrite, Trace};
use crate::rewrite::{Context, Edit};
use crate::text::{self, TargetRequest};

const INPUTS: [&str; 4] = ["%0", "%1", "%2.sub0", "%2.sub1"];

fn word(random: &mut Random) -> u32 {
    let any = random.below(256) as u8;
    u32::from_le_bytes([(); 4].map(|()| random.pick(&[0, 0x3f, 0x80, 0xff, any, !any])))
}

/// Another value for an operand, if it is of a kind that the interpreter knows.
fn damaged(function: &Function, inst: Inst, index: usize, random: &mut Random) -> Option<Operand> {
    let inst = function.inst(inst);
    let name = inst.opcode.operands().get(index).map(|info| info.name);
    let is_select = inst.opcode.stem() == "V_CNDMASK_B32";
    Some(match (name, inst.operands()[index]) {
        (Some(Name::Src0Sel | Name::Src1Sel), Operand::Imm(sel @ 2048..)) => (sel + 1).into(),
        (Some(Name::Src0Sel | Name::Src1Sel | Name::DstSel), Operand::Imm(0..7)) => (random.below(7) as i64).into(),
        (Some(Name::DstUnused), _) => (random.below(2) as i64).into(),
        (Some(Name::Src0Modifiers | Name::Src1Modifiers), Operand::Imm(bits)) => {
            (bits ^ if is_select { random.pick(&[1, 2]) } else { 16 }).into()
        }
        (
            Some(Name::Src0Neg | Name::Src1Neg | Name::Src0Abs | Name::Src1Abs | Name::Src0 | Name::Literal),
            Operand::Imm(bits),
        ) => (bits ^ 1).into(),
        (_, Operand::Reg(read)) if read.is_def() => return None,
        (_, Operand::Reg(read)) if read.sub.is_some() => read.part(SubRegister::dwords(0, 1)).into(),
        (_, Operand::Reg(read)) if read.reg == Reg::ONE => RegOperand::read(Reg::HALF).into(),
        (_, Operand::Reg(read)) => {
            let class = function.registers[read.reg].class?;
            let alike = function.registers.all().filter(|&reg| function.registers[reg].class == Some(class));
            RegOperand { reg: random.pick(&alike.collect::<Vec<_>>()), ..read }.into()
        }
        _ => return None,
    })
}

/// Makes the edits anew, and then damages an operand of what they touch or moves it.
fn mutate(recorder: &mut Recorder, edits: &[Edit], random: &mut Random) {
    let mut touched = Vec::new();
    for edit in edits {
        match *edit {
            Edit::Insert { inst, position } => {
                let anchor = position.before.unwrap();
                let anchor = touched.iter().find(|&&(old, _)| old == anchor).map_or(anchor, |&(_, copy)| copy);
                touched.push((inst, recorder.insert_before(anchor, &recorder.inst(inst).to_new(), &[])));
            }
            Edit::SetOperand { slot, new, .. } => {
                recorder.set_operand(slot, new);
                touched.push((recorder.owner(slot).id, recorder.owner(slot).id));
            }
            Edit::Remove { inst, .. } => recorder.erase(inst),
            _ => {}
        }
    }
    let (_, victim) = random.pick(&touched);
    let (slots, places): (Vec<_>, Vec<_>) =
        (recorder.inst(victim).slots().collect(), recorder.insts().map(|inst| inst.id).collect());
    let damage = (0..8).find_map(|_| {
        let index = random.below(slots.len());
        Some((slots[index], damaged(recorder, victim, index, random)?))
    });
    match damage.filter(|_| random.below(6) > 0) {
        Some((slot, operand)) => recorder.set_operand(slot, operand),
        None => {
            recorder.insert_before(random.pick(&places), &recorder.inst(victim).to_new(), &[]);
            recorder.erase(victim);
        }
    }
    recorder.commit(Rewrite::StaleKills(Default::default()), Checklist::default());
}

#[derive(Debug, Default)]
struct Score {
    proved: usize,
    told_apart: usize,
    called_wrong: usize,
}

/// Says whether the step is proved.
fn judge(step: &mut Step, random: &mut Random, score: &mut Score) -> bool {
    let (verdict, before, after) = (check::check(step), body(step.before()), body(step.after()));
    let differs = |inputs: Registers| {
        let old = interpreter::run(&before, &inputs, 0);
        [0, u32::MAX].into_iter().any(|garbage| {
            let new = interpreter::run(&after, &inputs, garbage);
            new.iter().any(|(name, value)| old.get(name).is_some_and(|old| old != value) && name != "$vcc")
        })
    };
    let mut inputs = || INPUTS.map(|name| (String::from(name), word(random)));
    let is_told_apart = (0..8).any(|_| differs(inputs().into()));
    match &verdict {
        Verdict::Proved(_) => assert!(!is_told_apart, "proved:\n{before}became\n{after}"),
        Verdict::Wrong(Witness::Values(record)) => {
            let witness = inputs().into_iter().chain(record.inputs.iter().cloned()).collect();
            let reads_early = interpreter::run(&after, &witness, 0).contains_key(interpreter::EARLY_READ);
            assert!(reads_early || differs(witness), "wrong for {:x?}:\n{before}became\n{after}", record.inputs);
            score.called_wrong += usize::from(is_told_apart);
        }
        _ => {}
    }
    score.told_apart += usize::from(is_told_apart);
    score.proved += usize::from(matches!(verdict, Verdict::Proved(_)));
    matches!(verdict, Verdict::Proved(_))
}

fn score(cpu: &str, passes: &[Pass], program: fn(&mut Random) -> String, count: usize) -> Score {
    let request = TargetRequest { processor: Processor::named(cpu), ..TargetRequest::default() };
    let (mut random, mut score) = (Random(1), Score::default());
    for _ in 0..count {
        let source = program(&mut random);
        let mut document = text::read(source.clone().into(), &request).ok().unwrap();
        let (function, header) = &mut document.functions[0];
        let context = Context { analyses: Analyses::Basic, ir: &document.ir, header };
        let (aliases, flow, mut trace) = (context.aliases("f"), Flow::default(), Trace::default());
        passes.iter().for_each(|&pass| passes::run(pass, function, &mut trace, context, NO_JUDGE));
        for index in 0..trace.steps.len() {
            let is_proved =
                judge(&mut Step::new(function, &mut trace.replay, index, &aliases, &flow), &mut random, &mut score);
            assert!(is_proved || !trace.steps[index].checklist.faults.is_empty(), "step {index} of\n{source}");
            trace.seek(function, index);
            for _ in 0..3 {
                let (mut mutant, mutant_flow) = (Trace::default(), Flow::default());
                mutate(&mut Recorder::new(function, &mut mutant, passes[0], NO_JUDGE), trace.edits(index), &mut random);
                judge(&mut Step::new(function, &mut mutant.replay, 0, &aliases, &mutant_flow), &mut random, &mut score);
                mutant.seek(function, 0);
            }
        }
    }
    std::println!("{score:?}");
    score
}

#[test]
fn sdwa_steps_and_their_mutants_are_judged_as_the_interpreter_judges_them() {
    let score = score("gfx900", &[Pass::PeepholeSdwa], programs::gcn, 80);
    assert!(score.told_apart > 200 && 2 * score.called_wrong > score.told_apart, "{score:?}");
}

#[test]
fn r600_steps_and_their_mutants_are_judged_as_the_interpreter_judges_them() {
    let score = score("cypress", &[Pass::R600FoldOperands, Pass::R600ExpandPseudos], programs::r600, 40);
    assert!(score.told_apart > 200 && 2 * score.called_wrong > score.told_apart, "{score:?}");
}

#[test]
fn the_known_bits_of_a_float_are_those_that_this_processor_computes() {
    type Native = fn(f32, f32, f32) -> f32;
    let operations: [(&str, Native); 13] = [
        ("ADD_F32", |a, b, _| a + b),
        ("SUBREV_F32", |a, b, _| b - a),
        ("MUL_F32", |a, b, _| a * b),
        ("MAC_F32", |a, b, c| a * b + c),
        ("FMAC_F32", f32::mul_add),
        ("CEIL_F32", |a, _, _| a.ceil()),
        ("TRUNC_F32", |a, _, _| a.trunc()),
        ("RNDNE_F32", |a, _, _| a.round_ties_even()),
        ("RCP_F32", |a, _, _| a.recip()),
        ("SQRT_F32", |a, _, _| a.sqrt()),
        ("EXP_F32", |a, _, _| a.exp2()),
        ("LOG_F32", |a, _, _| a.log2()),
        ("CVT_F32_I32", |a, _, _| a.to_bits() as i32 as f32),
    ];
    let mut random = Random(1);
    for (name, native) in operations {
        let mut answers = 0;
        for _ in 0..5000 {
            let sources = [(); 8].map(|()| word(&mut random));
            let Some(result) = float::compute(Operation::new(name, name), false, 0, sources) else { continue };
            let [a, b, c, ..] = sources.map(f32::from_bits);
            let expected = if native(a, b, c).is_nan() { 0x7fc0_0000 } else { native(a, b, c).to_bits() };
            assert_eq!(expected & result.known, result.bits, "{name} of {sources:x?}");
            answers += 1;
        }
        assert!(answers > 50, "{name}");
    }
}
