//! SVG and HTML, as an XML parser reads them.

use std::collections::BTreeSet;
use std::fs;

use mirstep::{DrawOptions, Fragment, InstructionId, MissId, Options, Position, Session, StepId, Subject};
use mirstep_harness::cases;
use roxmltree::{Document, Node, ParsingOptions};

use crate::common::{First, target_of};

const STEP: Subject = Subject::Step(StepId(0));
const MISS: Subject = Subject::Miss(MissId(0));

fn parse(xml: &str) -> Document<'_> {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    Document::parse_with_options(xml, options).unwrap_or_else(|error| panic!("{error} in {xml}"))
}

fn text_of(node: Node) -> String {
    node.descendants().filter(Node::is_text).filter_map(|node| node.text()).collect()
}

fn text(xml: &str) -> String {
    text_of(parse(xml).root())
}

fn number(node: Node, attribute: &str) -> f32 {
    node.attribute(attribute).unwrap().parse().unwrap()
}

fn session(lines: &[&str]) -> Session {
    let mut options = Options::default();
    options.cpu = Some("gfx900".into());
    let body = ["%0:vgpr_32 = IMPLICIT_DEF"].iter().chain(lines).map(|line| format!("    {line}\n"));
    Session::new(&format!("name: f\nbody: |\n  bb.0:\n{}", body.collect::<String>()), &options).unwrap()
}

fn read(result: u32, offset: u32) -> String {
    format!("%{result}:vgpr_32 = DS_READ_B32_gfx9 %0, {offset}, 0, implicit $exec :: (load (s32), addrspace 3)")
}

fn case(name: &str) -> Session {
    let mir = fs::read_to_string(cases::folder().join(name).with_extension("mir")).unwrap();
    Session::new(&mir, &target_of(&mir)).unwrap()
}

fn fragment(session: &mut Session, subject: Subject) -> Fragment {
    session.first().fragment(subject, &DrawOptions::default()).unwrap()
}

fn subjects(session: &mut Session) -> Vec<Subject> {
    let steps = (0..session.outline()[0].step_count).map(StepId).map(Subject::Step);
    steps.chain((0..session.first().miss_count()).map(MissId).map(Subject::Miss)).collect()
}

#[test]
fn every_picture_of_every_case_fits_its_width_and_stands_alone() {
    let mut kinds = BTreeSet::new();
    for path in cases::files_under(&cases::folder(), "mir").unwrap() {
        let mir = fs::read_to_string(&path).unwrap();
        let mut session = Session::new(&mir, &target_of(&mir)).unwrap();
        for (subject, width) in subjects(&mut session).into_iter().flat_map(|it| [330, 440, 600].map(|w| (it, w))) {
            let mut options = DrawOptions::default();
            (options.width, options.inline) = (width, true);
            let Some(svg) = session.first().svg(subject, &options).unwrap() else { continue };
            let (document, context) = (parse(&svg), format!("{} {subject:?} at {width}", path.display()));
            let root = document.root_element();
            kinds.insert(root.attribute("data-picture").unwrap().to_owned());
            assert!(root.attribute("aria-label").unwrap().ends_with('.'), "{context}");
            for node in root.descendants().filter(Node::is_element) {
                assert!(["svg", "g", "title", "rect", "path", "text"].contains(&node.tag_name().name()), "{context}");
                assert!(!node.has_attribute("id"), "{context}");
                // Outside browsers, `light-dark()` in a property is drawn as black or refused.
                let style = node.attribute("style").unwrap_or_default();
                assert!(style.split_terminator(';').all(|property| property.starts_with("--")), "{context}");
            }
            for rect in root.descendants().filter(|node| node.has_tag_name("rect")) {
                for (start, size) in [("x", "width"), ("y", "height")] {
                    let (start, length) = (number(rect, start), number(rect, size));
                    assert!(start >= 0.0 && length > 0.0 && start + length <= number(root, size) + 0.1, "{context}");
                }
            }
            assert!(!text_of(root).contains('…'), "{context}: {}", text_of(root));
        }
    }
    assert!(["alu", "flow", "ruler"].iter().all(|kind| kinds.contains(*kind)), "{kinds:?}");
}

