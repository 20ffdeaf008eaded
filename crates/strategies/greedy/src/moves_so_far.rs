//! Greedy's moves so far, kept as runs so that a billion equal steps take no time.

use std::collections::HashSet;

use makeone_core::{Error, Hop, Moves, Observer, PricedMove, Puzzle, Strategy, Work};
use makeone_structures::check_states;

/// A walk that divides has a few runs for each bit. Far more are steps that take turns.
const MAX_RUNS: usize = 1_000_000;

/// A move, how many times in a row it is made, and where that ends.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    pub(crate) via: PricedMove,
    pub(crate) times: u64,
    pub(crate) next: u64,
}

impl Choice {
    pub(crate) fn once(via: PricedMove, next: u64) -> Self {
        Self { via, times: 1, next }
    }

    /// Reports it as tried from `n`. A run is worked out at once, but counts as all of its steps.
    pub(crate) fn tried(self, n: u64, observer: &mut impl Observer) -> Self {
        observer.note(Work::Try { n, hop: Hop::new(self.via, self.next) });
        if self.times > 1 {
            observer.note(Work::EnterMany { states: self.times - 1 });
            observer.note(Work::TryMany { moves: self.times - 1 });
        }
        self
    }
}

pub(crate) struct MovesSoFar<'a> {
    pub(crate) runs: Vec<(PricedMove, u64)>,
    /// Where each run ended. None if all moves lead one way, so that no value can come up again.
    met: Option<HashSet<u64>>,
    strategy: &'a dyn Strategy,
    puzzle: &'a Puzzle,
}

impl<'a> MovesSoFar<'a> {
    pub(crate) fn new(strategy: &'a dyn Strategy, puzzle: &'a Puzzle, start: u64) -> Self {
        let met = puzzle.leads_both_ways().then(|| HashSet::from([start]));
        Self { runs: Vec::new(), met, strategy, puzzle }
    }

    /// Adds a run. From a value that it has met before, greedy would only go round in a circle.
    #[inline]
    pub(crate) fn add(&mut self, n: u64, choice: Choice) -> Result<(), Error> {
        self.puzzle.check_order(n, choice.next)?;
        if self.met.as_mut().is_some_and(|met| !met.insert(choice.next)) {
            return Err(self.stuck_at(choice.next));
        }
        if self.runs.len() == MAX_RUNS {
            return Err(self.gave_up());
        }
        self.runs.push((choice.via, choice.times));
        check_states("greedy", self.puzzle, self.runs.len())
    }

    pub(crate) fn stuck_at(&self, at: u64) -> Error {
        Error::Stuck { strategy: self.name(), at }
    }

    pub(crate) fn gave_up(&self) -> Error {
        Error::GaveUp { strategy: self.name(), states: MAX_RUNS as u64 }
    }

    fn name(&self) -> String {
        self.strategy.info().name().to_owned()
    }
}
