//! The checker on rewrites of llc's that are easy to misjudge. The second line of each file in `checker/` says why its
//! verdict is the right one.

use std::fs;
use std::path::{Path, PathBuf};

use mirstep::VerdictKind::{Proved, Unchecked, Wrong};
use mirstep::{Options, Rules, Session, Verdict, VerdictKind};
use mirstep_harness::cases;

use crate::common::{First, target_of};

/// Each file, with the first verdict that is not a proof and some words of it.
const VERDICTS: [(&str, VerdictKind, &str); 20] = [
    ("async-address", Wrong, "was %1, and is now %1 - 320"),
    ("dereferenceable-spreads", Unchecked, "says dereferenceable"),
    ("early-clobber-missing", Wrong, "8 bytes aligned to 4"),
    ("exec-narrows", Proved, "the same address"),
    ("invariant-spreads", Unchecked, "says invariant"),
    ("mac-neg-live", Wrong, "%3 was"),
    ("mode-in-asm", Unchecked, "rounding"),
    ("noclobber-spreads", Unchecked, "amdgpu-noclobber"),
    ("promotion-after-loop", Unchecked, "reads %6 after its loop"),
    ("r600-previous-vector", Unchecked, "$pv_x"),
    ("r600-queue", Unchecked, "$oqap"),
    ("register-indexing", Unchecked, "S_SET_GPR_IDX_ON"),
    ("result-is-address", Unchecked, "depends on %0"),
    ("scale-offset", Wrong, "With %1 = 4, the order"),
    ("scale-offset-kernel", Wrong, "With %0 = 4, the order"),
    ("small-memory-operand", Wrong, "LDS[%0 + 8]"),
    ("swizzle-in-policy", Unchecked, "cpol = 8"),
    ("typed-align", Unchecked, "aligned to 4, but the constants in its address add up to 2"),
    ("uniform-loop", Proved, "%10 has the same value"),
    ("vcc-across-blocks", Wrong, "$vcc"),
];

fn folder() -> PathBuf {
    cases::folder().with_file_name("checker")
}

fn verdicts_on(mir: &str, cpu: &str) -> Vec<Verdict> {
    let mut options = Options::default();
    (options.cpu, options.rules) = (Some(cpu.into()), Rules::Llvm22);
    Session::new(mir, &options).unwrap().first().verdicts(0..usize::MAX)
}

/// The first verdict that is not a proof, or else the last.
fn worst(mut verdicts: Vec<Verdict>) -> Option<Verdict> {
    verdicts.iter().find(|verdict| verdict.kind != Proved).cloned().or(verdicts.pop())
}

fn verdict_on_file(path: &Path) -> Verdict {
    let mir = fs::read_to_string(path).unwrap();
    let cpu = &target_of(&mir).cpu.unwrap();
    worst(verdicts_on(&mir, cpu)).unwrap_or_else(|| panic!("no step in {}", path.display()))
}

fn function(lines: &[&str]) -> String {
    format!("name: f\nbody: |\n  bb.0:\n{}", lines.iter().map(|line| format!("    {line}\n")).collect::<String>())
}

