//! The readable view against llc-22's assembly. `scripts/refresh-expected` writes the expected file.

use std::fs;

use mirstep::Session;
use mirstep_harness::assembly::{expected_path, function, sections};

use crate::common::{First, options};

#[test]
fn allocated_instructions_read_as_in_the_assembly_of_llc() {
    let expected = fs::read_to_string(expected_path()).unwrap();
    let (mut compared, mut mismatches) = (0, Vec::new());
    for section in sections(&expected) {
        let options = options(&format!("{} -run-pass=none", section.flags));
        let mut session = Session::new(&function(section.pairs.iter().map(|&(mir, _)| mir)), &options).unwrap();
        let mut body = session.body(0);
        let lines = body.lines(0..usize::MAX).into_iter().filter(|line| line.id.is_some());
        for (line, (mir, assembly)) in lines.zip(section.pairs) {
            compared += 1;
            if line.readable.trim() != assembly {
                mismatches.push(format!(
                    "{} {mir}\n  llc:     {assembly}\n  mirstep: {}",
                    section.flags,
                    line.readable.trim()
                ));
            }
        }
    }
    assert!(mismatches.is_empty(), "{}", mismatches.join("\n"));
    assert_eq!(compared, expected.lines().filter(|line| line.starts_with(' ')).count());
}
