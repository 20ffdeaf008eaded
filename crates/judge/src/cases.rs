//! The inputs to try, made for the rules in force.

use std::collections::BTreeSet;
use std::iter::successors;

use fastrand::Rng;
use makeone_core::{Divisor, Error, Rules};

use crate::mistakes::Tables;

/// The widths at which integers and floats stop being exact.
const EDGE_BITS: [u32; 10] = [7, 8, 15, 16, 24, 31, 32, 53, 63, 64];

/// Both lists ascend, so the first failure is a small one.
pub(crate) struct Cases {
    /// Few enough for a program that takes a second on every input.
    pub(crate) essential: Vec<u64>,
    /// Run while there is time.
    pub(crate) further: Vec<u64>,
}

impl Cases {
    pub(crate) fn new(
        rules: &Rules,
        tables: &Tables,
        max_n: u64,
        seed: u64,
    ) -> Result<Self, Error> {
        let (goal, mut random) = (rules.goal(), Rng::with_seed(seed));
        let hardest = hardest(rules, tables, max_n)?;
        let edges = EDGE_BITS.map(|bits| u64::MAX >> (64 - bits));
        let near_edges = edges.into_iter().flat_map(|edge| around(edge, 2));

        let mut essential: BTreeSet<u64> = (goal..=24).collect();
        essential.extend(tables.models().iter().flat_map(|model| tables.wrong(model).take(1)));
        essential.extend(hardest.iter().rev().take(2));
        let past_edges = edges.into_iter().flat_map(|edge| edge..=edge.saturating_add(2));
        essential.extend(past_edges.filter(|&n| n > 1 << 30));
        essential.extend([max_n.saturating_sub(1), max_n]);
        essential.extend((0..8).map(|_| any_size(&mut random, max_n)));
        essential.extend((0..4).map(|_| random.u64(goal..=max_n)));

        let mut further: BTreeSet<u64> = (goal..=100).chain(hardest).chain(near_edges).collect();
        further.extend(tables.models().iter().flat_map(|model| tables.wrong(model).take(4)));
        for base in rules.divisors().iter().map(Divisor::get).chain([10]) {
            further.extend(powers(base, max_n).flat_map(|power| around(power, 1)));
        }
        further.extend(spread(tables.with_one_path(), 12));
        further.extend(
            tables.needing_rare_moves().iter().flat_map(|inputs| spread(inputs.iter().copied(), 4)),
        );
        further.extend((0..60).map(|_| any_size(&mut random, max_n)));
        // Arithmetic that is too narrow goes wrong on only some of the largest inputs.
        further.extend((0..if max_n > 1 << 30 { 60 } else { 6 }).map(|_| random.u64(goal..=max_n)));

        let within = |inputs: &BTreeSet<u64>| inputs.range(goal..=max_n).copied().collect();
        Ok(Self { further: within(&(&further - &essential)), essential: within(&essential) })
    }
}

fn around(n: u64, reach: u64) -> impl Iterator<Item = u64> {
    n.saturating_sub(reach)..=n.saturating_add(reach)
}

fn powers(base: u64, largest: u64) -> impl Iterator<Item = u64> {
    successors(Some(base), move |power| power.checked_mul(base))
        .take_while(move |&power| power <= largest)
}

/// Every number of bits is as likely as any other, which keeps most runs cheap.
fn any_size(random: &mut Rng, max_n: u64) -> u64 {
    let top = (max_n >> random.u32(..=max_n.max(1).ilog2())).max(1);
    random.u64(top / 2..=top)
}

/// `count` of `inputs`, evenly apart, the first and the last among them.
pub(crate) fn spread(inputs: impl Iterator<Item = u64>, count: usize) -> Vec<u64> {
    let inputs: Vec<u64> = inputs.collect();
    let place = |index| index * inputs.len().saturating_sub(1) / (count - 1);
    (0..count).filter_map(|index| inputs.get(place(index)).copied()).collect()
}

/// Inputs that are harder than all before them. With more than two divisors, those in the tables.
fn hardest(rules: &Rules, tables: &Tables, max_n: u64) -> Result<Vec<u64>, Error> {
    if rules.divisors().len() > 2 {
        Ok(tables.records())
    } else {
        makeone_lattice::records(rules, max_n)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all(rules: &Rules, max_n: u64, seed: u64) -> Vec<u64> {
        let cases = Cases::new(rules, &Tables::new(rules, max_n), max_n, seed).unwrap();
        [cases.essential, cases.further].concat()
    }

    #[test]
    fn the_first_failures_and_the_hardest_input_are_essential() {
        let rules = Rules::default();
        let cases = Cases::new(&rules, &Tables::new(&rules, 1_000_000), 1_000_000, 7).unwrap();
        for n in [1, 10, 30, 321, 642, 1284, 933_119, 1_000_000] {
            assert!(cases.essential.contains(&n), "{n} is not in {:?}", cases.essential);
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
