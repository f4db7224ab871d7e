//! MIR from LLVM 23 and 24. The dumps in `reading/llvm-24` are what the LLVM of Triton 3.9.0 printed for the IR beside
//! them, cut down to the triple and to the dumps around the two passes.

use std::fs;
use std::path::Path;

use mirstep::{Note, Options, Rules, Session};

use crate::common::{First, options};

fn input(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/reading").join(name)).unwrap()
}

fn on(cpu: &str) -> Options {
    let mut options = Options::default();
    options.cpu = Some(cpu.into());
    options
}

fn run(text: &str) -> Session {
    Session::new(text, &Options::default()).unwrap()
}

fn notes<'a>(session: &'a Session, code: &str) -> Vec<&'a Note> {
    session.notes().iter().filter(|note| note.code == code).collect()
}

fn step_count(session: &Session) -> usize {
    session.outline()[0].step_count
}

#[test]
fn tritons_dumps_lose_no_line_and_take_llvm_24s_steps() {
    for name in ["async-gfx950", "barrier-gfx942", "buffer-gfx950", "split-gfx1200", "waits-gfx90a"] {
        let text = input(&format!("llvm-24/{name}.txt"));
        let session = run(&text);
        assert!(name.ends_with(session.outline()[0].cpu), "{name}");
        let counts = ["newer-llvm", "dump-agrees", "skipped-line"].map(|code| notes(&session, code).len());
        assert_eq!(counts, [1, 2, 0], "{name}: {:?}", session.notes());

        let opcodes = |text: &str| -> Vec<String> {
            let body = text
                .lines()
                .skip_while(|line| !line.contains("liveins: $"))
                .skip(1)
                .skip_while(|line| line.trim().is_empty());
            let words = body.map_while(|line| {
                line.split(' ').find(|word| word.starts_with(char::is_uppercase)).filter(|_| line.starts_with(' '))
            });
            words.map(String::from).collect()
        };
        assert!(opcodes(&text).len() > 12, "{name}");
        assert_eq!(opcodes(&Session::new(&text, &options("-run-pass=none")).unwrap().mir()), opcodes(&text), "{name}");
    }
}

#[test]
fn nothing_merges_across_a_wait_or_a_barrier_in_words() {
    for name in ["wait-dropped-from-dump.mir", "symbolic-asm-barrier.mir"] {
        let text = input(name);
        let mut session = run(&text);
        assert_eq!((step_count(&session), notes(&session, "newer-llvm").len()), (0, 1), "{name}");
        assert!(session.first().misses(0..9).iter().any(|miss| miss.reason == "different-regions"), "{name}");
        let mir = session.mir();
        let mut barriers = text.lines().filter(|line| line.starts_with(' ') && !line.contains('%'));
        assert!(barriers.all(|line| mir.contains(line.trim())), "{mir}");
    }
}

#[test]
fn wait_counts_have_each_generations_number() {
    // What LLVM 24 printed for each number, without the bits that no counter has.
    for (cpu, words, number) in [
        ("gfx90a", "Vmcnt_0", 3952),
        ("gfx90a", "Vmcnt_3_Lgkmcnt_0", 115),
        ("gfx90a", "AllOff", 53119),
        ("gfx1030", "Vmcnt_0_Lgkmcnt_15", 3952),
        ("gfx1030", "Lgkmcnt_15", 53119),
        ("gfx1100", "Vmcnt_3_Expcnt_0_Lgkmcnt_55", 3952),
        ("gfx1100", "Vmcnt_0_Expcnt_3_Lgkmcnt_7", 115),
    ] {
        let mir = Session::new(&format!("S_WAITCNT .{words}\n"), &on(cpu)).unwrap().input_for_llc();
        assert!(mir.contains(&format!("S_WAITCNT {number}\n")), "{cpu} {words}: {mir}");
    }
}

#[test]
fn inline_assembly_in_words_goes_to_llc_as_numbers() {
    let mut session = run(&input("symbolic-asm-operands.mir"));
    assert!(session.mir().contains("GLOBAL_LOAD_DWORDX2") && notes(&session, "unknown-word").is_empty());
    // llc-22 explains these as `sideeffect attdialect`, `regdef` and `reguse`.
    assert!(session.input_for_llc().contains("\", 1, 10, def %3, 9, %1\n"));
}

#[test]
fn the_last_operand_of_a_transfer_is_kept() {
    for (name, steps) in [("lds-dma-async-operand.mir", 1), ("async-operand-called-tfe.mir", 0)] {
        for value in [0, 1] {
            let operands = format!("0, 0, {value}, implicit");
            let mut session = run(&input(name).replace("0, 0, 1, implicit", &operands));
            let counts =
                ["newer-llvm", "asynchronous-transfer", "outdated-operands"].map(|code| notes(&session, code).len());
            assert_eq!((counts, step_count(&session)), ([1, value, 0], steps), "{name}");
            assert!(session.mir().contains(&operands), "{name}");
        }
    }
}

#[test]
fn typed_memory_operands_merge() {
    let mut session = run(&input("typed-memory-operand.mir"));
    assert!(session.mir().contains("DS_READ2_B32_gfx9 %0, 3, 11, 0") && !notes(&session, "newer-llvm").is_empty());
    assert_eq!(session.input_for_llc().matches("(load (s32), addrspace 3)").count(), 2);
}

