//! FileCheck patterns with no MIR beside them. Those that LLVM's scripts write spell out a whole function.

use alloc::format;

use crate::lines::span_of;
use crate::text::forms::is_code;
use crate::text::paste::Rewriter;

const DIRECTIVES: [&str; 6] = ["-NEXT", "-LABEL", "-DAG", "-SAME", "-EMPTY", "-NOT"];

struct Check<'a> {
    prefix: &'a str,
    is_negative: bool,
    pattern: &'a str,
}

/// Turns the patterns of one prefix into MIR, and returns that prefix.
pub fn convert<'a>(out: &mut Rewriter<'a>) -> Option<&'a str> {
    let source = out.source;
    let checks = || source.lines().filter_map(check).filter(|check| !check.is_negative);
    let prefix = checks().find(|check| is_instruction(check.pattern))?.prefix;
    if source.lines().any(|line| is_code(line.trim_ascii()) && !line.trim_ascii().starts_with("bb.")) {
        return None;
    }
    let mut unnamed = 0;
    for check in checks().filter(|check| check.prefix == prefix || check.pattern.starts_with("name:")) {
        write_pattern(out, check.pattern, &mut unnamed);
        out.write("\n");
    }
    Some(prefix)
}

fn check(line: &str) -> Option<Check<'_>> {
    let (directive, pattern) = line.trim_start_matches([' ', ';', '#', '/']).split_once(':')?;
    let is_directive = directive.starts_with(|first: char| first.is_ascii_uppercase())
        && directive.bytes().all(|byte| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'-'));
    let prefix = DIRECTIVES.iter().find_map(|ending| directive.strip_suffix(ending)).unwrap_or(directive);
    let check = Check { prefix, is_negative: directive.ends_with("-NOT"), pattern: pattern.trim_ascii() };
    (is_directive && prefix != "RUN").then_some(check)
}

fn is_instruction(pattern: &str) -> bool {
    let mut scratch = Rewriter::new(pattern);
    write_pattern(&mut scratch, pattern, &mut 0);
    is_code(&scratch.into_text())
}

/// `[[X:%[0-9]+]]` and `[[X]]` become `%X`, a pattern for any register becomes a new one, and other patterns go.
fn write_pattern(out: &mut Rewriter, mut rest: &str, unnamed: &mut usize) {
    while let Some(start) = rest.as_bytes().windows(2).position(|pair| pair == b"[[" || pair == b"{{") {
        let is_variable = rest[start..].starts_with('[');
        let Some((inside, after)) = rest[start + 2..].split_once(if is_variable { "]]" } else { "}}" }) else { break };
        let literal = &rest[..start];
        out.keep(literal);
        let origin = span_of(out.source, literal).end;
        if is_variable || literal.ends_with('%') || inside.starts_with('%') {
            out.respell(origin, if literal.ends_with('%') { "" } else { "%" });
            if is_variable {
                out.keep(inside.split_once(':').map_or(inside, |(name, _)| name).trim_start_matches('#'));
            } else {
                *unnamed += 1;
                out.respell(origin, &format!("any{unnamed}"));
            }
        }
        rest = after.strip_prefix(']').unwrap_or(after);
    }
    out.keep(rest);
}
