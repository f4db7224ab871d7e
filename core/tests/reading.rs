//! What the reader does with bad input.

use std::fs;
use std::panic::catch_unwind;

use mirstep::{Note, Options, Session, Severity};
use mirstep_harness::cases;

use crate::common::target_of;

fn refusal(mir: &str) -> String {
    Session::new(mir, &Options::default()).err().expect("the input is refused").to_string()
}

fn refusal_of_line(line: &str) -> String {
    refusal(&format!("name: f\nbody: |\n  bb.0:\n    {line}\n"))
}

#[test]
fn a_bad_instruction_gets_its_place_and_what_was_expected() {
    for (line, start) in [
        ("%0:vgpr_32 COPY %1", "4:16: Expected `=`"),
        ("%0:vgpr_32 = COPY %1.sub99", "4:26: Expected a sub-register index"),
        ("S_NOP 0, 1", "4:14: Expected 1 explicit operand"),
        ("S_NOP 18446744073709551616", "4:11: Expected an integer that fits in 64 bits"),
        ("S_NOP 0 :: (load)", "4:21: Expected a size"),
        ("S_NOP 0 :: (load (s32), addrspace)", "4:38: Expected an address space"),
        ("bb.1", "4:9: Expected `:`"),
        ("bb.0:", "4:5: Expected a number that no other block has"),
    ] {
        let message = refusal_of_line(line);
        assert!(message.starts_with(start), "{line}: {message}");
    }
}

#[test]
fn a_bad_header_gets_its_place_and_what_was_expected() {
    for (mir, start) in [
        ("name: f\nbody: \"bb.0:\\n S_NOP 0\"\n", "2:7: Expected `|`"),
        ("name: f\nregisters:\n  - { id: 0 }\n  - { id: 1, class: vgpr_32 }\n", "4:11: Expected a `class`"),
        ("name: []\nbody: |\n  bb.0:\n    S_NOP 0\n", "1:1: Expected a `name`"),
    ] {
        let message = refusal(mir);
        assert!(message.starts_with(start), "{mir}: {message}");
    }
}

#[test]
fn damaged_input_never_panics() {
    const PIECES: [&str; 16] =
        ["", "\n", " ", "  ", ",", ":", "(", ")", "{", "}", "\"", "é", "-", "0", "9223372036854775807", "%0"];
    const ROUNDS: usize = 10;
    let mut random = fastrand::Rng::with_seed(1);
    for path in cases::files_under(&cases::folder(), "mir").unwrap() {
        let original = fs::read_to_string(&path).unwrap();
        let options = target_of(&original);
        for _ in 0..ROUNDS {
            let mut text = original.clone();
            let start = text.floor_char_boundary(random.usize(..text.len()));
            let end = text.floor_char_boundary(start + random.usize(..4));
            text.replace_range(start..end, PIECES[random.usize(..PIECES.len())]);
            let run = || Session::new(&text, &options).map(|mut session| (session.report(), session.mir_for_llc()));
            assert!(catch_unwind(run).is_ok(), "{}, damaged:\n{text}", path.display());
        }
    }
}

const READS: [&str; 2] = [
    "%1:vgpr_32 = DS_READ_B32_gfx9 %0, 12, 0, implicit $exec :: (load (s32), addrspace 3)",
    "%2:vgpr_32 = DS_READ_B32_gfx9 %0, 44, 0, implicit $exec :: (load (s32), addrspace 3)",
];

/// Two reads that merge, with a line between them, as YAML, as a dump and as a fragment.
fn around(line: &str) -> [String; 3] {
    let lines = ["%0:vgpr_32 = IMPLICIT_DEF", READS[0], line, READS[1]].map(|line| format!("    {line}\n")).concat();
    [
        format!("name: f\nbody: |\n  bb.0:\n{lines}"),
        format!("# Machine code for function f: IsSSA\n\nbb.0:\n{lines}\n# End machine code for function f.\n"),
        lines,
    ]
}

fn on_gfx900(text: &str) -> Session {
    let mut options = Options::default();
    options.cpu = Some("gfx900".into());
    Session::new(text, &options).unwrap_or_else(|note| panic!("{note}\n{text}"))
}

/// The first note with this code, and the text that it points at.
fn noted<'a>(session: &'a Session, text: &'a str, code: &str) -> (&'a Note, &'a str) {
    let note = session.notes().iter().find(|note| note.code == code);
    let note = note.unwrap_or_else(|| panic!("no {code} in {:?}\n{text}", session.notes()));
    let line = text.lines().nth(note.place.unwrap().line - 1).unwrap();
    assert_ne!(note.severity, Severity::Info, "{note}");
    (note, &line[note.place.unwrap().bytes_in(line)])
}

