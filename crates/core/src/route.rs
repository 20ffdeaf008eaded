//! The answer to a puzzle: a start, and the moves from it.

use crate::{Action, Cost, Hop, PricedMove};

/// A start and runs of moves. 10^18 subtractions are one run.
///
/// A route does not check its own moves: that is the verifier's job.
///
/// ```
/// use makeone_core::Route;
///
/// let mut route = Route::starting_at(5);
/// route.push_run("*2:0".parse()?, 2);
/// route.push_run("-1".parse()?, 3);
/// assert_eq!((route.end(), route.steps(), route.cost()), (Some(17), 5, 3));
/// assert_eq!(route.to_string(), "5 → 10 → 20 → 19 → 18 → 17");
/// # Ok::<(), makeone_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    start: u64,
    runs: Vec<Run>,
}

/// One move, made one or more times in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    /// The move.
    pub via: PricedMove,
    /// How often it is made.
    pub times: u64,
}

impl Route {
    /// A route of more moves than this is displayed with its long runs cut short.
    pub const MAX_STEPS_SHOWN: u128 = 200;
    /// A route of more moves than this is too long to list value by value.
    pub const MAX_STEPS_LISTED: u128 = 1_000_000;

    /// The route of no moves at `n`.
    pub fn starting_at(n: u64) -> Self {
        // Room for a typical route, which saves regrowing it.
        Self { start: n, runs: Vec::with_capacity(16) }
    }

    /// Adds one move.
    #[inline]
    pub fn push(&mut self, hop: Hop) {
        self.push_run(hop.via(), 1);
    }

    /// Adds the move `via`, `times` times.
    #[inline]
    pub fn push_run(&mut self, via: PricedMove, times: u64) {
        match self.runs.last_mut() {
            Some(last) if last.via == via && times <= u64::MAX - last.times => last.times += times,
            _ if times > 0 => self.runs.push(Run { via, times }),
            _ => {}
        }
    }

    /// Adds all the moves of `onward`.
    pub fn append(&mut self, onward: &Self) {
        for run in &onward.runs {
            self.push_run(run.via, run.times);
        }
    }

    /// The route of its first `steps` moves.
    pub fn prefix(&self, mut steps: u128) -> Self {
        let mut prefix = Self::starting_at(self.start);
        for run in &self.runs {
            let times = steps.min(run.times.into());
            prefix.push_run(run.via, times as u64);
            steps -= times;
        }
        prefix
    }

    /// The value that it starts from.
    pub fn start(&self) -> u64 {
        self.start
    }

    /// The value that it ends at. None if one of its moves cannot be made.
    pub fn end(&self) -> Option<u64> {
        self.runs.iter().try_fold(self.start, |n, run| run.via.action.apply_often(n, run.times))
    }

    /// The sum of its moves' costs.
    pub fn cost(&self) -> Cost {
        let costs = self.runs.iter().map(|run| Cost::from(run.via.cost) * Cost::from(run.times));
        costs.fold(0, Cost::saturating_add)
    }

    /// The number of moves.
    pub fn steps(&self) -> u128 {
        self.runs.iter().map(|run| u128::from(run.times)).sum()
    }

    /// The moves, with equal neighbours as one run.
    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// The most memory that it has held.
    pub fn bytes(&self) -> usize {
        crate::support::peak_bytes::<Run>(self.runs.capacity())
    }

    /// The moves, one by one.
    pub fn actions(&self) -> impl Iterator<Item = Action> + '_ {
        self.runs.iter().flat_map(|run| (0..run.times).map(|_| run.via.action))
    }

    /// The values from the start on. They end early at a move that cannot be made.
    pub fn values(&self) -> impl Iterator<Item = u64> + '_ {
        let mut actions = self.actions();
        std::iter::successors(Some(self.start), move |&n| actions.next()?.apply(n))
    }
}
