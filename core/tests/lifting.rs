//! Assembly and the readable notation as input.

use std::fs;

use mirstep::{Note, Options, Position, Session, Severity};
use mirstep_harness::assembly::{expected_path, sections};
use mirstep_harness::tool::Tool;
use mirstep_harness::{lifting, llvm_program, regex, words};

use crate::common::{First, options};

const ROWS: &str = include_str!("lifting/rows.s");
const DISASSEMBLY: &str = include_str!("lifting/rows.objdump.txt");

fn run(text: &str, cpu: &str) -> Session {
    Session::new(text, &options(&format!("-mcpu={cpu}"))).unwrap_or_else(|note| panic!("{note}\n{text}"))
}

fn kinds(session: &mut Session) -> Vec<&'static str> {
    session.first().steps(0..usize::MAX).iter().map(|step| step.kind).collect()
}

fn reasons(session: &mut Session) -> Vec<&'static str> {
    session.first().misses(0..usize::MAX).iter().map(|miss| miss.reason).collect()
}

fn warnings(session: &Session) -> Vec<&Note> {
    session.notes().iter().filter(|note| note.severity != Severity::Info).collect()
}

/// Two reads that merge, with a line between them.
fn around(line: &str) -> String {
    format!("ds_read_b32 v1, v0\n{line}\nds_read_b32 v2, v0 offset:4\n")
}

#[test]
fn the_assembly_of_llc_is_lifted_to_the_opcode_that_llc_had() {
    let expected = fs::read_to_string(expected_path()).unwrap();
    // These name variants that have one encoding.
    let plain = |opcode: &str| regex!("_(exact|ec|ci|gfx9|agpr)$").replace(opcode, "").into_owned();
    let (mut compared, mut mismatches) = (0, Vec::new());
    for section in sections(&expected) {
        let text: String = section.pairs.iter().map(|(_, assembly)| format!("{assembly}\n")).collect();
        let mut session = Session::new(&text, &options(&format!("{} -run-pass=none", section.flags))).unwrap();
        let (printed, mir) = (session.assembly(), session.mir());
        let opcode = |line| regex!(r"\b[A-Z]+_[A-Z]\w+").find(line).map(|found| plain(found.as_str()));
        let is_real = |name: &String| !regex!("^(REG_SEQ|INSERT_SUB|S_CBRANCH_EXECZ)").is_match(name);
        let lifted = mir.lines().filter_map(opcode).filter(is_real);
        for ((theirs, assembly), (back, ours)) in section.pairs.iter().zip(lifting::instructions(&printed).zip(lifted))
        {
            compared += 1;
            if back != *assembly || Some(&ours) != opcode(theirs).as_ref() {
                mismatches.push(format!("{} {theirs}\n  {assembly}\n  {back}\n  {ours}", section.flags));
            }
        }
        mismatches
            .extend(warnings(&session).iter().filter(|note| note.code.starts_with("unknown")).map(ToString::to_string));
    }
    assert!(mismatches.is_empty(), "{}", mismatches.join("\n"));
    assert_eq!(compared, expected.lines().filter(|line| line.starts_with(' ')).count());
}

#[test]
fn clangs_output_gives_clangs_merges_at_the_users_lines_with_no_option() {
    let mut session = Session::new(ROWS, &Options::default()).unwrap();
    assert_eq!((session.outline()[0].cpu, warnings(&session).len()), ("gfx942", 0));
    let steps = session.first().steps(0..usize::MAX);
    let places = steps.iter().map(|step| (step.source.as_ref().unwrap().to_string(), step.place.unwrap().line));
    assert_eq!(places.collect::<Vec<_>>(), [("rows.hip:10:17".into(), 37), ("rows.hip:12:17".into(), 44)]);
    assert_eq!(steps[0].changes.removed[1].text, "ds_read_b32 v1, v1 offset:128");
    let result = session.assembly();
    assert!(regex!(r"ds_read2_b32 %\d+, v1 offset1:32\n").is_match(&result), "{result}");
    assert!(regex!(r"global_store_dwordx2 v0, %\d+, s\[0:1\]\n").is_match(&result), "{result}");
    assert_eq!(reasons(&mut session), ["bank-conflict"]);
}

