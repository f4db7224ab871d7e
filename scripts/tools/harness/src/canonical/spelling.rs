//! One spelling for what a person may write in several ways.

use std::collections::HashMap;

use regex_lite::{Captures, Regex};

use crate::regex;

pub(super) fn respell(body: &str) -> String {
    let body = regex!(r"\bfloat ([-+.\w]+)").replace_all(body, float);
    let body = regex!(r"(\(s(\d+)\)[^()]*?), align (\d+)").replace_all(&body, alignment);
    renumber(regex!(r"(!)\d+"), &body)
}

/// Numbers the matches by first appearance. The pattern's group is what stands before the number.
pub(super) fn renumber(pattern: &Regex, body: &str) -> String {
    let mut numbers = HashMap::new();
    let renumbered = |found: &Captures| {
        let next = numbers.len();
        format!("{}{}", &found[1], numbers.entry(found[0].to_owned()).or_insert(next))
    };
    pattern.replace_all(body, renumbered).into_owned()
}

fn float(found: &Captures) -> String {
    let value = match found[1].strip_prefix("0x") {
        Some(bits) => u64::from_str_radix(bits, 16).ok().map(f64::from_bits),
        None => found[1].parse().ok(),
    };
    match value {
        Some(value) if !value.is_nan() => format!("float {value:?}"),
        _ => found[0].to_owned(),
    }
}

/// llc leaves out an alignment that equals the size.
fn alignment(found: &Captures) -> String {
    let bits = found[3].parse::<u64>().map(|bytes| bytes * 8);
    let is_default = bits == found[2].parse();
    found[usize::from(is_default)].to_owned()
}
