//! How many calls the recursion would make, counted without making them.

use std::collections::BTreeMap;
use std::fmt;

use makeone_core::text::grouped;
use makeone_core::{Error, Limit, Moves, Puzzle};

pub(crate) const NAME: &str = "naive";
/// About a second.
const MAX_CALLS: u64 = 50_000_000;
/// About so many calls take as long as a search takes for one state.
const CALLS_PER_STATE: u64 = 10;
/// The count stops after so many different values.
const MAX_VALUES: u64 = 100_000;
/// A float holds every whole number below this.
const MAX_EXACT: f64 = 1e15;

/// How many calls plain recursion makes. It displays as a number, or past 10^15 as the power of
/// ten below it.
#[derive(Clone, Debug)]
pub struct Calls {
    count: f64,
    /// The count is to be multiplied by ten to this power, since a float ends at 10^308.
    exponent: u32,
    is_complete: bool,
    /// Why the count broke off, if the moves are at fault.
    refusal: Option<Error>,
}

impl Calls {
    /// Counts the calls from `start` without making them. The moves must all lead one way.
    pub fn count(puzzle: &Puzzle, start: u64) -> Self {
        // Under classic rules a far start calls every smaller value, so a nearer one gives a floor.
        let nearer = if puzzle.classic().is_some() { start.min(MAX_VALUES - 1) } else { start };

        // Each value is called once for every call of a value that moves to it. All moves lead
        // toward the goal, so the farthest value that waits has had all its calls.
        let by_distance = |n: u64| (n.abs_diff(puzzle.goal()), n);
        let mut waiting = BTreeMap::from([(by_distance(nearer), 1.0)]);
        let mut count = 0.0;
        let mut exponent = 0;
        let mut values = 0;
        let mut moves = 0;
        let mut refusal = None;
        while values < MAX_VALUES
            && refusal.is_none()
            && let Some(((_, n), times)) = waiting.pop_last()
        {
            count += times;
            values += 1;
            refusal = puzzle.check_moves_from(n).err().or_else(|| {
                let listed = puzzle.each_in_order(n, |hop| {
                    *waiting.entry(by_distance(hop.next)).or_default() += times;
                    moves += 1;
                });
                listed.err()
            });
            if count > 1e200 {
                count /= 1e100;
                for times in waiting.values_mut() {
                    *times /= 1e100;
                }
                exponent += 100;
            }
            // Where a value has very many moves, the count itself would take minutes.
            let is_past_a_limit = count > MAX_CALLS as f64 || waiting.len() as u64 > MAX_VALUES;
            if moves > 20 * MAX_VALUES && is_past_a_limit {
                break;
            }
        }
        let is_complete = waiting.is_empty() && nearer == start && refusal.is_none();
        Self { count, exponent, is_complete, refusal }
    }

    /// The number of calls, or None if there are more than were counted or than a float holds.
    pub fn exactly(&self) -> Option<u64> {
        (self.is_complete && self.count < MAX_EXACT).then_some(self.count as u64)
    }

    /// All the digits while a float holds them exactly, and a power of ten after that.
    fn in_words(&self, rounded: &str) -> String {
        if self.count >= MAX_EXACT {
            return format!("{rounded}10^{}", self.exponent + self.count.log10() as u32);
        }
        grouped(self.count as u64)
    }
}

impl fmt::Display for Calls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_words(""))
    }
}

/// Refuses a recursion from `start` that would take too long.
pub(crate) fn check_affordable(puzzle: &Puzzle, start: u64) -> Result<(), Error> {
    let calls = Calls::count(puzzle, start);
    if let Some(refusal) = calls.refusal {
        return Err(refusal);
    }
    let strategy = NAME.to_owned();
    let limit = MAX_CALLS.min((puzzle.max_states() as u64).saturating_mul(CALLS_PER_STATE));
    let calls = match (calls.is_complete, calls.count <= limit as f64) {
        (true, true) => return Ok(()),
        (true, false) => calls.in_words("about "),
        (false, true) => {
            return Err(Error::Limit(Limit::TooManyValues { strategy, limit: MAX_VALUES }));
        }
        (false, false) => format!("over {calls}"),
    };
    Err(Error::Limit(Limit::TooManyCalls { strategy, calls, limit }))
}
