//! The cases under rules of the classic kind, where a case is one number, N.

use std::collections::BTreeSet;
use std::iter::successors;
use std::ops::RangeInclusive;

use fastrand::Rng;
use makeone_core::{Error, Puzzle};

use super::sampling::{any_size, edges, spread};
use crate::recurrences::{Tables, divisors_of};
use crate::{ProblemFile, Verdict};

/// The hardest inputs up to here are found at once.
const QUICK_RECORDS: u64 = 1_000_000;
/// Beyond here they can take minutes, unless the divisors are 2 and 3.
const SLOW_RECORDS: u64 = 1_000_000_000;

/// A problem of the classic kind. Tables tell exactly where its known mistakes show.
pub(crate) struct Classic {
    pub(crate) rules: Puzzle,
    pub(crate) range: RangeInclusive<u64>,
    pub(crate) tables: Tables,
}

impl Classic {
    /// `range` must not be empty, nor begin below the goal.
    pub(super) fn new(rules: &Puzzle, range: RangeInclusive<u64>) -> Self {
        Self { rules: rules.clone(), tables: Tables::new(rules, *range.end()), range }
    }

    /// None unless a question is the start alone, under fixed rules of the classic kind.
    pub(super) fn of(problem: &ProblemFile) -> Option<Self> {
        let (rules, starts) = problem.fixed_rules().zip(problem.lone_starts())?;
        let is_classic = rules.classic().is_some() && *starts.start() >= rules.goal();
        is_classic.then(|| Self::new(&rules, starts))
    }

    pub(super) fn essential(&self, seed: u64) -> Result<Vec<u64>, Error> {
        let range = &self.range;
        let mut random = Rng::with_seed(seed);
        let mut inputs: BTreeSet<u64> = range.clone().take(24).collect();
        inputs.extend(self.first_failures(1));
        inputs.extend(self.hardest(QUICK_RECORDS)?.iter().rev().take(2));
        let past_edges = edges().flat_map(|edge| edge..=edge.saturating_add(2));
        inputs.extend(past_edges.filter(|&n| n > 1 << 30));
        inputs.extend([range.end().saturating_sub(1), *range.end()]);
        inputs.extend((0..8).map(|_| any_size(&mut random, range)));
        inputs.extend((0..4).map(|_| random.u64(range.clone())));
        Ok(inputs.range(range.clone()).copied().collect())
    }

    pub(super) fn further(&self, seed: u64) -> Result<Vec<u64>, Error> {
        let Self { rules, range, tables } = self;
        let max_n = *range.end();
        let mut random = Rng::with_seed(!seed);
        let is_usual = divisors_of(rules) == [2, 3];
        let mut inputs: BTreeSet<u64> = range.clone().take(100).collect();
        inputs.extend(self.hardest(if is_usual { u64::MAX } else { SLOW_RECORDS })?);
        inputs.extend(edges().flat_map(|edge| around(edge, 2)));
        inputs.extend(self.first_failures(4));
        for base in divisors_of(rules).iter().copied().chain([10]) {
            inputs.extend(powers(base, max_n).flat_map(|power| around(power, 1)));
        }
        inputs.extend(spread(tables.with_one_path(), 12));
        inputs.extend(tables.needing_rare_moves().into_iter().flat_map(|inputs| spread(inputs, 4)));
        inputs.extend((0..60).map(|_| any_size(&mut random, range)));
        // Arithmetic that is too narrow goes wrong on only some of the largest inputs.
        let large = if max_n > 1 << 30 { 60 } else { 6 };
        inputs.extend((0..large).map(|_| random.u64(range.clone())));
        Ok(inputs.range(range.clone()).copied().collect())
    }

    pub(super) fn random(&self, random: &mut Rng) -> u64 {
        if random.u8(..8) == 0 {
            any_size(random, &self.range)
        } else {
            random.u64(self.range.clone())
        }
    }

    /// A wrong count is often inherited from a successor.
    pub(super) fn smaller(&self, n: u64, verdict: Verdict) -> Vec<u64> {
        let quotients = divisors_of(&self.rules).iter().map(|divisor| n / *divisor);
        let successors = quotients.chain(n.checked_sub(1));
        successors.filter(|it| verdict == Verdict::WrongAnswer && self.range.contains(it)).collect()
    }

    /// The first `count` inputs on which each wrong recurrence shows.
    pub(super) fn first_failures(&self, count: usize) -> Vec<u64> {
        let failures = |model| self.tables.wrong(model).filter(|n| self.range.contains(n));
        self.tables.models().iter().flat_map(|model| failures(model).take(count)).collect()
    }

    /// Inputs up to `last` that are harder than all before them. With more than two divisors, those
    /// in the tables.
    fn hardest(&self, last: u64) -> Result<Vec<u64>, Error> {
        if divisors_of(&self.rules).len() > 2 {
            return Ok(self.tables.records());
        }
        makeone_lattice::records(&self.rules, last.min(*self.range.end()))
    }
}

fn around(n: u64, reach: u64) -> impl Iterator<Item = u64> {
    n.saturating_sub(reach)..=n.saturating_add(reach)
}

fn powers(base: u64, largest: u64) -> impl Iterator<Item = u64> {
    successors(Some(base), move |power| power.checked_mul(base))
        .take_while(move |&power| power <= largest)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all(rules: &Puzzle, max_n: u64, seed: u64) -> Vec<u64> {
        let classic = Classic::new(rules, rules.goal()..=max_n);
        [classic.essential(seed).unwrap(), classic.further(seed).unwrap()].concat()
    }

    #[test]
    fn the_first_failures_and_the_hardest_input_are_essential() {
        let cases = Classic::new(&Puzzle::default(), 1..=1_000_000).essential(7).unwrap();
        for n in [1, 10, 30, 321, 642, 1284, 933_119, 1_000_000] {
            assert!(cases.contains(&n), "{n} is not in {cases:?}");
        }
    }

    #[test]
    fn reaches_the_edges_of_arithmetic() {
        let cases = all(&Puzzle::default(), u64::MAX, 7);
        for n in [1 << 31, 1 << 32, (1 << 53) + 1, 1 << 63, 3u64.pow(40) + 1, u64::MAX] {
            assert!(cases.contains(&n), "{n}");
        }
    }

    #[test]
    fn stays_within_bounds_and_follows_the_seed() {
        for (divisors, goal) in [(&[2, 3][..], 1), (&[20], 0), (&[2, 3, 5, 7, 11, 13], 0)] {
            let rules = Puzzle::of_divisors(divisors, goal).unwrap();
            for max_n in [goal, 2, 50, 1_000_000] {
                let cases = all(&rules, max_n, 7);
                assert_eq!((cases.iter().min(), cases.iter().max()), (Some(&goal), Some(&max_n)));
                assert_eq!(cases, all(&rules, max_n, 7));
            }
            assert_ne!(all(&rules, 1_000_000, 7), all(&rules, 1_000_000, 8));
        }
    }
}