#[test]
fn the_lanes_know_the_arguments_and_which_lanes_are_on() {
    let mut session = run(ROWS, "gfx942");
    let mut lanes = mirstep::LaneOptions::default();
    lanes.set.insert("n".into(), "5".into());
    let store = session.first().accesses(Position(0), &lanes).accesses[0].id;
    let picture = session.first().lanes(Position(0), store, &lanes).unwrap();
    let addresses: Vec<_> = picture.lanes.iter().map(|lane| lane.addresses[0].as_str()).collect();
    assert_eq!(addresses, ["0", "128", "256", "384", "512"]);
}

#[test]
fn every_form_gives_the_same_steps() {
    let is_kept = |line: &&str| !regex!(r"^\s*(\.[a-z]|;|\.L(func|tmp))").is_match(line);
    let filtered: Vec<_> = ROWS.split("\t.section").next().unwrap().lines().filter(is_kept).collect();
    let each = |write: &dyn Fn(usize, &str) -> String| -> String {
        filtered.iter().enumerate().map(|(index, line)| write(index, line) + "\n").collect()
    };
    let forms = [
        ("disassembly", DISASSEMBLY.into()),
        ("Compiler Explorer", each(&|_, line| line.replace("rows:", "rows(float*, int):").replace('\t', "        "))),
        ("Windows", format!("\u{feff}{}", ROWS.replace('\n', "\r\n"))),
        ("no label", each(&|index, line| if index == 0 { "" } else { line }.trim().into())),
        ("fence", format!("Hello: why is ds_read_b32 used twice?\n\n```asm\n{ROWS}```\nThanks.\n")),
        ("quoted", each(&|_, line| format!("> > {}", line.replace(' ', "\u{a0}")))),
        ("numbered", each(&|index, line| format!("{:>4} | {line}", index + 95))),
        ("grep", each(&|index, line| format!("rows.s:{index}:{line}"))),
        ("in comments", each(&|_, line| format!("// {line}"))),
        ("coloured", each(&|_, line| format!("\u{1b}[1;32m{line}\u{1b}[0m"))),
        ("HTML", format!("<pre>{}</pre>", DISASSEMBLY.replace('<', "&lt;").replace('>', "&gt;"))),
        ("remarks", each(&|_, line| format!("{line}{}", if line.contains("ds_") { "  <-- why?" } else { "" }))),
        (
            "diff",
            each(&|_, line| if line.contains("ds_") { format!("-{line}\n+\ts_trap 2") } else { format!(" {line}") }),
        ),
    ];
    let summaries = |text: &str| -> Vec<String> {
        let mut session = run(text, "gfx942");
        assert_eq!(warnings(&session).len(), 0, "{:?}\n{text}", session.notes());
        session.first().steps(0..usize::MAX).into_iter().map(|step| step.summary).collect()
    };
    for (name, text) in forms {
        assert_eq!(summaries(&text), summaries(ROWS), "{name}:\n{text}");
    }
}

#[test]
fn the_processor_comes_from_the_directive_or_else_from_the_spelling() {
    let session = run(ROWS, "gfx1100");
    assert_eq!((session.outline()[0].cpu, warnings(&session)[0].code), ("gfx942", "processor-overridden"));
    let newer = ROWS.replace("gfx942", "gfx1170");
    assert_eq!(Session::new(&newer, &Options::default()).err().unwrap().code, "unknown-processor");
    assert_eq!(run(&newer, "gfx950").outline()[0].cpu, "gfx950");
    // What llc writes for IR that names its processor, without -mcpu.
    let unnamed = ROWS.replace("gfx942", "gfx700");
    assert_eq!(Session::new(&unnamed, &Options::default()).unwrap().outline()[0].cpu, "gfx900");
    assert_eq!(run(&unnamed, "gfx942").outline()[0].cpu, "gfx942");
    for (line, cpu) in [
        ("ds_load_b32 v1, v0", "gfx1100"),
        ("v_add_nc_u32_e32 v1, v0, v0", "gfx1030"),
        ("v_add_i32_e32 v1, vcc, v0, v0", "gfx700"),
        ("global_load_b32 v1, v[2:3], off scope:SCOPE_SE", "gfx1200"),
    ] {
        let session = Session::new(line, &Options::default()).unwrap();
        let codes: Vec<_> = warnings(&session).iter().map(|note| note.code).collect();
        assert_eq!((session.outline()[0].cpu, codes), (cpu, vec!["processor-assumed"]), "{line}");
    }
}

