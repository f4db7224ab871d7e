//! The llc command and the lit test of a run. The ignored tests need LLVM 22, and CI runs them.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use mirstep::{Alias, Options, Pass, Session};
use mirstep_harness::cases::{self, Case};
use mirstep_harness::tool::Tool;
use mirstep_harness::{lit, parallel};

const PAIR: &str = "\
name: pair
body: |
  bb.0:
    %7:vgpr_32 = IMPLICIT_DEF
    %1:vgpr_32 = DS_READ_B32_gfx9 %7, 0, 0, implicit $exec :: (load (s32), addrspace 3)
    %2:vgpr_32 = DS_READ_B32_gfx9 %7, 8, 0, implicit $exec :: (load (s32), addrspace 3)
";

fn session(text: &str, set: impl FnOnce(&mut Options)) -> Session {
    let mut options = Options::default();
    options.cpu = Some("gfx900".into());
    set(&mut options);
    Session::new(text, &options).unwrap()
}

#[test]
fn the_command_names_the_target_and_the_passes() {
    let llc = session(PAIR, |options| options.features = "+xnack,-sdwa".into()).llc_command("pair.mir");
    let flags = "-mtriple=amdgcn -mcpu=gfx900 -mattr=+xnack,-sdwa -run-pass=si-load-store-opt,si-peephole-sdwa";
    assert_eq!((llc.command, llc.caveats), (Some(format!("llc-22 {flags} -x mir -o - pair.mir")), vec![]));

    let with_ir =
        format!("--- |\n  define void @pair() {{ ret void }}\n...\n---\n{}", PAIR.trim_start_matches(['-', '\n']));
    let basic = session(&with_ir, |options| options.alias = Alias::Basic).llc_command("-").command.unwrap();
    assert!(basic.contains("-run-pass=si-load-store-opt"), "{basic}");
    let command = session(&with_ir, |_| ()).llc_command("-").command.unwrap();
    assert!(command.contains(&format!("-run-pass={}si-load-store-opt", cases::PIPELINE_ALIAS_PASSES)), "{command}");
}

#[test]
fn a_shell_reads_any_file_name_as_one_word() {
    for (name, read) in [("it's $HOME; `x` *.mir", "it's $HOME; `x` *.mir"), ("-o.mir", "./-o.mir")] {
        let command = session(PAIR, |_| ()).llc_command(name).command.unwrap();
        let script = format!("llc-22() {{ printf '%s\\n' \"$@\"; }}; {command}");
        let output = Command::new("bash").args(["-c", &script]).output().unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap().lines().last(), Some(read));
    }
}

#[test]
fn what_llc_cannot_do_is_said_and_the_test_runs_mirstep() {
    let mut safe = session(&PAIR.replace(", 0, implicit", ", 1, implicit"), |_| ());
    assert!(safe.llc_command("a.mir").caveats[0].contains("not proved"));
    assert!(safe.lit_test().contains("# RUN: mirstep -mtriple=amdgcn -mcpu=gfx900"));

    let r600 = "name: f\nbody: |\n  bb.0:\n    %0:r600_reg32 = CONST_COPY 2058\n";
    let fold = session(r600, |options| options.cpu = Some("cypress".into())).llc_command("a.mir");
    assert!(fold.command.is_none() && fold.caveats[0].contains("r600-fold-operands"), "{fold:?}");
    let expand = session(r600, |options| {
        (options.cpu, options.passes) = (Some("cypress".into()), Some(vec![Pass::R600ExpandPseudos]));
    });
    assert!(
        expand.llc_command("a.mir").command.unwrap().contains("-mtriple=r600 -mcpu=cypress -run-pass=finalize-isel")
    );
}

#[test]
fn registers_become_variables_named_after_their_opcodes() {
    let test = session(PAIR, |_| ()).lit_test();
    let checks = "
    ; CHECK-LABEL: name: pair
    ; CHECK: [[DEF:%[0-9]+]]:vgpr_32 = IMPLICIT_DEF
    ; CHECK-NEXT: [[DS_READ2_B32_gfx9_:%[0-9]+]]:vreg_64 = DS_READ2_B32_gfx9 [[DEF]], 0, 2, 0, implicit $exec :: (load (s32), addrspace 3)
    ; CHECK-NEXT: [[COPY:%[0-9]+]]:vgpr_32 = COPY [[DS_READ2_B32_gfx9_]].sub0
    ; CHECK-NEXT: [[COPY1:%[0-9]+]]:vgpr_32 = COPY killed [[DS_READ2_B32_gfx9_]].sub1
    %7:vgpr_32 = IMPLICIT_DEF
";
    assert!(test.contains(checks), "{test}");
}

#[test]
fn the_checks_name_no_ir_that_the_test_lacks() {
    let test = session(&PAIR.replace("(s32),", "(s32) from %ir.p, !tbaa !4,"), |_| ()).lit_test();
    assert!(test.contains("= DS_READ2_B32_gfx9 [[DEF]]") && !test.contains("%ir.p"), "{test}");
}

#[test]
fn directives_in_the_input_stay_text() {
    let ir = "--- |\n  ; RUN: false\n  @s = constant [19 x i8] c\"RUN: false CHECK: x\"\n  define void @pair() { ret void }\n...\n---\n";
    let test = session(&format!("{ir}{PAIR}"), |_| ()).lit_test();
    assert!(test.contains("FileCheck --check-prefix=CHECKX %s\n# END.\n") && !test.contains("; RUN"), "{test}");
}

/// Runs a test's RUN line as lit would, and gives the errors if it fails.
pub fn run_lit_test(name: &str, test: &str) -> Result<(), String> {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    lit::run(env!("CARGO_BIN_EXE_mirstep").as_ref(), &file, test).map_err(|error| error.to_string())
}

