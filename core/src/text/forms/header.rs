//! Writes the YAML before a body, and the IR module, with sound indentation.

use core::ops::Range;

use crate::lines::{indentation, span_of};
use crate::text::paste::Rewriter;
use crate::text::read::is_top_level_key;
use crate::text::{Problem, Remarks};

pub fn top_level_key(line: &str) -> Option<(&str, &str)> {
    let (key, value) =
        line.split_once(':').filter(|(key, _)| key.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'_'))?;
    (is_top_level_key(key) || key == "hasEHCatchret").then(|| (key, value.trim_ascii()))
}

/// `span` ends before the first line of the body.
pub fn write_fields(out: &mut Rewriter, span: Range<usize>, remarks: &mut Remarks) {
    // The indentation of the last key, if lines below it can belong to it.
    let mut parent = None;
    for whole in out.source[span].lines() {
        let (line, depth) = (whole.trim_ascii(), indentation(whole));
        match (parent, top_level_key(line)) {
            _ if line.is_empty() || line.starts_with(['#', ';']) => continue,
            (_, Some(("body", _))) => {
                parent = None;
                continue;
            }
            (Some(margin), _) if depth > margin + 1 => out.keep(&whole[margin..]),
            (Some(_), None) if line.starts_with("- ") || line.ends_with('}') => {
                out.write("  ");
                out.write(if line.starts_with("- ") { "" } else { "  " });
                out.keep(line);
            }
            (_, Some((_, value))) => {
                parent = value.is_empty().then_some(depth);
                out.keep(line);
            }
            _ => {
                let problem =
                    Problem::new("skipped-line", "This line belongs to no key of the function, and is skipped.");
                remarks.warn(problem.at(span_of(out.source, line)));
                continue;
            }
        }
        out.write("\n");
    }
}

/// `span` starts with the `--- |` line.
pub fn write_module(out: &mut Rewriter, span: Range<usize>) {
    let lines = out.source[span].split_inclusive('\n').skip(1);
    let filled = lines.clone().filter(|line| !line.trim_ascii().is_empty());
    let margin = filled.map(indentation).min().unwrap_or_default();
    out.write("--- |\n");
    for line in lines {
        out.write(&"  "[margin.min(2)..]);
        out.keep(&line[indentation(line).min(margin.saturating_sub(2))..]);
        if !line.ends_with('\n') {
            out.write("\n");
        }
    }
    out.write("...\n");
}