#[test]
fn the_document_of_every_case_has_each_sentence_once_and_links_that_lead_somewhere() {
    for path in cases::files_under(&cases::folder(), "mir").unwrap() {
        let mir = fs::read_to_string(&path).unwrap();
        let mut session = Session::new(&mir, &target_of(&mir)).unwrap();
        let html = session.html();
        let document = parse(&html);
        let sentences = document
            .descendants()
            .filter(|node| node.attribute("class").is_some_and(|class| class.starts_with("mirstep-sentence")));
        let expected = session.report().functions.into_iter().flat_map(|function| {
            let misses = function.misses.into_iter().map(|miss| miss.summary);
            function.steps.into_iter().map(|step| step.summary).chain(misses)
        });
        let expected: Vec<_> = expected.map(|sentence| sentence.replace('`', "")).collect();
        assert_eq!(sentences.map(text_of).collect::<Vec<_>>(), expected, "{}", path.display());
        let ids: Vec<_> = document.descendants().filter_map(|node| node.attribute("id")).collect();
        assert_eq!(ids.len(), BTreeSet::from_iter(&ids).len(), "{}", path.display());
        for target in document.descendants().filter_map(|node| node.attribute("href")) {
            assert!(ids.contains(&&target[1..]), "{}: {target}", path.display());
        }
    }
}

#[test]
fn a_ruler_is_to_scale_and_skips_a_long_gap() {
    let starts = |offset| {
        let svg = fragment(&mut session(&[&read(1, 0), &read(2, offset)]), STEP).picture;
        let document = parse(&svg);
        let labels = document.descendants().filter(|node| node.has_tag_name("text"));
        labels.filter_map(|label| Some((label.text()?.parse().ok()?, number(label, "x")))).collect::<Vec<(u32, f32)>>()
    };
    let [(0, a), (4, b), (8, c)] = starts(8)[..] else { panic!("{:?}", starts(8)) };
    assert!(a < b && ((b - a) - (c - b)).abs() < 0.2);
    assert!(matches!(starts(400)[..], [(0, _), (400, _)]), "{:?}", starts(400));
}

#[test]
fn a_step_has_its_verdict_and_diff() {
    let mut session = session(&[&read(1, 0), &read(2, 8)]);
    let Fragment { origin, verdict, diff, .. } = fragment(&mut session, STEP);
    assert_eq!(text(&origin), "si-load-store-opt · merge-ds");
    assert!(text(&verdict).starts_with("Proved correct on "), "{verdict}");
    let diff = text(&diff);
    assert!(diff.starts_with(&format!("− {}\n", read(1, 0))), "{diff}");
    assert!(diff.contains("+ %3:vreg_64 = DS_READ2_B32_gfx9 %0, 0, 2, 0"), "{diff}");

    let mut options = DrawOptions::default();
    options.readable = true;
    assert!(text(&session.first().fragment(STEP, &options).unwrap().diff).contains("ds_read2_b32"));
}

#[test]
fn a_diff_leaves_out_a_line_that_only_lost_a_kill_flag() {
    let mut session = session(&[
        "%1:vgpr_32 = V_LSHRREV_B32_e64 16, %0, implicit $exec",
        "%2:vgpr_32 = COPY killed %0",
        "%3:vgpr_32 = V_ADD_F32_e32 %1, %2, implicit $mode, implicit $exec",
    ]);
    assert_eq!(session.first().steps(0..1)[0].changes.removed.len(), 2);
    let diff = text(&fragment(&mut session, STEP).diff);
    assert!(diff.lines().count() == 2 && diff.lines().all(|line| line.contains("V_ADD_F32")), "{diff}");
}

#[test]
fn a_miss_shows_its_lines_in_order_and_marks_the_one_in_the_way() {
    let store = "DS_WRITE_B32_gfx9 %0, %0, 8, 0, implicit $exec :: (store (s32), addrspace 3)";
    let miss = fragment(&mut session(&[&read(1, 0), store, &read(2, 8)]), MISS);
    assert_eq!(text(&miss.diff), format!("  {}\n× {store}\n  {}\n", read(1, 0), read(2, 8)));
    assert!(miss.verdict.is_empty() && text(&miss.picture).contains("why not"));

    let fault = fragment(&mut case("merge-wrong-code/typed-cache-policy-lost"), MISS);
    assert!(text(&fault.verdict).starts_with("Wrong in LLVM 22") && fault.verdict.contains("before"), "{fault:?}");
}

