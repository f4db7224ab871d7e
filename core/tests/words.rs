//! What each step kind and each refusal says, and that each remedy works. The entries are in `words/*.txt`:
//!
//! ```text
//! == CODE CPU [+feature|-feature|llvm-22|basic|PASS]...
//! instructions, or a whole MIR file
//! > a phrase that the step or the miss with that code must contain
//! why %3> a phrase in the answer about the line that defines %3
//! remedy> the kind of step that appears once its remedy is carried out
//! ```
//!
//! The instructions above a file's first entry go before those of each entry.
//! The code `advice` stands for what is said of a function without steps.

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use libtest_mimic::{Arguments, Trial};
use mirstep::{Alias, Answer, FunctionId, FunctionReport, Options, Pass, Remedy, Rules, Session};
use mirstep_harness::cases::files_under;

struct Entry {
    code: String,
    options: Options,
    input: String,
    phrases: Vec<String>,
    /// A register, and a phrase.
    questions: Vec<(String, String)>,
    remedied: Option<String>,
}

fn main() -> Result<ExitCode> {
    let mut trials = Vec::new();
    for path in files_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/words"), "txt")? {
        let file = fs::read_to_string(&path)?;
        let prelude: Vec<_> =
            file.lines().take_while(|line| !line.starts_with("== ")).filter(|line| line.starts_with('%')).collect();
        for (number, text) in file.split("\n== ").enumerate().skip(1) {
            let entry = Entry::parse(&prelude, text).context("an empty entry")?;
            let name = format!("{}/{number}-{}", path.file_stem().unwrap_or_default().display(), entry.code);
            trials.push(Trial::test(name, move || entry.check().map_err(|error| format!("{error:#}").into())));
        }
    }
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}

impl Entry {
    fn parse(prelude: &[&str], text: &str) -> Option<Self> {
        let (head, rest) = text.split_once('\n')?;
        let mut words = head.split_whitespace();
        let (code, mut options) = (words.next()?.into(), Options::default());
        options.cpu = Some(words.next()?.into());
        for word in words {
            match Pass::named(word) {
                Some(pass) => options.passes.get_or_insert_default().push(pass),
                None if word == "basic" => options.alias = Alias::Basic,
                None if word == "llvm-22" => options.rules = Rules::Llvm22,
                None => options.features += &format!("{word},"),
            }
        }
        let after = |prefix| rest.lines().filter_map(move |line| line.strip_prefix(prefix)).map(String::from);
        let lines = rest.lines().take_while(|line| !line.starts_with("> "));
        let input = if rest.contains("body:") {
            lines.map(|line| format!("{line}\n")).collect()
        } else {
            prelude
                .iter()
                .copied()
                .chain(lines)
                .fold("name: f\nbody: |\n  bb.0:\n".into(), |mir: String, line| format!("{mir}    {line}\n"))
        };
        let questions = rest.lines().filter_map(|line| line.strip_prefix("why ")?.split_once("> "));
        let questions = questions.map(|(register, phrase)| (register.into(), phrase.into())).collect();
        Some(Self {
            code,
            options,
            input,
            phrases: after("> ").collect(),
            questions,
            remedied: after("remedy> ").next(),
        })
    }

    fn check(&self) -> Result<()> {
        let function = run(&self.input, &self.options)?;
        let answers = self.check_answers(&function)?;
        let found = self.words(&function, &answers);
        let reasons: Vec<_> = function.misses.iter().map(|miss| miss.reason).collect();
        let (words, remedy) = found.with_context(|| format!("no {} among the steps and {reasons:?}", self.code))?;
        let words = words + " " + remedy.map_or("", |remedy| &remedy.advice);
        ensure!(!self.phrases.is_empty(), "the entry expects nothing");
        for phrase in &self.phrases {
            ensure!(words.contains(phrase), "`{phrase}` is not in: {words}");
        }

        let remedy = remedy.filter(|remedy| !remedy.edits.is_empty() || remedy.options.is_some());
        ensure!(
            remedy.is_some() == self.remedied.is_some(),
            "a remedy must be tested if and only if it can be applied: {remedy:?}"
        );
        let (Some(remedy), Some(kind)) = (remedy, &self.remedied) else { return Ok(()) };
        let count = |function: &FunctionReport| function.steps.iter().filter(|step| step.kind == kind).count();
        let edited = remedy.edited(&self.input);
        let after = run(&edited, remedy.options.as_ref().unwrap_or(&self.options))?;
        ensure!(count(&after) > count(&function), "the remedy gives no {kind}:\n{edited}");
        Ok(())
    }

    /// Asks about every line, and returns the answers. Each miss must be among them.
    fn check_answers(&self, function: &FunctionReport) -> Result<Vec<Answer>> {
        let (mut session, mut all) = (Session::new(&self.input, &self.options)?, Vec::new());
        let mut unasked = self.questions.len();
        for (line, number) in self.input.lines().zip(1..) {
            let answers = session.why_lines(&[number]).unwrap_or_default();
            let findings = answers.iter().flat_map(|answer| &answer.conditions).map(|finding| &*finding.text);
            let words = answers.iter().map(|answer| &*answer.summary).chain(findings).collect::<Vec<_>>().join(" ");
            for (_, phrase) in self.questions.iter().filter(|(name, _)| line.trim().starts_with(&format!("{name}:"))) {
                ensure!(words.contains(phrase), "`{phrase}` is not in the answer: {words}");
                unasked -= 1;
            }
            all.extend(answers);
        }
        ensure!(unasked == 0, "a question names no line");
        for miss in function.misses.iter().filter(|miss| miss.pass != Pass::LoadStoreOpt && !miss.subjects.is_empty()) {
            let answers = session.function(FunctionId(0)).unwrap().why(&[miss.subjects[0].id]);
            ensure!(answers.iter().any(|answer| answer.summary == miss.summary), "no answer says: {}", miss.summary);
        }
        Ok(all)
    }

    fn words<'a>(&self, function: &'a FunctionReport, answers: &[Answer]) -> Option<(String, Option<&'a Remedy>)> {
        if self.code == "advice" {
            return Some((String::new(), Some(function.advice.as_ref()?)));
        }
        if let Some(step) = function.steps.iter().find(|step| step.kind == self.code) {
            let conditions = step.conditions.iter().map(|finding| &*finding.text);
            let words: Vec<_> = [&*step.summary, &step.effect.summary].into_iter().chain(conditions).collect();
            return Some((words.join(" "), None));
        }
        if let Some(miss) = function.misses.iter().find(|miss| miss.reason == self.code) {
            return Some((miss.summary.clone(), miss.remedy.as_ref()));
        }
        // Some reasons are too common to be misses, and come up only when someone asks.
        let first_reason = |answer: &Answer| answer.conditions.iter().find_map(|finding| finding.reason);
        Some((answers.iter().find(|answer| first_reason(answer) == Some(&self.code))?.summary.clone(), None))
    }
}

fn run(input: &str, options: &Options) -> Result<FunctionReport> {
    Session::new(input, options)?.report().functions.pop().context("no function")
}
