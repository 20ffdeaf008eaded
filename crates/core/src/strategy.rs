//! What the tools call.

use std::ops::RangeInclusive;

use crate::puzzle::edge::Edge;
use crate::support::StackMeter;
use crate::{
    Algorithm, Decline, Error, Info, Limit, Observer, PreparedPuzzle, Puzzle, Route, Silent, Work,
};

/// An [`Algorithm`] as its callers see it, which a list can hold as `&dyn Strategy`. Every algorithm
/// is one, and nothing else is. Each question is first checked against the algorithm's needs and limits.
///
/// Under the classic kind an exact strategy returns the *first* optimal path: among equally good
/// moves it takes the first that [`Puzzle::moves`] lists. One that cannot, such as A*, says so with
/// [`Info::any_optimal_path`]. Beyond the classic kind, any cheapest route will do.
pub trait Strategy: Send + Sync + sealed::Sealed {
    /// The strategy's name, idea, cost and reach.
    fn info(&self) -> Info;

    /// Whether the strategy's idea works for `puzzle`, and if not, why.
    fn accepts(&self, puzzle: &Puzzle) -> Result<(), Decline>;

    /// The route for a single start, or None if the goal is unreachable.
    fn solve_puzzle(&self, puzzle: &Puzzle, start: u64) -> Result<Option<Route>, Error>;

    /// Solves it too, and reports each piece of work to `observer`.
    fn trace_puzzle(
        &self,
        puzzle: &Puzzle,
        start: u64,
        observer: &mut dyn Observer,
    ) -> Result<Option<Route>, Error>;

    /// Gets ready for all of `starts`, so that a table is filled once and asked from many threads.
    fn prepare_puzzle(
        &self,
        puzzle: &Puzzle,
        starts: RangeInclusive<u64>,
    ) -> Result<PreparedPuzzle, Error>;
}

mod sealed {
    pub trait Sealed {}
    impl<A: crate::Algorithm> Sealed for A {}
}

impl<A: Algorithm> Strategy for A {
    fn info(&self) -> Info {
        self.about()
    }

    fn accepts(&self, puzzle: &Puzzle) -> Result<(), Decline> {
        self.needs(puzzle)
    }

    fn solve_puzzle(&self, puzzle: &Puzzle, start: u64) -> Result<Option<Route>, Error> {
        checked_find(self, puzzle, start, &mut Silent)
    }

    fn trace_puzzle(
        &self,
        puzzle: &Puzzle,
        start: u64,
        mut observer: &mut dyn Observer,
    ) -> Result<Option<Route>, Error> {
        let route = checked_find(self, puzzle, start, &mut observer)?;
        if self.about().is_recursive() {
            // Reporting enlarges the frames, so the stack is measured on a run of its own.
            let mut stack = StackMeter::default();
            self.find(puzzle, start, &mut stack)?;
            observer.note(Work::Hold { bytes: stack.bytes });
            observer.note(Work::Stack { bytes: stack.bytes });
        }
        Ok(route)
    }

    fn prepare_puzzle(
        &self,
        puzzle: &Puzzle,
        starts: RangeInclusive<u64>,
    ) -> Result<PreparedPuzzle, Error> {
        check_question(self, puzzle, &starts)?;
        let mut router = self.for_range(puzzle, starts.clone())?;
        if let Some(edge) = Edge::near(self, puzzle, *starts.end()) {
            router = Box::new((edge, router));
        }
        Ok(PreparedPuzzle { router, starts })
    }
}

fn checked_find(
    algorithm: &impl Algorithm,
    puzzle: &Puzzle,
    start: u64,
    observer: &mut impl Observer,
) -> Result<Option<Route>, Error> {
    check_question(algorithm, puzzle, &(start..=start))?;
    let answer = algorithm.find(puzzle, start, observer);
    match Edge::near(algorithm, puzzle, start) {
        Some(edge) => edge.check(start, answer),
        None => answer,
    }
}

fn check_question(
    algorithm: &impl Algorithm,
    puzzle: &Puzzle,
    starts: &RangeInclusive<u64>,
) -> Result<(), Error> {
    let info = algorithm.about();
    algorithm.needs(puzzle).map_err(|reason| info.declines(&reason))?;
    puzzle.check_starts(starts, u64::MAX)?;
    let (limit, requested) = (info.largest_n(), *starts.end());
    if puzzle.classic().is_some() && requested > limit {
        return Err(Limit::TooLarge { strategy: info.name().into(), limit, requested }.into());
    }
    Ok(())
}
