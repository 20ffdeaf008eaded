//! Runs a strategy within what a page can draw, and chooses its view by what it reports.

use makeone_core::{Error, Limit, Observer, Puzzle, Strategy, Work};
use makeone_naive::Calls;

use super::absence::Absence;
use crate::frames::{self, Ending, Frame, Policy, Tally, Trace, View};
use crate::optimum::MAX_STATES;
use crate::{LARGEST_N, STRATEGIES};

/// From here, every kind of strategy shows all its kinds of work on the classic problem.
const SAMPLE_START: u64 = 10;
/// A tree of more calls or values is a blur.
const MAX_NODES: usize = 1000;
/// The grid of 2^64 has 1,345 cells.
const MAX_CELLS: usize = 1500;
/// A run that is drawn has far fewer reports than this.
const MAX_REPORTS: usize = 20_000;

/// A short run may report too little to tell a table from a recursion, and a strategy that declines
/// reports nothing. So the view goes by the reports of a sample run.
fn usual_view(strategy: &dyn Strategy) -> View {
    let mut reports = Reports::default();
    let sample = Puzzle::default().giving_up_after(MAX_NODES);
    // A run that fails has still shown its kind of work.
    _ = strategy.trace_puzzle(&sample, SAMPLE_START, &mut reports);
    View::fitting(&strategy.info(), &reports.work)
}

/// A strategy, with what the page knows of it before it runs.
pub(super) struct Subject<'a> {
    strategy: &'a dyn Strategy,
    pub(super) policy: Policy,
    pub(super) is_outside: bool,
    pub(super) usual_view: View,
}

impl<'a> Subject<'a> {
    pub(super) fn new(strategy: &'a dyn Strategy) -> Self {
        let info = strategy.info();
        let policy = Policy::of(&info);
        let is_own = STRATEGIES.iter().any(|own| own.info().name() == info.name());
        let is_outside = !is_own && !matches!(policy, Policy::Written(_));
        Self { strategy, policy, is_outside, usual_view: usual_view(strategy) }
    }

    /// Runs it. If the sample run showed no kind of work, this run decides its usual view.
    pub(super) fn draw(
        &mut self,
        puzzle: &Puzzle,
        start: u64,
    ) -> Result<(View, Vec<Frame>), Absence> {
        self.strategy.accepts(puzzle)?;
        let mut reports = Reports::default();
        let ending = self.run(puzzle, start, &mut reports)?;

        let info = self.strategy.info();
        if self.usual_view == View::Route {
            self.usual_view = View::fitting(&info, &reports.work);
        }
        let view = match self.usual_view {
            View::Lattice if puzzle.classic().is_none() || !reports.fit(MAX_CELLS) => View::Route,
            View::Lattice | View::Route => self.usual_view,
            // A long run of one step is drawn as one leg, and greedy gives up after too many.
            View::Greedy if !self.is_outside => View::Greedy,
            view if reports.fit(MAX_NODES) => view,
            _ => return Err(self.too_much()),
        };
        if matches!(&ending, Ending::Found(route) if route.runs().len() > MAX_NODES) {
            return Err(Absence::TooManyMoves { limit: MAX_NODES });
        }

        let trace = Trace {
            info: &info,
            view,
            is_outside: self.is_outside,
            policy: &self.policy,
            puzzle,
            start,
            work: &reports.work,
            totals: reports.totals,
            ending: &ending,
        };
        Ok((view, frames::of(&trace)))
    }

    fn run(&self, puzzle: &Puzzle, start: u64, reports: &mut Reports) -> Result<Ending, Absence> {
        if !puzzle.feasible_range().contains(&start) {
            return Ok(Ending::Unreachable);
        }
        puzzle.check_moves_from(start).map_err(|_| self.too_much())?;
        if !self.is_outside {
            check_size(self.usual_view, puzzle, start)?;
        }
        // The lattice's route is drawn even where its work is not, so it gets more room.
        let limit = if self.usual_view == View::Lattice { MAX_STATES } else { MAX_NODES };
        match self.strategy.trace_puzzle(&puzzle.clone().giving_up_after(limit), start, reports) {
            Ok(Some(route)) => Ok(Ending::Found(route)),
            Ok(None) => Ok(Ending::Unreachable),
            Err(Error::Stuck { at, .. }) => Ok(Ending::Stuck { at }),
            Err(Error::Limit(Limit::PastTheEdge { .. })) => Err(Absence::PastTheEdge),
            Err(error) if error.is_limit() => Err(self.too_much()),
            Err(error) => Err(Absence::Other { reason: error.to_string() }),
        }
    }

    fn too_much(&self) -> Absence {
        match self.usual_view {
            View::Deepening => Absence::TooManyAttempts { limit: MAX_NODES },
            View::Greedy if !self.is_outside => Absence::TooManyMoves { limit: MAX_NODES },
            _ => Absence::TooManyStates { limit: MAX_NODES },
        }
    }
}

/// A table or a recursion cannot be told to give up, so its size is checked first.
fn check_size(view: View, puzzle: &Puzzle, start: u64) -> Result<(), Absence> {
    match view {
        View::Naive => {
            let calls = Calls::count(puzzle, start);
            let limit = MAX_NODES;
            match calls.exactly() {
                Some(count) if count <= limit as u64 => Ok(()),
                Some(_) => Err(Absence::TooManyCalls { calls: calls.to_string(), limit }),
                None => Err(Absence::UncountedCalls { calls: calls.to_string(), limit }),
            }
        }
        View::Tabulation | View::Backtrack | View::Memoized
            if start.abs_diff(puzzle.goal()) > LARGEST_N =>
        {
            Err(Absence::TooFar { limit: LARGEST_N })
        }
        _ => Ok(()),
    }
}

/// Records the start of a run, and counts the work of all of it.
#[derive(Default)]
struct Reports {
    work: Vec<Work>,
    totals: Tally,
}

impl Reports {
    fn fit(&self, max_states: usize) -> bool {
        self.work.len() < MAX_REPORTS && self.totals.states <= max_states as u64
    }
}

impl Observer for Reports {
    fn note(&mut self, work: Work) {
        self.totals.count(&work);
        if self.work.len() < MAX_REPORTS {
            self.work.push(work);
        }
    }
}