#[test]
fn what_is_not_understood_is_kept_and_stops_all_movement() {
    assert!(around("%3:vgpr_32 = COPY %0").iter().all(|text| on_gfx900(text).outline()[0].step_count == 1));
    for (line, code, at) in [
        ("FENCEPOST", "unknown-opcode", "FENCEPOST"),
        ("S_WAIT_NEW .All, [x]", "unknown-opcode", "S_WAIT_NEW"),
        ("s_waitcnt lgkmcnt(0)", "unknown-opcode", "s_waitcnt"),
        ("S_WAITCNT .Newcnt_0", "unknown-operand", ".Newcnt_0"),
        ("INLINEASM &nop, attdialect fenced", "unknown-word", "fenced"),
        ("%3:vgpr_32 = COPY kiled %0", "unknown-word", "kiled"),
        ("ded %3:vgpr_32 = COPY %0", "unknown-word", "ded"),
        ("%3:vgpr_32 = nwu COPY %0", "unknown-word", "nwu"),
        ("%3:vgpr_32 = COPY $10", "unknown-register", "$10"),
        ("%3:vgpr_32 = V_MOV_B32_e32 l2, implicit $exec", "unknown-word", "l2"),
        ("%3:vgpr_32 = V_MOV_B32_e32 1, implict $exec", "unknown-word", "implict"),
        ("%3:vgpr_32 = V_MOV_B32_e32 1, implicit $exce", "unknown-register", "$exce"),
        ("%3:vgpr_32 = V_MOV_B32_e32 1, 7, implicit $exec", "unknown-operand", "7"),
        ("%3:vgpr_32 = DS_READ_B32_gfx9 %0, 0, 0, implicit $exec :: (volatle load (s32))", "unknown-word", "volatle"),
        (
            "%3:vgpr_32 = BUFFER_LOAD_DWORD_OFFSET $sgpr0_sgpr1_sgpr2_sgpr3, 0, 0, 0, 0, 1, implicit $exec :: (load (s32))",
            "unknown-operand",
            "1",
        ),
    ] {
        for text in around(line) {
            let mut session = on_gfx900(&text);
            assert_eq!(noted(&session, &text, code).1, at, "{text}");
            assert!(session.outline()[0].step_count == 0 && session.mir().contains(line), "{text}");
        }
    }
}

#[test]
fn prose_between_instructions_is_still_skipped() {
    for prose in ["and then the second one:", "NOTE this is slow", "DS_READ2 is what I expected"] {
        assert_eq!(on_gfx900(&around(prose)[2]).outline()[0].step_count, 1, "{prose}");
    }
}

#[test]
fn a_misspelling_gets_the_right_suggestion() {
    for (line, code, suggestion) in [
        ("%3:vgpr_32 = DS_RAED_B32_gfx9 %0, 0, 0", "unknown-opcode", "DS_READ_B32_gfx9"),
        ("%3:vgpr_32 = V_LSHRREV_B32 16, %0", "unknown-opcode", "V_LSHRREV_B32_e64"),
        ("%3:vgpr_32 = COPY kiled %0", "unknown-word", "killed"),
        ("S_NOP 0, implicit $exce", "unknown-register", "$exec"),
        ("S_NOP 0, implicit $10", "unknown-register", "%10"),
    ] {
        let [text, ..] = around(line);
        let session = on_gfx900(&text);
        let (note, _) = noted(&session, &text, code);
        assert!(note.message.contains(&format!("Did you mean {suggestion}?")), "{note}");
    }
    assert!(refusal(&around("S_NOP 0")[0].replace("body", "bdy")).ends_with("Did you mean body?"));
}

#[test]
fn what_llc_refuses_in_yaml_is_warned_about_at_its_place() {
    for (header, line, code, at) in [
        ("", "S_NOP 0, implicit %9", "undefined-register", "%9"),
        ("", "%3:sreg_32 = S_MOVK_I32 99999", "immediate-range", "99999"),
        ("", "%3:vgpr_32 = DS_READ_B32_gfx9 %0, 65536, 0, implicit $exec", "immediate-range", "65536"),
        ("", "S_CBRANCH_EXECZ %bb.7, implicit $exec", "undefined-name", "%bb.7"),
        ("", "%3:vgpr_32 = V_MOV_B32_e32 %stack.0, implicit $exec", "undefined-name", "%stack.0"),
        ("", "%3:vgpr_32 = V_MOV_B32_e32 0", "supplied-operand", "V_MOV_B32_e32"),
        ("", "%3:sreg_32 = S_MOV_B32 %0", "register-class", "%3:sreg_32 = S_MOV_B32 %0"),
        ("tracksRegLiveness: true\n", "%3:vgpr_32 = COPY $vgpr1", "undefined-register", "$vgpr1"),
        ("tracksRegLiveness: tru\n", "S_NOP 0", "wrong-value", "tru"),
        ("frameInfo:\n  hasCals: true\n", "S_NOP 0", "unknown-key", "hasCals"),
    ] {
        let text = header.to_owned() + &around(line)[0];
        assert_eq!(noted(&on_gfx900(&text), &text, code).1, at);
    }
}

#[test]
fn a_fragment_may_read_what_it_lacks_but_not_what_comes_later() {
    assert!(on_gfx900("%1:vgpr_32 = COPY %0\n").notes().iter().all(|note| note.severity == Severity::Info));
    assert_eq!(on_gfx900("bb.1:\n%1:vgpr_32 = PHI %2, %bb.1\n%2:vgpr_32 = COPY %1\n").outline().len(), 1);
    assert!(refusal("%1:vgpr_32 = COPY %2\n%2:vgpr_32 = COPY %0\n").starts_with("1:19: %2 is read here, above"));
}
