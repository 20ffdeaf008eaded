//! Greedy's counts under classic rules, quickly. Walks merge as they descend, so the counts of the
//! small values are worked out only once.

use rayon::prelude::*;

use crate::policy::Walker;

const LARGEST_TAIL: u64 = 1 << 20;

pub(super) struct Tails {
    walker: Walker,
    counts: Vec<u32>,
}

impl Tails {
    /// Ready to be asked about as many as `questions` starts.
    pub(super) fn new(walker: Walker, questions: u64) -> Self {
        let goal = walker.rules.goal();
        let values = goal + 1..questions.min(LARGEST_TAIL) + 1;
        let choices: Vec<u64> = values.into_par_iter().map(|n| walker.next(n)).collect();
        let mut counts = vec![0; goal as usize + 1];
        for next in choices {
            counts.push(counts[next as usize] + 1);
        }
        Self { walker, counts }
    }

    /// Greedy's count for `n`: walks down until the table knows the rest.
    pub(super) fn count(&self, mut n: u64) -> u32 {
        let mut steps = 0;
        while n >= self.counts.len() as u64 {
            n = self.walker.next(n);
            steps += 1;
        }
        steps + self.counts[n as usize]
    }
}