#[test]
fn waits_are_set_aside_and_all_that_may_order_memory_stops_movement() {
    for line in ["s_waitcnt lgkmcnt(0)", "s_nop 3", "v_mov_b32_e32 v3, v1", ".Ltmp4:"] {
        assert_eq!(kinds(&mut run(&around(line), "gfx900")), ["merge-ds"], "{line}");
    }
    for line in [
        "s_barrier",
        "; wave barrier",
        ";;#ASMSTART",
        "global_load_dword v3, v[4:5], off glc",
        "global_atomic_add v[4:5], v3, off",
        "v_frob_b32 v7, v8",
        "vfrob v7, v8",
        ".long 0xbf8a0000",
        "s_swappc_b64 s[30:31], s[4:5]",
        "ds_write_b32 v5, v6",
        "v_add_u32_e32 v0, v0, v9",
        "s_and_saveexec_b64 s[0:1], vcc",
        ".LBB0_1:",
    ] {
        assert_eq!(kinds(&mut run(&around(line), "gfx900")), [""; 0], "{line}");
    }
    let coherent = "global_load_dword v1, v[4:5], off glc\nglobal_load_dword v2, v[4:5], off offset:4 glc\n";
    assert_eq!(reasons(&mut run(coherent, "gfx900")), ["volatile"]);
}

/// llc does so in `spread` of the harness's `selected.cl`.
#[test]
fn global_memory_and_lds_are_apart_whichever_moves() {
    let stores = |family: &str, last: &str| {
        let store = format!("{family}_store_dword v[0:1], v2{last}");
        format!("{store}\nds_write_b32 v3, v4\n{store} offset:4\n")
    };
    assert_eq!(kinds(&mut run(&stores("global", ", off"), "gfx900")), ["merge-global"]);
    assert_eq!(kinds(&mut run(&around("global_store_dword v[4:5], v3, off"), "gfx900")), ["merge-ds"]);
    assert_eq!(reasons(&mut run(&stores("flat", ""), "gfx900")), ["may-alias"]);
}

#[test]
fn vcc_that_a_later_block_reads_is_not_taken_for_a_carry() {
    let text = |tail: &str| {
        let code = "v_lshrrev_b32_e32 v1, 16, v0\nv_add_co_u32_e64 v2, s[0:1], v1, v3";
        let carry = "v_addc_co_u32_e64 v5, s[0:1], 0, v6, s[0:1]";
        format!("v_cmp_eq_u32_e32 vcc, 0, v0\n.LBB0_1:\n{code}\n{carry}\n.LBB0_2:\n{tail}\ns_endpgm\n")
    };
    let writes_vcc = |tail| run(&text(tail), "gfx900").assembly().contains("v2, vcc");
    assert!(writes_vcc("v_mov_b32_e32 v4, v2"));
    assert!(!writes_vcc("v_cndmask_b32_e32 v4, v2, v3, vcc"));
}

#[test]
#[ignore = "needs llc"]
fn llc_accepts_vcc_that_lives_across_a_join() {
    let branch = "s_cbranch_scc1 .LBB0_2\nv_mov_b32_e32 v1, 0\n.LBB0_2:";
    for (cpu, vcc) in [("gfx900", "vcc"), ("gfx1100", "vcc_lo")] {
        let text = format!("v_cmp_eq_u32_e32 {vcc}, 0, v0\n{branch}\nv_cndmask_b32_e32 v2, v1, v0, {vcc}\ns_endpgm\n");
        let mir = run(&text, cpu).mir_for_llc();
        let flags = words(&format!("-mtriple=amdgcn -mcpu={cpu} -run-pass=none"));
        assert!(Tool::llc(llvm_program("llc")).run_on_mir(&flags, &mir).unwrap().is_ok(), "{mir}");
    }
}

#[test]
fn the_private_buffer_is_never_merged() {
    let loads = |buffer: &str| {
        format!("buffer_load_dword v1, off, {buffer}, s32\nbuffer_load_dword v2, off, {buffer}, s32 offset:4\n")
    };
    assert_eq!(kinds(&mut run(&loads("s[8:11]"), "gfx900")), ["merge-buffer"]);
    assert_eq!(kinds(&mut run(&loads("s[0:3]"), "gfx900")), [""; 0]);
    let kernel = format!("k:\ns_add_u32 s8, s8, s7\ns_addc_u32 s9, s9, 0\n{}s_endpgm\n", loads("s[8:11]"));
    assert_eq!(kinds(&mut run(&kernel, "gfx900")), [""; 0]);
}

