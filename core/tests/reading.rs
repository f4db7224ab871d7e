//! What the reader does with bad input.

use std::fs;
use std::panic::catch_unwind;

use mirstep::{Options, Session};
use mirstep_harness::cases;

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
        let mut options = Options::default();
        options.cpu =
            cases::llc_flags(&original).unwrap().iter().find_map(|f| f.strip_prefix("-mcpu=")).map(Into::into);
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
