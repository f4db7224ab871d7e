//! Holds the codes of steps and refusals in the source, the manual and `words/*.txt` against each other.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// The folder in `src/explain`, and the name of the manual's page and of the entries' file.
const PASSES: [(&str, &str); 3] = [("merge", "merging"), ("sdwa", "sdwa"), ("r600", "r600")];

type Codes = BTreeSet<String>;

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// The literals in kebab case, and the single words that begin a tuple.
fn in_source(files: &[&str]) -> Codes {
    let source: String = files.iter().map(|file| read(&format!("src/explain/{file}.rs"))).collect();
    let pieces: Vec<_> = source.split('"').collect();
    let codes = pieces.array_windows().filter(|[before, text, after]| {
        let begins_tuple = before.trim_end().ends_with(" (") && after.starts_with(',');
        let is_kebab =
            |word: &str| !word.is_empty() && word.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit());
        text.split('-').all(is_kebab) && (text.contains('-') || begins_tuple)
    });
    codes.map(|[_, code, _]| code.to_string()).collect()
}

fn of_pass(folder: &str) -> Codes {
    in_source(&[&format!("{folder}/steps"), &format!("{folder}/refusals")])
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
    for (folder, name) in PASSES {
        let mut codes = of_pass(folder);
        assert!(codes.len() > 20, "{folder}: {codes:?}");
        if folder == "merge" {
            codes.extend(in_source(&["mod", "misses"]));
        }
        assert_eq!(&codes - &in_manual(name), Codes::new(), "missing from docs/{name}.md");
        assert_eq!(&codes - &in_entries(name), Codes::new(), "missing from words/{name}.txt");
    }
}

#[test]
fn the_manual_lists_no_code_that_the_source_lacks() {
    let shared = in_source(&["mod", "misses", "faults"]);
    for (folder, name) in PASSES {
        assert_eq!(&(&in_manual(name) - &of_pass(folder)) - &shared, Codes::new(), "stale in docs/{name}.md");
    }
}
