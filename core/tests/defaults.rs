//! What a run with no options makes of the rewrites that LLVM 22 gets wrong, or only seems to.

use std::fs;

use mirstep::{Alias, Options, Rules, Session, VerdictKind};
use mirstep_harness::cases;

use crate::common::{First, options};

/// Files of `checker/` with a step of LLVM's that is left out: the fault, and what the output has in its place.
const LEFT_OUT: [(&str, &str, &str); 15] = [
    ("async-address", "promotion-moves-lds-address", "B32 %1, %6, 0, 0"),
    ("dereferenceable-spreads", "promise-spreads", ":: (load (s64)"),
    ("early-clobber-missing", "early-clobber-from-earlier", "S_LOAD_DWORDX2_IMM_ec %0, 44"),
    ("invariant-spreads", "promise-spreads", ":: (load (s64)"),
    ("mac-neg-live", "accumulator-modifiers-lost", "V_MAC_F32_e64 0, %2, 0, %1, 1, %5"),
    ("mode-in-asm", "preserve-crosses-register", "V_OR_B32_e32 %2, %3"),
    ("noclobber-spreads", "promise-spreads", ":: (load (s64)"),
    ("promotion-after-loop", "promotion-leaves-loop", "GLOBAL_LOAD_DWORD %15, 0, 0"),
    ("r600-previous-vector", "fleeting-source-moved", "FNEG_R600 $pv_x"),
    ("r600-queue", "fleeting-source-moved", "FNEG_R600 $oqap"),
    ("scale-offset", "scale-offset-ignored", "GLOBAL_LOAD_DWORD_SADDR %0, %1, 12"),
    ("scale-offset-kernel", "scale-offset-ignored", ", 12, 0, implicit $exec"),
    ("small-memory-operand", "size-from-memory-operand", "DS_READ_B32_gfx9 %0, 8"),
    ("typed-align", "typed-alignment-missed", "TBUFFER_LOAD_FORMAT_X_IDXEN"),
    ("vcc-across-blocks", "shrink-clobbers-vcc", "V_CNDMASK_B32_e64 0, %2"),
];

fn read(path: &str) -> String {
    fs::read_to_string(cases::folder().with_file_name("").join(path)).unwrap()
}

/// The processor comes from the llc command on the first line.
fn run(name: &str, rules: Rules) -> Session {
    let mut options = Options::default();
    options.rules = rules;
    Session::new(&read(&format!("checker/{name}.mir")), &options).unwrap()
}

#[test]
fn a_step_that_is_not_proved_is_left_out_and_is_the_first_miss() {
    for (name, fault, kept) in LEFT_OUT {
        let mut session = run(name, Rules::default());
        assert!(session.mir().contains(kept), "{name}: {}", session.mir());
        assert!(
            session.first().verdicts(0..usize::MAX).iter().all(|verdict| verdict.kind == VerdictKind::Proved),
            "{name}"
        );
        assert!(
            session.outline()[0].fault_count > 0 && session.notes().iter().any(|note| note.code == fault),
            "{name}"
        );

        let miss = session.first().misses(0..1).remove(0);
        assert_eq!(miss.reason, fault, "{name}");
        let kind = miss.verdict.unwrap().kind;
        let finding = if kind == VerdictKind::Wrong { "is wrong." } else { "could not be proved, because" };
        assert!(miss.summary.starts_with(&format!("LLVM 22 makes this rewrite, and it {finding}")), "{}", miss.summary);

        let rules = miss.remedy.unwrap().options.unwrap().rules;
        let (mut llvm, step) = (run(name, rules), miss.llvm_step.unwrap());
        assert_eq!(llvm.verdict(0, step).unwrap().kind, kind, "{name}");
        assert_eq!(llvm.first().steps(step..step + 1)[0].warnings[0].quirk, fault, "{name}");
    }
}

