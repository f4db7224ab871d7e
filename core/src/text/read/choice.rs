//! Narrows a file to the function that the user names.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::scalars::scalars;
use super::{Result, yaml};
use crate::text::{Field, Problem};

/// An error lists this many names.
const MOST_LISTED: usize = 50;

/// The function with that symbol, or else the C++ functions that have that name in the source.
pub fn choose(source: &str, functions: Vec<Vec<Field>>, wanted: &str) -> Result<Vec<Vec<Field>>> {
    let name = |fields: &Vec<Field>| scalars(source, yaml::value(source, fields, "name")?).ok()?.pop();
    let names: Vec<String> = functions.iter().map(|fields| name(fields).unwrap_or_default()).collect();
    let is_symbol = names.iter().any(|name| name == wanted);
    let is_wanted = |name: &str| if is_symbol { name == wanted } else { mangled_name(name) == Some(wanted) };
    if !names.iter().any(|name| is_wanted(name)) {
        let mut list = names[..names.len().min(MOST_LISTED)].join(", ");
        if let Some(rest @ 1..) = names.len().checked_sub(MOST_LISTED) {
            list += &format!(" and {rest} more");
        }
        return Err(Problem::new("no-such-function", format!("The input has no function {wanted}. It has {list}.")));
    }
    Ok(functions.into_iter().zip(&names).filter(|(_, name)| is_wanted(name)).map(|(fields, _)| fields).collect())
}

/// The `axpy` of `_Z4axpyPf` and of `_ZN4blas4axpyIfEEvPT_`. Each part of a name follows its length.
fn mangled_name(symbol: &str) -> Option<&str> {
    let rest = symbol.strip_prefix("_Z")?;
    let (is_nested, mut rest, mut name) = (rest.starts_with('N'), rest.trim_start_matches(['N', 'K', 'L']), None);
    while let Some(digits @ 1..) = rest.find(|letter: char| !letter.is_ascii_digit())
        && (is_nested || name.is_none())
    {
        let (part, after) = rest[digits..].split_at_checked(rest[..digits].parse().ok()?)?;
        (name, rest) = (Some(part), after.trim_start_matches('L'));
    }
    name
}
