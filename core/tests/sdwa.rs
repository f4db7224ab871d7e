//! What the SDWA peephole says about the cases, whose output `cases.rs` holds against llc's.

use std::fs;

use mirstep::{FunctionReport, Pass, Rules, Session};
use mirstep_harness::cases;

use crate::common::target_of;

const WRONG_CODE: [(&str, &str); 18] = [
    ("01-ashr-i16", "ashr-16-widened"),
    ("02-sext-on-float", "sext-on-float"),
    ("03-same-source-selection", "selection-repeated"),
    ("05-bfe-width-32", "extract-width-32"),
    ("06-same-dest-selection", "destination-repeated"),
    ("07-dest-loses-sext", "destination-loses-fill"),
    ("09-preserve-loses-sext", "preserve-loses-sext"),
    ("12-mac-loses-neg", "accumulator-modifiers-lost"),
    ("13-opsel-ignored", "op-sel-ignored"),
    ("14-physical-constant", "constant-from-last-definition"),
    ("15-source-redefined", "ssa-assumed"),
    ("18-signs-merged", "signs-merged"),
    ("19-src1-overwritten", "src1-overwritten"),
    ("20-preserve-crosses-vcc", "preserve-crosses-register"),
    ("21-class-clobbers-vcc", "class-clobbers-vcc"),
    ("22-preserve-crosses-half", "preserve-crosses-register"),
    ("lanes/sgpr-out-of-loop", "scalar-leaves-loop"),
    ("no-result/mul-legacy-gfx90a", "sdwa-without-encoding"),
];

const NO_RESULT: [(&str, &str); 17] = [
    ("11-preserve-wrong-register", "llvm-preserved-value-freed"),
    ("no-result/carry-as-source", "llvm-carry-not-carry-in"),
    ("no-result/carry-in-next-block", "llvm-carry-used-elsewhere"),
    ("no-result/carry-past-block-end", "llvm-carry-used-elsewhere"),
    ("no-result/cmpx-nosdst", "llvm-compare-without-result"),
    ("no-result/constant-bus", "llvm-constant-bus-exceeded"),
    ("no-result/fmac-legacy", "llvm-accumulator-dropped"),
    ("no-result/implicit-use-stays", "llvm-use-outside-sources"),
    ("no-result/lshl-of-compare", "llvm-shift-without-field"),
    ("no-result/lshl-of-fp8", "llvm-shift-without-field"),
    ("no-result/moved-from-vcc", "llvm-moved-from-register"),
    ("no-result/or-of-compare", "llvm-or-without-field"),
    ("no-result/physical-preserved", "llvm-physical-preserved"),
    ("no-result/preserve-freed-in-mac", "llvm-preserved-value-freed"),
    ("no-result/preserve-twice", "llvm-tied-twice"),
    ("no-result/preserve-undefined", "llvm-preserved-value-freed"),
    ("no-result/undef-scalar", "llvm-undef-lost"),
];

fn text(folder: &str, name: &str) -> String {
    fs::read_to_string(cases::folder().join(folder).join(name).with_extension("mir")).unwrap()
}

fn run(mir: &str, rules: Rules) -> FunctionReport {
    let mut options = target_of(mir);
    options.passes = Some(vec![Pass::PeepholeSdwa]);
    options.rules = rules;
    Session::new(mir, &options).unwrap().report().functions.remove(0)
}

fn quirks(report: &FunctionReport) -> Vec<&str> {
    report.steps.iter().flat_map(|step| &step.warnings).map(|warning| warning.quirk).collect()
}

fn reasons(report: &FunctionReport) -> Vec<&str> {
    report.misses.iter().map(|miss| miss.reason).collect()
}

#[test]
fn each_miscompile_is_warned_about_and_refused_by_the_safe_rules() {
    for (name, quirk) in WRONG_CODE {
        let mir = text("sdwa-wrong-code", name);
        assert_eq!(quirks(&run(&mir, Rules::Llvm22)), [quirk], "{name}");
        let safe = run(&mir, Rules::Safe);
        assert!(safe.steps.is_empty(), "{name}");
        assert_eq!(reasons(&safe)[0], quirk, "{name}");
    }
}

#[test]
fn each_failure_of_llvm_is_refused_once_under_both_rules() {
    for (name, failure) in NO_RESULT {
        for rules in [Rules::Llvm22, Rules::Safe] {
            assert_eq!(reasons(&run(&text("sdwa-wrong-code", name), rules)), [failure], "{name}");
        }
    }
}

#[test]
fn right_rewrites_get_no_warning_and_the_safe_rules_make_them_too() {
    let mut paths = cases::files_under(&cases::folder().join("sdwa"), "mir").unwrap();
    paths.push(cases::folder().join("sdwa-wrong-code/17-old-selection-overwritten.mir"));
    for path in paths {
        let mir = fs::read_to_string(&path).unwrap();
        let (llvm, safe) = (run(&mir, Rules::Llvm22), run(&mir, Rules::Safe));
        assert_eq!(quirks(&llvm), [""; 0], "{}", path.display());
        assert_eq!(llvm.steps.len(), safe.steps.len(), "{}", path.display());
    }
}

#[test]
fn a_miss_names_what_still_blocks_it() {
    for (name, expected) in [
        ("01-lshr16-source", &[][..]),
        ("07-lshl-value-shared", &["sdwa-value-shared"]),
        ("15-one-user-blocks", &["sdwa-no-form"]),
        ("30-gfx11", &["sdwa-unsupported"]),
        ("32-cndmask-vcc-live", &["sdwa-shrink-vcc-live"]),
        ("34-carry-unused", &["sdwa-shrink-carry-uses"]),
        ("46-vcc-half-dead", &["sdwa-shrink-vcc-undecided"]),
        ("47-shrink-frees-vcc", &[]),
        ("48-chain-of-shifts", &[]),
    ] {
        assert_eq!(reasons(&run(&text("sdwa", name), Rules::Llvm22)), expected, "{name}");
    }
}

#[test]
fn a_number_that_is_no_selection_blocks_the_fold() {
    let mir = text("sdwa-wrong-code", "17-old-selection-overwritten").replace("6, 0, 0, 6,", "6, 0, 7, 6,");
    assert_eq!(reasons(&run(&mir, Rules::Llvm22)), ["sdwa-unknown-selection"]);
}

#[test]
fn a_step_is_told_with_its_own_registers_and_fields() {
    let report = run(&text("sdwa-wrong-code", "17-old-selection-overwritten"), Rules::Llvm22);
    assert_eq!(
        report.steps[0].summary,
        "The V_XOR_B32_sdwa that gives %3 now reads BYTE_2 (bits 23:16) of %0 as src0 in place of BYTE_0 of %2."
    );
}
