//! The checker against LLVM's merging faults. Each file in `cases/merge-wrong-code` is named for its fault, and its
//! second line says what the ISA makes of llc's output.

use std::fs;
use std::path::Path;

use mirstep::{Rules, Session, Verdict, VerdictKind};
use mirstep_harness::cases::{files_under, folder};

use crate::common::{First, target_of};

/// What each fault changes, from what to what.
const WITNESSES: [(&str, &str, &str); 18] = [
    ("flat-offset-out-of-range", "memory[%0 - 8]", "memory[%0 + 4088]"),
    ("gds-becomes-lds", "1", "0"),
    ("image-d16-unpacked", "channel y", "nothing"),
    ("image-dim-ignored", "4", "1"),
    ("image-status-dropped", "the status word", "nothing"),
    ("offset-wraps-around", "memory[%0 - 4]", "memory[%0 + 4]"),
    ("overlap-denied", "as written", "swapped"),
    ("partial-register-ignored", "the mask on one side of the S_MOV_B32", "the mask on its other side"),
    ("promotion-across-exec", "computed", "undefined"),
    ("promotion-moves-lds-address", "$m0", "$m0 - 2048"),
    ("promotion-trusts-shape", "0x", "0x"),
    ("promotion-trusts-shape-swapped", "0x", "0x"),
    ("rescaled-offset", "LDS[%0 + 16]", "LDS[%0 + 4]"),
    ("two-address-range", "as written", "swapped"),
    ("two-address-range-st64", "as written", "swapped"),
    ("typed-cache-policy-lost", "1", "0"),
    ("typed-count-ignored", "nothing", "buffer[%0 + 4]"),
    ("typed-format-widened", "nothing", "buffer[%0 + 6]"),
];

/// Each step's verdict, with the faults that it is warned about.
fn verdicts(path: &Path, rules: Rules) -> Vec<(Verdict, Vec<&'static str>)> {
    let text = fs::read_to_string(path).unwrap();
    let mut options = target_of(&text);
    options.rules = rules;
    let mut session = Session::new(&text, &options).unwrap();
    let faults = session
        .first()
        .steps(0..usize::MAX)
        .into_iter()
        .map(|step| step.warnings.iter().map(|warning| warning.quirk).collect());
    session.first().verdicts(0..usize::MAX).into_iter().zip(faults).collect()
}

#[test]
fn each_fault_is_caught_and_the_safe_rules_are_free_of_it() {
    assert_eq!(files_under(&folder().join("merge-wrong-code"), "mir").unwrap().len(), WITNESSES.len());
    for (name, before, after) in WITNESSES {
        let path = folder().join(format!("merge-wrong-code/{name}.mir"));
        let (verdict, faults) = verdicts(&path, Rules::Llvm22).remove(0);
        assert!(
            verdict.kind == VerdictKind::Wrong && faults.iter().any(|fault| name.starts_with(fault)),
            "{name}: {verdict:?}"
        );
        let difference = &verdict.differences[0];
        assert!(difference.before.starts_with(before) && difference.after.starts_with(after), "{name}: {difference:?}");
        assert_ne!(difference.before, difference.after);
        assert!(verdicts(&path, Rules::Safe).iter().all(|(verdict, _)| verdict.kind == VerdictKind::Proved), "{name}");
    }
}

/// With `tfe`, a load writes a status word after its channels, and llc's merged load has no `tfe`.
#[test]
fn the_reported_image_pair_loses_its_status_word() {
    let path = folder().join("reports/01-image-tfe-order.mir");
    let (verdict, faults) = verdicts(&path, Rules::Llvm22).remove(0);
    assert_eq!((verdict.kind, &faults[..]), (VerdictKind::Wrong, &["image-status-dropped"][..]));
    assert_eq!(verdict.differences[0].before, "the status word");
    assert!(verdicts(&path, Rules::Safe).is_empty());
}

#[test]
fn every_safe_merge_of_the_cases_is_proved() {
    for path in files_under(&folder().join("merge"), "mir").unwrap() {
        for (verdict, _) in verdicts(&path, Rules::Safe) {
            assert_eq!(verdict.kind, VerdictKind::Proved, "{}: {}", path.display(), verdict.summary);
        }
    }
}

#[test]
fn a_proof_says_when_it_trusts_the_ir() {
    let (verdict, _) = verdicts(&folder().join("merge/38-alias-noalias-argument.mir"), Rules::Safe).remove(0);
    assert!(verdict.assumptions.iter().any(|assumption| assumption.contains("the IR")), "{verdict:?}");
}
