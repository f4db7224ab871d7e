//! Root causes, and the order of misses.

use mirstep::{Miss, Options, Session};
use mirstep_harness::pairs::{PROCESSORS, Pair};
use mirstep_harness::parallel;

use crate::common::First;

fn session(mir: &str) -> Session {
    Session::new(mir, &Options::default()).unwrap()
}

fn misses(mir: &str) -> Vec<Miss> {
    session(mir).first().misses(0..usize::MAX)
}

fn reasons(mir: &str) -> Vec<&'static str> {
    misses(mir).iter().map(|miss| miss.reason).collect()
}

fn advice(miss: &Miss) -> &str {
    miss.remedy.as_ref().map_or("", |remedy| &remedy.advice)
}

/// The misses of the kernel, without those of the callable twin that OpenCL gives it.
fn kernel_misses(mir: &str) -> Vec<Miss> {
    session(mir).report().functions.into_iter().find(|function| function.name == "k").unwrap().misses
}

/// `None` if the change saves nothing on this processor, and else what is wrong.
fn faults_of(pair: &Pair, processor: &str) -> Option<Vec<String>> {
    let [before, after] = [false, true].map(|is_mended| pair.compile(processor, is_mended).unwrap());
    let saved = before.accesses.checked_sub(after.accesses).filter(|&saved| saved > 0)?;
    let [before, after] = [before, after].map(|side| kernel_misses(&side.mir));
    let Some(first) = before.first() else { return Some(vec![format!("{} on {processor}: no miss", pair.name)]) };
    let line = first.source.as_ref().map(|source| source.line as usize);
    let promised: u32 = before.iter().filter(|miss| miss.reason == pair.cause).map(|miss| miss.saving).sum();
    let checks = [
        (first.reason == pair.cause, format!("the cause is {}: {}", first.reason, first.summary)),
        (line == Some(pair.line), format!("the line is {line:?}")),
        (advice(first).contains(&pair.remedy), format!("the advice is: {}", advice(first))),
        (promised as usize <= saved, format!("it promises to save {promised}, and clang saves {saved}")),
        (after.iter().all(|miss| miss.reason != pair.cause), "the miss stays after the change".into()),
    ];
    let failed = checks.into_iter().filter(|(holds, _)| !holds);
    Some(failed.map(|(_, fault)| format!("{} on {processor}: {fault}", pair.name)).collect())
}

#[test]
#[ignore = "needs clang-22"]
fn the_first_miss_of_each_pair_has_its_cause_line_and_remedy() {
    let pairs = Pair::all().unwrap();
    assert!(pairs.len() >= 30);
    let faults = parallel::map(&pairs, parallel::default_jobs(), |pair| {
        let judged: Vec<_> = PROCESSORS.iter().filter_map(|processor| faults_of(pair, processor)).collect();
        if judged.is_empty() { vec![format!("{}: the change saves nothing", pair.name)] } else { judged.concat() }
    });
    assert!(faults.iter().all(Vec::is_empty), "{}", faults.concat().join("\n"));
}

#[test]
fn selected_addresses_are_related_but_their_offsets_are_not_compared() {
    let mir = include_str!("causes/selected-bases.mir");
    assert_eq!(reasons(mir), ["different-bases"]);
    let answer = session(mir).why_lines(&[12, 13]).unwrap().remove(0);
    assert!(answer.summary.contains("selected, clamped or wrapped"), "{}", answer.summary);
    for condition in answer.conditions {
        assert!(condition.reason.is_none_or(|reason| reason == "different-bases"), "{}", condition.text);
        assert!(!condition.text.contains("offset 0"), "{}", condition.text);
    }
}

#[test]
fn pairs_from_selection_are_blamed_on_their_alignment() {
    let mir = include_str!("causes/pairs-from-selection.mir");
    let miss = misses(mir).remove(0);
    assert_eq!((miss.reason, miss.saving), ("under-aligned", 1));
    assert!(miss.summary.contains("selection made a DS_READ2_B32_gfx9: their alignment is 4, and one B128 needs 16"));
    assert!(advice(&miss).contains("align 16"));
    assert_eq!(session(mir).why_lines(&[7, 8]).unwrap()[0].summary, miss.summary);
}

#[test]
fn an_access_without_a_constant_is_no_miss_but_has_an_answer() {
    let mir = include_str!("causes/offset-zero-unexplained.mir");
    assert_eq!(reasons(mir), [""; 0]);
    assert!(session(mir).why_lines(&[7]).unwrap()[0].summary.contains("never rebased or taken as the anchor"));
}

