//! Empty, binary, truncated, deeply nested and very long inputs get a result or a message.

use mirstep::{MOST_BYTES, Options, Session};

const LOAD: &str = "%1:vgpr_32 = DS_READ_B32_gfx9 %0, 0, 0, implicit $exec :: (load (s32), addrspace 3)\n";

fn refusal(text: &str) -> Option<&'static str> {
    Session::new(text, &Options::default()).err().map(|note| note.code)
}

#[test]
fn what_is_past_a_limit_is_refused_by_name() {
    let function = |header: &str, line: &str| format!("name: f\n{header}body: |\n  bb.0:\n    {line}\n");
    for (text, code) in [
        (String::new(), "empty"),
        ("\u{7f}ELF\0\0".into(), "binary"),
        ("Good morning".into(), "no-instructions"),
        ("%0:vgpr_32 = FROB %1".into(), "no-instructions"),
        (" ".repeat(MOST_BYTES + 1), "too-large"),
        ("\n".repeat(5_000_001), "too-large"),
        (function("", &format!("S_NOP {}", "0".repeat(1 << 20))), "too-large"),
        (function("", &format!("S_NOP intrinsic{}", "(".repeat(100_000))), "too-deep"),
        (function(&format!("machineMetadataNodes:\n  {}\n", "- ".repeat(100_000)), "S_NOP 0"), "too-deep"),
    ] {
        assert_eq!(refusal(&text), Some(code));
    }
}

#[test]
fn huge_numbers_are_only_names() {
    let text = format!("bb.4294967295:\n{}{}", LOAD.replace("%1", "%4294967295"), LOAD.replace("%0, 0,", "%0, 8,"));
    let mir = Session::new(&text, &Options::default()).unwrap().mir();
    assert!(mir.contains("bb.4294967295:") && mir.contains("%4294967296:vreg_64 = DS_READ2"), "{mir}");
}

#[test]
fn notes_of_one_kind_are_counted_past_two_hundred() {
    let text = format!("{}{LOAD}", format!("{LOAD}and so on\n").replace("%1:vgpr_32", "$vgpr1").repeat(250));
    let session = Session::new(&text, &Options::default()).unwrap();
    assert_eq!(session.notes().iter().filter(|note| note.code == "skipped-line").count(), 200);
    assert!(session.notes().iter().any(|note| note.message.starts_with("50 more notes")));
}

#[test]
fn a_dump_cut_anywhere_gives_a_result_or_a_message() {
    let dump = include_str!("pastes/29-dump-loop.txt");
    let first_instruction = dump.find("%12:vgpr_32 = COPY").unwrap();
    for end in (0..dump.len()).step_by(7) {
        match Session::new(&dump[..end], &Options::default()) {
            Ok(mut session) => assert!(session.mir_for_llc().contains("name: rows")),
            Err(note) if end > first_instruction => {
                assert_eq!(note.place.unwrap().line, dump[..end].lines().count(), "{note}")
            }
            Err(note) => assert!(!note.message.is_empty()),
        }
    }
}
