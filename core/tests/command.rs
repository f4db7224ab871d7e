//! The command as a user meets it: options, streams and exit statuses.

use std::io::Write;
use std::process::{Command, Stdio};

const PAIR: &str = "\
# CHECK: DS_READ2
name: pair
body: |
  bb.0:
    %0:vgpr_32 = IMPLICIT_DEF
    %1:vgpr_32 = DS_READ_B32_gfx9 %0, 0, 0, implicit $exec :: (load (s32), addrspace 3)
    %2:vgpr_32 = DS_READ_B32_gfx9 %0, 8, 0, implicit $exec :: (load (s32), addrspace 3)
";

/// What llc-22 makes of `PAIR` on gfx900.
const MERGED: &str = "%3:vreg_64 = DS_READ2_B32_gfx9 %0, 0, 2, 0, implicit $exec :: (load (s32), addrspace 3)";

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn mirstep(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mirstep"));
    command.args(arguments.split_whitespace()).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // On wrong usage it exits without reading.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

#[test]
fn a_run_line_works_with_one_dash_or_two() {
    for arguments in [
        "-mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs -run-pass=si-load-store-opt -o - -",
        "--march=amdgcn --mcpu=gfx900 --passes=si-load-store-opt -simplify-mir -x mir",
        "-mcpu gfx900 -run-pass si-load-store-opt -run-pass si-peephole-sdwa",
    ] {
        let run = mirstep(arguments, PAIR);
        assert_eq!((run.status, run.err.as_str()), (0, ""), "{arguments}");
        assert!(run.out.contains(MERGED) && !run.out.contains("CHECK"), "{arguments}: {}", run.out);
    }
}

#[test]
fn a_feature_switches_the_pass_off() {
    let run = mirstep("-mcpu=gfx900 -mattr=-load-store-opt --emit steps", PAIR);
    assert!(run.out.contains("0 steps") && run.out.contains("feature-off"), "{}", run.out);
}

#[test]
fn utf_16_reads_as_utf_8_does() {
    let saved: Vec<u8> = format!("\u{feff}{PAIR}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(mirstep("-mcpu=gfx900", saved).out, mirstep("-mcpu=gfx900", PAIR).out);
}

#[test]
fn the_report_has_the_promised_fields() {
    let report: serde_json::Value = serde_json::from_str(&mirstep("-mcpu=gfx900 --emit json", PAIR).out).unwrap();
    let function = &report["functions"][0];
    assert_eq!((&report["version"], &report["notes"]), (&1.into(), &serde_json::json!([])));
    assert_eq!((&function["name"], &function["cpu"]), (&"pair".into(), &"gfx900".into()));
    assert_eq!(function["steps"][0]["pass"], "si-load-store-opt");
    assert_eq!(function["steps"][0]["kind"], "merge-ds");
    assert!(function["steps"][0]["summary"].as_str().unwrap().contains("0 and 2 dwords"));
    assert_eq!(function["misses"], serde_json::json!([]));
}

#[test]
fn the_narration_shows_what_goes_and_what_comes() {
    let out = mirstep("-mcpu=gfx900 --emit steps", PAIR).out;
    assert!(out.contains("- %2:vgpr_32 = DS_READ_B32_gfx9 %0, 8") && out.contains(&format!("+ {MERGED}")), "{out}");
    assert!(out.contains("= ds_read2_b32 %3, %0 offset1:2"), "{out}");
    assert!(!out.contains('\u{1b}'), "no colours in a pipe");
}

#[test]
fn a_fault_is_left_out_by_default_and_warned_about_under_both_rules() {
    let gds = PAIR.replace(", 0, implicit", ", 1, implicit");
    let (default, faithful) = (mirstep("-mcpu=gfx900", &gds), mirstep("-mcpu=gfx900 --rules llvm-22", &gds));
    assert!(faithful.out.contains(MERGED) && faithful.err.contains("gds-becomes-lds"), "{}", faithful.err);
    assert!(!default.out.contains("READ2") && default.status == 0, "{}", default.out);
    assert!(default.err.contains("LLVM 22 makes this rewrite, and it is wrong."), "{}", default.err);
}

#[test]
fn a_syntax_error_names_its_place_and_what_was_expected() {
    let run = mirstep("-mcpu=gfx900", PAIR.replacen("(load (s32)", "(load s32", 1));
    assert_eq!((run.status, run.out.as_str()), (1, ""));
    assert!(run.err.contains("<stdin>:6:69") && run.err.contains("Expected a size"), "{}", run.err);
}

#[test]
fn refused_input_exits_with_1() {
    for (arguments, input) in [("", ""), ("", "name: f\nbody: |\n  bb.0:\n    FROB\n"), ("no-such-file.mir", "")] {
        let run = mirstep(arguments, input);
        assert!(run.status == 1 && run.err.contains("error"), "{arguments} {input}: {}", run.err);
    }
}

#[test]
fn wrong_usage_exits_with_2() {
    for arguments in ["-mcpu=gfx9999", "-run-pass=dce", "-mtriple=x86_64", "--emit=pdf", "--frobnicate"] {
        assert_eq!(mirstep(arguments, PAIR).status, 2, "{arguments}");
    }
}

#[test]
fn why_lists_every_condition_and_not_just_the_first_that_fails() {
    let apart = PAIR.replace("%0, 8, 0, implicit $exec :: (load", "%0, 4002, 0, implicit $exec :: (volatile load");
    let out = mirstep("-mcpu=gfx900 --why 7,6", &apart).out;
    for expected in
        ["[volatile]", "[misaligned-offset]", "[too-far-apart]", "yes  Both have addr %0.", "neither stores"]
    {
        assert!(out.contains(expected), "{expected}: {out}");
    }
    assert!(mirstep("-mcpu=gfx900 --why 6,7", PAIR).out.starts_with("Step 1 does this."));

    let run = mirstep("-mcpu=gfx900 --why 2,7", PAIR);
    assert!(run.status == 2 && run.err.contains("Line 2 holds no machine instruction"), "{}", run.err);
}

#[test]
fn check_exits_with_3_on_a_wrong_step_and_still_writes_the_output() {
    let faulty = include_str!("cases/sdwa-wrong-code/01-ashr-i16.mir");
    let run = mirstep("-mcpu=gfx900 --check --rules llvm-22", faulty);
    assert_eq!(run.status, 3);
    assert!(run.out.contains("V_XOR_B32_sdwa") && run.err.contains("error[wrong-step]"), "{}", run.err);
    assert!(run.err.ends_with("Steps: 0 proved, 1 wrong, 0 unchecked.\n"), "{}", run.err);
    assert!(mirstep("-mcpu=gfx900 --check --emit steps", faulty).out.contains("Wrong: With $vgpr0"));

    let run = mirstep("-mcpu=gfx900 --check", faulty);
    assert!(run.status == 3 && !run.out.contains("_sdwa"), "{}", run.out);
    assert!(run.err.ends_with("0 wrong, 0 unchecked.\nLeft out of LLVM 22's: 1 wrong, 0 unchecked.\n"), "{}", run.err);
}

#[test]
fn a_report_has_verdicts_only_with_check() {
    assert!(mirstep("-mcpu=gfx900 --emit json --check", PAIR).out.contains(r#""kind": "proved""#));
    assert!(!mirstep("-mcpu=gfx900 --emit json", PAIR).out.contains("verdict"));
}

#[test]
fn a_stretch_of_the_pipeline_runs_and_an_unknown_option_is_named_whole() {
    let input = include_str!("reading/unknown-option.mir");
    let run = mirstep(input.lines().next().unwrap().trim_start_matches("# llc:"), input);
    assert!(run.status == 0 && run.out.contains("DS_READ2_B32_gfx9 %0, 3, 11"), "{}", run.err);
    assert!(!mirstep("-mcpu=gfx900 -start-before si-peephole-sdwa", input).out.contains("READ2"));
    assert_eq!(mirstep("-start-before=si-peephole-sdwa -stop-after=si-load-store-opt", input).status, 2);
    for option in ["-stop-before", "-opaque-pointers", "-O2"] {
        let run = mirstep(&format!("-mattr -xnack {option}"), input);
        assert!(run.status == 2 && run.err.contains(&format!("'{option}'")), "{}", run.err);
    }
}

#[test]
fn successors_are_printed_as_llc_prints_them() {
    let input = "name: f\nbody: |\n  bb.0:\n    S_CBRANCH_SCC0 %bb.2, implicit undef $scc\n    S_CBRANCH_SCC1 %bb.3, implicit undef $scc
  bb.1:\n    successors: %bb.2(1), %bb.3(3)\n    S_CBRANCH_SCC1 %bb.3, implicit undef $scc\n  bb.2:\n  bb.3:\n    S_ENDPGM 0\n";
    let out = mirstep("-mcpu=gfx900", input).out;
    for lines in [
        "bb.0:\n    successors: %bb.2(0x2aaaaaaa), %bb.3(0x2aaaaaaa), %bb.1(0x2aaaaaaa)\n  \n    S_CBRANCH",
        "bb.1:\n    successors: %bb.2(0x20000000), %bb.3(0x60000000)\n  \n    S_CBRANCH",
        "bb.2:\n    successors: %bb.3(0x80000000)\n  \n  bb.3:\n    S_ENDPGM",
    ] {
        assert!(out.contains(lines), "{out}");
    }
    assert_eq!(mirstep("-mcpu=gfx900 -simplify-mir", input).out.matches("successors").count(), 1);
}

const INLINED: &str = include_str!("source_lines/inlined.mir");

#[test]
fn words_start_with_the_source_line_where_there_is_one() {
    let starts = |arguments: &str, start: &str| {
        let run = mirstep(arguments, INLINED);
        assert!(run.status == 0 && run.out.lines().any(|line| line.starts_with(start)), "{arguments}: {}", run.out);
    };
    starts("--emit steps", "src/sum.hip:10:7: 1. ");
    starts("--emit steps", "/project/include/copy.h:3:10: Not done: ");
    starts("--emit findings", "/project/include/copy.h:3:10: remark: ");
    starts("--emit findings", "/project/include/copy.h:3:8: note: this is in the way");
    starts("--why sum.hip:10", "src/sum.hip:10:7: Step 1 does this.");
    starts("--emit findings --function sum", "No findings.");
    let gap = mirstep("-mcpu=gfx900 --emit findings", PAIR.replace(", 8, 0,", ", 0, 0,")).out;
    assert!(gap.contains("\n<stdin>:6:5: remark: "), "{gap}");
}

#[test]
fn a_line_that_is_asked_about_is_decoded() {
    let sdwa = "%1:vgpr_32 = V_MAX_U32_sdwa 0, %0, 0, %0, 0, 6, 0, 2, 5, implicit $exec";
    let run = mirstep("-mcpu=gfx900 --why 8", format!("{PAIR}    {sdwa}\n").replacen("%1:", "%9:", 1));
    assert!(run.out.contains("src0_sel:BYTE_2 src1_sel:WORD_1"), "{}", run.out);
}

#[test]
fn assembly_gives_its_steps_and_spells_an_sdwa_line() {
    let reads = "ds_read_b32 v1, v0\nds_read_b32 v2, v0 offset:4\nv_max_u32_sdwa v3, v1, sext(v2) src0_sel:BYTE_2\n";
    let steps = mirstep("-mcpu=gfx900", reads).out;
    assert!(steps.contains("Line: 1\n   - ds_read_b32 v1, v0\n") && !steps.contains("implicit"), "{steps}");
    let answer = mirstep("-mcpu=gfx900 --why 3", reads).out;
    assert!(answer.contains("The source is bits 16 to 23") && answer.contains("src1_modifiers"), "{answer}");
}

#[test]
fn a_summary_counts_every_file_that_it_can_read() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, text: &str| {
        std::fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name).display().to_string()
    };
    let files =
        [file("pair.mir", PAIR), file("prose.mir", "Hello."), "absent.mir".into(), file("inlined.mir", INLINED)];
    let run = mirstep(&format!("-mcpu=gfx900 --emit summary {}", files.join(" ")), "");
    assert!(run.status == 1 && run.err.contains("prose.mir: ") && run.err.contains("absent.mir: "), "{}", run.err);
    let row =
        |code| run.out.lines().find(|line| line.starts_with(code)).unwrap().split_whitespace().collect::<Vec<_>>();
    assert!(run.out.starts_with("Files: 2. Functions: 3."), "{}", run.out);
    assert_eq!(row("merge-ds")[1..3], ["2", "2"]);
    assert_eq!(row("may-alias").last(), Some(&"(/project/include/copy.h:3:10)"));
    assert_eq!(mirstep(&files.join(" "), "").status, 2);
}

#[test]
fn a_question_with_emit_lit_gives_a_reduced_test() {
    let test = mirstep("--why copy.h:3,copy.h:4 --emit lit", INLINED).out;
    assert!(
        test.starts_with("# NOTE: This shows the miss may-alias, for %1 and %2.\n") && !test.contains("sum"),
        "{test}"
    );
    let run = mirstep("-mcpu=gfx900 --why 5 --emit lit", PAIR);
    assert!(run.status == 1 && run.out.is_empty() && run.err.contains("no test to cut down"), "{}", run.err);
}

#[test]
fn lanes_are_listed_and_drawn() {
    let listed = mirstep("-mcpu=gfx942 --lanes --workgroup 32x2 --set %0=x*128", PAIR);
    assert!(listed.out.contains("32x2x1 (given)") && listed.out.contains("32-way bank conflict"), "{}", listed.out);
    let drawn = mirstep("-mcpu=gfx942 --access 6", PAIR);
    assert!(drawn.out.starts_with("<svg ") && drawn.out.matches("data-lane").count() == 64, "{}", drawn.err);
    for (arguments, complaint) in
        [("--access 5", "holds no access"), ("--workgroup 3y", "16x16"), ("--set %0=*", "not a number")]
    {
        let run = mirstep(&format!("-mcpu=gfx942 {arguments}"), PAIR);
        assert!(run.status != 0 && run.err.contains(complaint), "{arguments}: {}", run.err);
    }
}

#[test]
fn a_step_or_a_miss_is_drawn_and_a_run_is_a_page() {
    let drawn = mirstep("-mcpu=gfx900 --emit svg --step 1", PAIR);
    assert!(drawn.out.starts_with("<svg ") && drawn.out.contains(">offsets 0 and 2, × 4 bytes<"), "{}", drawn.err);
    assert_eq!(mirstep("-mcpu=gfx900 --step last", PAIR).out, drawn.out);
    assert!(mirstep("-mcpu=gfx900 --step 1 --width 330", PAIR).out.contains("viewBox=\"-12 -12 354 "));
    let apart = PAIR.replace("%0, 8,", "%0, 2052,").replace("pair", "apart");
    let both = format!("---\n{PAIR}...\n---\n{apart}...\n");
    assert_eq!(mirstep("-mcpu=gfx900 --step 1", &both).out, drawn.out);
    assert!(mirstep("-mcpu=gfx900 --miss 1", &both).out.contains("%2 at 2052. They stay apart"));
    let page = mirstep("-mcpu=gfx900 --emit html", &both).out;
    assert!(page.starts_with("<!DOCTYPE html>") && page.matches("<svg ").count() == 2 && !page.contains("<script"));
}

#[test]
fn a_picture_that_cannot_be_drawn_is_refused_with_the_cause() {
    let twice = format!("---\n{PAIR}...\n---\n{}...\n", PAIR.replace("pair", "again"));
    for (arguments, input, status, complaint) in [
        ("--step 2", PAIR, 1, "no such step: pair has 1 step"),
        ("--step last -run-pass=none", PAIR, 1, "pair has 0 steps"),
        ("--miss 1", PAIR, 1, "no such miss: pair has 0 misses"),
        ("--step 1", &twice, 1, "--function: pair, again"),
        ("--step 0", PAIR, 2, "from 1"),
        ("--emit svg", PAIR, 2, "needs --step"),
        ("--step 1 --miss 1", PAIR, 2, "cannot be used with"),
        ("--emit json --step 1", PAIR, 2, "only with --emit svg"),
        ("--emit html --why 6", PAIR, 2, "--why does not go"),
    ] {
        let run = mirstep(&format!("-mcpu=gfx900 {arguments}"), input);
        assert!(run.status == status && run.out.is_empty() && run.err.contains(complaint), "{arguments}: {}", run.err);
    }
}
