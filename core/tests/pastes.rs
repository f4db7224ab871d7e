//! What people really have on the clipboard. The files in `pastes` were made from a few kernels by LLVM 14, 16, 19
//! and 22. The steps expected of each are those that llc-22 takes on the same function as YAML.

use std::fs;
use std::path::Path;

use mirstep::{Note, Options, Report, Session, Severity};

use crate::common::First;

/// What llc-22 makes of `taps` on gfx900, without register numbers of its own.
const PAIR: &str = "DS_READ2_B32_gfx9 %0, 0, 2, 0";
const FAR_PAIR: &str = ", 232, 236, 0";
const SDWA_ADD: &str = "V_ADD_U32_sdwa 0, %3, 0, %7, 0, 6, 0, 0, 5";
const TAPS: [&str; 3] = ["merge-ds", "merge-ds", "sdwa-source"];
const FIELDS: [&str; 3] = ["S_LOAD_DWORDX4_IMM", "GLOBAL_LOAD_DWORDX2 ", "S_LOAD_DWORDX2_IMM_ec"];
const BUFFERS: [&str; 3] = ["BUFFER_LOAD_DWORDX2_OFFEN", "S_BUFFER_LOAD_DWORDX2_IMM_ec", "V_CVT_F32_I32_sdwa"];
const BEFORE: &str = "-stop-before=si-load-store-opt";

fn sample(number: u32) -> String {
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pastes")).unwrap().map(Result::unwrap);
    let mut files = files.filter(|file| file.file_name().to_string_lossy().starts_with(&format!("{number:02}-")));
    fs::read_to_string(files.next().unwrap().path()).unwrap()
}

struct Run {
    session: Session,
    report: Report,
    /// Without kill flags.
    mir: String,
}

fn run(number: u32) -> Run {
    run_text(&sample(number), &Options::default())
}

fn run_text(text: &str, options: &Options) -> Run {
    let mut session = Session::new(text, options).unwrap();
    Run { report: session.report(), mir: session.mir().replace("killed ", ""), session }
}

fn refusal(text: &str) -> Note {
    Session::new(text, &Options::default()).err().expect("it is refused")
}

impl Run {
    fn kinds(&self) -> Vec<&str> {
        self.report.functions[0].steps.iter().map(|step| step.kind).collect()
    }

    fn notes(&self, code: &str) -> Vec<&Note> {
        self.report.notes.iter().filter(|note| note.code == code).collect()
    }

    fn lines_noted(&self, code: &str) -> Vec<usize> {
        self.notes(code).iter().map(|note| note.place.unwrap().line).collect()
    }

    fn misses(&self, reason: &str) -> bool {
        self.report.functions.iter().flat_map(|function| &function.misses).any(|miss| miss.reason == reason)
    }

    fn has(&self, pieces: &[&str]) -> bool {
        pieces.iter().all(|piece| self.mir.contains(piece))
    }
}

#[test]
fn every_form_of_taps_takes_the_reference_steps() {
    for number in [1, 2, 3, 4, 5, 10, 11, 12, 13, 14, 15, 16, 17, 18, 23, 24, 25, 30, 33] {
        let run = run(number);
        assert_eq!((run.kinds(), run.report.functions[0].cpu), (TAPS.to_vec(), "gfx900"), "{number}");
        assert!(run.has(&[FAR_PAIR, "S_MOV_B32 3072"]) && run.misses("may-alias"), "{number}");
        // Older versions number the registers otherwise.
        assert!(number >= 30 || run.has(&[PAIR, SDWA_ADD]), "{number}: {}", run.mir);
    }
}

#[test]
fn each_assumption_is_a_note() {
    for (code, numbers) in [
        ("ir-missing", &[3, 4, 10, 20][..]),
        ("processor-assumed", &[3, 4, 10, 20, 25, 46]),
        ("processor-named", &[5, 6, 23, 47]),
        ("after-ssa", &[14]),
        ("diff", &[17, 24]),
        ("check-lines", &[26]),
        ("outdated-operands", &[31]),
        ("outdated-opcode", &[32]),
        ("outdated-class", &[34]),
    ] {
        numbers.iter().for_each(|&number| assert!(!run(number).notes(code).is_empty(), "{number}: {code}"));
    }
    [1, 2, 18, 36].into_iter().for_each(|number| assert!(run(number).report.notes.is_empty(), "{number}"));
}

