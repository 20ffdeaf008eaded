//! The inputs to try, made for the rules in force. Both lists ascend, so the first failure is a
//! small one.

use std::collections::BTreeSet;
use std::iter::successors;

use fastrand::Rng;
use makeone_core::{Divisor, Rules};

use super::Classic;
use crate::JudgeError;
use crate::engine::cases::{any_size, edges, spread};

/// The hardest inputs up to here are found at once.
const QUICK_RECORDS: u64 = 1_000_000;
/// Beyond here they can take minutes, unless the divisors are 2 and 3.
const SLOW_RECORDS: u64 = 1_000_000_000;

pub(super) fn essential(task: &Classic, seed: u64) -> Result<Vec<u64>, JudgeError> {
    let range = &task.range;
    let mut random = Rng::with_seed(seed);
    let mut inputs: BTreeSet<u64> = range.clone().take(24).collect();
    inputs.extend(first_failures(task, 1));
    inputs.extend(hardest(task, QUICK_RECORDS)?.iter().rev().take(2));
    let past_edges = edges().flat_map(|edge| edge..=edge.saturating_add(2));
    inputs.extend(past_edges.filter(|&n| n > 1 << 30));
    inputs.extend([range.end().saturating_sub(1), *range.end()]);
    inputs.extend((0..8).map(|_| any_size(&mut random, range)));
    inputs.extend((0..4).map(|_| random.u64(range.clone())));
    Ok(inputs.range(range.clone()).copied().collect())
}

pub(super) fn further(task: &Classic, seed: u64) -> Result<Vec<u64>, JudgeError> {
    let Classic { checker, range, tables } = task;
    let max_n = *range.end();
    let mut random = Rng::with_seed(!seed);
    let is_usual = checker.rules.divisors() == Rules::default().divisors();
    let mut inputs: BTreeSet<u64> = range.clone().take(100).collect();
    inputs.extend(hardest(task, if is_usual { u64::MAX } else { SLOW_RECORDS })?);
    inputs.extend(edges().flat_map(|edge| around(edge, 2)));
    inputs.extend(first_failures(task, 4));
    for base in checker.rules.divisors().iter().map(Divisor::get).chain([10]) {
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

/// The first `count` inputs on which each modelled mistake shows.
fn first_failures(task: &Classic, count: usize) -> impl Iterator<Item = u64> {
    task.tables.models().iter().flat_map(move |model| {
        task.tables.wrong(model).filter(|n| task.range.contains(n)).take(count)
    })
}

fn around(n: u64, reach: u64) -> impl Iterator<Item = u64> {
    n.saturating_sub(reach)..=n.saturating_add(reach)
}

fn powers(base: u64, largest: u64) -> impl Iterator<Item = u64> {
    successors(Some(base), move |power| power.checked_mul(base))
        .take_while(move |&power| power <= largest)
}

/// Inputs up to `last` that are harder than all before them. With more than two divisors, those in
/// the tables.
fn hardest(task: &Classic, last: u64) -> Result<Vec<u64>, JudgeError> {
    let rules = &task.checker.rules;
    if rules.divisors().len() > 2 {
        return Ok(task.tables.records());
    }
    Ok(makeone_lattice::records(rules, last.min(*task.range.end()))?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Checker, Format};

    fn task(rules: &Rules, max_n: u64) -> Classic {
        Classic::new(Checker::new(rules, Format::Count), rules.goal()..=max_n)
    }

    fn all(rules: &Rules, max_n: u64, seed: u64) -> Vec<u64> {
        let task = task(rules, max_n);
        [essential(&task, seed).unwrap(), further(&task, seed).unwrap()].concat()
    }

    #[test]
    fn the_first_failures_and_the_hardest_input_are_essential() {
        let cases = essential(&task(&Rules::default(), 1_000_000), 7).unwrap();
        for n in [1, 10, 30, 321, 642, 1284, 933_119, 1_000_000] {
            assert!(cases.contains(&n), "{n} is not in {cases:?}");
        }
    }

    #[test]
    fn reaches_the_edges_of_arithmetic() {
        let cases = all(&Rules::default(), u64::MAX, 7);
        for n in [1 << 31, 1 << 32, (1 << 53) + 1, 1 << 63, 3u64.pow(40) + 1, u64::MAX] {
            assert!(cases.contains(&n), "{n}");
        }
    }

    #[test]
    fn stays_within_bounds_and_follows_the_seed() {
        for (divisors, goal) in [(&[2, 3][..], 1), (&[20], 0), (&[2, 3, 5, 7, 11, 13], 0)] {
            let rules = Rules::new(divisors, goal).unwrap();
            for max_n in [goal, 2, 50, 1_000_000] {
                let cases = all(&rules, max_n, 7);
                assert_eq!((cases.iter().min(), cases.iter().max()), (Some(&goal), Some(&max_n)));
                assert_eq!(cases, all(&rules, max_n, 7));
            }
            assert_ne!(all(&rules, 1_000_000, 7), all(&rules, 1_000_000, 8));
        }
    }
}
