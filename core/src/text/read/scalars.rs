//! Reads the few small header values that matter, with a YAML parser.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use saphyr_parser::{Event, Parser};

use super::Result;
use crate::text::Problem;
use crate::text::limits::{self, DEEPEST_NESTING};

/// The strings in a value: the one that it is, or those that it lists.
pub fn scalars(source: &str, value: Range<usize>) -> Result<Vec<String>> {
    const LONGEST_VALUE: usize = 16 << 20;
    if value.len() > LONGEST_VALUE {
        return Err(limits::exceeded("has a YAML value of more than 16 MiB").at(value));
    }
    let (mut scalars, mut depth) = (Vec::new(), 0);
    for event in Parser::new_from_str(&source[value.clone()]).take_while(|_| !value.is_empty()) {
        let problem = |info: &str| Problem::new("syntax", format!("Expected a YAML value: {info}.")).at(value.clone());
        match event.map_err(|error| problem(error.info()))?.0 {
            Event::Scalar(text, ..) => scalars.push(String::from(text)),
            Event::SequenceStart(..) | Event::MappingStart(..) => depth += 1,
            Event::SequenceEnd | Event::MappingEnd => depth -= 1,
            _ => {}
        }
        if depth > DEEPEST_NESTING {
            return Err(limits::too_deep().at(value));
        }
    }
    Ok(scalars)
}