#[test]
fn other_kernels_give_llcs_instructions() {
    for (number, count, pieces) in [
        (6, 2, &[PAIR, FAR_PAIR][..]),
        (19, 3, &FIELDS),
        (34, 3, &FIELDS),
        (20, 2, &[PAIR, FAR_PAIR]),
        (26, 1, &["DS_READ2_B32_gfx9 %COPY, 6, 8"]),
        (28, 0, &["bb.0.row, col:"]),
        (29, 1, &["DS_READ2_B32_gfx9 %7, 0, 4"]),
        (31, 3, &BUFFERS),
        (36, 3, &BUFFERS),
        (41, 2, &[", 0, 2, 0, implicit", "V_ADD_U32_sdwa"]),
        (44, 4, &[PAIR, "DS_READ2_B32_gfx9 %0, 6, 8"]),
        (45, 3, &["_sdwa"]),
        (47, 3, &["$alu_const, 1, 0, 0, 2058, $alu_literal_x", "$pred_sel_off, 1078984704"]),
        (49, 1, &["V_ADD_F16_sdwa"]),
    ] {
        let run = run(number);
        assert!(run.kinds().len() == count && run.has(pieces), "{number}: {:?} {}", run.kinds(), run.mir);
    }
}

#[test]
fn where_nothing_happens_the_reason_is_given() {
    for (number, reason) in [(22, "no-memory-operand"), (32, "sdwa-unsupported"), (43, "may-alias"), (46, "no-abs-bit")]
    {
        let run = run(number);
        assert!(run.kinds().is_empty() && run.misses(reason), "{number}");
    }
    let advice = |number| run(number).report.functions[0].advice.clone().unwrap();
    assert!(advice(43).advice.contains("Declare argument 1 and argument 2 restrict"));
    assert!(!run_text(&sample(46), &advice(46).options.unwrap()).kinds().is_empty());
}

#[test]
fn run_lines_are_presets() {
    let first = run(5);
    assert!(first.misses("volatile") && first.has(&["%lo:vgpr_32", "%hi:vgpr_32"]));
    let [_, second] = first.session.presets() else { panic!("two RUN lines") };
    assert_eq!(second.label, "gfx1100 +wavefrontsize64: si-load-store-opt, si-peephole-sdwa");
    let second = run_text(&sample(5), &second.options);
    assert!(second.kinds() == TAPS[..2] && second.misses("sdwa-unsupported"));
}

#[test]
fn options_beat_the_text_and_an_attribute_beats_options() {
    let mut options = Options::default();
    options.cpu = Some("gfx1100".into());
    assert_eq!(run_text(&sample(23), &options).report.functions[0].cpu, "gfx1100");
    let run = run_text(&sample(2), &options);
    assert_eq!(run.kinds(), TAPS);
    let edited = run.notes("processor-overridden")[0].remedy.as_ref().unwrap().edited(&sample(2));
    assert_eq!(run_text(&edited, &options).kinds(), TAPS[..2]);
}

#[test]
fn several_dumps_are_listed_and_compared() {
    let several = run(11);
    assert_eq!((several.lines_noted("dump-chosen"), several.lines_noted("dump-agrees")), (vec![1], vec![30, 63]));
    let later = several.notes("other-dump")[0].remedy.as_ref().unwrap().options.as_ref().unwrap();
    assert_eq!(run_text(&sample(11), later).kinds(), ["sdwa-source"]);
    assert_eq!(
        run_text(&sample(11).replacen("232, 236", "232, 237", 1), &Options::default()).lines_noted("dump-differs"),
        [30]
    );
    assert!(run(12).notes("dump-chosen")[0].message.contains("after gcn-dpp-combine"));
}

#[test]
fn a_sloppy_fragment_lists_what_was_supplied_and_skipped() {
    let run = run(21);
    assert_eq!(run.lines_noted("supplied-operand"), [1, 2, 4, 5]);
    assert_eq!((run.lines_noted("skipped-line"), run.lines_noted("skipped-remark")), (vec![3], vec![4]));
    assert_eq!((run.notes("supplied-class").len(), run.notes("supplied-input").len()), (5, 1));
    assert!(run.kinds() == ["sdwa-source"] && run.has(&["V_ADD_U32_sdwa 0, %6, 0, %3, 0, 6, 0, 6, 5"]));
}