#[test]
#[ignore = "needs llc-22 and FileCheck-22"]
fn the_exported_tests_of_the_cases_and_files_pass() {
    let cases = Case::all_under(&cases::folder()).unwrap().into_iter();
    let mut inputs: Vec<_> = cases.map(|case| (case.expected_path, case.arguments, case.mir)).collect();
    for path in cases::files_under(&cases::folder().with_file_name("files"), "mir").unwrap() {
        inputs.push((path.clone(), Vec::new(), fs::read_to_string(path).unwrap()));
    }
    let outcomes = parallel::map(&inputs, parallel::default_jobs(), |(path, arguments, mir)| {
        let arguments = [&arguments[..], &["--emit=lit".into()]].concat();
        let test = Tool::new(env!("CARGO_BIN_EXE_mirstep")).run_unhurried(&arguments, mir).unwrap().unwrap();
        let name = path.strip_prefix(mirstep_harness::repository()).unwrap().display().to_string().replace('/', "-");
        run_lit_test(&format!("{name}.mir"), &test).map(|()| test.contains("# RUN: llc"))
    });
    let failures: Vec<_> = outcomes.iter().filter_map(|outcome| outcome.clone().err()).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
    let with_llc = outcomes.iter().filter(|outcome| **outcome == Ok(true)).count();
    assert!(2 * with_llc > outcomes.len(), "only {with_llc} of {} tests run llc", outcomes.len());
}

#[test]
#[ignore = "needs llc-22 and FileCheck-22"]
fn an_exported_test_fails_if_the_rewrite_is_missing() {
    let test = session(PAIR, |_| ()).lit_test();
    assert_eq!(run_lit_test("merged.mir", &test), Ok(()));
    let errors = run_lit_test("unmerged.mir", &test.replace("-run-pass=si-load-store-opt,", "-run-pass=")).unwrap_err();
    assert!(errors.contains("CHECK-NEXT: expected string not found"), "{errors}");
}

fn reading_folder() -> PathBuf {
    cases::folder().with_file_name("reading")
}

#[test]
fn a_class_that_the_body_does_not_show_is_listed() {
    let mut session = session(include_str!("reading/class-lost-on-print.mir"), |_| ());
    assert!(session.mir().contains("registers:\n  - { id: 1, class: vgpr_32 }\n"), "{}", session.mir());
}

#[test]
fn functions_are_printed_in_the_order_of_the_ir() {
    let ir = "--- |\n  define void @first() { ret void }\n  define void @pair() { ret void }\n...\n";
    let mut session = session(&format!("{ir}---\n{PAIR}---\n{}", PAIR.replace("pair", "first")), |_| ());
    for text in [session.mir(), session.lit_test()] {
        assert!(text.find("\nname: first").unwrap() < text.find("\nname: pair").unwrap(), "{text}");
    }
}

#[test]
fn an_export_says_what_it_mended() {
    assert!(session(PAIR, |_| ()).llc_command_on_input("a.mir").command.unwrap().starts_with("llc-22 "));
    let mut fragment = session("%1 = V_MOV_B32_e32 %0\nASYNCMARK\n", |_| ());
    let command = fragment.llc_command_on_input("a.txt").command.unwrap();
    assert!(command.starts_with("mirstep ") && command.contains("--emit=llc a.txt | llc-22 "), "{command}");
    for text in [fragment.input_for_llc(), fragment.mir_for_llc(), fragment.lit_test()] {
        let repairs = ["rewritten as YAML", "replaced by inline assembly", "operands are supplied", "IMPLICIT_DEF."];
        assert!(repairs.iter().all(|repair| text.contains(repair)), "{text}");
    }
}

#[test]
#[ignore = "needs llc-22 and FileCheck-22"]
fn newer_and_damaged_input_goes_to_llc() {
    let mirstep = Path::new(env!("CARGO_BIN_EXE_mirstep"));
    for path in ["mir", "txt"].iter().flat_map(|ending| cases::files_under(&reading_folder(), ending).unwrap()) {
        let (name, text) = (path.file_name().unwrap().display(), fs::read_to_string(&path).unwrap());
        let mut options = Options::default();
        let mut session = Session::new(&text, &options).unwrap_or_else(|refusal| {
            options = refusal.remedy.unwrap().options.unwrap();
            Session::new(&text, &options).unwrap()
        });
        let test = session.lit_test();
        assert!(test.contains("# RUN: llc "), "{name}");
        assert_eq!(run_lit_test(&format!("{name}.mir"), &test), Ok(()), "{name}");

        let command = session.llc_command_on_input(path.to_str().unwrap()).command.unwrap();
        let script = format!(r#"set -o pipefail; mirstep() {{ "$0" "$@"; }}; {command}"#);
        let output = Command::new("bash").args(["-c", &script]).arg(mirstep).output().unwrap();
        assert!(output.status.success(), "{command}: {}", String::from_utf8_lossy(&output.stderr));
    }
}

#[test]
#[ignore = "needs clang-22, llc-22 and FileCheck-22"]
fn a_callee_may_follow_its_caller() {
    let flags =
        "-x cl -target amdgcn-amd-amdhsa -mcpu=gfx900 -nogpulib -O2 -S -mllvm -stop-before=si-load-store-opt -o -";
    let source = fs::read_to_string(reading_folder().join("callee-after-caller.cl")).unwrap();
    let mir = Tool::new("clang-22").run_unhurried(&mirstep_harness::words(flags), &source).unwrap().unwrap();
    let test = session(&mir, |_| ()).lit_test();
    assert!(test.contains("# RUN: llc ") && test.matches("CHECK-LABEL").count() > 1);
    assert_eq!(run_lit_test("callee-after-caller.mir", &test), Ok(()));
}
