//! Steps, misses and questions in terms of the program's source, and the choice of one function.

use mirstep::{Note, Options, Session, SourceLocation};

const INLINED: &str = include_str!("source_lines/inlined.mir");

fn session(text: &str) -> Session {
    Session::new(text, &Options::default()).unwrap()
}

fn shown(source: &Option<SourceLocation>) -> String {
    source.as_ref().unwrap().to_string()
}

/// The summary of each answer.
fn why(text: &str, lines: &str) -> Result<Vec<String>, Note> {
    let mut session = session(text);
    let picks = session.pick(&lines.split(',').map(|line| line.parse().unwrap()).collect::<Vec<_>>())?;
    let answers = picks.iter().flat_map(|pick| session.function(pick.function).unwrap().why(&pick.instructions));
    Ok(answers.map(|answer| answer.summary).collect())
}

#[test]
fn accesses_from_different_calls_are_placed_at_the_call() {
    assert_eq!(shown(&session(INLINED).report().functions[0].steps[0].source), "src/sum.hip:10:7");
}

#[test]
fn accesses_from_one_call_are_placed_in_the_helper_unless_that_is_a_library_s() {
    let report = session(&INLINED.replace("debug-location !18", "debug-location !17")).report();
    assert_eq!(shown(&report.functions[0].steps[0].source), "src/sum.hip:5:10");
    let miss = &report.functions[1].misses[0];
    assert_eq!(shown(&miss.source), "/project/include/copy.h:3:10");
    assert_eq!(shown(&miss.blocker.as_ref().unwrap().source), "/project/include/copy.h:3:8");
}

#[test]
fn a_subject_without_a_line_is_passed_over() {
    let report = session(&INLINED.replace(", debug-location !23", "")).report();
    assert_eq!(shown(&report.functions[1].misses[0].source), "/project/include/copy.h:4:10");
    let report = session(&INLINED.replace(", debug-location !17", "").replace(", debug-location !18", "")).report();
    assert_eq!(report.functions[0].steps[0].source, None);
}

#[test]
fn a_dump_has_the_calls_in_its_comments() {
    let read = |result, offset, call| {
        format!(
            "%{result}:vgpr_32 = DS_READ_B32_gfx9 %0:vgpr_32, {offset}, 0, implicit $exec, debug-location !7 :: \
             (load (s32), addrspace 3); get.h:2:5 @[ sum.cl:{call}:9 ]\n"
        )
    };
    let report = session(&(read(1, 0, 6) + &read(2, 8, 7))).report();
    assert_eq!(shown(&report.functions[0].steps[0].source), "sum.cl:6:9");
}

#[test]
fn a_question_may_name_the_helper_or_the_call() {
    for lines in ["sum.hip:10", "sum.hip:5", "./src/sum.hip:11:7:", "/project/build/src/sum.hip:10,sum.hip:11"] {
        assert!(why(INLINED, lines).unwrap()[0].starts_with("Step 1 does this."), "{lines}");
    }
    for lines in ["copy.h:3", "sum.hip:20", "copy.h:3,copy.h:4"] {
        assert!(why(INLINED, lines).unwrap()[0].contains("would have to rise past"), "{lines}");
    }
}

#[test]
fn a_source_line_without_code_is_an_error_that_says_why() {
    let error = |text, lines| why(text, lines).unwrap_err().message;
    assert_eq!(error(INLINED, "sum.hip:2"), "No machine instruction comes from sum.hip:2.");
    assert!(error(INLINED, "um.hip:10").ends_with("/project/include/copy.h and src/sum.hip."));
    assert!(error(INLINED, "sum.hip:10,sum.hip:20").contains("of one function"));
    assert!(error("%0:vgpr_32 = V_MOV_B32_e32 0, implicit $exec", "sum.hip:2").contains("-gline-tables-only"));
}

#[test]
fn one_function_can_be_chosen_by_its_symbol_or_its_name() {
    let names = |text: &str, function: &str| {
        let mut options = Options::default();
        options.function = Some(function.into());
        let outline = Session::new(text, &options).map_err(|note| note.message)?.outline();
        Ok::<_, String>(outline.into_iter().map(|function| function.name).collect::<Vec<_>>().join(" "))
    };
    assert_eq!(names(INLINED, "copy").unwrap(), "copy");
    assert_eq!(names(INLINED, "_Z3sumPf").unwrap(), "_Z3sumPf");
    assert_eq!(names(INLINED, "sum").unwrap(), "_Z3sumPf");
    assert_eq!(names(&INLINED.replace("_Z3sumPf", "_ZN4blas3sumIfEEvPT_"), "sum").unwrap(), "_ZN4blas3sumIfEEvPT_");
    assert_eq!(names(INLINED, "su").unwrap_err(), "The input has no function su. It has _Z3sumPf, copy.");
}

#[test]
fn sentences_do_not_use_the_name_that_bare_instructions_are_given() {
    let gds = |result, offset| {
        format!("%{result}:vgpr_32 = DS_READ_B32_gfx9 %0, {offset}, 1, implicit $exec :: (load (s32), addrspace 3)\n")
    };
    let session = session(&(gds(1, 0) + &gds(2, 8)));
    assert!(session.notes().iter().any(|note| note.message.starts_with("In the pasted code, LLVM 22 makes")));
    assert_eq!(session.outline()[0].name, "pasted");
}
