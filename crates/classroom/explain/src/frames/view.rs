//! The ways in which the page can draw a run, and which of them fits a strategy's reports.

use makeone_core::{Info, Work};
use serde::{Serialize, Serializer};

/// Each is named for the strategy that it was made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum View {
    Tabulation,
    Backtrack,
    Naive,
    Memoized,
    Deepening,
    Bfs,
    Bidirectional,
    Dijkstra,
    ZeroOne,
    Lattice,
    Greedy,
    /// The answer alone, for a run whose work cannot be drawn.
    Route,
}

/// A group of tabs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum TabGroup {
    Tables,
    Calls,
    Searches,
    Shortcuts,
    Others,
}

impl View {
    /// The view for the kind of work that was reported.
    pub(crate) fn fitting(info: &Info, work: &[Work]) -> Self {
        let telling = work.iter().filter_map(|report| match report {
            Work::Deepen { .. } => Some(Self::Deepening),
            Work::EnterBack { .. } => Some(Self::Bidirectional),
            Work::Push { .. } => Some(Self::ZeroOne),
            Work::Jump { .. } => Some(Self::Lattice),
            Work::Return { .. } => Some(Self::Naive),
            Work::Test { .. } => Some(Self::Backtrack),
            Work::CacheHit { .. } => Some(Self::Memoized),
            _ => None,
        });
        // Several kinds of strategy report these, so they decide only where nothing else does.
        let common = work.iter().enumerate().filter_map(|(at, report)| match report {
            Work::Relax { .. } => Some(Self::Dijkstra),
            Work::Reach { .. } => Some(Self::Bfs),
            Work::Store { .. } if states_in(&work[..at]) > 1 => Some(Self::Memoized),
            Work::Store { .. } => Some(Self::Tabulation),
            _ => None,
        });
        let walks = !info.is_exact() && matches!(work.first(), Some(Work::Enter { .. }));
        telling.chain(common).next().unwrap_or(if walks { Self::Greedy } else { Self::Route })
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Tabulation => "tabulation",
            Self::Backtrack => "backtrack",
            Self::Naive => "naive",
            Self::Memoized => "memoized",
            Self::Deepening => "deepening",
            Self::Bfs => "bfs",
            Self::Bidirectional => "bidirectional",
            Self::Dijkstra => "dijkstra",
            Self::ZeroOne => "zero-one",
            Self::Lattice => "lattice",
            Self::Greedy => "greedy",
            Self::Route => "route",
        }
    }

    pub(crate) fn group(self) -> TabGroup {
        match self {
            Self::Tabulation | Self::Backtrack => TabGroup::Tables,
            Self::Naive | Self::Memoized | Self::Deepening => TabGroup::Calls,
            Self::Bfs | Self::Bidirectional | Self::Dijkstra | Self::ZeroOne => TabGroup::Searches,
            Self::Lattice | Self::Greedy => TabGroup::Shortcuts,
            Self::Route => TabGroup::Others,
        }
    }

    /// Which of a frame's values the page lists. Every listing of the view has these variables.
    pub(crate) fn variables(self) -> &'static [&'static str] {
        match self {
            Self::Tabulation | Self::Backtrack | Self::Naive | Self::Memoized => {
                &["n", "next", "candidate", "best"]
            }
            Self::Deepening => &["n", "left"],
            Self::Dijkstra | Self::ZeroOne => &["n", "cost", "next", "candidate"],
            Self::Lattice => &["n", "candidate", "best"],
            Self::Bfs | Self::Bidirectional | Self::Greedy | Self::Route => &["n", "next"],
        }
    }
}

/// A table stores each value before it begins the next. A recursion begins several first.
fn states_in(work: &[Work]) -> usize {
    work.iter().filter(|report| matches!(report, Work::Enter { .. })).count()
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
