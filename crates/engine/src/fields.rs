//! Reads the fields of the page's form.

use std::ops::RangeInclusive;

use makeone_core::{Error, Puzzle};
use serde::Serialize;

/// What the reader typed.
pub(crate) struct Fields<'a> {
    pub(crate) start: &'a str,
    pub(crate) goal: &'a str,
    pub(crate) moves: &'a str,
    pub(crate) bounds: &'a str,
}

/// What is wrong with a field, as the key of a message.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Complaint {
    field: &'static str,
    say: &'static str,
    /// The move that could not be read.
    text: Option<String>,
}

impl Complaint {
    pub(crate) const START_OUT_OF_BOUNDS: Self = Self::new("start", OUTSIDE);

    const fn new(field: &'static str, say: &'static str) -> Self {
        Self { field, say, text: None }
    }
}

const NOT_A_NUMBER: &str = "bad.number";
const TOO_LARGE: &str = "bad.large";
const OUTSIDE: &str = "bad.outside";
const NOT_BOUNDS: &str = "bad.bounds";

impl Fields<'_> {
    /// The puzzle and the start.
    pub(crate) fn read(&self) -> Result<(Puzzle, u64), Complaint> {
        let start = number(self.start).map_err(|say| Complaint::new("start", say))?;
        let goal = number(self.goal).map_err(|say| Complaint::new("goal", say))?;
        let puzzle = Puzzle::parse(self.moves, goal).map_err(|error| match error {
            Error::BadMove { text, .. } if !text.is_empty() => {
                Complaint { field: "moves", say: "bad.move", text: Some(text) }
            }
            _ => Complaint::new("moves", "bad.moves"),
        })?;
        let bounds = bounds(self.bounds).map_err(|say| Complaint::new("bounds", say))?;
        let puzzle = puzzle.within(bounds).map_err(|_| Complaint::new("goal", OUTSIDE))?;
        Ok((puzzle, start))
    }
}

fn bounds(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    if text.trim().is_empty() {
        return Ok(0..=u64::MAX);
    }
    let (low, high) = text.split_once("..").ok_or(NOT_BOUNDS)?;
    let end = |text: &str, default| if text.trim().is_empty() { Ok(default) } else { number(text) };
    let bounds = end(low, 0)?..=end(high, u64::MAX)?;
    if bounds.is_empty() { Err(NOT_BOUNDS) } else { Ok(bounds) }
}

/// `1000`, `1,000`, `1e3`, `10^3`, or a power with a term after it, as in `2^64-1`.
fn number(text: &str) -> Result<u64, &'static str> {
    let text = text.trim().replace('−', "-");
    let value = match text.find(['+', '-']) {
        Some(sign) if text[..sign].contains(['^', 'e', 'E']) => {
            let (power, term) = (power(&text[..sign])?, digits(&text[sign + 1..])?);
            if text[sign..].starts_with('+') {
                power.checked_add(term).ok_or(TOO_LARGE)?
            } else {
                power.checked_sub(term).ok_or(NOT_A_NUMBER)?
            }
        }
        _ => power(&text)?,
    };
    value.try_into().map_err(|_| TOO_LARGE)
}

fn power(text: &str) -> Result<u128, &'static str> {
    let raised = |base: u128, exponent| {
        let exponent = u32::try_from(digits(exponent)?).map_err(|_| TOO_LARGE)?;
        base.checked_pow(exponent).ok_or(TOO_LARGE)
    };
    if let Some((base, exponent)) = text.split_once('^') {
        raised(digits(base)?, exponent)
    } else if let Some((factor, exponent)) = text.split_once(['e', 'E']) {
        digits(factor)?.checked_mul(raised(10, exponent)?).ok_or(TOO_LARGE)
    } else {
        digits(text)
    }
}

/// A comma may only separate thousands, since 1,5 is a fraction to many readers.
fn digits(text: &str) -> Result<u128, &'static str> {
    let groups: Vec<&str> = text.trim().split(',').collect();
    let is_plain = |group: &&str| !group.is_empty() && group.bytes().all(|b| b.is_ascii_digit());
    let is_grouped = groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3);
    if !groups.iter().all(is_plain) || (groups.len() > 1 && !is_grouped) {
        return Err(NOT_A_NUMBER);
    }
    groups.concat().parse().map_err(|_| TOO_LARGE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_numbers_as_people_write_them() {
        for text in ["1000", " 1,000 ", "1e3", "10^3", "2^10-24", "31^2 + 39", "2^10−24"] {
            assert_eq!(number(text), Ok(1000), "{text}");
        }
        assert_eq!(number("2^64-1"), Ok(u64::MAX));
        for text in ["", "ten", "-1", "1.5", "1,5", "1 0", "10-3", "2^", "2^3-9", "1e-3", "1e+3"] {
            assert_eq!(number(text), Err(NOT_A_NUMBER), "{text}");
        }
        for text in ["2^64", "1e20", "9^9999999999", &"9".repeat(99)] {
            assert_eq!(number(text), Err(TOO_LARGE), "{text}");
        }
    }

    #[test]
    fn a_complaint_names_its_field() {
        let complaint = |goal, moves, bounds| {
            let found = Fields { start: "10", goal, moves, bounds }.read().unwrap_err();
            (found.field, found.say)
        };
        assert_eq!(complaint("x", "-1", ""), ("goal", NOT_A_NUMBER));
        assert_eq!(complaint("1", "-1, /0", ""), ("moves", "bad.move"));
        assert_eq!(complaint("1", "", ""), ("moves", "bad.moves"));
        assert_eq!(complaint("1", "-1", "9..2"), ("bounds", NOT_BOUNDS));
        assert_eq!(complaint("1", "-1", "2.."), ("goal", OUTSIDE));
    }
}
