//! Imports run one way between the crate's folders, and no pass knows another.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use mirstep_harness::cases::files_under;
use regex_lite::Regex;

/// Each may use those before it.
const LAYERS: [&str; 13] = [
    "sort", "api", "lines", "isa", "ir", "mir", "text", "analysis", "rewrite", "check", "explain", "passes", "session",
];

/// Passes and checker meet only in the session.
const APART: (&str, &str) = ("passes", "check");

static PATH: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\b(crate::|(?:super::)+)((?:\w+::)*)(\{[^;]*?\}|\w+)").unwrap());

/// The paths after `crate::` in a file's code, up to its tests. `super::` is followed, and a braced list is opened.
fn imports(module: &[&str], source: &str) -> Vec<Vec<String>> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code: Vec<_> = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let code = code.join(" ");
    let mut found = Vec::new();
    for path in PATH.captures_iter(&code) {
        let start =
            if &path[1] == "crate::" { 0 } else { module.len().saturating_sub(path[1].matches("super").count()) };
        for last in path[3].trim_matches(['{', '}']).split(',') {
            let segments = module[..start].iter().copied().chain(path[2].split("::")).chain(last.trim().split("::"));
            found.push(segments.filter(|segment| !segment.is_empty()).map(String::from).collect());
        }
    }
    found
}

/// The imports that run against the layers.
fn offences(module: &[&str], source: &str, passes: &[String]) -> Vec<String> {
    let rank = |name: &str| LAYERS.iter().position(|&layer| layer == name);
    let own = rank(module[0]).unwrap_or_else(|| panic!("{} has no place among the layers", module[0]));
    let is_offence = |path: &Vec<String>| {
        let Some(layer) = path.first() else { return false };
        let pass = path.get(1).filter(|name| layer == "passes" && passes.contains(name));
        let is_foreign_pass = pass.is_some_and(|pass| module != ["passes"] && module.get(1) != Some(&pass.as_str()));
        rank(layer).is_none_or(|other| other > own) || (module[0], layer.as_str()) == APART || is_foreign_pass
    };
    imports(module, source).into_iter().filter(is_offence).map(|path| path.join("::")).collect()
}

#[test]
fn no_import_runs_against_the_layers() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let folders = fs::read_dir(root.join("passes")).unwrap().map(Result::unwrap).filter(|entry| entry.path().is_dir());
    let passes: Vec<_> = folders.map(|entry| entry.file_name().into_string().unwrap()).collect();
    let mut checked = 0;
    for path in files_under(&root, "rs").unwrap() {
        let relative = path.strip_prefix(&root).unwrap().with_extension("");
        let module: Vec<_> = relative.iter().map(|part| part.to_str().unwrap()).filter(|&part| part != "mod").collect();
        if !module.iter().any(|part| ["lib", "bin", "tests", "testing"].contains(part)) {
            assert_eq!(offences(&module, &fs::read_to_string(&path).unwrap(), &passes), [""; 0], "{}", path.display());
            checked += 1;
        }
    }
    assert!(checked > 100, "{checked}");
}

#[test]
fn each_kind_of_offence_is_seen() {
    let offences = |module, source| offences(module, source, &["merge".into(), "sdwa".into()]);
    assert_eq!(offences(&["text", "open"], "use crate::{api::Note, passes::run};"), ["passes::run"]);
    assert_eq!(offences(&["api", "pass"], "use super::super::isa::Target;"), ["isa::Target"]);
    assert_eq!(offences(&["passes", "sdwa"], "crate::check::proves(step)"), ["check::proves"]);
    assert_eq!(offences(&["passes", "sdwa"], "use super::merge::Member;"), ["passes::merge::Member"]);
    assert_eq!(offences(&["passes", "sdwa"], "use crate::passes::sdwa::Kind; use super::Inquiry;"), [""; 0]);
}