#[test]
fn private_memory_is_not_sent_in_a_circle() {
    let miss = misses(include_str!("causes/frame-index-remedy.mir")).remove(0);
    assert!(miss.summary.contains("private memory"));
    assert!(advice(&miss).starts_with("Keep the array out of private memory"));
}

/// A function in which `%0` and `%1` are pointers, and `bb.1` is a loop.
fn with_loop(before: &[String], inside: &[String]) -> String {
    let lines = |lines: &[String]| lines.iter().fold(String::new(), |text, line| text + "    " + line + "\n");
    format!(
        "name: f\nbody: |\n  bb.0:\n    %0:vreg_64 = COPY $vgpr0_vgpr1\n    %1:vreg_64 = COPY $vgpr2_vgpr3\n{}  bb.1:\n{}    \
         S_CBRANCH_SCC1 %bb.1, implicit undef $scc\n  bb.2:\n    S_ENDPGM 0\n",
        lines(before),
        lines(inside)
    )
}

fn volatile_loads(base: u32, count: u32) -> Vec<String> {
    let memory = format!("(volatile load (s32) from %ir.p{base}, addrspace 1)");
    let load =
        |n| format!("%{}{n}:vgpr_32 = GLOBAL_LOAD_DWORD %{base}, {}, 0, implicit $exec :: {memory}", base + 1, 4 * n);
    (0..count).map(load).collect()
}

#[test]
fn a_run_is_one_miss_and_a_loop_counts_for_more() {
    let found = misses(&with_loop(&volatile_loads(0, 8), &volatile_loads(1, 2)));
    let found: Vec<_> = found.iter().map(|miss| (miss.reason, miss.subjects.len(), miss.saving)).collect();
    assert_eq!(found, [("volatile", 2, 1), ("volatile", 8, 6)]);
}

#[test]
fn kernel_arguments_come_last_and_a_plain_shift_is_no_miss() {
    let memory = ":: (dereferenceable invariant load (s32), addrspace 4)";
    let before = [
        "%2:sgpr_64 = COPY $sgpr4_sgpr5".into(),
        format!("%3:sreg_64_xexec = S_LOAD_DWORDX2_IMM %2, 0, 0 {}", memory.replace("s32", "s64")),
        format!("%4:sreg_32_xm0_xexec = S_LOAD_DWORD_IMM %2, 8, 0 {memory}"),
        "%5:vgpr_32 = V_LSHLREV_B32_e64 2, %0.sub0, implicit $exec".into(),
        "%6:vgpr_32 = GLOBAL_LOAD_DWORD %0, 0, 0, implicit $exec :: (load (s32), addrspace 1)".into(),
        "%7:vgpr_32 = GLOBAL_LOAD_DWORD %0, 8, 0, implicit $exec :: (load (s32), addrspace 1)".into(),
    ];
    let mir = with_loop(&before, &[]);
    assert_eq!(reasons(&mir), ["gap", "no-width-3"]);
    assert!(misses(&mir)[1].remedy.is_none());
    assert!(!session(&mir).why_lines(&[9]).unwrap().is_empty());
}

#[test]
fn the_arms_of_a_uniform_if_are_not_sent_to_one_bounds_check() {
    let mir = "name: f
body: |
  bb.0:
    %0:vreg_64 = COPY $vgpr0_vgpr1
    %1:sreg_64 = S_MOV_B64 -1
    S_CBRANCH_SCC1 %bb.2, implicit undef $scc
  bb.1:
    %2:vgpr_32 = GLOBAL_LOAD_DWORD %0, 0, 0, implicit $exec :: (load (s32) from %ir.p, addrspace 1)
    %3:sreg_64 = S_MOV_B64 0
  bb.2:
    %4:sreg_64 = PHI %1, %bb.0, %3, %bb.1
    $vcc = S_ANDN2_B64 $exec, %4, implicit-def dead $scc
    S_CBRANCH_VCCNZ %bb.4, implicit $vcc
  bb.3:
    %5:vgpr_32 = GLOBAL_LOAD_DWORD %0, 4, 0, implicit $exec :: (load (s32) from %ir.q, addrspace 1)
  bb.4:
    S_ENDPGM 0
";
    assert_eq!(reasons(mir), [""; 0]);
    assert_eq!(reasons(&mir.replace("PHI %1, %bb.0, %3, %bb.1", "COPY $sgpr0_sgpr1")), ["different-blocks"]);
}
