//! Holds the analysis against answers that `scripts/alias-answers` got from opt.

use super::{Analyses, Answer, Doubt, IrAliases, Location, Object, Rule};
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
    Module::new(String::from(text).into(), 0..text.len())
}

/// A location, and opt's basic and pipeline answers for it against each earlier one.
fn read_row(row: &str) -> (Location<'_>, [&str; 2]) {
    let fields: Vec<_> = row.split('\t').collect();
    let [pointer, size, tbaa, scope, noalias, basic, pipeline] = fields[..] else { panic!("bad row: {row}") };
    let [tbaa, scope, noalias] = [tbaa, scope, noalias].map(|tag| (tag != "-").then_some(tag));
    (Location { pointer, size: size.parse().ok(), tbaa, scope, noalias }, [basic, pipeline])
}

/// Asks every question of a file's tables. Returns how many there are, and those that opt answers otherwise.
fn compare(ir: &str, tables: &str) -> (usize, Vec<String>) {
    let (module, mut count, mut mismatches) = (module(ir), 0, Vec::new());
    for table in tables.split("function ").skip(1) {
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
                        mismatches.push(format!("@{name} {analyses:?}: {a}, {b}: opt {expected}, {answer:?}"));
                    }
                }
            }
        }
    }
    (count, mismatches)
}

fn committed() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/alias")
}

/// Each file of answers, with its IR and its text.
fn cases(folder: &Path) -> impl Iterator<Item = (PathBuf, String, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "answers")).map(|path| {
        let [ir, tables] = [&path.with_extension("ll"), &path].map(|path| fs::read_to_string(path).unwrap());
        (path, ir, tables)
    })
}

fn ask(ir: &str, function: &str, pointers: [&str; 2], size: Option<u64>) -> Answer {
    let [a, b] = pointers.map(|pointer| Location { pointer, size, ..Location::default() });
    IrAliases::new(&module(ir), function, Analyses::Basic).query(&a, &b)
}

#[test]
fn answers_are_those_of_opt() {
    let (mut total, mut all) = (0, Vec::new());
    for (path, ir, tables) in cases(&env::var_os("ALIAS_ANSWERS").map_or_else(committed, PathBuf::from)) {
        let (count, mismatches) = compare(&ir, &tables);
        total += count;
        all.extend(mismatches.iter().map(|mismatch| format!("{} {mismatch}", path.display())));
    }
    println!("{} of {total} answers differ", all.len());
    assert!(total > 0 && all.is_empty(), "{}", all.join("\n"));
}

#[test]
fn an_answer_names_its_reason() {
    use Answer::{Disjoint, MayAlias};
    let noalias = Object::NoaliasArgument;
    for (file, function, pointers, expected) in [
        ("objects", "globals", ["%ir.inner", "%ir.p"], Disjoint(Rule::ConstantDistance { bytes: 16 })),
        ("objects", "globals", ["@half", "%ir.p"], Disjoint(Rule::ObjectTooSmall { object: 2, access: 4 })),
        ("objects", "globals", ["%ir.large", "%ir.p"], MayAlias(Doubt::UnknownObjects)),
        ("objects", "globals", ["%ir.absent", "%ir.p"], MayAlias(Doubt::NotUnderstood)),
        ("objects", "escapes", ["%ir.kept", "%ir.p"], Disjoint(Rule::HiddenFromArguments(noalias))),
        ("objects", "escapes", ["%ir.kept", "%ir.loaded"], MayAlias(Doubt::Escapes(noalias))),
        ("objects", "escapes", ["%ir.looked", "%ir.loaded"], Disjoint(Rule::NeverEscapes(noalias))),
        ("limits", "uses_101", ["%ir.p", "%ir.q"], MayAlias(Doubt::TooManyUses(noalias))),
        ("indices", "fields", ["%ir.third", "%ir.first"], Disjoint(Rule::Interleaved { offset: 8, period: 12 })),
        ("indices", "ranges", ["%ir.a", "%ir.b"], Disjoint(Rule::IndexRange)),
        ("indices", "reduction", ["%ir.far", "%ir.own"], Disjoint(Rule::UnequalIndices { bytes: 4 })),
        ("indices", "reduction", ["%ir.last", "%ir.own"], MayAlias(Doubt::VariableDistance)),
        ("indices", "extensions", ["%ir.a", "%ir.c"], Disjoint(Rule::UnequalIndices { bytes: 4 })),
        ("indices", "phis", ["%ir.low", "%ir.high"], Disjoint(Rule::EveryChoice)),
    ] {
        let ir = fs::read_to_string(committed().join(file).with_extension("ll")).unwrap();
        assert_eq!(ask(&ir, function, pointers, Some(4)), expected, "{pointers:?} in @{function}");
    }
}

#[test]
fn an_unknown_size_leaves_only_the_objects() {
    let ir = include_str!("../../../tests/alias/objects.ll");
    assert!(!ask(ir, "globals", ["%ir.inner", "%ir.p"], None).is_disjoint());
    assert!(ask(ir, "globals", ["@half", "@array"], None).is_disjoint());
}

#[test]
fn scopes_may_be_defined_in_the_mir() {
    let module = module(include_str!("../../../tests/alias/tags.ll"));
    let aliases = IrAliases::new(&module, "scopes", Analyses::Pipeline).with_machine_metadata(["!40 = !{!22, !24}"]);
    let a = Location { pointer: "%ir.p", scope: Some("!30"), ..Location::default() };
    let b = Location { pointer: "%ir.q", noalias: Some("!40"), ..Location::default() };
    assert_eq!(aliases.query(&a, &b), Answer::Disjoint(Rule::Scopes));
}

#[test]
fn long_chains_end_at_the_depth_limit() {
    let link = |n| format!("%s{} = select i1 %c, ptr %s{n}, ptr %s0\n", n + 1);
    let chain: String = (0..5000).map(link).collect();
    let ir = format!("define void @f(ptr noalias %s0, ptr %q, i1 %c) {{\n{chain}ret void\n}}");
    assert!(ask(&ir, "f", ["%ir.s500", "%ir.q"], Some(4)).is_disjoint());
    assert_eq!(ask(&ir, "f", ["%ir.s5000", "%ir.q"], Some(4)), Answer::MayAlias(Doubt::TooComplex));
}

/// Words are swapped about, which makes cycles, wrong types and broken syntax.
#[test]
fn damaged_ir_is_still_answered() {
    for (_, ir, tables) in cases(&committed()) {
        let words: Vec<_> = ir.split(' ').collect();
        let questions = compare(&ir, &tables).0;
        for round in 1..60 {
            let mut damaged = words.clone();
            for position in (round..words.len()).step_by(11 + round) {
                damaged[position] = words[(position * round * 31 + 7) % words.len()];
            }
            assert_eq!(compare(&damaged.join(" "), &tables).0, questions);
        }
    }
}