#[test]
fn a_step_that_only_looks_like_a_fault_is_made_and_not_called_one() {
    for (name, made) in [("exec-narrows", "-2048"), ("uniform-loop", "V_XOR_B32_sdwa")] {
        for &rules in Rules::ALL {
            let mut session = run(name, rules);
            assert!(session.mir().contains(made), "{name}");
            assert!(session.first().steps(0..usize::MAX).iter().all(|step| step.warnings.is_empty()), "{name}");
            assert_eq!(session.outline()[0].fault_count, 0, "{name}");
        }
    }
}

#[test]
fn a_right_pattern_is_absorbed_though_a_wrong_one_has_the_same_target() {
    let mir = "
        %2:vgpr_32 = V_ASHRREV_I16_e32 8, %0, implicit $exec
        %3:vgpr_32 = V_LSHRREV_B32_e32 16, %1, implicit $exec
        %4:vgpr_32 = V_XOR_B32_e32 %2, %3, implicit $exec
    ";
    let mut session = Session::new(mir, &Options::default()).unwrap();
    assert!(session.mir().contains("V_XOR_B32_sdwa 0, %2, 0, %1, 0, 6, 0, 6, 5"), "{}", session.mir());
    let misses = session.first().misses(0..usize::MAX);
    assert_eq!(misses.iter().map(|miss| miss.reason).collect::<Vec<_>>(), ["ashr-16-widened"]);
    assert!(misses[0].summary.contains("Step 1 is a proved one") && misses[0].summary.contains("198491"));
}

/// clang makes `ds_read2st64_b32` and `ds_write2st64_b32` of this kernel, and `llc -run-pass` makes neither.
#[test]
fn the_alias_analyses_are_a_full_compiles_unless_a_run_line_has_fewer() {
    let merges = |run_line: &str, alias| {
        let mut options = Options::default();
        options.alias = alias;
        let mir = format!("{run_line}\n{}", read("files/two-lds-arrays.mir"));
        Session::new(&mir, &options).unwrap().mir().matches("2ST64_B32").count()
    };
    let run_pass = "# RUN: llc -run-pass=si-load-store-opt -o - %s";
    assert_eq!([merges("", Alias::Auto), merges("", Alias::Basic)], [2, 0]);
    assert_eq!([merges(run_pass, Alias::Auto), merges(run_pass, Alias::Pipeline)], [0, 2]);
    assert_eq!(merges(&run_pass.replace("=", &format!("={}", cases::PIPELINE_ALIAS_PASSES)), Alias::Auto), 2);
    assert_eq!(merges("# RUN: llc -passes=si-load-store-opt -o - %s", Alias::Auto), 2);
}

/// Compiled kernels have each of these, and llc's result is right.
#[test]
fn a_promise_may_spread_to_bytes_of_which_it_is_true() {
    let merged = |lower: &str, upper: &str, first: &str| {
        let load = |offset, operand| {
            format!("    %{offset}:vgpr_32 = GLOBAL_LOAD_DWORD %0, {offset}, 0, implicit $exec :: ({operand})\n")
        };
        let mir = format!(
            "--- |\n  define amdgpu_kernel void @k() {{ ret void }}\n...\n---\nname: k\nbody: |\n  bb.0:\n    \
             %0:vreg_64 = IMPLICIT_DEF\n    {first}\n{}{}",
            load(4, lower),
            load(8, upper)
        );
        Session::new(&mir, &options("-mcpu=gfx900")).unwrap().mir().rsplit(":: ").next().unwrap().to_owned()
    };
    let (constant, global) = ("invariant load (s32), addrspace 4", "load (s32), addrspace 1");
    assert!(
        merged(&format!("dereferenceable {constant}"), constant, "").contains("dereferenceable invariant load (s64)")
    );

    let unclobbered = format!("\"amdgpu-noclobber\" {global}");
    assert!(merged(&unclobbered, global, "").contains("noclobber\" load (s64)"));
    let store = "GLOBAL_STORE_DWORD %0, %0.sub0, 8, 0, implicit $exec :: (store (s32), addrspace 1)";
    assert!(merged(&unclobbered, global, store).starts_with("(load (s64)"));
}
