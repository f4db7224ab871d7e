//! "Why?" about every line of every case, under both rule sets.

use std::fs;

use mirstep::{Options, Rules, Session};
use mirstep_harness::cases;

use crate::common::{First, target_of};

#[test]
fn every_answer_agrees_with_what_the_pass_did() {
    let mut counts = [0; 2];
    for path in cases::files_under(&cases::folder(), "mir").unwrap() {
        let (mir, name) = (fs::read_to_string(&path).unwrap(), path.display());
        let mut options = target_of(&mir);
        for rules in [Rules::Llvm22, Rules::Safe] {
            options.rules = rules;
            let mut session = Session::new(&mir, &options).unwrap();
            for line in 1..=mir.lines().count() {
                for answer in session.why_lines(&[line]).unwrap_or_default() {
                    let holds = answer.conditions.iter().all(|finding| finding.holds);
                    assert_eq!(holds, answer.step.is_some(), "{name}:{line}: {answer:#?}");
                    counts[usize::from(holds)] += 1;
                }
            }
            for miss in session.first().misses(0..usize::MAX).iter().filter(|miss| miss.subjects.len() == 1) {
                let answers = session.first().why(&[miss.subjects[0].id]);
                assert!(answers.iter().any(|answer| answer.summary == miss.summary), "{name}: {}", miss.summary);
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 200), "{counts:?}");
}

#[test]
fn a_frequent_reason_does_not_bury_the_others_and_an_ordinary_shift_is_no_miss() {
    let mut lines =
        vec!["%0:vgpr_32 = IMPLICIT_DEF".into(), "%1:vgpr_32 = V_LSHLREV_B32_e64 2, %0, implicit $exec".into()];
    lines.extend((0..30).map(|n| format!("%{}:vgpr_32 = DS_READ_B32_gfx9 %0, {}, 0, implicit $exec", n + 10, 4 * n)));
    lines.push("%2:vgpr_32 = V_LSHRREV_B32_e64 16, %0, implicit $exec".into());
    lines.push("%3:vgpr_32 = V_MUL_LO_U32_e64 %2, %1, implicit $exec".into());
    let mut options = Options::default();
    options.cpu = Some("gfx900".into());
    let mut session =
        Session::new(&format!("name: f\nbody: |\n  bb.0:\n    {}\n", lines.join("\n    ")), &options).unwrap();

    let mut reasons: Vec<_> = session.first().misses(0..usize::MAX).iter().map(|miss| miss.reason).collect();
    assert!(reasons[..10].contains(&"sdwa-no-form"), "{reasons:?}");
    reasons.dedup();
    assert_eq!(reasons, ["no-memory-operand", "sdwa-no-form", "no-memory-operand"]);
}

fn four_floats(first: &str, second: &str) -> mirstep::Answer {
    let mir = include_str!("../../www/examples/04-global-loads.mir");
    let line = |start: &str| 1 + mir.lines().position(|line| line.trim_start().starts_with(start)).unwrap();
    let mut session = Session::new(mir, &crate::common::options("-mcpu=gfx1030")).unwrap();
    session.why_lines(&[line(first), line(second)]).unwrap().remove(0)
}

#[test]
fn accesses_that_end_up_in_one_instruction_are_not_said_to_stay_apart() {
    for (other, step) in [("%8:", 0), ("%10:", 1), ("%5:", 2)] {
        let answer = four_floats("%3:", other);
        assert!(answer.step == Some(step) && answer.remedy.is_none(), "{answer:#?}");
    }
}

#[test]
fn arithmetic_is_not_called_a_load() {
    for first in ["%3:", "%7:"] {
        let summary = four_floats(first, "%13:").summary;
        assert!(summary.starts_with(&format!("{} and %13 ", first.trim_end_matches(':'))), "{summary}");
    }
}
