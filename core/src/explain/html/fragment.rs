//! The parts of one step, miss or access.

use alloc::string::{String, ToString};

use crate::api::{
    Changes, DecodedInstruction, Difference, Fragment, LanePicture, Miss, SourceLocation, Step, Verdict, VerdictKind,
};
use crate::explain::markup::Markup;
use crate::explain::prose::counted;

/// A sentence of more letters than this is set smaller, so that it is no taller than its picture.
const LONG_SENTENCE: usize = 190;
/// Of a miss about a long run of accesses, besides the one in the way.
const MOST_LINES: usize = 8;

/// These three leave the picture out. `readable` is as in [`crate::DrawOptions`].
pub fn of_step(step: &Step, readable: bool) -> Fragment {
    let mut detail = String::new();
    for warning in &step.warnings {
        detail += if warning.quirk == "not-proved" { "Not proved. " } else { "A fault of LLVM 22. " };
        detail = detail + &warning.message + " ";
    }
    Fragment {
        origin: origin(step.source.as_ref(), step.pass.name(), step.kind),
        sentence: sentence(&step.summary),
        detail: paragraph("detail", if detail.is_empty() { &step.effect.summary } else { detail.trim_end() }),
        verdict: verdict(step.verdict.as_ref(), ["Proved correct", "Wrong", "Unchecked"], &step.summary),
        picture: String::new(),
        diff: diff(&step.changes, readable),
    }
}

/// `lines` are its subjects and what is in their way.
pub fn of_miss(miss: &Miss, lines: &[DecodedInstruction], readable: bool) -> Fragment {
    let badges = ["Proved in LLVM 22", "Wrong in LLVM 22", "Unproved in LLVM 22"];
    let blocker = miss.blocker.as_ref().map(|blocker| blocker.id);
    let mut code = Markup::default();
    let mut left_out = 0u64;
    for (index, line) in lines.iter().enumerate() {
        match Some(line.id) == blocker {
            false if index >= MOST_LINES => left_out += 1,
            is_blocker => _ = code.line("span", if is_blocker { "blocker" } else { "line" }, line, readable),
        }
    }
    if left_out > 0 {
        code.start("span", "aside").raw("  … and ").raw(&counted(left_out, "more line")).close("span");
    }
    Fragment {
        origin: origin(miss.source.as_ref(), miss.pass.name(), miss.reason),
        sentence: sentence(&miss.summary),
        detail: paragraph("detail", miss.remedy.as_ref().map_or("", |remedy| &remedy.advice)),
        verdict: verdict(miss.verdict.as_ref(), badges, &miss.summary),
        picture: String::new(),
        diff: listing(&code),
    }
}

pub fn of_access(
    LanePicture { access, caveats, .. }: &LanePicture,
    line: &DecodedInstruction,
    readable: bool,
) -> Fragment {
    Fragment {
        origin: origin(access.source.as_ref(), "lanes", &access.name),
        sentence: sentence(&access.summary),
        detail: paragraph("detail", &caveats.join(" ")),
        diff: listing(Markup::default().line("span", "line", line, readable)),
        ..Fragment::default()
    }
}

pub fn picture(svg: Option<&str>) -> String {
    element("div", "picture", svg.unwrap_or_default())
}

/// Nothing if there is no markup inside.
fn element(tag: &str, class: &str, inside: &str) -> String {
    let mut html = Markup::default();
    if !inside.is_empty() {
        html.start(tag, class).raw(inside).close(tag);
    }
    html.0
}

pub(super) fn paragraph(class: &str, sentence: &str) -> String {
    element("p", class, &Markup::default().prose(sentence).0)
}

fn sentence(text: &str) -> String {
    paragraph(if text.len() > LONG_SENTENCE { "sentence mirstep-long" } else { "sentence" }, text)
}

/// A file's folders are left out: they are long, and tell of the author's machine.
fn origin(source: Option<&SourceLocation>, pass: &str, code: &str) -> String {
    let mut html = Markup::default();
    if let Some(source) = source {
        html.text(source.to_string().rsplit(['/', '\\']).next().unwrap_or_default()).raw(" · ");
    }
    element("p", "origin", &html.text(pass).raw(" · ").text(code).0)
}

/// A badge and, unless it is proved, the evidence that `sentence` has not given already.
fn verdict(verdict: Option<&Verdict>, [proved, wrong, unchecked]: [&str; 3], sentence: &str) -> String {
    let Some(Verdict { kind, summary, assumptions, differences, .. }) = verdict else {
        return String::new();
    };
    let (class, badge) = match kind {
        VerdictKind::Proved => ("verdict mirstep-proved", proved),
        VerdictKind::Wrong => ("verdict mirstep-wrong", wrong),
        VerdictKind::Unchecked => ("verdict mirstep-unchecked", unchecked),
    };
    let mut html = Markup::default();
    html.open("b").attribute("title", summary).inside().raw(badge).close("b");
    if *kind != VerdictKind::Proved && !sentence.contains(summary.as_str()) {
        html.raw(" ").prose(summary);
    }
    if !assumptions.is_empty() {
        html.raw(" <span").attribute("title", &assumptions.join(" ")).raw(">on ");
        html.raw(&counted(assumptions.len() as u64, "assumption")).close("span");
    }
    for Difference { what, before, after } in differences {
        html.raw("<br/>").prose(what).raw(": ").prose(before).raw(" before, ").prose(after).raw(" after");
    }
    element("p", class, &html.0)
}

/// A line that only lost a kill flag is left out, unless the step did nothing else.
fn diff(Changes { removed, added }: &Changes, readable: bool) -> String {
    let bare = |line: &DecodedInstruction| line.text.replace("killed ", "");
    let mut html = Markup::default();
    for shows_all in [false, true] {
        for (tag, class, lines, others) in [("del", "removed", removed, added), ("ins", "added", added, removed)] {
            for line in lines {
                let other = others.iter().find(|other| other.id == line.id);
                if shows_all || other.is_none_or(|other| other.text == line.text || bare(other) != bare(line)) {
                    html.line(tag, class, line, readable && !shows_all);
                }
            }
        }
        if !html.0.is_empty() {
            break;
        }
    }
    listing(&html)
}

fn listing(lines: &Markup) -> String {
    // It may scroll, so the keyboard must reach it.
    element("pre", "diff", &lines.0).replacen("<pre", r#"<pre tabindex="0""#, 1)
}

impl Markup {
    /// The line ends in a reference, since a bare newline could end a block of HTML in Markdown.
    fn line(&mut self, tag: &str, class: &str, line: &DecodedInstruction, readable: bool) -> &mut Self {
        let sign = match class {
            "removed" => "− ",
            "added" => "+ ",
            "blocker" => "× ",
            _ => "  ",
        };
        self.start(tag, class).raw(sign).instruction(if readable { &line.readable } else { &line.text });
        self.raw("&#10;").close(tag)
    }
}
