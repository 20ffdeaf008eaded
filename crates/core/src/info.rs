//! A strategy's description of itself.

use std::borrow::Cow;

use crate::{Decline, Error, Puzzle};

/// A strategy's name, idea, cost and reach.
///
/// ```
/// let info = makeone_core::Info::new("table", "Fill a table.", "O(N)", "O(N)").up_to(1000);
/// assert_eq!((info.name(), info.idea()), ("table", "Fill a table."));
/// assert!(info.is_exact() && info.largest_n() == 1000);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Info {
    name: Cow<'static, str>,
    idea: &'static str,
    time: &'static str,
    space: &'static str,
    promise: Promise,
    keeps_the_tie_order: bool,
    recursive: bool,
    for_small_n: bool,
    largest_n: u64,
}

/// How good a strategy's routes are said to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Promise {
    Legal,
    OptimalAtOneCost,
    Optimal,
}

impl Info {
    /// Describes an exact strategy that takes any 64-bit N. `time` and `space` are its claims, such
    /// as `O(N)` or `O(log² N)`.
    pub fn new(
        name: impl Into<Cow<'static, str>>,
        idea: &'static str,
        time: &'static str,
        space: &'static str,
    ) -> Self {
        Self {
            name: name.into(),
            idea,
            time,
            space,
            promise: Promise::Optimal,
            keeps_the_tie_order: true,
            recursive: false,
            for_small_n: false,
            largest_n: u64::MAX,
        }
    }

    /// Limits the strategy to N up to `largest_n`, under rules of the classic kind.
    pub fn up_to(self, largest_n: u64) -> Self {
        Self { largest_n, ..self }
    }

    /// Says that the strategy's paths may be longer than the shortest.
    pub fn inexact(self) -> Self {
        Self { promise: Promise::Legal, ..self }
    }

    /// Says that the strategy is exact only where all moves cost the same.
    pub fn exact_only_at_one_cost(self) -> Self {
        Self { promise: Promise::OptimalAtOneCost, ..self }
    }

    /// The description as it holds under `puzzle`.
    pub fn under(self, puzzle: &Puzzle) -> Self {
        let is_exact = self.promise == Promise::OptimalAtOneCost && puzzle.needs_one_cost().is_ok();
        if is_exact { Self { promise: Promise::Optimal, ..self } } else { self }
    }

    /// Says that the strategy's paths are optimal, but that it breaks ties in a way of its own.
    pub fn any_optimal_path(self) -> Self {
        Self { keeps_the_tie_order: false, ..self }
    }

    /// Says that the algorithm calls itself, so that its stack is counted as memory.
    pub fn recursive(self) -> Self {
        Self { recursive: true, ..self }
    }

    /// Says that the strategy runs out of patience long before any fixed limit, at an N that
    /// depends on the rules. `makeone verify` then leaves it out, unless it is named.
    pub fn for_small_n(self) -> Self {
        Self { for_small_n: true, ..self }
    }

    /// The name by which `--strategy` selects it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The idea, in one line.
    pub fn idea(&self) -> &str {
        self.idea
    }

    /// How its time grows with N, given two divisors.
    pub fn time(&self) -> &str {
        self.time
    }

    /// How its memory grows with N, given two divisors.
    pub fn space(&self) -> &str {
        self.space
    }

    /// Whether it always returns an optimal path.
    pub fn is_exact(&self) -> bool {
        self.promise == Promise::Optimal
    }

    /// Whether, under classic rules, that is always the first optimal path.
    pub fn keeps_the_tie_order(&self) -> bool {
        self.is_exact() && self.keeps_the_tie_order
    }

    /// Whether it is only [for small N](Self::for_small_n).
    pub fn is_for_small_n(&self) -> bool {
        self.for_small_n
    }

    /// Whether it [calls itself](Self::recursive).
    pub fn is_recursive(&self) -> bool {
        self.recursive
    }

    /// Whether it has a cell for every value on the way, which is why it has a largest N.
    pub fn fills_a_table(&self) -> bool {
        self.largest_n < u64::MAX
    }

    /// The largest N that it takes.
    pub fn largest_n(&self) -> u64 {
        self.largest_n
    }

    /// The error by which this strategy declines a puzzle.
    pub fn declines(&self, reason: &Decline) -> Error {
        Error::RulesDeclined { strategy: self.name().to_owned(), reason: reason.to_string() }
    }
}
