//! Holds the analysis against answers that `scripts/alias-answers` got from opt.

use super::{Analyses, Answer, Doubt, IrAliases, Location};
use crate::ir::Module;
use std::path::{Path, PathBuf};
use std::{env, format, fs, println};
use std::{string::String, vec::Vec};

fn letter(answer: Answer) -> char {
    match answer {
        Answer::Disjoint(_) => 'n',
        Answer::MayAlias(Doubt::SameAddress) => '=',
        Answer::MayAlias(Doubt::Overlap) => 'o',
        Answer::MayAlias(_) => '?',
    }
}

fn module(text: &str) -> Module {
    Module::new(text.into(), 0..text.len())
}

/// A location, and opt's basic and pipeline answers for it against each earlier one.
fn read_row(row: &str) -> (Location<'_>, [&str; 2]) {
    let fields: Vec<_> = row.split('\t').collect();
    let [pointer, size, tbaa, scope, noalias, basic, pipeline] = fields[..] else { panic!("bad row: {row}") };
    let [tbaa, scope, noalias] = [tbaa, scope, noalias].map(|tag| (tag != "-").then_some(tag));
    (Location { pointer, size: size.parse().ok(), tbaa, scope, noalias }, [basic, pipeline])
}

/// Returns how many answers were compared.
fn compare(path: &Path, mismatches: &mut Vec<String>) -> usize {
    let module = module(&fs::read_to_string(path.with_extension("ll")).unwrap());
    let mut count = 0;
    for table in fs::read_to_string(path).unwrap().split("function ").skip(1) {
        let (name, rows) = table.split_once('\n').unwrap();
        let rows: Vec<_> = rows.lines().map(read_row).collect();
        for (column, analyses) in [Analyses::Basic, Analyses::Pipeline].into_iter().enumerate() {
            let aliases = IrAliases::new(&module, name, analyses);
            for (position, (a, answers)) in rows.iter().enumerate() {
                for ((b, _), expected) in rows[..position].iter().zip(answers[column].chars()) {
                    let answer = aliases.query(a, b);
                    count += 1;
                    if letter(answer) != expected {
                        let [a, b] = [a, b].map(|location| format!("{} {:?}", location.pointer, location.size));
                        let file = path.display();
                        mismatches.push(format!("{file} @{name} {analyses:?}: {a}, {b}: opt {expected}, {answer:?}"));
                    }
                }
            }
        }
    }
    count
}

#[test]
fn answers_are_those_of_opt() {
    let committed = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/alias");
    let folder = env::var_os("ALIAS_ANSWERS").map_or(committed, PathBuf::from);
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut mismatches = Vec::new();
    let tables = paths.filter(|path| path.extension().is_some_and(|extension| extension == "answers"));
    let count: usize = tables.map(|path| compare(&path, &mut mismatches)).sum();
    println!("{} of {count} answers differ", mismatches.len());
    assert!(count > 0 && mismatches.is_empty(), "{}", mismatches.join("\n"));
}
