//! A route from a start of any size.

use std::fmt;

use dashu_int::UBig;
use makeone_core::text::clip;
use makeone_core::{Cost, PricedMove, Route};

use crate::numbers::apply;

/// A start of any size, and the moves from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BigRoute {
    pub(crate) start: UBig,
    pub(crate) moves: Vec<PricedMove>,
    /// A route of too many moves to hold one by one stands here instead.
    long: Option<Route>,
}

/// How a policy's route ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It reaches the goal.
    Goal,
    /// No clause applies to its last value.
    NoMove,
    /// It has met its last value before.
    Circle,
    /// Its last moves repeat for ever, each time higher up.
    Climb {
        /// By how much they raise the value.
        by: UBig,
    },
    /// A policy with no written form says that it is stuck, and gives no moves.
    Stuck {
        /// Where it is stuck.
        at: u64,
    },
}

impl BigRoute {
    pub(crate) fn new(start: UBig, moves: Vec<PricedMove>) -> Self {
        Self { start, moves, long: None }
    }

    /// The same route, if its values fit 64 bits.
    pub fn small(&self) -> Option<Route> {
        let mut route = Route::starting_at(u64::try_from(&self.start).ok()?);
        self.moves.iter().for_each(|&via| route.push_run(via, 1));
        self.long.clone().or(route.end().map(|_| route))
    }

    /// The number of moves.
    pub fn steps(&self) -> u128 {
        self.long.as_ref().map_or(self.moves.len() as u128, Route::steps)
    }

    /// The moves, one by one. A route of coins that has over a million gives none.
    pub fn moves(&self) -> &[PricedMove] {
        &self.moves
    }

    /// The sum of the moves' costs.
    pub fn cost(&self) -> Cost {
        let listed = self.moves.iter().map(|via| Cost::from(via.cost)).sum();
        self.long.as_ref().map_or(listed, Route::cost)
    }

    /// The values from the start on.
    pub fn values(&self) -> impl Iterator<Item = UBig> + '_ {
        let mut moves = self.moves.iter();
        std::iter::successors(Some(self.start.clone()), move |n| apply(moves.next()?.action, n))
    }

    pub(crate) fn end(&self) -> UBig {
        self.values().last().unwrap_or_default()
    }

    pub(crate) fn of(route: &Route) -> Self {
        if route.steps() > Route::MAX_STEPS_LISTED {
            return Self {
                start: route.start().into(),
                moves: Vec::new(),
                long: Some(route.clone()),
            };
        }
        let moves = route.runs().iter().flat_map(|run| (0..run.times).map(|_| run.via));
        Self::new(route.start().into(), moves.collect())
    }
}

/// The values between arrows. A long route shows only its ends, and then its moves in short:
/// `31 → 30 → 15 → … → 3 → 2 → 1, by (−1, ÷2) 4 times`. The alternate form, `{:#}`, always has them.
impl fmt::Display for BigRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MAX_SHOWN_IN_FULL: usize = 20;
        const AT_EACH_END: usize = 3;
        if let Some(route) = &self.long {
            return write!(f, "{route}, by {}", route.moves_in_words());
        }
        let count = self.moves.len();
        let is_long = count > MAX_SHOWN_IN_FULL;
        let mut shown = Vec::new();
        for (index, n) in self.values().enumerate() {
            if !is_long || index < AT_EACH_END || index + AT_EACH_END > count {
                shown.push(clip(&n, 40));
            } else if index == AT_EACH_END {
                shown.push("…".to_owned());
            }
        }
        f.write_str(&shown.join(" → "))?;
        if is_long || (f.alternate() && count > 0) {
            write!(f, ", by {}", in_short(&self.moves))
        } else {
            Ok(())
        }
    }
}

/// The moves, with each pattern that repeats written once.
fn in_short(mut moves: &[PricedMove]) -> String {
    const LONGEST_PATTERN: usize = 12;
    let mut parts = Vec::new();
    while !moves.is_empty() {
        let repeats = |length: usize| {
            moves.chunks_exact(length).take_while(|chunk| **chunk == moves[..length]).count()
        };
        let mut patterns = (1..=LONGEST_PATTERN).map(|length| (length, repeats(length)));
        let repeating = patterns.find(|&(length, times)| times >= 3 && length * times > 4);
        let (length, times) = repeating.unwrap_or((1, 1));

        let names: Vec<_> = moves[..length].iter().map(|via| format!("{:#}", via.action)).collect();
        let pattern = names.join(", ");
        parts.push(if times == 1 { pattern } else { format!("({pattern}) {times} times") });
        moves = &moves[length * times..];
    }
    parts.join(", ")
}
