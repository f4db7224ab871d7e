//! Generated functions take the same steps in every form in which they can be pasted.

use mirstep::{Options, Session};
use mirstep_harness::generate::Batch;
use mirstep_harness::mir_file::{Function, MirFile};

use crate::common::{First, options};

type Form = fn(Function) -> String;

const FORMS: [(&str, Form); 14] = [
    ("body", |function| format!("body: |\n{}", body(function, |_, line| format!("  {line}")))),
    ("bare lines", |function| body(function, |_, line| line.into())),
    ("dump", |function| dump(function, |_, line| format!("  {line}"))),
    ("dump with slot indexes", |function| dump(function, |index, line| format!("{}B\t  {line}", 16 * index))),
    ("diff", |function| {
        let changed =
            |index, line: &str| if index % 3 == 2 { format!("-  {line}\n+  S_NOP 0") } else { format!("   {line}") };
        format!("--- a/f.mir\n+++ b/f.mir\n@@ -1 +1 @@\n{}", body(function, changed))
    }),
    ("patterns", |function| body(function, |_, line| format!("  ; CHECK-NEXT: {line}"))),
    ("fence", |function| format!("Hello: why?\n\n```yaml\n{}```\nThanks.\n", function.text)),
    ("quoted twice", |function| each_line(function, |_, line| format!("> > {}\r", line.replace("  ", "\u{a0} ")))),
    ("indented", |function| format!("\u{feff}See:\n\n{}", each_line(function, |_, line| format!("\t{line}")))),
    ("unindented", |function| each_line(function, |_, line| line.trim().into())),
    ("numbered", |function| each_line(function, |index, line| format!("{:>4} | {line}", index + 95))),
    ("coloured", |function| each_line(function, |_, line| format!("\u{1b}[1;32m{line}\u{1b}[0m"))),
    ("HTML", |function| {
        let escaped =
            function.text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;");
        format!("<pre><code>{escaped}</code></pre>")
    }),
    ("wrapped", |function| {
        body(function, |_, line| line.replace(", implicit ", ",\nimplicit ").replace(" :: ", "\n:: "))
    }),
];

fn each_line(function: Function, write: impl Fn(usize, &str) -> String) -> String {
    function.text.lines().enumerate().map(|(index, line)| write(index, line) + "\n").collect()
}

fn body(function: Function, write: impl Fn(usize, &str) -> String) -> String {
    function.body().enumerate().map(|(index, line)| write(index, line) + "\n").collect()
}

fn dump(function: Function, write: fn(usize, &str) -> String) -> String {
    let (name, body) = (function.name, body(function, write));
    format!(
        "# Machine code for function {name}: IsSSA, TracksLiveness\n\n{body}\n# End machine code for function {name}.\n"
    )
}

/// The words of each step, which name its registers and offsets. Kill flags matter only where liveness is tracked.
fn steps(text: &str, options: &Options) -> Vec<String> {
    let mut session = Session::new(text, options).unwrap_or_else(|note| panic!("{note}\n{text}"));
    assert_eq!(session.outline().len(), 1, "{text}");
    let steps = session.first().steps(0..usize::MAX).into_iter().filter(|step| !step.kind.contains("kill"));
    steps.map(|step| step.summary).collect()
}

#[test]
fn every_form_gives_the_same_steps() {
    let mut count = 0;
    for batch in (1..=4).flat_map(|seed| [Batch::merge(seed, 6), Batch::sdwa(seed, 6)]) {
        let mut options = options(&batch.flags.join(" "));
        options.passes = None;
        for function in MirFile::split(&batch.text).functions {
            let expected = steps(function.text, &options);
            count += expected.len();
            for (name, form) in FORMS {
                let text = form(function);
                assert_eq!(steps(&text, &options), expected, "{name}:\n{text}");
            }
        }
    }
    assert!(count > 48, "the functions have work for the passes");
}
