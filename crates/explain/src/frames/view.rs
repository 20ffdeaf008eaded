//! The ways in which the page can draw a run.

use makeone_core::{Info, PricedMove, Puzzle, Work};
use serde::Serialize;

/// Each is named for the strategy that it was made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum View {
    Tabulation,
    Backtrack,
    Naive,
    Memoized,
    Bfs,
    Dijkstra,
    Lattice,
    Greedy,
    /// The answer alone, for a run whose work cannot be drawn.
    Route,
}

impl View {
    /// The view of one of the page's own strategies.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Some(match name {
            "tabulation" => Self::Tabulation,
            "backtrack" => Self::Backtrack,
            "naive" => Self::Naive,
            "memoized" => Self::Memoized,
            "bfs" => Self::Bfs,
            "dijkstra" => Self::Dijkstra,
            "lattice" => Self::Lattice,
            "greedy" => Self::Greedy,
            _ => return None,
        })
    }

    /// The view for the kind of work that some other strategy reported.
    pub(crate) fn fitting(info: &Info, work: &[Work]) -> Self {
        let mut depth = 0;
        let mut view = Self::Route;
        for report in work {
            match report {
                Work::Reach { .. } => return Self::Bfs,
                Work::Relax { .. } => return Self::Dijkstra,
                Work::Jump { .. } => return Self::Lattice,
                Work::Return { .. } => return Self::Naive,
                Work::Test { .. } => return Self::Backtrack,
                Work::CacheHit { .. } => return Self::Memoized,
                Work::Enter { .. } => depth += 1,
                Work::Store { .. } if depth > 1 => return Self::Memoized,
                Work::Store { .. } => {
                    depth = 0;
                    view = Self::Tabulation;
                }
                Work::Follow { .. } if view == Self::Route && !info.is_exact() => {
                    return Self::Greedy;
                }
                _ => {}
            }
        }
        view
    }

    pub(crate) fn is_table(self) -> bool {
        matches!(self, Self::Tabulation | Self::Backtrack)
    }

    pub(super) fn idea(self) -> &'static str {
        match self {
            Self::Tabulation => "say.idea.tabulation",
            Self::Backtrack => "say.idea.backtrack",
            Self::Naive => "say.idea.naive",
            Self::Memoized => "say.idea.memoized",
            Self::Bfs => "say.idea.bfs",
            Self::Dijkstra => "say.idea.dijkstra",
            // Of the page's own strategies, only the lattice is ever cut down to its route.
            Self::Lattice | Self::Route => "say.idea.lattice",
            Self::Greedy => "say.idea.greedy",
        }
    }

    pub(super) fn setup(self) -> &'static str {
        match self {
            Self::Tabulation => "say.setup.tabulation",
            Self::Backtrack => "say.setup.backtrack",
            Self::Naive => "say.setup.naive",
            Self::Memoized => "say.setup.memoized",
            Self::Bfs => "say.setup.bfs",
            Self::Dijkstra => "say.setup.dijkstra",
            Self::Lattice => "say.setup.lattice",
            Self::Greedy => "say.setup.greedy",
            Self::Route => "say.setup.route",
        }
    }

    /// Which of a frame's values the page lists. Every listing of the view has these variables.
    pub(crate) fn variables(self) -> &'static [&'static str] {
        match self {
            Self::Dijkstra => &["n", "cost", "next", "candidate"],
            Self::Lattice => &["n", "candidate", "best"],
            Self::Bfs | Self::Greedy | Self::Route => &["n", "next"],
            _ => &["n", "next", "candidate", "best"],
        }
    }

    /// The puzzle's recurrence, or the view's own rule where that says more.
    pub(crate) fn formula(self, puzzle: &Puzzle) -> String {
        let is_call = matches!(self, Self::Naive | Self::Memoized);
        let is_counting = puzzle.moves().iter().all(|via| via.cost == 1);
        let f = match (is_call, is_counting) {
            (true, _) => "fewest",
            (false, true) => "steps",
            (false, false) => "cost",
        };
        let least = |term: &dyn Fn(&PricedMove) -> String| {
            format!("min({})", super::leg::listed(puzzle.moves().iter().map(term)))
        };
        let rule = match (self, puzzle.rules()) {
            (Self::Bfs, _) => return "level(next) = level(n) + 1".to_owned(),
            (Self::Dijkstra, _) => {
                return "cost(next) = min(cost(next), cost(n) + price)".to_owned();
            }
            (Self::Greedy, Some(_)) => {
                return format!("next = {}", least(&|via| format!("n{:#}", via.action)));
            }
            (Self::Lattice, Some(rules)) => {
                let divisors = rules.divisors().iter().map(makeone_core::Divisor::get);
                let jumps = divisors.map(|d| format!("n mod {d} + {f}(n div {d})"));
                format!("1 + min({})", super::leg::listed(jumps))
            }
            _ if is_counting => format!("1 + {}", least(&|via| format!("{f}(n{:#})", via.action))),
            _ => least(&|via| format!("{} + {f}(n{:#})", via.cost, via.action)),
        };
        format!("{f}({}) = 0\n{f}(n) = {rule}", puzzle.goal())
    }
}
