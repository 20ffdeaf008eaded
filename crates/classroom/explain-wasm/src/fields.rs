//! Reads the fields of the page's form.

use makeone_core::text::{Misread, parse_number, range_ends};
use makeone_core::{BadInput, Error, Puzzle};
use makeone_greedy::{Policy, PolicyError};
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
    /// The move or the clause that could not be read.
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
            Error::BadInput(BadInput::BadMove { text, .. }) if !text.is_empty() => {
                Complaint { field: "moves", say: "bad.move", text: Some(text) }
            }
            _ => Complaint::new("moves", "bad.moves"),
        })?;
        let (low, high) = bounds(self.bounds).map_err(|say| Complaint::new("bounds", say))?;
        let puzzle = puzzle.bounded(low, high).map_err(|_| Complaint::new("goal", OUTSIDE))?;
        Ok((puzzle, start))
    }
}

/// The policy that the reader wrote for `puzzle`.
pub(crate) fn read_policy(text: &str, puzzle: &Puzzle) -> Result<Policy, Complaint> {
    let complaint = |error| {
        let (say, clause) = match error {
            PolicyError::NoSuchMove { clause } => ("bad.clause.move", clause),
            PolicyError::ZeroModulus { clause } | PolicyError::LargeModulus { clause } => {
                ("bad.clause.modulus", clause)
            }
            PolicyError::Unreadable { clause, .. } => ("bad.clause", clause),
            PolicyError::TooManyConditions { .. } | PolicyError::TooManyClauses { .. } => {
                return Complaint::new("policy", "bad.policy");
            }
            _ => ("bad.clause", text.to_owned()),
        };
        Complaint { field: "policy", say, text: Some(clause) }
    };
    let policy: Policy = text.parse().map_err(complaint)?;
    if !policy.is_written() {
        return Err(complaint(PolicyError::Empty));
    }
    policy.check(puzzle).map_err(complaint)?;
    Ok(policy)
}

fn bounds(text: &str) -> Result<(u64, Option<u64>), &'static str> {
    if text.trim().is_empty() {
        return Ok((0, None));
    }
    let [low, high] = range_ends(text).ok_or(NOT_BOUNDS)?;
    let end = |text: Option<String>| text.map(|text| number(&text)).transpose();
    let (low, high) = (end(low)?.unwrap_or(0), end(high)?);
    if high.is_some_and(|high| high < low) { Err(NOT_BOUNDS) } else { Ok((low, high)) }
}

fn number(text: &str) -> Result<u64, &'static str> {
    parse_number(text).map_err(|error| match error {
        Misread::TooLarge => TOO_LARGE,
        _ => NOT_A_NUMBER,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bounds_are_read_as_the_command_reads_them() {
        for text in ["2..1000", " 2 ..= 10³", "２．．１０００"] {
            assert_eq!(bounds(text), Ok((2, Some(1000))), "{text}");
        }
        assert_eq!(bounds(".."), Ok((0, None)));
    }

    #[test]
    fn a_complaint_names_its_field() {
        let complaint = |goal, moves, bounds| {
            let found = Fields { start: "10", goal, moves, bounds }.read().unwrap_err();
            (found.field, found.say)
        };
        assert_eq!(complaint("x", "-1", ""), ("goal", NOT_A_NUMBER));
        assert_eq!(complaint("2^64", "-1", ""), ("goal", TOO_LARGE));
        assert_eq!(complaint("1", "-1, /0", ""), ("moves", "bad.move"));
        assert_eq!(complaint("1", "", ""), ("moves", "bad.moves"));
        assert_eq!(complaint("1", "-1", "9..2"), ("bounds", NOT_BOUNDS));
        assert_eq!(complaint("1", "-1", "2.."), ("goal", OUTSIDE));
    }
}
