//! The command on source and IR. The ignored tests need clang, and CI runs them.

use std::fs;
use std::process::{Command, Output};

const HIP: &str = r#"
extern "C" __attribute__((global)) void k(float *y, const float *x) {
  long i = 2L * __builtin_amdgcn_workitem_id_x();
  y[i] += x[i];
  y[i + STEP] += x[i + STEP];
}
"#;

const OPENCL: &str = "
kernel void k(global float *y, global const float *x) {
  long i = 2L * __builtin_amdgcn_workitem_id_x();
  y[i] += x[i];
  y[i + STEP] += x[i + STEP];
}
";

/// llc-22 makes one `ds_read2_b32` of this.
const IR: &str = r#"
target triple = "amdgcn-amd-amdpal"
define i32 @f(ptr addrspace(3) %p) "target-cpu"="gfx1030" {
  %q = getelementptr i32, ptr addrspace(3) %p, i32 5
  %x = load i32, ptr addrspace(3) %p
  %y = load i32, ptr addrspace(3) %q
  %sum = add i32 %x, %y
  ret i32 %sum
}
"#;

/// `script` runs in a folder that holds the file, and has the command as `$0` and Triton's files in `$TRITON`.
fn run(name: &str, text: &str, script: &str) -> (Option<i32>, String, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_mirstep")]).current_dir(&folder);
    shell.env("TRITON", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/triton"));
    let Output { status, stdout, stderr } = shell.output().unwrap();
    (status.code(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

#[test]
fn a_missing_processor_or_compiler_is_named() {
    for (script, words) in
        [(r#""$0" k.cl"#, "name the processor"), (r#""$0" -mcpu=gfx942 --clang ./none k.cl"#, "cannot run ./none")]
    {
        let (status, _, errors) = run("k.cl", OPENCL, script);
        assert!(status == Some(1) && errors.contains(words), "{errors}");
    }
}

#[test]
#[ignore = "needs clang-22"]
fn source_gives_its_findings_at_its_own_lines() {
    for (name, text) in [("a $(b).hip", HIP), ("k.cl", OPENCL)] {
        let (status, findings, errors) =
            run(name, text, &format!(r#""$0" --clang clang-22 -mcpu=gfx942 '{name}' -- -DSTEP=1"#));
        assert_eq!(status, Some(0), "{errors}");
        assert!(findings.contains(&format!("\n{name}:4:")) && findings.contains("may-alias"), "{findings}");
        assert!(findings.contains("2 loads from x[] could be 1") && findings.contains("a store to y[]"), "{findings}");
        assert_eq!(findings.matches(" on gfx942: ").count(), 1, "{findings}");
    }
}

#[test]
#[ignore = "needs clang-22"]
fn a_compile_error_is_passed_on() {
    let (status, output, errors) = run("k.cl", OPENCL, r#""$0" --clang clang-22 -mcpu=gfx942 k.cl"#);
    assert_eq!((status, output.as_str()), (Some(1), ""));
    assert!(errors.contains("k.cl:5:9: error: use of undeclared identifier 'STEP'"), "{errors}");
}

#[test]
#[ignore = "needs clang-22 and llvm-as-22"]
fn ir_is_compiled_for_its_own_target_from_a_file_or_a_pipe() {
    for input in ["f.ll", "< f.ll", "-mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 f.bc"] {
        let (_, mir, errors) =
            run("f.ll", IR, &format!(r#"llvm-as-22 f.ll; "$0" --clang clang-22 --emit mir {input}"#));
        assert!(mir.contains("DS_READ2_B32_gfx9") && mir.contains("amdgcn-amd-amdpal"), "{input}: {errors}");
    }
}

/// What the page says of `text`, as the command says it when told that the text is MIR.
fn advice(text: &str, flags: &str) -> String {
    run("pasted", text, &format!(r#""$0" -x mir {flags} pasted"#)).2
}

#[test]
fn advice_asks_for_a_processor_only_where_none_is_named() {
    let question = "Which processor is it for?";
    assert!(advice(OPENCL, "").contains(question));
    assert!(!advice(OPENCL, "-mcpu=gfx90a").contains(question) && !advice(IR, "").contains(question));
}

#[test]
#[ignore = "needs clang-22 and llc-22"]
fn the_advised_command_makes_mir_for_the_right_processor() {
    let without_rocm = "-DSTEP=1 -nogpulib -nogpuinc";
    for (name, text, flags, more, cpu) in [
        ("kernel.hip", HIP, "-mcpu=gfx950", without_rocm, "gfx950"),
        ("kernel.cl", OPENCL, "-mcpu=gfx1100", without_rocm, "gfx1100"),
        ("kernel.ll", IR, "", "", "gfx1030"),
    ] {
        let advice = advice(text, flags);
        let command = advice.split('`').nth(1).unwrap().replacen(' ', "-22 ", 1);
        let (status, export, errors) =
            run(name, text, &format!(r#"{command} {more} && "$0" --emit command kernel.mir"#));
        assert!(status == Some(0) && export.contains(&format!("-mcpu={cpu} ")), "{command}: {export}{errors}");
    }
}

/// Its only misses are about the loads of its arguments, and a shift that SDWA cannot absorb.
const SOUND: &str = "
kernel void k(global uint *restrict y, global const uint *restrict x, uint a) {
  uint i = __builtin_amdgcn_workitem_id_x(), v = x[i];
  y[i] = __builtin_amdgcn_sad_u8(v >> 16, v, a);
}
";

#[test]
#[ignore = "needs clang-22"]
fn what_an_author_cannot_mend_is_only_counted() {
    let output = |flags| run("k.cl", SOUND, &format!(r#""$0" --clang clang-22 -mcpu=gfx942 k.cl {flags}"#)).1;
    let (findings, steps) = (output(""), output("--emit steps"));
    assert!(findings.starts_with("No findings.\nMisses that cost little"), "{findings}");
    assert!(steps.contains("sdwa-no-form") && steps.contains("kernel's arguments"), "{steps}");
}

/// The pass merges the first two loads, and the store keeps the other two from joining them.
const HALF_MERGED: &str = "
kernel void k(global float *y, global const float *x) {
  long i = 4L * __builtin_amdgcn_workitem_id_x();
  y[0] = x[i] * x[i + 1]; y[9] = x[i + 2] * x[i + 3];
}
";

#[test]
#[ignore = "needs clang-22"]
fn a_source_line_is_answered_with_its_finding_before_its_steps() {
    let script = r#""$0" --clang clang-22 -mcpu=gfx942 k.cl --why k.cl:4 -- -mllvm -amdgpu-load-store-vectorizer=0"#;
    let (_, answer, errors) = run("k.cl", HALF_MERGED, script);
    assert!(answer.lines().next().is_some_and(|line| line.contains("loads from x[] could be 1")), "{answer}{errors}");
    assert!(answer.contains("Step 1 does this"), "{answer}");
}

/// The block of `docs/routes.md` that follows a heading.
fn route(heading: &str) -> &'static str {
    let section = include_str!("../../docs/routes.md").split_once(&format!("\n## {heading}\n")).unwrap().1;
    section.split("```").nth(1).unwrap().split_once('\n').unwrap().1
}

/// Makes the commands of the docs those under test.
const PRELUDE: &str = r#"set -e; mirstep() { "$0" --clang clang-22 "$@"; }"#;

#[test]
#[ignore = "needs clang-22"]
fn the_routes_from_source_lead_to_the_same_finding_in_the_command_and_in_a_paste() {
    for (heading, name, text) in [("HIP", "kernel.hip", HIP), ("OpenCL", "kernel.cl", OPENCL)] {
        let script = format!("{PRELUDE}\n{}\"$0\" --emit findings < kernel.mir", route(heading));
        let (status, output, errors) = run(name, &text.replace("STEP", "1"), &script);
        assert_eq!((status, output.matches("2 loads from x[] could be 1").count()), (Some(0), 2), "{output}{errors}");
    }
}

#[test]
#[ignore = "needs clang-22"]
fn the_flags_for_compiler_explorer_give_mir_in_place_of_assembly() {
    // It adds these itself.
    let own = "-g -S -o kernel.s";
    let flags: Vec<_> = route("Compiler Explorer").lines().filter(|line| line.starts_with('-')).collect();
    for (name, text, flags) in [("kernel.cu", HIP, flags[0]), ("kernel.cl", OPENCL, flags[1])] {
        let script = format!(r#"clang-22 {own} {flags} -DSTEP=1 {name} && "$0" --emit findings < kernel.s"#);
        let (_, output, errors) = run(name, text, &script);
        assert!(output.starts_with("k on gfx942") && output.contains("loads from x[] could be 1"), "{output}{errors}");
    }
}

#[test]
#[ignore = "needs clang-22"]
fn tritons_ir_leads_to_findings_that_name_its_arguments() {
    let output = |kernel: &str| {
        let copy = format!(r#"for stage in llir ttir; do cp "$TRITON/{kernel}.$stage" matmul.$stage; done"#);
        let commands = route("Triton").lines().filter(|line| line.starts_with("mirstep")).collect::<Vec<_>>();
        let commands = commands.join("\n").replace("dump/*/", "");
        let (status, output, errors) = run("none", "", &format!("{PRELUDE}\n{copy}\n{commands}"));
        assert_eq!((status, errors.as_str()), (Some(0), ""));
        output
    };
    let matmul = output("matmul");
    for words in
        ["matmul on gfx942", "kernel.py:30:24: remark: 4 loads from a[]", "stride_ak", "stride_bk is a multiple"]
    {
        assert!(matmul.contains(words), "{matmul}");
    }
    assert_eq!(output("matmul-mended"), "No findings.\n");
    // LLVM 22 cannot read its `-inf`.
    assert!(output("softmax").contains("make its bound a multiple of 16"));
}

#[test]
#[ignore = "needs clang-22"]
fn the_advised_command_for_a_newer_llvms_ir_makes_mir() {
    let ir = include_str!("triton/softmax.llir");
    let advice = advice(ir, "");
    let script = format!("{PRELUDE}\n{}\n\"$0\" --emit findings kernel.mir", advice.split('`').nth(1).unwrap());
    let (_, output, errors) = run("kernel.ll", ir, &script);
    assert!(output.starts_with("softmax on gfx942"), "{advice}{output}{errors}");
}
