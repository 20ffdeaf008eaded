//! How many calls the recursion would make, counted without making them.

use std::collections::BTreeMap;

use makeone_core::{Error, Puzzle};

use crate::strategy::NAME;

/// About a second.
const MOST_CALLS: u64 = 50_000_000;
/// The count stops after so many different values, which also bounds the recursion's depth.
const MOST_VALUES: u64 = 100_000;

/// How deep the recursion from `start` may go, or why it is refused.
pub(crate) fn depth_if_affordable(puzzle: &Puzzle, start: u64) -> Result<u64, Error> {
    // Each value is called once for every call of a value that moves to it. All moves lead toward
    // the goal, so the farthest value that waits has had all its calls.
    let by_distance = |n: u64| (n.abs_diff(puzzle.goal()), n);
    let mut waiting = BTreeMap::from([(by_distance(start), 1.0)]);
    let mut calls = 0.0;
    let mut values = 0;
    while values < MOST_VALUES
        && let Some(((_, n), times)) = waiting.pop_last()
    {
        calls += times;
        values += 1;
        for hop in puzzle.moves_from(n) {
            *waiting.entry(by_distance(hop.next)).or_default() += times;
        }
    }

    let strategy = NAME.to_owned();
    let calls = match (waiting.is_empty(), calls <= MOST_CALLS as f64) {
        (true, true) => return Ok(values),
        (true, false) => in_words(calls, "about "),
        (false, true) => return Err(Error::TooManyValues { strategy, limit: MOST_VALUES }),
        (false, false) => format!("over {}", in_words(calls, "")),
    };
    Err(Error::TooManyCalls { strategy, calls, limit: MOST_CALLS })
}

/// All the digits while a float holds them exactly, and a power of ten after that.
fn in_words(calls: f64, rounded: &str) -> String {
    if calls >= 1e15 {
        return format!("{rounded}10^{}", calls.min(f64::MAX).log10().floor());
    }
    let digits = calls.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}
