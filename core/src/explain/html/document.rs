//! A whole run as one file.

use alloc::format;
use alloc::string::String;

use super::fragment::paragraph;
use super::stylesheet;
use crate::api::{Finding, Fragment, Note, Severity};
use crate::explain::markup::Markup;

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
        html.raw("<h1>").text(title).raw("</h1>\n");
        let mut document = Self(html);
        for note in notes.iter().filter(|note| note.severity != Severity::Info) {
            let line = note.place.map(|place| format!("Line {}: ", place.line)).unwrap_or_default();
            document.remark("warning", &(line + &note.message));
        }
        document
    }

    /// One line of the contents: a label, and links as their targets and words.
    pub fn entry(&mut self, label: &str, links: &[(String, String)]) {
        self.0.start("p", "entry").raw("<code>").text(label).close("code");
        for (id, words) in links {
            self.0.raw(" · <a href=\"#").text(id).raw("\">").text(words).close("a");
        }
        self.0.raw("</p>\n");
    }

    pub fn heading(&mut self, tag: &str, id: &str, text: &str) {
        self.0.open(tag).attribute("id", id).inside().text(text).close(tag).raw("\n");
    }

    pub fn remark(&mut self, class: &str, sentence: &str) {
        self.0.raw(&paragraph(class, sentence)).raw("\n");
    }

    pub fn figure(&mut self, id: &str, title: &str, fragment: &Fragment, conditions: &[Finding]) {
        self.heading("h3", id, title);
        let (html, Fragment { origin, sentence, detail, verdict, picture, diff }) = (&mut self.0, fragment);
        html.raw("<div class=\"mirstep\">").start("div", "words").raw(origin).raw(sentence).raw(detail).raw(verdict);
        if !conditions.is_empty() {
            html.raw("<details><summary>Conditions</summary><ul>");
            for condition in conditions {
                html.raw(if condition.holds { "<li>" } else { "<li>Not met: " }).prose(&condition.text).close("li");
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
