//! What must hold of every strategy in the list, under random rules.

use makeone::{Path, Rules};
use proptest::prelude::*;
use proptest::sample::subsequence;
use proptest::test_runner::RngSeed;

fn any_rules(most_divisors: usize) -> impl Strategy<Value = Rules> {
    (subsequence((2..=20).collect::<Vec<u64>>(), 1..=most_divisors), 0..=1u64)
        .prop_map(|(divisors, goal)| Rules::new(&divisors, goal).unwrap())
}

fn check_every_strategy(rules: &Rules, n: u64) -> Result<(), TestCaseError> {
    let n = n.max(rules.goal());
    let (mut optimal, mut inexact): (Vec<Path>, Vec<Path>) =
        (vec![makeone::solve(rules, n)?], vec![]);
    for strategy in makeone::strategies().iter().filter(|strategy| n <= strategy.info().largest_n())
    {
        let (info, prepared) = (strategy.info(), strategy.prepare(rules, rules.goal()..=n)?);
        let (name, path) = (info.name(), prepared.path(n)?);
        prop_assert_eq!((path.down()[0], path.end()), (n, rules.goal()), "{}", name);
        prop_assert!(path.hops().all(|(from, to)| rules.allows(from, to)), "{}", name);
        prop_assert_eq!(prepared.steps(n)?, path.steps(), "{}", name);
        if info.is_exact() {
            let onward = rules.moves(n).map(|(_, next)| prepared.steps(next).unwrap()).min();
            prop_assert_eq!(path.steps(), onward.map_or(0, |steps| steps + 1), "{}", name);
            optimal.push(path);
        } else {
            inexact.push(path);
        }
    }
    prop_assert!(optimal.iter().all(|path| *path == optimal[0]), "{:?}", optimal);
    prop_assert!(inexact.iter().all(|path| path.steps() >= optimal[0].steps()));
    Ok(())
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1463),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn all_agree_on_small_n(rules in any_rules(6), n in prop_oneof![0..50u64, 0..30_000u64]) {
        check_every_strategy(&rules, n)?;
    }

    #[test]
    fn watching_changes_no_answer(rules in any_rules(6), n in 1..300u64) {
        for strategy in makeone::strategies() {
            prop_assert_eq!(strategy.trace(&rules, n, &mut Vec::new()), strategy.solve(&rules, n));
        }
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn all_that_reach_it_agree_on_large_n(rules in any_rules(4), n in 1u64 << 63.., shift in 0..30) {
        check_every_strategy(&rules, n >> shift)?;
    }
}
