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

/// `script` runs in a folder that holds the file, and has the command as `$0`.
fn run(name: &str, text: &str, script: &str) -> (Option<i32>, String, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_mirstep")]).current_dir(&folder);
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
