//! What the tools call.

use std::ops::RangeInclusive;

use crate::{
    Decline, Error, Info, Observer, Path, Prepared, PreparedPuzzle, Puzzle, PuzzleTask, Route,
    Router, Rules, Solver, Task,
};

/// A way to reach the goal, as the tools call it. To write one, implement
/// [`Algorithm`](crate::Algorithm), which brings all of these methods with it.
///
/// [`solve_puzzle`](Self::solve_puzzle) answers one start, and [`trace_puzzle`](Self::trace_puzzle)
/// reports its work as it does so. [`prepare_puzzle`](Self::prepare_puzzle) gets ready for a range,
/// so that a table is filled once and then asked from many threads. Each checks the limits first,
/// and has a twin for the classic [`Rules`].
///
/// Under the classic kind an exact strategy returns the *first* optimal path: among equally good
/// moves it takes the first that [`Rules::moves`] lists. One that cannot, such as A*, says so with
/// [`Info::any_optimal_path`]. Beyond the classic kind, any cheapest route will do.
pub trait Strategy: Send + Sync {
    /// The strategy's name, idea, cost and reach.
    fn info(&self) -> Info;

    /// Does the work that all N of the task share. Callers use [`prepare`](Self::prepare), and so
    /// does a strategy that wraps another, since only that checks the limits.
    fn build(&self, task: &Task) -> Result<Box<dyn Solver>, Error>;

    /// Solves the task's last N while reporting to `observer`. The default reports nothing.
    /// Callers use [`trace`](Self::trace).
    fn observe(&self, task: &Task, observer: &mut dyn Observer) -> Result<Path, Error> {
        let _ = observer;
        self.build(task)?.path(task.last())
    }

    /// Gets ready to answer every N in `range`. Past its limit it refuses before allocating.
    fn prepare(&self, rules: &Rules, range: RangeInclusive<u64>) -> Result<Prepared, Error> {
        let task = Task::new(&self.info(), rules, range.clone())?;
        Ok(Prepared { solver: self.build(&task)?, range })
    }

    /// The path for a single N.
    fn solve(&self, rules: &Rules, n: u64) -> Result<Path, Error> {
        self.prepare(rules, n..=n)?.path(n)
    }

    /// Like [`solve`](Self::solve), reporting each piece of work to `observer`.
    fn trace(&self, rules: &Rules, n: u64, observer: &mut dyn Observer) -> Result<Path, Error> {
        self.observe(&Task::new(&self.info(), rules, n..=n)?, observer)
    }

    /// Whether the strategy's idea works for `puzzle`, and if not, why.
    fn accepts(&self, puzzle: &Puzzle) -> Result<(), Decline> {
        puzzle.rules().map(drop).ok_or(Decline::NotClassic)
    }

    /// Does the work that all starts of the task share. Callers use
    /// [`prepare_puzzle`](Self::prepare_puzzle).
    fn build_puzzle(&self, task: &PuzzleTask) -> Result<Box<dyn Router>, Error> {
        task.build_as_classic(self)
    }

    /// Solves the task's last start while reporting to `observer`. Beyond the classic kind the
    /// default reports nothing. Callers use [`trace_puzzle`](Self::trace_puzzle).
    fn observe_puzzle(
        &self,
        task: &PuzzleTask,
        observer: &mut dyn Observer,
    ) -> Result<Option<Route>, Error> {
        match task.puzzle().rules() {
            Some(_) => task.observe_as_classic(self, observer),
            None => self.build_puzzle(task)?.route(task.last()),
        }
    }

    /// Gets ready to answer every start in `starts`, or declines the puzzle with its reason.
    fn prepare_puzzle(
        &self,
        puzzle: &Puzzle,
        starts: RangeInclusive<u64>,
    ) -> Result<PreparedPuzzle, Error> {
        let router = self.build_puzzle(&accepted_task(self, puzzle, starts.clone())?)?;
        Ok(PreparedPuzzle { router, starts })
    }

    /// The route for a single start, or None if the goal is unreachable.
    fn solve_puzzle(&self, puzzle: &Puzzle, start: u64) -> Result<Option<Route>, Error> {
        self.prepare_puzzle(puzzle, start..=start)?.route(start)
    }

    /// Like [`solve_puzzle`](Self::solve_puzzle), reporting each piece of work to `observer`.
    fn trace_puzzle(
        &self,
        puzzle: &Puzzle,
        start: u64,
        observer: &mut dyn Observer,
    ) -> Result<Option<Route>, Error> {
        self.observe_puzzle(&accepted_task(self, puzzle, start..=start)?, observer)
    }
}

fn accepted_task(
    strategy: &(impl Strategy + ?Sized),
    puzzle: &Puzzle,
    starts: RangeInclusive<u64>,
) -> Result<PuzzleTask, Error> {
    let info = strategy.info();
    strategy.accepts(puzzle).map_err(|reason| info.declines(&reason))?;
    PuzzleTask::new(&info, puzzle.clone(), starts)
}
