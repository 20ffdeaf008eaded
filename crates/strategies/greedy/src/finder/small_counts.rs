//! A named policy's counts under classic rules, quickly. Walks merge as they descend, so the counts
//! of the small values are worked out only once.

use makeone_core::{Error, Silent, try_table};
use rayon::prelude::*;

use crate::Chooser;
use crate::named::Options;

const LARGEST_KEPT: u64 = 1 << 20;

pub(super) struct SmallCounts<'a> {
    chooser: Options<'a>,
    counts: Vec<u32>,
}

impl<'a> SmallCounts<'a> {
    /// Ready to be asked about as many as `questions` starts.
    pub(super) fn new(chooser: Options<'a>, goal: u64, questions: u64) -> Result<Self, Error> {
        let above_the_goal = goal as usize + 1;
        let mut counts = try_table(0, questions.min(LARGEST_KEPT))?;
        // Choosing takes the time, so at first all threads note where each value leads.
        let cells = counts.par_iter_mut().enumerate().skip(above_the_goal);
        cells.for_each(|(n, cell)| *cell = next(&chooser, n as u64) as u32);
        for n in above_the_goal..counts.len() {
            counts[n] = counts[counts[n] as usize] + 1;
        }
        Ok(Self { chooser, counts })
    }

    /// The count for `n`: walks down until the table knows the rest.
    pub(super) fn count(&self, mut n: u64) -> u32 {
        let mut steps = 0;
        while n >= self.counts.len() as u64 {
            n = next(&self.chooser, n);
            steps += 1;
        }
        steps + self.counts[n as usize]
    }
}

fn next(chooser: &Options, n: u64) -> u64 {
    chooser.choose(n, &mut Silent).expect("subtracting is legal above the goal").next
}
