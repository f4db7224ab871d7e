//! Steps and misses that are cut down to small lit tests. The ignored test needs LLVM 22, and CI runs it.

use std::collections::HashSet;

use mirstep::{FunctionId, MissId, Options, Session, StepId};
use mirstep_harness::kernels::{Build, Compiler};
use mirstep_harness::parallel;

use crate::common::{self, First};
use crate::export::run_lit_test;

/// In lines, with the CHECK lines and the IR.
const LONGEST: usize = 100;

/// These take long to compile and to read, and have nothing that the others lack.
const LARGE_KERNELS: [&str; 5] = ["maths", "library", "doubles", "fft", "hash"];

const SURROUNDED: &str = "
--- |
  %struct.pair = type { float, float }
  @unused = addrspace(1) global i32 0
  define amdgpu_kernel void @f(ptr addrspace(1) %0, ptr addrspace(1) QUALIFIER %1, i64 %2) {
    %4 = mul i64 %2, 3
    %5 = add i64 %2, 7
    %6 = getelementptr %struct.pair, ptr addrspace(1) %0, i64 %5
    %7 = getelementptr i8, ptr addrspace(1) %6, i64 4
    ret void
  }
...
---
name: f
body: |
  bb.0:
    %0:vreg_64 = IMPLICIT_DEF
    %1:vreg_64 = IMPLICIT_DEF
    %2:vgpr_32 = GLOBAL_LOAD_DWORD %0, 0, 0, implicit $exec :: (load (s32) from %ir.6, addrspace 1)
    %3:vgpr_32 = V_NOT_B32_e32 %2, implicit $exec
    GLOBAL_STORE_DWORD %1, %3, 0, 0, implicit $exec :: (store (s32) into %ir.1, addrspace 1)
    %4:vgpr_32 = GLOBAL_LOAD_DWORD %0, 4, 0, implicit $exec :: (load (s32) from %ir.7, addrspace 1)
    S_ENDPGM 0, implicit %4
...
";

fn surrounded(qualifier: &str) -> Session {
    Session::new(&SURROUNDED.replace("QUALIFIER", qualifier), &common::options("-mcpu=gfx900")).unwrap()
}

#[test]
fn a_possible_alias_keeps_its_pointers_and_nothing_else() {
    let test = surrounded("").lit_test_of_miss(FunctionId(0), MissId(0)).unwrap();
    for kept in ["%struct.pair = type", "getelementptr %struct.pair", "into %ir._1", "%3:vgpr_32 = IMPLICIT_DEF"] {
        assert!(test.contains(kept), "{kept}: {test}");
    }
    assert!(["@unused", "mul i64", "add i64", "V_NOT"].iter().all(|dropped| !test.contains(dropped)), "{test}");

    // The pointers still decide.
    let steps = |text: &str| Session::new(text, &Options::default()).unwrap().outline()[0].step_count;
    assert_eq!((steps(&test), steps(&test.replace(" %_1,", " noalias %_1,"))), (0, 1), "{test}");
}

#[test]
fn a_step_needs_only_its_own_instructions() {
    let mut session = surrounded("noalias");
    let test = session.lit_test_of_step(FunctionId(0), StepId(0)).unwrap();
    assert!(test.contains("= GLOBAL_LOAD_DWORDX2") && !test.contains("STORE") && !test.contains("define"), "{test}");
    assert_eq!(session.lit_test_of_step(FunctionId(0), StepId(1)), None);
    assert_eq!(session.lit_test_of_miss(FunctionId(1), MissId(0)), None);
}

/// Of each kernel's builds one, whose processor and options take turns.
fn sample() -> Vec<Build> {
    let stem = |build: &Build| build.name.split('-').next().unwrap().to_owned();
    let all = Build::all().unwrap().into_iter();
    let mut builds: Vec<_> = all.filter(|it| !it.is_r600() && !LARGE_KERNELS.contains(&&*stem(it))).collect();
    let kernels = builds.chunk_by(|a, b| stem(a) == stem(b)).enumerate();
    let chosen: Vec<_> = kernels.map(|(turn, builds)| builds[turn % builds.len()].name.clone()).collect();
    builds.retain(|build| chosen.contains(&build.name));
    builds
}

/// The test of the first step of each kind and the first miss for each reason, with that code.
fn reduced_tests(mut session: Session) -> Vec<(&'static str, String)> {
    let (mut tests, mut seen) = (Vec::new(), HashSet::new());
    for (function, report) in session.report().functions.iter().enumerate() {
        let function = FunctionId(function);
        for (index, step) in report.steps.iter().enumerate().filter(|(_, step)| seen.insert(step.kind)) {
            tests.push((step.kind, session.lit_test_of_step(function, StepId(index)).unwrap()));
        }
        // What an access costs a wave is no decision of a pass, and rests on all that computes its address.
        let of_passes = report
            .misses
            .iter()
            .enumerate()
            .filter(|(_, miss)| !["bank-conflict", "scattered-access"].contains(&miss.reason));
        for (index, miss) in of_passes.filter(|(_, miss)| seen.insert(miss.reason)) {
            tests.push((miss.reason, session.lit_test_of_miss(function, MissId(index)).unwrap()));
        }
    }
    tests
}

fn check(name: &str, code: &str, test: &str) -> Result<(), String> {
    run_lit_test(name, test)?;
    let mut session = Session::new(test, &Options::default()).map_err(|note| note.message)?;
    let (steps, misses) = (session.first().steps(0..usize::MAX), session.first().misses(0..usize::MAX));
    if !steps.iter().any(|step| step.kind == code) && !misses.iter().any(|miss| miss.reason == code) {
        return Err("it does not show that".into());
    }
    let length = test.lines().count();
    if length > LONGEST { Err(format!("it has {length} lines")) } else { Ok(()) }
}

#[test]
#[ignore = "needs clang-22, libclc, llc-22 and FileCheck-22"]
fn the_reduced_tests_of_compiled_kernels_pass_and_show_their_misses() {
    let (mut tests, compiler) = (Vec::new(), Compiler::default());
    for build in sample() {
        let mir = compiler.mir_before(&build, "si-load-store-opt").unwrap();
        let session = Session::new(&mir, &common::options(&build.target_flags().join(" "))).unwrap();
        let named = |(code, test)| (format!("reduced-{}-{code}.mir", build.name), code, test);
        tests.extend(reduced_tests(session).into_iter().map(named));
    }
    let outcomes = parallel::map(&tests, parallel::default_jobs(), |(name, code, test)| {
        check(name, code, test).map_err(|error| format!("{name}: {error}"))
    });
    let failures: Vec<_> = outcomes.into_iter().filter_map(Result::err).collect();
    assert!(failures.is_empty(), "{} of {} fail:\n{}", failures.len(), tests.len(), failures.join("\n"));

    let with_llc = tests.iter().filter(|(.., test)| test.contains("# RUN: llc ")).count();
    assert!(tests.len() > 50 && 10 * with_llc > 9 * tests.len(), "{with_llc} of {} tests run llc", tests.len());
    assert!(tests.iter().any(|(_, code, test)| *code == "may-alias" && test.contains("%ir.")));
}
