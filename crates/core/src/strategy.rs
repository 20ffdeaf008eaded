//! The trait that every approach implements.

use std::ops::RangeInclusive;

use crate::{
    Decline, Error, Info, Observer, Path, PreparedPuzzle, Puzzle, PuzzleTask, Route, Router, Rules,
};

/// A way to find a path to the goal.
///
/// It works in two phases, so that a table is filled once: [`prepare`](Self::prepare) for a range,
/// then answer any N in it, from many threads. Implement [`info`](Self::info) and
/// [`build`](Self::build); the limits are checked for you.
///
/// An exact strategy returns the *first* optimal path: among equally good moves it takes the first
/// that [`Rules::moves`] lists. One that cannot, such as A*, says so with [`Info::any_optimal_path`].
///
/// Each method has a twin for any [`Puzzle`]. By default the twins serve the classic kind through
/// `build`, and decline the rest. To take more, override [`accepts`](Self::accepts) and
/// [`build_puzzle`](Self::build_puzzle). Beyond the classic kind, any cheapest route will do.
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
        let task = Task::new(&self.info(), rules, range)?;
        Ok(Prepared { solver: self.build(&task)?, range: task.range })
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

/// What [`Strategy::build`] returns. It is asked only about N within its task.
pub trait Solver: Send + Sync {
    /// The path from `n` to the goal.
    fn path(&self, n: u64) -> Result<Path, Error>;

    /// The number of moves on that path. Override it where counting is cheaper than walking.
    fn steps(&self, n: u64) -> Result<u32, Error> {
        Ok(self.path(n)?.steps())
    }
}

/// Rules and a range of N, known to lie between the goal and the strategy's limit.
#[derive(Debug)]
pub struct Task {
    rules: Rules,
    range: RangeInclusive<u64>,
}

impl Task {
    pub(crate) fn new(
        info: &Info,
        rules: &Rules,
        range: RangeInclusive<u64>,
    ) -> Result<Self, Error> {
        rules.check_range(&range, u64::MAX)?;
        info.check_reach(*range.end())?;
        Ok(Self { rules: rules.clone(), range })
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The least N that may be asked about.
    pub fn first(&self) -> u64 {
        *self.range.start()
    }

    /// The largest N that may be asked about.
    pub fn last(&self) -> u64 {
        *self.range.end()
    }
}

/// A strategy that is ready to answer any N of one range.
pub struct Prepared {
    solver: Box<dyn Solver>,
    range: RangeInclusive<u64>,
}

impl Prepared {
    /// The number of moves from `n` to the goal, without building the path.
    pub fn steps(&self, n: u64) -> Result<u32, Error> {
        self.solver_for(n)?.steps(n)
    }

    /// The path from `n` to the goal.
    pub fn path(&self, n: u64) -> Result<Path, Error> {
        self.solver_for(n)?.path(n)
    }

    /// Whether `n` is in the prepared range.
    pub fn covers(&self, n: u64) -> bool {
        self.range.contains(&n)
    }

    fn solver_for(&self, n: u64) -> Result<&dyn Solver, Error> {
        if self.covers(n) {
            Ok(self.solver.as_ref())
        } else {
            Err(Error::NotPrepared { n, from: *self.range.start(), to: *self.range.end() })
        }
    }
}

impl std::fmt::Debug for Prepared {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Prepared").field("range", &self.range).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Silent;

    struct Countdown;

    impl Strategy for Countdown {
        fn info(&self) -> Info {
            Info::new("countdown", "Only subtract.", "O(N)", "O(N)").inexact().up_to(100)
        }

        fn build(&self, task: &Task) -> Result<Box<dyn Solver>, Error> {
            assert!(task.first() > 2 && task.first() <= task.last() && task.last() <= 100);
            Ok(Box::new(Countdown))
        }
    }

    impl Solver for Countdown {
        fn path(&self, n: u64) -> Result<Path, Error> {
            let mut path = Path::starting_at(n);
            path.extend((1..n).rev());
            Ok(path)
        }
    }

    #[test]
    fn answers_only_within_the_prepared_range() {
        let prepared = Countdown.prepare(&Rules::default(), 5..=100).unwrap();
        assert_eq!((prepared.steps(5), prepared.steps(100)), (Ok(4), Ok(99)));
        assert_eq!(prepared.steps(4), Err(Error::NotPrepared { n: 4, from: 5, to: 100 }));
        assert_eq!(prepared.path(101), Err(Error::NotPrepared { n: 101, from: 5, to: 100 }));
        assert_eq!(format!("{prepared:?}"), "Prepared { range: 5..=100, .. }");
    }

    #[test]
    fn refuses_past_the_limit_before_building() {
        let refusal = Error::TooLarge { strategy: "countdown".into(), limit: 100, requested: 101 };
        assert_eq!(Countdown.solve(&Rules::default(), 101), Err(refusal.clone()));
        assert_eq!(Countdown.trace(&Rules::default(), 101, &mut Silent), Err(refusal));
    }

    #[test]
    fn a_task_has_the_rules_and_the_range() {
        let rules = Rules::new(&[7], 0).unwrap();
        let task = Task::new(&Countdown.info(), &rules, 0..=9).unwrap();
        assert_eq!((task.rules(), task.first(), task.last()), (&rules, 0, 9));
    }

    #[test]
    fn tracing_works_without_events() {
        let path = Countdown.trace(&Rules::default(), 3, &mut Silent).unwrap();
        assert_eq!(path.down(), [3, 2, 1]);
    }
}