#[test]
fn a_read_sees_the_write_that_the_hardware_gives_it() {
    const SHIFT: &str = "v_lshrrev_b32_e32 v1, 16, v0";
    const ADD: &str = "v_add_u32_e32 v2, v1, v3";
    let folds = |text: String| kinds(&mut run(&text, "gfx900")).contains(&"sdwa-source");
    assert!(folds(format!("{SHIFT}\n{ADD}")));
    assert!(folds(format!("{SHIFT}\n.LBB0_1:\n{ADD}\ns_cbranch_scc1 .LBB0_1")));
    // Some lanes, a later trip, or the callee may have another value there.
    assert!(!folds(format!("s_and_saveexec_b64 s[0:1], vcc\n{SHIFT}\ns_or_b64 exec, exec, s[0:1]\n{ADD}")));
    assert!(!folds(format!("{SHIFT}\n.LBB0_1:\n{ADD}\nv_mov_b32_e32 v1, 0\ns_cbranch_scc1 .LBB0_1")));
    assert!(!folds(format!("{SHIFT}\ns_swappc_b64 s[30:31], s[4:5]\n{ADD}")));
    assert!(!folds(format!("{SHIFT}\nv_movreld_b32_e32 v0, v5\n{ADD}")));
    assert!(!folds(format!("{SHIFT}\nv_frob v9, v1\n{ADD}")));

    let mir = run("v_dual_mov_b32 v0, v1 :: v_dual_mov_b32 v1, v0", "gfx1100").mir();
    assert!(mir.contains("%v1_1:vgpr_32 = V_MOV_B32_e32 %v0_in"), "{mir}");
    // The caller reads v1 as well, so the add may not write its high half alone.
    let shifted = "v_add_u32_e32 v1, v0, v2\nv_lshlrev_b32_e32 v0, 16, v1\n";
    assert_eq!(kinds(&mut run(shifted, "gfx900")).len(), 1);
    assert_eq!(kinds(&mut run(&format!("{shifted}s_setpc_b64 s[30:31]"), "gfx900")).len(), 0);
}

#[test]
fn a_typing_error_is_at_its_word() {
    for (line, code, word, words) in [
        ("ds_raed_b32 v3, v0", "unknown-opcode", "ds_raed_b32", "Did you mean ds_read_b32?"),
        ("v_ad_u32_e32 v3, v0, v0", "unknown-opcode", "v_ad_u32_e32", "Did you mean v_add_u32_e32?"),
        ("ds_read_b32 v3, v0 ofset:4", "unknown-operand", "ofset:4", "a modifier"),
        ("ds_read_b64 v3, v0", "unknown-operand", "v3", "a 64-bit vector register as vdst"),
        ("ds_read_b32 v3, w0", "unknown-operand", "w0", "a 32-bit vector register as addr"),
        ("ds_read_b32 v3", "unknown-operand", "ds_read_b32", "2 operands"),
        ("ds_read_b32 v3, v0 offset:100000", "immediate-range", "ds_read_b32 v3, v0 offset:100000", "0 to 65535"),
    ] {
        let session = run(&around(line), "gfx900");
        let note = warnings(&session)[0];
        let place = note.place.unwrap();
        assert_eq!((note.code, place.line, &line[place.column - 1..place.end_column - 1]), (code, 2, word));
        assert!(note.message.contains(words), "{note}");
    }
    let refusal = Session::new("ds_raed_b32 %a, %p", &options("-mcpu=gfx900")).err().unwrap();
    assert_eq!(refusal.remedy.unwrap().edited("ds_raed_b32 %a, %p"), "ds_read_b32 %a, %p");
}