#[test]
fn missing_memory_operands_can_be_added() {
    for number in [21, 22] {
        let misses = run(number).report.functions.remove(0).misses;
        let remedy = misses.into_iter().find(|miss| miss.reason == "no-memory-operand").unwrap().remedy.unwrap();
        assert!(run_text(&remedy.edited(&sample(number)), &Options::default()).has(&[FAR_PAIR]), "{number}");
    }
}

#[test]
fn a_cut_off_dump_offers_to_run_the_rest() {
    let note = refusal(&sample(27));
    assert_eq!(note.place.unwrap().line, 17);
    assert_eq!(run_text(&note.remedy.unwrap().edited(&sample(27)), &Options::default()).kinds(), TAPS[..2]);
}

#[test]
fn debug_information_labels_the_lines() {
    for number in [15, 16, 18] {
        let mut session = run(number).session;
        let load =
            session.body(0).lines(0..usize::MAX).into_iter().find(|line| line.text.contains("%0, 4000")).unwrap();
        assert_eq!(load.source.unwrap().line, 4, "{number}");
    }
}

#[test]
fn an_old_sign_extension_is_warned_about_and_mended_for_llc() {
    let mut run = run(35);
    assert_eq!(run.notes("outdated-sext")[0].severity, Severity::Warning);
    assert!(run.has(&["V_XOR_B32_sdwa 1, %7"]) && run.session.mir_for_llc().contains("V_XOR_B32_sdwa 16, %7"));
}

#[test]
fn another_stage_is_named() {
    for (number, code) in [(40, "before-selection"), (42, "after-allocation"), (48, "after-allocation")] {
        let run = run(number);
        assert!(run.kinds().is_empty() && run.notes(code)[0].message.contains(BEFORE), "{number}");
    }
}

#[test]
fn the_wrong_thing_is_named() {
    for (number, words) in [(50, "LLVM IR"), (52, "Rust's MIR"), (53, "Machine IR for x86"), (54, "source code")] {
        let message = refusal(&sample(number)).message;
        assert!(message.contains(words) && message.contains(BEFORE), "{number}: {message}");
    }
}

#[test]
fn an_error_is_at_the_users_own_place_and_suggests_a_name() {
    // In a fence, behind quotation marks and no-break spaces, in a diff, after a slot index.
    for number in [23, 25, 24, 13] {
        let text = sample(number).replacen("%4:sreg_32", "%4:sreg32", 1);
        let (index, line) = text.lines().enumerate().find(|(_, line)| line.contains("sreg32")).unwrap();
        let column = 1 + line[..line.find("sreg32").unwrap()].chars().count();
        let note = refusal(&text);
        assert_eq!(note.place.map(|place| (place.line, place.column)), Some((index + 1, column)), "{number}");
        assert_eq!(note.remedy.unwrap().edited(&text), sample(number));
    }
    let misspelt = run_text(&sample(10).replace("V_XOR_B32_e64", "V_XOR_B23_e64"), &Options::default());
    assert!(misspelt.notes("unknown-opcode")[0].message.ends_with("Did you mean V_XOR_B32_e64?"));
}

#[test]
fn a_broken_function_does_not_hide_the_others() {
    let mut run = run_text(&sample(5).replace("%addr, 4, 0", "%addr 4, 0"), &Options::default());
    assert_eq!((run.kinds(), run.lines_noted("syntax")), (TAPS.to_vec(), vec![48]));
    assert!(run.has(&["%addr 4, 0"]) && run.session.verify().is_err());
}

#[test]
fn a_remark_in_yaml_is_skipped() {
    let text = sample(2).replace("S_MOV_B32 255", "S_MOV_B32 255  <-- here\n    ...");
    let run = run_text(&text, &Options::default());
    assert_eq!(
        (run.kinds(), run.notes("skipped-remark").len(), run.notes("skipped-line").len()),
        (TAPS.to_vec(), 1, 1)
    );
}
