//! A range of N under classic rules, and a strategy that is ready to answer it.

use std::ops::RangeInclusive;

use super::path::Path;
use super::rules::Rules;
use crate::{Error, Info};

/// What [`Strategy::build`](crate::Strategy::build) returns. It is asked only about N within its task.
///
/// Its successor is [`Router`](crate::Router), and an [`Algorithm`](crate::Algorithm) needs neither.
pub trait Solver: Send + Sync {
    /// The path from `n` to the goal.
    fn path(&self, n: u64) -> Result<Path, Error>;

    /// The number of moves on that path. Override it where counting is cheaper than walking.
    fn steps(&self, n: u64) -> Result<u32, Error> {
        Ok(self.path(n)?.steps())
    }
}

/// Rules and a range of N, known to lie between the goal and the strategy's limit.
///
/// An [`Algorithm`](crate::Algorithm) never meets one.
#[derive(Debug)]
pub struct Task {
    rules: Rules,
    range: RangeInclusive<u64>,
    /// How often the question has been turned from one model into the other.
    pub(super) crossings: u8,
}

impl Task {
    pub(crate) fn new(
        info: &Info,
        rules: &Rules,
        range: RangeInclusive<u64>,
    ) -> Result<Self, Error> {
        rules.check_range(&range, u64::MAX)?;
        info.check_reach(*range.end())?;
        Ok(Self { rules: rules.clone(), range, crossings: 0 })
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
///
/// A [`PreparedPuzzle`](crate::PreparedPuzzle) is the same for any puzzle.
pub struct Prepared {
    pub(crate) solver: Box<dyn Solver>,
    pub(crate) range: RangeInclusive<u64>,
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
    use crate::{Silent, Strategy};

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
    fn tracing_works_without_events() {
        let path = Countdown.trace(&Rules::default(), 3, &mut Silent).unwrap();
        assert_eq!(path.down(), [3, 2, 1]);
    }
}