#[test]
#[ignore = "needs llvm-mc"]
fn a_typing_error_is_reported_or_else_read_as_llvm_mc_reads_it() {
    let expected = fs::read_to_string(expected_path()).unwrap();
    let (mut random, assembler) = (fastrand::Rng::with_seed(1), Tool::new(llvm_program("llvm-mc")));
    let (mut reported, mut faults) = (0, Vec::new());
    for section in sections(&expected).filter(|section| !section.flags.contains(' ')) {
        let cpu = section.flags.trim_start_matches("-mcpu=");
        // llc prints a reserved hint as a number, which llvm-mc does not read.
        let is_readable = |line: &&str| !regex!(r"th:\w*0x").is_match(line);
        let lines: Vec<_> = section.pairs.iter().map(|&(_, line)| line).filter(is_readable).collect();
        let mut unreported = Vec::new();
        for _ in 0..40 {
            let mut line = String::from(lines[random.usize(..lines.len())]);
            let at = random.usize(..line.len());
            line.replace_range(at..=at, &["".into(), random.lowercase().to_string()][random.usize(..2)]);
            let mut session = run(&format!("s_trap 1\n{line}\ns_trap 1\n"), cpu);
            match warnings(&session).len() {
                0 => unreported.push((line, session.assembly())),
                _ => reported += 1,
            }
        }
        for (line, printed) in unreported {
            let lines = [&line, lifting::instructions(&printed).nth(1).unwrap()];
            let is_refused = assembler.run(&words(&format!("-triple=amdgcn -mcpu={cpu}")), &line).unwrap().is_err();
            if is_refused || lifting::encodings(cpu, &lines).is_ok_and(|bytes| bytes[0] != bytes[1]) {
                faults.push(format!("{cpu}: `{line}` is read as `{}`", lines[1]));
            }
        }
    }
    assert!(faults.is_empty() && reported > 200, "{reported} reported\n{}", faults.join("\n"));
}

#[test]
fn assembly_that_is_cut_or_too_large_gives_a_result_or_a_message() {
    for text in [ROWS, DISASSEMBLY, include_str!("lifting/notation.txt")] {
        for end in (0..text.len()).step_by(53) {
            match Session::new(&text[..end], &options("-mcpu=gfx942")) {
                Ok(mut session) => assert!(session.assembly().lines().count() > 1, "{}", &text[..end]),
                Err(note) => assert!(!note.message.is_empty()),
            }
        }
    }
    let refusal = |text: String| Session::new(&text, &options("-mcpu=gfx942")).err().map(|note| note.code);
    assert_eq!(refusal(format!("s_endpgm\ns_mov_b32 s0, {}", "0".repeat(1 << 20))), Some("too-large"));
    let all_registers: String =
        (0..8).map(|run| format!("v_mfma_f32_32x32x1_2b_f32 v[{}:{}], v0, v0, 0\n", 32 * run, 32 * run + 31)).collect();
    assert_eq!(refusal(all_registers + &"s_set_gpr_idx_off\n".repeat(11_000)), Some("too-large"));
}

#[test]
fn two_lines_of_the_notation_are_a_whole_example() {
    let mut session = run("ds_read_b32 %a, %p\nds_read_b32 %b, %p offset:4", "gfx900");
    assert_eq!((session.notes().len(), kinds(&mut session)), (0, vec!["merge-ds"]));
    let mut body = session.body(0);
    let hidden = body.debug_lines();
    let lines =
        body.lines(0..usize::MAX).into_iter().enumerate().filter(|(line, _)| hidden.iter().all(|it| it.0 != *line));
    let shown: Vec<_> = lines.map(|(_, line)| line.text).collect();
    assert_eq!(shown, ["bb.0:", "  ds_read_b32 %a, %p", "  ds_read_b32 %b, %p offset:4"]);
}

#[test]
#[ignore = "needs llc"]
fn llc_accepts_what_the_notation_leaves_out() {
    for cpu in ["gfx900", "gfx942", "gfx1100"] {
        let text = include_str!("lifting/notation.txt").replace(" glc", if cpu == "gfx942" { " sc0" } else { " glc" });
        let mut session = run(&text, cpu);
        assert_eq!(session.notes().len(), 0, "{:?}", session.notes());
        let flags = words(&format!("-mtriple=amdgcn -mcpu={cpu} -run-pass=none"));
        let outcome = Tool::llc(llvm_program("llc")).run_on_mir(&flags, &session.mir_for_llc()).unwrap();
        outcome.unwrap_or_else(|failure| panic!("{cpu}: {failure}"));
    }
}

#[test]
fn the_readable_view_of_a_result_can_be_read_again() {
    let mut session = run(include_str!("lifting/notation.txt"), "gfx900");
    let printed = session.assembly();
    let mut again = Session::new(&printed, &options("-mcpu=gfx900 -run-pass=none")).unwrap();
    assert_eq!((again.notes().len(), again.assembly()), (0, printed));
}
