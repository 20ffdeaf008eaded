//! What the frames are made from.

use makeone_core::{Info, Puzzle, Route, Work};

use super::policy::Policy;
use super::view::View;
use crate::leg::Number;

/// What a strategy did on one puzzle and start.
pub(crate) struct Trace<'a> {
    pub(crate) info: &'a Info,
    pub(crate) view: View,
    /// Whether the page has no words of its own for this strategy.
    pub(crate) is_outside: bool,
    pub(crate) policy: &'a Policy,
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) start: u64,
    /// Its first reports, which are all of them unless it is drawn as its route alone.
    pub(crate) work: &'a [Work],
    pub(crate) totals: Tally,
    pub(crate) ending: &'a Ending,
}

impl Trace<'_> {
    pub(super) fn is_goal(&self, n: Number) -> bool {
        n == self.puzzle.goal().into()
    }

    /// Reports do not show that a search goes level by level, so only the page's own are said to.
    pub(super) fn goes_by_levels(&self) -> bool {
        matches!(self.view, View::Bfs | View::Bidirectional) && !self.is_outside
    }

    /// Whether it is a walk that begins at the goal, and undoes the moves.
    pub(super) fn walks_backwards(&self) -> bool {
        let mut entered = self.work.iter().filter(|report| matches!(report, Work::Enter { .. }));
        let at_the_goal = Work::Enter { n: self.puzzle.goal() };
        self.view == View::Greedy && entered.next() == Some(&at_the_goal)
    }

    /// Where a walk is headed.
    pub(super) fn target(&self) -> u64 {
        if self.walks_backwards() { self.start } else { self.puzzle.goal() }
    }
}

/// How a run ended.
pub(crate) enum Ending {
    Found(Route),
    Unreachable,
    Stuck { at: u64 },
}

/// The states handled and the moves tried, counted as `compare` counts them.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub(crate) states: u64,
    pub(crate) moves: u64,
}

impl Tally {
    pub(crate) fn count(&mut self, report: &Work) {
        self.states = self.states.saturating_add(report.states());
        self.moves = self.moves.saturating_add(report.moves_tried());
    }
}
