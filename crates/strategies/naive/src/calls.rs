//! How many calls the recursion would make, counted without making them.

use std::collections::BTreeMap;
use std::fmt;

use makeone_core::text::grouped;
use makeone_core::{Error, Puzzle};

pub(crate) const NAME: &str = "naive";
/// About a second.
const MOST_CALLS: u64 = 50_000_000;
/// The count stops after so many different values, which also bounds the recursion's depth.
const MOST_VALUES: u64 = 100_000;
/// A float holds every whole number below this.
const MOST_EXACT: f64 = 1e15;

/// How many calls plain recursion makes. It displays as a number, or past 10^15 as the power of
/// ten below it.
#[derive(Clone, Copy, Debug)]
pub struct Calls {
    count: f64,
    values: u64,
    is_complete: bool,
}

impl Calls {
    /// Counts the calls from `start` without making them. The moves must all lead one way.
    pub fn count(puzzle: &Puzzle, start: u64) -> Self {
        // Under classic rules a far start calls every smaller value, so a nearer one gives a floor.
        let nearer = if puzzle.classic().is_some() { start.min(MOST_VALUES - 1) } else { start };

        // Each value is called once for every call of a value that moves to it. All moves lead
        // toward the goal, so the farthest value that waits has had all its calls.
        let by_distance = |n: u64| (n.abs_diff(puzzle.goal()), n);
        let mut waiting = BTreeMap::from([(by_distance(nearer), 1.0)]);
        let mut count = 0.0;
        let mut values = 0;
        let mut moves = 0;
        while values < MOST_VALUES
            && let Some(((_, n), times)) = waiting.pop_last()
        {
            count += times;
            values += 1;
            for hop in puzzle.moves_from(n) {
                *waiting.entry(by_distance(hop.next)).or_default() += times;
                moves += 1;
            }
            // Where a value has very many moves, the count itself would take minutes.
            let is_past_a_limit = count > MOST_CALLS as f64 || waiting.len() as u64 > MOST_VALUES;
            if moves > 20 * MOST_VALUES && is_past_a_limit {
                break;
            }
        }
        Self { count, values, is_complete: waiting.is_empty() && nearer == start }
    }

    /// The number of calls, or None if there are more than were counted or than a float holds.
    pub fn exactly(&self) -> Option<u64> {
        (self.is_complete && self.count < MOST_EXACT).then_some(self.count as u64)
    }
}

impl fmt::Display for Calls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&in_words(self.count, ""))
    }
}

/// How deep the recursion from `start` may go, or why it is refused.
pub(crate) fn depth_if_affordable(puzzle: &Puzzle, start: u64) -> Result<u64, Error> {
    let calls = Calls::count(puzzle, start);
    let strategy = NAME.to_owned();
    let calls = match (calls.is_complete, calls.count <= MOST_CALLS as f64) {
        (true, true) => return Ok(calls.values),
        (true, false) => in_words(calls.count, "about "),
        (false, true) => return Err(Error::TooManyValues { strategy, limit: MOST_VALUES }),
        (false, false) => format!("over {calls}"),
    };
    Err(Error::TooManyCalls { strategy, calls, limit: MOST_CALLS })
}

/// All the digits while a float holds them exactly, and a power of ten after that.
fn in_words(calls: f64, rounded: &str) -> String {
    if calls >= MOST_EXACT {
        return format!("{rounded}10^{}", calls.min(f64::MAX).log10() as u32);
    }
    grouped(calls as u64)
}
