//! The checker against LLVM's faults in SDWA and R600 folding, through the public API.

use std::fs;

use mirstep::{Evaluation, Input, Options, Rules, Session, VerdictKind};
use mirstep_harness::{cases, repository};

use crate::common::{First, target_of};

/// A case, inputs, and its result before and after the pass by the ISA's definitions.
const MISCOMPILES: [(&str, [u32; 2], u32, u32); 13] = [
    ("sdwa-wrong-code/01-ashr-i16", [0x8000, 0], 0xff80, 0xffff_ff80),
    ("sdwa-wrong-code/03-same-source-selection", [0x1234_5678, 0], 0, 0x1234),
    ("sdwa-wrong-code/05-bfe-width-32", [0x1234_5678, 0], 0, 0x1234_5678),
    ("sdwa-wrong-code/06-same-dest-selection", [0x1234, 0], 0, 0x1234_0000),
    ("sdwa-wrong-code/07-dest-loses-sext", [0x80, 0], 0xff80_0000, 0x0080_0000),
    ("sdwa-wrong-code/09-preserve-loses-sext", [0x8000, 0x1234], 0xffff_8000, 0x1234_8000),
    ("sdwa-wrong-code/12-mac-loses-neg", [0, 0x3f80_0000], 0xbf80_0000, 0x3f80_0000),
    ("sdwa-wrong-code/13-opsel-ignored", [0x1234_5678, 0xff], 0x12, 0x56),
    ("sdwa-wrong-code/14-physical-constant", [0x1234_5678, 0], 0x0123_4567, 0x1234),
    ("sdwa-wrong-code/15-source-redefined", [0x1234_5678, 0], 0x1234, 0),
    ("r600/04-abs-of-neg", [0, 2.5f32.to_bits()], 2f32.to_bits(), (-3f32).to_bits()),
    ("r600/05-neg-of-neg", [0, 2.5f32.to_bits()], 2f32.to_bits(), (-3f32).to_bits()),
    ("r600/10-negative-zero", [0, 2.5f32.to_bits()], (-0f32).to_bits(), 0),
];

fn start(mir: &str, cpu: &str, rules: Rules) -> Session {
    let mut options = Options::default();
    (options.cpu, options.rules) = (Some(cpu.into()), rules);
    Session::new(mir, &options).unwrap()
}

fn case(name: &str, rules: Rules) -> Session {
    let mir = fs::read_to_string(cases::folder().join(name).with_extension("mir")).unwrap();
    start(&mir, &target_of(&mir).cpu.unwrap(), rules)
}

fn kinds(session: &mut Session) -> Vec<VerdictKind> {
    session.first().verdicts(0..usize::MAX).iter().map(|verdict| verdict.kind).collect()
}

fn run_last_step(session: &mut Session, [first, second]: [u32; 2]) -> Evaluation {
    let inputs = [Input::new("$vgpr0", first), Input::new("$vgpr1", second), Input::new("$t1_y", second)];
    let last = session.outline()[0].step_count - 1;
    session.evaluate(0, last, &inputs).unwrap()
}

/// The verdicts on instructions that may read `%0` and `%1`. Those that define a number without a class define a VGPR.
fn judge(cpu: &str, lines: &[&str]) -> Vec<VerdictKind> {
    let lines = ["%0 = IMPLICIT_DEF", "%1 = IMPLICIT_DEF"].iter().chain(lines);
    let classed = |line: &&str| if line.contains(':') { line.to_string() } else { line.replace(" =", ":vgpr_32 =") };
    let body: String = lines.map(|line| format!("    {}\n", classed(line))).collect();
    kinds(&mut start(&format!("name: f\nbody: |\n  bb.0:\n{body}"), cpu, Rules::Llvm22))
}

#[test]
fn each_miscompile_is_wrong_with_the_values_of_the_isa_and_the_safe_rules_are_proved() {
    for (name, inputs, before, after) in MISCOMPILES {
        let mut session = case(name, Rules::Llvm22);
        assert_eq!(kinds(&mut session).last(), Some(&VerdictKind::Wrong), "{name}");
        let result = run_last_step(&mut session, inputs).results.remove(0);
        assert_eq!(
            (result.before.bits, result.after.bits, result.differing),
            (before, after, before ^ after),
            "{name}"
        );
        assert!(kinds(&mut case(name, Rules::Safe)).iter().all(|&kind| kind == VerdictKind::Proved), "{name}");
    }
}

#[test]
fn a_nan_against_any_number_is_a_counterexample() {
    let mut session = case("sdwa-wrong-code/02-sext-on-float", Rules::Llvm22);
    assert_eq!(kinds(&mut session), [VerdictKind::Wrong]);
    let result = run_last_step(&mut session, [0xbc00_0000, 0]).results.remove(0);
    assert_eq!(result.before.text, "NaN");
    assert_eq!(result.after.bits, 0x373c_0000 & result.after.known);
}

#[test]
fn what_has_no_counterexample_is_not_wrong() {
    let kinds = |name| kinds(&mut case(&format!("sdwa-wrong-code/{name}"), Rules::Llvm22));
    assert_eq!(kinds("17-old-selection-overwritten"), [VerdictKind::Proved]);
    assert!(kinds("11-preserve-wrong-register").iter().all(|&kind| kind == VerdictKind::Proved));
    assert_eq!(kinds("lanes/sgpr-out-of-loop"), [VerdictKind::Unchecked]);
}

