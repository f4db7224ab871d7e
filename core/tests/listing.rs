//! A listing is the same however its step was reached.

use std::fs;

use mirstep::{Change, FunctionId, Options, Position, Session};
use mirstep_harness::cases;

use crate::common::{options, target_of};

fn shown(session: &mut Session, function: usize, position: usize) -> Vec<(String, Change)> {
    let mut body = session.function(FunctionId(function)).unwrap().body(Position(position));
    let (listing, lines) = (body.listing(), body.lines(0..usize::MAX));
    assert_eq!(lines.len(), listing.line_count);
    assert!((0..lines.len()).filter(|&line| lines[line].change != Change::Kept).eq(listing.changed));
    lines.into_iter().map(|line| (line.text, line.change)).collect()
}

/// Returns the number of steps.
fn walk_both_ways(mir: &str, options: &Options, name: &str) -> usize {
    let open = || Session::new(mir, options).unwrap();
    let session = &mut open();
    let outline = session.outline();
    for (function, last) in outline.iter().map(|function| function.step_count).enumerate() {
        let positions = (0..=last).chain((0..last).rev());
        let walked: Vec<_> = positions.map(|position| (position, shown(session, function, position))).collect();
        for (position, lines) in walked {
            assert_eq!(lines, shown(&mut open(), function, position), "{name} at {position}");
        }
    }
    outline.iter().map(|function| function.step_count).sum()
}

#[test]
fn stepping_through_the_cases_gives_what_jumping_does() {
    let mut steps = 0;
    for path in cases::files_under(&cases::folder(), "mir").unwrap() {
        let mir = fs::read_to_string(&path).unwrap();
        steps += walk_both_ways(&mir, &target_of(&mir), &path.display().to_string());
    }
    assert!(steps > 150, "{steps}");
}

#[test]
fn so_does_stepping_beside_bundles_and_at_the_ends_of_blocks() {
    let read = |register, offset| {
        format!("%{register}:vgpr_32 = DS_READ_B32_gfx9 %0, {offset}, 0, implicit $exec :: (load (s32), addrspace 3)")
    };
    let pair = |first| format!("    {}\n    {}\n", read(first, 0), read(first + 1, 4));
    let bundle = "    BUNDLE {\n      S_NOP 0\n    }\n";
    let blocks = [
        format!("    %0:vgpr_32 = IMPLICIT_DEF\n{}", pair(1)),
        format!("    successors: %bb.2\n{}    S_NOP 0\n", pair(3)),
        format!("{bundle}{}    S_NOP 0\n", pair(5)),
        format!("    successors: %bb.4\n{}", pair(7)),
        format!("    S_NOP 0\n{}{bundle}", pair(9)),
        format!("    S_NOP 0\n{}", pair(11)),
    ];
    let body: String = blocks.iter().enumerate().map(|(number, block)| format!("  bb.{number}:\n{block}")).collect();
    assert_eq!(walk_both_ways(&format!("name: f\nbody: |\n{body}"), &options("-mcpu=gfx900"), "f"), 6);
}