#[test]
fn a_miss_about_a_long_run_lists_its_first_lines() {
    let byte = |n: u32| read(n + 1, n).replace("B32", "U8").replace("s32", "s8");
    let lines: Vec<_> = (0..12).map(byte).collect();
    let mut session = session(&lines.iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!(session.first().misses(0..1)[0].subjects.len(), 12);
    assert!(text(&fragment(&mut session, MISS).diff).ends_with(&format!("{}\n  … and 4 more lines", byte(7))));
}

#[test]
fn a_bank_conflict_is_drawn_as_its_lanes() {
    let mir = include_str!("../../www/examples/52-bank-conflict.mir");
    let mut session = Session::new(mir, &Options::default()).unwrap();
    let index = session.first().misses(0..20).iter().position(|miss| miss.reason == "bank-conflict").unwrap();
    let picture = fragment(&mut session, Subject::Miss(MissId(index))).picture;
    assert!(picture.contains("data-lane=\"31\"") && text(&picture).contains("-way bank conflict"));
    assert!(!picture.contains("color-scheme"));
}

#[test]
fn markup_in_a_name_or_a_path_stays_text() {
    let access = |name, offset| {
        format!(
            "    %{name}:vgpr_32 = DS_READ_B32_gfx9 %0, {offset}, 0, implicit $exec, debug-location !7 \
             :: (load (s32) from @\"<hr>\u{1}\", addrspace 3); <hr>&\"\u{fffe}.cl:4:12\n"
        )
    };
    let mir = format!(
        "name: '</title><hr>&\"'\nbody: |\n  bb.0:\n    %0:vgpr_32 = IMPLICIT_DEF\n{}{}",
        access("1", 0),
        access("2", 8)
    );
    let mut session = Session::new(&mir, &Options::default()).unwrap();
    let html = session.html();
    let document = parse(&html);
    assert!(!document.descendants().any(|node| node.has_tag_name("hr")));
    for expected in ["</title><hr>&\" on gfx", "<hr>&\" .cl:4:12 · si-load-store-opt", "from @\"<hr> \""] {
        assert!(text_of(document.root()).contains(expected), "{expected} in {html}");
    }
}

#[test]
fn markup_in_an_operand_stays_text_in_a_picture() {
    let mir = "%0:r600_reg32 = MOV_IMM_GLOBAL_ADDR @\"<hr>&\"
        %1:r600_reg32 = XOR_INT 0, 0, 1, 0, 0, 0, %0, 0, 0, 0, -1, $t1_x, 0, 0, 0, -1, 1, $pred_sel_off, 0, 0";
    let mut session = Session::new(mir, &Options::default()).unwrap();
    let svg = session.first().svg(STEP, &DrawOptions::default()).unwrap().unwrap();
    let document = parse(&svg);
    assert!(document.root_element().attribute("aria-label").unwrap().starts_with("%0 = @\"<hr>&\" goes into"));
    assert!(document.descendants().any(|node| node.has_tag_name("text") && node.text() == Some("@\"<hr>&\"")));
}

#[test]
fn what_does_not_exist_is_an_error() {
    let mut session = session(&[&read(1, 0), &read(2, 8)]);
    for (subject, message) in [
        (Subject::Step(StepId(1)), "There is no such step: f has 1 step."),
        (Subject::Step(StepId(usize::MAX)), "There is no such step: f has 1 step."),
        (MISS, "There is no such miss: f has 0 misses."),
        (Subject::Access(Position(0), InstructionId(0)), "There is no such access"),
    ] {
        let options = DrawOptions::default();
        assert!(session.first().svg(subject, &options).unwrap_err().message.starts_with(message));
        assert!(session.first().fragment(subject, &options).unwrap_err().message.starts_with(message));
    }
}

#[test]
fn the_colours_are_those_of_the_page() {
    let (theme, css) = (include_str!("../../www/src/components/common/theme.ts"), mirstep::stylesheet());
    let colours = css.split([';', '{']).filter_map(|rule| rule.strip_prefix("--mirstep-"));
    let colours: Vec<_> = colours.filter(|colour| colour.contains("light-dark")).collect();
    assert!(colours.len() > 10, "{css}");
    for colour in colours {
        assert!(theme.contains(&format!("--{};", colour.replace(':', ": ").replace(',', ", "))), "{colour}");
    }
}