#[test]
fn a_faulty_fold_is_judged_by_the_bits_that_its_target_reads() {
    let after_shift = |target| judge("gfx900", &["%2 = V_ASHRREV_I16_e32 8, %0", target]);
    assert_eq!(after_shift("%3 = V_ADD_U16_e32 %2, %1"), [VerdictKind::Proved]);
    assert_eq!(after_shift("%3 = V_LSHLREV_B32_e32 %2, %1"), [VerdictKind::Proved]);
    for target in ["%3 = V_MUL_U32_U24_e32 %2, %1", "%3 = V_CVT_F32_U32_e32 %2", "%3:sreg_64 = V_CMP_LT_I32_e64 %2, %1"]
    {
        assert_eq!(after_shift(target), [VerdictKind::Wrong], "{target}");
    }
}

#[test]
fn a_result_counts_even_if_nothing_reads_it() {
    let lines = ["%2 = V_ASHRREV_I16_e32 8, %0", "V_CMP_LT_I32_e32 %2, %1, implicit-def $vcc, implicit $exec"];
    assert_eq!(judge("gfx900", &lines), [VerdictKind::Wrong]);
}

#[test]
fn a_lost_sign_extension_shows_through_most_float_operations() {
    let two_sources = ["ADD_F16", "SUB_F32", "MAX_F32", "MUL_LEGACY_F32"].map(|name| format!("V_{name}_e32 %2, %1"));
    let one_source = ["SQRT_F32", "EXP_F16", "FLOOR_F32", "CVT_F16_F32"].map(|name| format!("V_{name}_e32 %2"));
    for target in two_sources.into_iter().chain(one_source).chain(["V_MUL_F32_e64 0, %2, 0, %1, 0, 2".into()]) {
        let kinds = judge("gfx900", &["%2 = V_ASHRREV_I32_e32 24, %0", &format!("%3 = {target}")]);
        assert_eq!(kinds, [VerdictKind::Wrong], "{target}");
    }
}

#[test]
fn a_high_half_that_gfx10_keeps_may_become_anything() {
    for shift in ["%2 = V_LSHRREV_B16_e64 8, %0", "%2 = V_ASHRREV_I16_e64 8, %0"] {
        assert_eq!(judge("gfx1030", &[shift, "%3 = V_OR_B32_e32 %2, %1"]), [VerdictKind::Proved], "{shift}");
    }
}

#[test]
fn a_counterexample_needs_values_that_can_occur() {
    let shifted = |source| judge("gfx900", &[source, "%3 = V_ASHRREV_I16_e32 8, %2", "%4 = V_XOR_B32_e32 %3, %1"]);
    assert_eq!(shifted("%2 = DS_READ_U16_gfx9 %0, 0, 0"), [VerdictKind::Wrong]);
    assert_eq!(shifted("%2 = DS_READ_U8_gfx9 %0, 0, 0"), [VerdictKind::Proved]);
    assert_eq!(shifted("%2 = V_AND_B32_e32 32767, %0"), [VerdictKind::Proved]);
    assert_eq!(shifted("%2 = V_MBCNT_LO_U32_B32_e64 -1, 0"), [VerdictKind::Unchecked]);
}

#[test]
fn sign_extension_is_encoded_for_the_integer_sources_of_float_instructions() {
    for target in ["%3:sreg_64 = V_CMP_CLASS_F32_e64 0, %1, %2", "%3 = V_LDEXP_F16_e32 %1, %2"] {
        assert_eq!(judge("gfx900", &["%2 = V_ASHRREV_I32_e32 24, %0", target]), [VerdictKind::Proved], "{target}");
    }
}

#[test]
fn a_right_step_can_be_run_on_given_inputs() {
    let mut session = case("sdwa-wrong-code/17-old-selection-overwritten", Rules::Llvm22);
    let names: Vec<_> = session.evaluate(0, 0, &[]).unwrap().inputs.into_iter().map(|input| input.name).collect();
    assert_eq!(names, ["%0", "%1"]);
    let run = session.evaluate(0, 0, &[Input::new("%0", 0x1234_5678), Input::new("%1", 0x100)]).unwrap();
    let values = |flow: &[mirstep::Computation]| flow.iter().map(|each| each.value.bits).collect::<Vec<_>>();
    assert_eq!((values(&run.before), values(&run.after)), (vec![0x1234, 0x134], vec![0x134]));
    assert!(session.evaluate(0, 1, &[]).is_none() && session.verdict(1, 0).is_none());
}

#[test]
fn the_manual_quotes_each_fault_with_its_verdict() {
    let manual = fs::read_to_string(repository().join("docs/faults.md")).unwrap();
    let sections: Vec<_> = manual.split("\n### ").skip(1).collect();
    let mut quoted = 0;
    for section in sections.iter().filter(|section| section.contains("\n> ")) {
        let path = section.split("](../").nth(1).and_then(|rest| rest.split(')').next()).unwrap();
        let mir = fs::read_to_string(repository().join(path)).unwrap();
        let mut session = start(&mir, &target_of(&mir).cpu.unwrap(), Rules::Llvm22);
        let code = section.lines().next().unwrap().trim_matches('`');
        let steps = session.first().steps(0..usize::MAX);
        let step = steps.iter().position(|step| step.warnings.iter().any(|each| each.quirk == code)).expect(code);
        let summary = session.verdict(0, step).unwrap().summary;
        assert!(section.replace("\n> ", " ").contains(&summary), "{code}: {summary}");
        quoted += 1;
    }
    assert!(quoted >= 40, "{quoted}");
}
