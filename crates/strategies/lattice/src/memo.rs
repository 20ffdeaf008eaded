//! Any number of divisors: the jump recurrence, memoized. It is at most 64 calls deep.

use hashbrown::HashMap;
use makeone_core::{Classic, Cost, Error, Limit, Observer, Route, Silent, Work};
use rustc_hash::FxBuildHasher;

use crate::walk::{count_at_zero, rank, walk};

pub(crate) struct Memo<'a> {
    divisors: &'a [u64],
    goal: u64,
    counts: HashMap<u64, i32, FxBuildHasher>,
}

impl<'a> Memo<'a> {
    pub(crate) fn new(classic: &'a Classic, goal: u64) -> Self {
        Self { divisors: classic.divisors(), goal, counts: HashMap::default() }
    }

    pub(crate) fn cost(&mut self, n: u64) -> Result<Option<Cost>, Error> {
        let count = self.count(n, &mut Silent)?;
        Ok((n >= self.goal).then_some(count.max(0) as Cost))
    }

    pub(crate) fn route(&mut self, n: u64, observer: &mut impl Observer) -> Result<Route, Error> {
        self.count(n, observer)?;
        observer.note(Work::Hold { bytes: self.counts.allocation_size() });
        // Every quotient on the way is known by now, except 0.
        let onward = |n| self.counts.get(&n).copied().unwrap_or(count_at_zero(self.goal));
        Ok(walk(n, self.goal, observer, |n| {
            let divisors = self.divisors.iter().copied();
            divisors.min_by_key(|d| rank(n % d, onward(n / d))).expect("the rules have a divisor")
        }))
    }

    fn count(&mut self, n: u64, observer: &mut impl Observer) -> Result<i32, Error> {
        if n == 0 {
            return Ok(count_at_zero(self.goal));
        }
        if let Some(&count) = self.counts.get(&n) {
            return Ok(count);
        }
        observer.note(Work::Enter { n });

        let mut best = i32::MAX;
        for &d in self.divisors {
            let steps = (n % d) as i32 + 1 + self.count(n / d, observer)?;
            observer.note(Work::Jump { n, divisor: d, cost: steps as u128 });
            best = best.min(steps);
        }
        if self.counts.try_reserve(1).is_err() {
            return Err(Error::Limit(Limit::OutOfMemory));
        }
        self.counts.insert(n, best);
        Ok(best)
    }
}
