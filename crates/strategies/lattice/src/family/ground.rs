//! The walks and jumps of one question, and the moves that they stand for.

use makeone_core::support::{Descent, Step};
use makeone_core::{Cost, Error, Observer, PricedMove, Puzzle};

use super::jumps::{Jump, Jumps, Reach};
use super::walks::Walks;

/// Moves, each with how often it is made.
pub(super) type Runs = Vec<(PricedMove, u64)>;

/// Where a descent can go from each value.
pub(super) struct Ground {
    /// The descent, less the steps that are made one at a time.
    descent: Descent,
    jumps: Vec<Jumps>,
    /// Between bounds too tight to turn in, steps cannot be put in any order. They are then tried
    /// one at a time, as jumps with no walk.
    single_steps: Vec<Step>,
}

impl Ground {
    pub(super) fn new(descent: &Descent) -> Self {
        let mut descent = descent.clone();
        let (up, down) = (Reach::of(&descent, 1).largest, Reach::of(&descent, -1).largest);
        let values = i128::from(descent.bounds.end() - descent.bounds.start()) + 1;
        let is_tight = up > 0 && down > 0 && values < up + down;
        let single_steps = if is_tight { std::mem::take(&mut descent.steps) } else { Vec::new() };
        let jumps = descent.shrinks.iter().map(|&shrink| Jumps::new(&descent, shrink)).collect();
        Self { descent, jumps, single_steps }
    }

    pub(super) fn jumps_from(&self, n: u64) -> impl Iterator<Item = Jump> + '_ {
        let legal = self.single_steps.iter().filter(move |it| self.descent.room_for(it, n) > 0);
        let steps = legal.map(move |it| Jump { turn: n, via: it.via, landing: it.walk(n, 1) });
        self.jumps.iter().flat_map(move |jumps| jumps.from(n)).chain(steps)
    }

    /// The memory that its jumps and steps take.
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.jumps) + size_of_val(&*self.descent.steps)
    }

    /// The finder of walks for a descent between `top` and `target`.
    pub(super) fn walk_finder<'a>(
        &'a self,
        puzzle: &'a Puzzle,
        top: u64,
        target: u64,
    ) -> WalkFinder<'a> {
        let longest = if self.jumps.is_empty() { top.abs_diff(target) } else { u64::MAX };
        let walks = |sign| Walks::new(puzzle, &self.descent.steps, sign, longest);
        WalkFinder { descent: &self.descent, up: walks(1), down: walks(-1) }
    }
}

/// Finds the cheapest walk between any two values.
pub(super) struct WalkFinder<'a> {
    descent: &'a Descent,
    up: Walks<'a>,
    down: Walks<'a>,
}

impl WalkFinder<'_> {
    /// The cost of the walk, if there is one.
    pub(super) fn cost(&mut self, from: u64, to: u64) -> Result<Option<Cost>, Error> {
        if to > from { self.up.cost(to - from) } else { self.down.cost(from - to) }
    }

    /// The cost of `jump` from `n`, if its walk can be made.
    pub(super) fn cost_of(&mut self, n: u64, jump: &Jump) -> Result<Option<Cost>, Error> {
        Ok(self.cost(n, jump.turn)?.map(|walk| walk + Cost::from(jump.via.cost)))
    }

    /// Adds the steps of a walk whose cost has been asked, in an order that keeps within the bounds.
    pub(super) fn walk(&self, from: u64, to: u64, runs: &mut Runs) {
        let walks = if to > from { &self.up } else { &self.down };
        let mut counts = walks.counts(from.abs_diff(to));
        let mut n = from;
        // The bounds are wide enough that if no step up fits, every step down does.
        while counts.iter().any(|&(_, left)| left > 0) {
            for (step, left) in &mut counts {
                let times = self.descent.room_for(step, n).min(*left);
                runs.push((step.via, times));
                n = step.walk(n, times);
                *left -= times;
            }
        }
    }

    /// Adds the moves of `jump` from `n`.
    pub(super) fn jump(&self, n: u64, jump: &Jump, runs: &mut Runs) {
        self.walk(n, jump.turn, runs);
        runs.push((jump.via, 1));
    }

    /// How many distances its searches hold.
    pub(super) fn found(&self) -> usize {
        self.up.found() + self.down.found()
    }

    pub(super) fn report(&self, observer: &mut impl Observer) {
        self.up.work().chain(self.down.work()).for_each(|work| observer.note(work));
    }
}
