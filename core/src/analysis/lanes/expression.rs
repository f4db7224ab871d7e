//! What a user may type for an input: integer arithmetic as in C, on numbers, `lane`, `x`, `y` and `z`.

use alloc::format;
use alloc::string::String;

/// From the loosest to the tightest.
const OPERATORS: [&[&str]; 6] = [&["|"], &["^"], &["&"], &["<<", ">>"], &["+", "-"], &["*", "/", "%"]];
const VARIABLES: [&str; 4] = ["lane", "x", "y", "z"];
const MOST_BYTES: usize = 200;

/// `variables` are the lane and its work-item ids. Dividing by zero gives zero. The error is a sentence.
pub fn evaluate(text: &str, variables: [u64; 4]) -> Result<u64, String> {
    if text.len() > MOST_BYTES {
        return Err(format!("A value may have {MOST_BYTES} characters at most."));
    }
    let mut parser = Parser { rest: text.trim(), variables };
    match parser.binary(0) {
        Some(number) if parser.rest.is_empty() => Ok(number.cast_unsigned()),
        _ => Err(format!("\"{text}\" is not a number, or an expression such as lane * 4 or (y * 33 + x) * 4.")),
    }
}

struct Parser<'a> {
    rest: &'a str,
    variables: [u64; 4],
}

impl Parser<'_> {
    fn eat(&mut self, symbol: &str) -> bool {
        self.rest.strip_prefix(symbol).map(|rest| self.rest = rest.trim_start()).is_some()
    }

    fn binary(&mut self, level: usize) -> Option<i64> {
        let Some(operators) = OPERATORS.get(level) else { return self.unary() };
        let mut left = self.binary(level + 1)?;
        while let Some(&operator) = operators.iter().find(|operator| self.eat(operator)) {
            let right = self.binary(level + 1)?;
            left = match operator {
                "|" => left | right,
                "^" => left ^ right,
                "&" => left & right,
                "<<" => left.wrapping_shl(right as u32),
                ">>" => left.wrapping_shr(right as u32),
                "+" => left.wrapping_add(right),
                "-" => left.wrapping_sub(right),
                "*" => left.wrapping_mul(right),
                "/" => left.checked_div(right).unwrap_or(0),
                _ => left.checked_rem(right).unwrap_or(0),
            };
        }
        Some(left)
    }

    fn unary(&mut self) -> Option<i64> {
        if self.eat("-") {
            return Some(self.unary()?.wrapping_neg());
        }
        if self.eat("(") {
            return self.binary(0).filter(|_| self.eat(")"));
        }
        let word = self.rest.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '.').next()?;
        self.eat(word);
        let number = match (VARIABLES.iter().position(|&name| name == word), word.strip_prefix("0x")) {
            (Some(variable), _) => self.variables[variable],
            (_, Some(digits)) => u64::from_str_radix(digits, 16).ok()?,
            _ if word.contains('.') => word.parse::<f32>().ok()?.to_bits().into(),
            _ => word.parse().ok()?,
        };
        Some(number.cast_signed())
    }
}