#[test]
fn each_file_has_its_verdict() {
    assert_eq!(cases::files_under(&folder(), "mir").unwrap().len(), VERDICTS.len());
    let misjudged = VERDICTS.iter().filter_map(|&(name, kind, words)| {
        let verdict = verdict_on_file(&folder().join(name).with_extension("mir"));
        (verdict.kind != kind || !verdict.summary.contains(words)).then(|| format!("{name}: {verdict:?}"))
    });
    assert_eq!(misjudged.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn code_that_the_processor_cannot_run_is_wrong() {
    for (name, what) in [
        ("sdwa-wrong-code/no-result/mul-legacy-gfx90a.mir", "the opcode"),
        ("r600/23-pair-zero.mir", "the number of constant ports needed"),
    ] {
        let verdict = verdict_on_file(&cases::folder().join(name));
        assert_eq!((verdict.kind, verdict.differences[0].what.as_str()), (Wrong, what), "{name}");
    }
}

#[test]
fn an_early_clobber_is_needed_only_with_xnack() {
    let mir = fs::read_to_string(folder().join("early-clobber-missing.mir")).unwrap();
    assert_eq!(worst(verdicts_on(&mir, "gfx1030")).unwrap().kind, Proved);
}

/// LLVM counts the unknown size as -1, so the 8-byte load says that it reads 3.
#[test]
fn a_merged_memory_operand_must_cover_its_access() {
    let verdict = verdict_on_file(&cases::folder().join("merge/62-unknown-size-earlier.mir"));
    assert!(verdict.kind == Unchecked && verdict.summary.contains("size"), "{verdict:?}");
}

#[test]
fn masking_a_write_is_proved() {
    let floor = "%1:r600_reg32 = FLOOR 1, 0, 0, 0, %0, 0, 0, 0, -1, 1, $pred_sel_off, 0, 0";
    let mut options = Options::default();
    (options.cpu, options.passes) = (Some("cypress".into()), Some(vec![mirstep::Pass::R600ExpandPseudos]));
    let mir = function(&["%0:r600_reg32 = COPY $t1_x", floor, "MASK_WRITE %1"]);
    let verdict = Session::new(&mir, &options).unwrap().verdict(0, 0).unwrap();
    assert_eq!(verdict.kind, Proved, "{verdict:?}");
    assert!(verdict.assumptions.concat().contains("MASK_WRITE"));
}

#[test]
fn a_proof_lists_only_the_assumptions_that_it_used() {
    let assumptions = |lines: &[&str]| worst(verdicts_on(&function(lines), "gfx900")).unwrap().assumptions.concat();
    let (input, shift) = ("%0:vgpr_32 = IMPLICIT_DEF", "%1:vgpr_32 = V_LSHRREV_B32_e64 16, %0");
    let xor = "%2:vgpr_32 = V_XOR_B32_e32 %1, %0";
    assert_eq!(assumptions(&[input, shift, xor]), "");
    assert!(assumptions(&[input, shift, "$exec = S_MOV_B64 -1", xor]).contains("inactive"));
    assert!(assumptions(&[input, shift, "%2:vgpr_32 = V_ADD_F16_e32 %1, %0"]).contains("rounding"));

    let typed = |offset| {
        format!(
            "%1{offset}:vgpr_32 = TBUFFER_LOAD_FORMAT_X_OFFSET %0, 0, {offset}, 66, 0, 0 :: (load (s32), addrspace 8)"
        )
    };
    let typed = assumptions(&["%0:sgpr_128 = IMPLICIT_DEF", &typed(0), &typed(2)]);
    assert!(typed.contains("in range") && typed.contains("aligned") && !typed.contains("IR"), "{typed}");
}

/// Far more instructions than a search walks before it turns to its index.
#[test]
fn distance_changes_no_verdict() {
    let filler: Vec<_> = (100..5100).map(|number| format!("%{number}:vgpr_32 = IMPLICIT_DEF")).collect();
    for (name, kind, words) in VERDICTS.into_iter().filter(|(name, ..)| !name.starts_with("r600")) {
        let mir = fs::read_to_string(folder().join(name).with_extension("mir")).unwrap();
        let cpu = target_of(&mir).cpu;
        let is_crossed =
            |line: &str| ["STORE", "WRITE", "INLINEASM", "$exec = "].iter().any(|word| line.contains(word));
        let (mut filler, mut text) = (filler.chunks(500), String::new());
        for line in mir.lines() {
            let mut padding = || filler.next().unwrap().iter().map(|line| format!("    {line}\n")).collect::<String>();
            text += &if is_crossed(line) { format!("{}{line}\n{}", padding(), padding()) } else { format!("{line}\n") };
        }
        let verdict = worst(verdicts_on(&text, &cpu.unwrap())).unwrap();
        assert!(verdict.kind == kind && verdict.summary.contains(words), "{name}: {verdict:?}");
    }
}
