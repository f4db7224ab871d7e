//! A whole run as one file.

use alloc::format;
use alloc::string::String;

use super::fragment::paragraph;
use super::stylesheet;
use crate::api::{Fragment, Note, Severity, Step};
use crate::explain::markup::Markup;
use crate::explain::prose::{capitalised, counted};

const HEAD: &str = r#"<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" lang="en"><head><meta charset="utf-8"/>
<meta name="viewport" content="width=device-width,initial-scale=1"/><meta name="color-scheme" content="light dark"/>
<title>"#;

pub struct Document(Markup);

impl Document {
    pub fn new(title: &str, notes: &[Note]) -> Self {
        let mut html = Markup::default();
        html.raw(HEAD).text(title).raw(" · mirstep</title>\n<style>").raw(&stylesheet());
        html.raw(include_str!("document.css")).raw("</style></head>\n<body class=\"mirstep\"><main>\n");
        html.raw("<h1>Steps and misses</h1>\n");
        let mut document = Self(html);
        for note in notes.iter().filter(|note| note.severity != Severity::Info) {
            let line = note.place.map(|place| format!("Line {}: ", place.line)).unwrap_or_default();
            document.remark("warning", &(line + &note.message));
        }
        document
    }

    /// One line of the contents. `number` counts functions from 1.
    pub fn entry(&mut self, number: usize, name: &str, steps: usize, misses: usize) {
        self.0.raw("<p><code>").text(name).close("code");
        for (noun, count) in [("step", steps), ("miss", misses)] {
            let words = counted(count as u64, noun);
            match count {
                0 => self.0.raw(" · ").raw(&words),
                _ => self.0.raw(" · <a href=\"#").raw(&anchor(number, noun, 1)).raw("\">").raw(&words).close("a"),
            };
        }
        self.0.raw("</p>\n");
    }

    pub fn function(&mut self, name: &str, cpu: &str) {
        self.0.raw("<h2>").text(name).raw(" on ").raw(cpu).raw("</h2>\n");
    }

    pub fn remark(&mut self, class: &str, sentence: &str) {
        self.0.raw(&paragraph(class, sentence)).raw("\n");
    }

    /// The step or miss, as `noun` says, that has this number in its function. A step also lists its grounds.
    pub fn figure(&mut self, function: usize, noun: &str, number: usize, fragment: &Fragment, step: Option<&Step>) {
        let (html, Fragment { origin, sentence, detail, verdict, picture, diff }) = (&mut self.0, fragment);
        html.open("h3").attribute("id", &anchor(function, noun, number)).inside();
        html.raw(&capitalised(format!("{noun} {number}"))).raw("</h3><div class=\"mirstep\">");
        html.start("div", "words").raw(origin).raw(sentence).raw(detail).raw(verdict);
        if let Some(Step { conditions, verdict, .. }) = step.filter(|step| !step.conditions.is_empty()) {
            html.raw("<details><summary>Conditions</summary><ul>");
            for condition in conditions {
                html.raw(if condition.holds { "<li>" } else { "<li>Not met: " }).prose(&condition.text).close("li");
            }
            for assumption in verdict.iter().flat_map(|verdict| &verdict.assumptions) {
                html.raw("<li>Assumed: ").prose(assumption).close("li");
            }
            html.raw("</ul></details>");
        }
        html.close("div").raw(picture).raw(diff).raw("</div>\n");
    }

    pub fn finish(mut self) -> String {
        self.0.raw("</main></body></html>\n");
        self.0.0
    }
}

/// `function-1-step-3`
fn anchor(function: usize, noun: &str, number: usize) -> String {
    format!("function-{function}-{noun}-{number}")
}
