//! Any number of divisors: the jump recurrence, memoized. It is at most 64 calls deep.

use hashbrown::HashMap;
use makeone_core::{Divisor, Event, Observer, Path, Rules, Silent};
use rustc_hash::FxBuildHasher;

use crate::{count_at_zero, rank, walk};

pub(crate) struct Memo {
    rules: Rules,
    counts: HashMap<u64, i32, FxBuildHasher>,
    /// The lowest and the highest address of a call's frame.
    stack: (usize, usize),
}

impl Memo {
    pub(crate) fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), counts: HashMap::default(), stack: (usize::MAX, 0) }
    }

    pub(crate) fn steps(&mut self, n: u64) -> u32 {
        self.count(n, &mut Silent).max(0) as u32
    }

    pub(crate) fn path(&mut self, n: u64, observer: &mut (impl Observer + ?Sized)) -> Path {
        self.count(n, observer);
        observer.on(Event::Hold { bytes: self.counts.allocation_size() });
        observer.on(Event::Hold { bytes: self.stack.1.saturating_sub(self.stack.0) });
        let rules = self.rules.clone();
        walk(n, rules.goal(), |n| {
            let divisors = rules.divisors().iter().map(Divisor::get);
            let best = divisors.min_by_key(|d| rank(n % d, self.count(n / d, &mut Silent)));
            best.expect("the rules have a divisor")
        })
    }

    fn count(&mut self, n: u64, observer: &mut (impl Observer + ?Sized)) -> i32 {
        if n == 0 {
            return count_at_zero(self.rules.goal());
        }
        if let Some(&count) = self.counts.get(&n) {
            return count;
        }
        observer.on(Event::Enter { n });
        let frame = (&raw const n).addr();
        self.stack = (self.stack.0.min(frame), self.stack.1.max(frame));

        let mut best = i32::MAX;
        for index in 0..self.rules.divisors().len() {
            let d = self.rules.divisors()[index].get();
            best = best.min((n % d) as i32 + 1 + self.count(n / d, observer));
        }
        self.counts.insert(n, best);
        best
    }
}
