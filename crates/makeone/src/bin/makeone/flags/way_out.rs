//! What a user can do about a strategy's refusal. Advice is given only where it can help.

use std::ops::RangeInclusive;

use anyhow::anyhow;
use makeone::lattice::Lattice;
use makeone::support::MAX_STATES;
use makeone::{Error, Limit, Puzzle, Strategy};

use crate::terminal;

/// Adds the way out to an `error` about `starts`. `named` is the strategy that the user chose, if
/// they can as well leave the choice to `auto`.
pub(crate) fn with_way_out(
    error: Error,
    named: Option<&str>,
    puzzle: &Puzzle,
    starts: &RangeInclusive<u64>,
) -> anyhow::Error {
    let is_classic = puzzle.classic().is_some();
    let advice = match &error {
        Error::GaveUp { .. } | Error::Stuck { .. } if named.is_some() => {
            format!(
                "there {} a route, so try --strategy auto",
                if is_classic { "is" } else { "may still be" }
            )
        }
        Error::GaveUp { .. } | Error::Limit(Limit::OutOfMemory)
            if bounds_would_help(puzzle, starts) =>
        {
            "narrow the search with --bounds".to_owned()
        }
        Error::Limit(Limit::PastTheEdge { .. }) => {
            "to ask only about the routes within 64 bits, give --bounds ..2^64-1".to_owned()
        }
        Error::Limit(Limit::TooMuchWork { .. }) if named.is_some() => {
            "try --strategy auto".to_owned()
        }
        Error::Limit(Limit::TooFar { .. }) if named.is_none() && !puzzle.has_fixed_moves() => {
            return error.into();
        }
        Error::GaveUp { .. } if !is_classic => "there may still be a route".to_owned(),
        // No strategy needs less than the lattice.
        Error::Limit(Limit::OutOfMemory)
            if !is_classic || named.is_none_or(|it| it == "lattice") =>
        {
            return error.into();
        }
        Error::Limit(
            Limit::TooLarge { .. }
            | Limit::TooFar { .. }
            | Limit::TooDeep { .. }
            | Limit::TooManyCalls { .. }
            | Limit::TooManyValues { .. }
            | Limit::OutOfMemory,
        )
        | Error::RulesDeclined { .. } => {
            // Beyond the classic kind even these may give up, so no more is promised.
            let promise = if is_classic { "can do it" } else { "takes these rules" };
            format!("--strategy {} {promise}", successor(named, puzzle))
        }
        _ => return error.into(),
    };
    anyhow!("{error}; {advice}")
}

/// Bare numbers have no place to say which routes they speak of.
pub(crate) fn note_64_bits(puzzle: &Puzzle) {
    if puzzle.is_cut_at_64_bits() {
        terminal::note(
            "no ceiling holds all the routes of these moves, so those past 128 bits are not counted",
        );
    }
}

/// The next search for one that minds the costs, and else the lattice where it applies.
fn successor(named: Option<&str>, puzzle: &Puzzle) -> &'static str {
    let is_a_search = matches!(named, Some("bfs" | "bidirectional" | "zero-one" | "deepening"));
    let goes_far = Lattice.accepts(puzzle).is_ok();
    if !puzzle.has_fixed_moves() {
        return "auto";
    }
    if puzzle.classic().is_some() || (goes_far && !is_a_search) { "lattice" } else { "dijkstra" }
}

/// Whether there are bounds that hold the starts and the goal, and whose values a search can hold.
fn bounds_would_help(puzzle: &Puzzle, starts: &RangeInclusive<u64>) -> bool {
    let is_small = |low: u64, high: u64| high - low < MAX_STATES as u64;
    let (low, high) = puzzle.values_on_the_way(starts).into_inner();
    let goal = puzzle.goal();
    is_small(goal.min(*starts.start()), goal.max(*starts.end())) && !is_small(low, high)
}
