//! Holds the codes of steps, refusals and faults against the manual and the entries in `tests/words`.

use std::collections::BTreeSet;
use std::path::Path;
use std::string::String;
use std::{format, fs};

use crate::passes::{faults, merge, r600, sdwa, stale_kills};

type Codes = BTreeSet<String>;

/// The name of the manual's page and of the entries' file, and the codes.
const PASSES: [(&str, &[&[&str]]); 3] = [
    ("merging", &[merge::codes::StepKind::CODES, merge::codes::Reason::CODES, &[stale_kills::CODE, "optnone"]]),
    ("sdwa", &[sdwa::codes::StepKind::CODES, sdwa::codes::Reason::CODES]),
    ("r600", &[r600::codes::StepKind::CODES, r600::codes::Reason::CODES]),
];

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

fn set(lists: &[&[&str]]) -> Codes {
    lists.concat().into_iter().map(String::from).collect()
}

/// The first column of each table of steps or codes.
fn in_manual(page: &str) -> Codes {
    let manual = read(&format!("../docs/{page}.md"));
    let tables = manual.split("\n\n").filter(|table| table.starts_with("| Step ") || table.starts_with("| Code "));
    let cells = tables.flat_map(str::lines).filter_map(|row| row.split('|').nth(1));
    cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).map(String::from).collect()
}

fn in_entries(file: &str) -> Codes {
    let entries = read(&format!("tests/words/{file}.txt"));
    entries.lines().filter_map(|line| line.strip_prefix("== ")?.split(' ').next()).map(String::from).collect()
}

#[test]
fn every_code_is_in_the_manual_and_has_an_entry() {
    for (name, codes) in PASSES {
        assert_eq!(&set(codes) - &in_manual(name), Codes::new(), "missing from docs/{name}.md");
        assert_eq!(&set(codes) - &in_entries(name), Codes::new(), "missing from words/{name}.txt");
    }
}

#[test]
fn the_manual_lists_no_code_that_the_source_lacks() {
    let shared: Codes =
        faults().map(|fault| fault.code).chain([stale_kills::CODE, "optnone"]).map(Into::into).collect();
    for (name, codes) in PASSES {
        assert_eq!(&(&in_manual(name) - &set(codes)) - &shared, Codes::new(), "stale in docs/{name}.md");
    }
}

#[test]
fn every_fault_is_in_the_manual_under_a_code_of_its_own() {
    let mut seen: Codes = PASSES.iter().flat_map(|(_, codes)| set(codes)).collect();
    let (listed, catalogue): (Codes, _) =
        (PASSES.iter().flat_map(|(name, _)| in_manual(name)).collect(), read("../docs/faults.md"));
    for fault in faults() {
        assert!(seen.insert(fault.code.into()), "{} is taken", fault.code);
        let has_entry = catalogue.contains(&format!("### `{}`", fault.code));
        assert!(
            if fault.code.starts_with("llvm-") { listed.contains(fault.code) } else { has_entry },
            "{}",
            fault.code
        );
    }
}