#[test]
fn the_modules_triple_names_the_processor() {
    let mut session = run(&input("triple-in-module.mir"));
    assert_eq!((session.outline()[0].cpu, notes(&session, "processor-assumed").len()), ("gfx950", 0));
    assert!(session.input_for_llc().contains("triple = \"amdgcn-amd-amdhsa\""));
    assert!(session.llc_command("-").command.unwrap().contains("-mtriple=amdgcn-amd-amdhsa -mcpu=gfx950"));
}

#[test]
fn an_unknown_processor_is_refused_by_name_until_one_is_picked() {
    for (text, name, offered) in [
        (input("unknown-new-triple.mir"), "gfx1250-strict", "gfx1250"),
        (input("unknown-target-cpu.mir"), "gfx1170", "gfx1153"),
        (input("triple-in-module.mir").replace("9.50-", "13.10-"), "gfx1310", "gfx1251"),
        (input("llvm-24/split-gfx1200.txt").replace("12.00", "11.70"), "gfx1170", "gfx1153"),
        ("This is on gfx1170:\n\nS_NOP 0\n".into(), "gfx1170", "gfx1153"),
    ] {
        let note = Session::new(&text, &Options::default()).err().unwrap();
        assert!(note.code == "unknown-processor" && note.message.contains(name) && note.place.is_some(), "{note}");
        let picked = Session::new(&text, &note.remedy.unwrap().options.unwrap()).unwrap();
        assert_eq!(picked.outline()[0].cpu, offered);
    }
}

#[test]
fn xnack_may_be_a_module_flag() {
    let loads = "--- |\n  define void @f() { ret void }\n  !llvm.module.flags = !{!0}\n  !0 = !{i32 1, !\"amdgpu.xnack\", i32 X}\n...\n---
name: f\nbody: |\n  bb.0:\n    %0:sgpr_64 = IMPLICIT_DEF
    %1:sreg_32_xm0_xexec = S_LOAD_DWORD_IMM %0, 0, 0 :: (load (s32), addrspace 4)
    %2:sreg_32_xm0_xexec = S_LOAD_DWORD_IMM %0, 4, 0 :: (load (s32), addrspace 4)\n";
    for (flag, opcode) in [("i32 0", "S_LOAD_DWORDX2_IMM "), ("i32 1", "S_LOAD_DWORDX2_IMM_ec ")] {
        assert!(Session::new(&loads.replace("i32 X", flag), &on("gfx942")).unwrap().mir().contains(opcode), "{flag}");
    }
}

#[test]
fn a_typed_merge_needs_the_relaxed_mode_in_a_newer_llvm() {
    let load = |n, offset| {
        format!(
            "%{n}:vgpr_32 = TBUFFER_LOAD_FORMAT_X_OFFSET %0, 0, {offset}, 116, 0, 0, implicit $exec :: (load (f32), addrspace 8)\n"
        )
    };
    let newer = load(1, 0) + &load(2, 4);
    let relaxed = format!("!0 = !{{i32 7, !\"amdgpu.tbuffer.oob.mode\", i32 1}}\n\n{newer}");
    for (text, count) in [(newer.replace("f32", "s32"), 0), (relaxed, 0), (newer, 1)] {
        let session = Session::new(&text, &on("gfx900")).unwrap();
        assert_eq!((step_count(&session), notes(&session, "changed-upstream").len()), (1, count), "{text}");
    }
}

#[test]
fn a_later_dump_that_differs_is_quoted_with_the_upstream_fix() {
    let dump = |banner| {
        format!(
            "# *** IR Dump {banner} SI Peephole SDWA (si-peephole-sdwa) ***:\n# Machine code for function f: IsSSA\n\nbb.0:
  %0:vgpr_32 = COPY $vgpr0\n  %1:vgpr_32 = V_ASHRREV_I16_e32 8, %0, implicit $exec
  %2:vgpr_32 = V_XOR_B32_e32 %1, %0, implicit $exec\n  S_ENDPGM 0, implicit %2\n\n# End machine code for function f.\n\n"
        )
    };
    let mut options = on("gfx900");
    options.rules = Rules::Llvm22;
    let session = Session::new(&(dump("Before") + &dump("After")), &options).unwrap();
    let message = &notes(&session, "dump-differs")[0].message;
    for part in ["dump has `%2:vgpr_32 = V_XOR_B32_e32 %1", "mirstep has `%2:vgpr_32 = V_XOR_B32_sdwa", "198491"] {
        assert!(message.contains(part), "{message}");
    }
}

#[test]
fn a_result_that_depends_on_a_guess_says_so() {
    let mut session = run(&input("commented-mir.mir"));
    assert_eq!(session.first().steps(0..9).iter().map(|step| step.kind).collect::<Vec<_>>(), ["sdwa-source"]);
    assert!(
        session
            .mir()
            .starts_with("# gfx900 is only a guess, and this result depends on it: on gfx1100 it takes 0 steps")
    );
    assert_eq!(notes(&session, "processor-matters").len(), 1);

    let same_everywhere = input("typed-memory-operand.mir").replace("-mcpu=gfx950", "");
    assert_eq!(run(&same_everywhere).first().processor_caveat(), None);
}

#[test]
fn a_header_that_denies_ssa_is_noticed() {
    let session = run(&input("after-ssa-unnoticed.mir"));
    assert!(notes(&session, "after-ssa")[0].message.contains("LLVM_IR_ENABLE_DUMP"));
}
