//! Any number of divisors: the jump recurrence, memoized. It is at most 64 calls deep.

use hashbrown::HashMap;
use makeone_core::{Error, Event, Observer, Path, Rules, Silent, Work};
use rustc_hash::FxBuildHasher;

use crate::walk::{count_at_zero, rank, walk};

pub(crate) struct Memo<'a> {
    rules: &'a Rules,
    counts: HashMap<u64, i32, FxBuildHasher>,
}

impl<'a> Memo<'a> {
    pub(crate) fn new(rules: &'a Rules) -> Self {
        Self { rules, counts: HashMap::default() }
    }

    pub(crate) fn steps(&mut self, n: u64) -> Result<u32, Error> {
        Ok(self.count(n, &mut Silent)?.max(0) as u32)
    }

    pub(crate) fn path(
        &mut self,
        n: u64,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<Path, Error> {
        self.count(n, observer)?;
        observer.on(Event::Hold { bytes: self.counts.allocation_size() });
        // Every quotient on the way is known by now, except 0.
        let onward = |n| self.counts.get(&n).copied().unwrap_or(count_at_zero(self.rules.goal()));
        Ok(walk(n, self.rules.goal(), |n| {
            let divisors = self.rules.divisors().iter().map(makeone_core::Divisor::get);
            divisors.min_by_key(|d| rank(n % d, onward(n / d))).expect("the rules have a divisor")
        }))
    }

    fn count(&mut self, n: u64, observer: &mut (impl Observer + ?Sized)) -> Result<i32, Error> {
        if n == 0 {
            return Ok(count_at_zero(self.rules.goal()));
        }
        if let Some(&count) = self.counts.get(&n) {
            return Ok(count);
        }
        observer.on(Event::Enter { n });

        let mut best = i32::MAX;
        for divisor in self.rules.divisors() {
            let d = divisor.get();
            let steps = (n % d) as i32 + 1 + self.count(n / d, observer)?;
            observer.note(Work::Jump { n, divisor: d, cost: steps as u128 });
            best = best.min(steps);
        }
        if self.counts.try_reserve(1).is_err() {
            return Err(Error::OutOfMemory { bytes: 2 * self.counts.allocation_size() as u64 });
        }
        self.counts.insert(n, best);
        Ok(best)
    }
}
