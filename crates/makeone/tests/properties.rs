//! What must hold of every strategy in the list, under random rules.

use makeone::{Puzzle, Route};
use proptest::prelude::*;
use proptest::sample::subsequence;
use proptest::test_runner::RngSeed;

fn any_rules(most_divisors: usize) -> impl Strategy<Value = Puzzle> {
    (subsequence((2..=20).collect::<Vec<u64>>(), 1..=most_divisors), 0..=1u64)
        .prop_map(|(divisors, goal)| Puzzle::of_divisors(&divisors, goal).unwrap())
}

fn far_reaching() -> impl Iterator<Item = &'static dyn makeone::Strategy> {
    makeone::every_strategy().iter().copied().filter(|it| !it.info().is_for_small_n())
}

fn check_every_strategy(rules: &Puzzle, n: u64) -> Result<(), TestCaseError> {
    let n = n.max(rules.goal());
    let mut optimal: Vec<Route> = makeone::solve_puzzle(rules, n)?.into_iter().collect();
    let mut inexact = Vec::new();
    let is_quick = |info: makeone::Info| info.time() != "O(N)" || n <= 1_000_000;
    for strategy in far_reaching().filter(|it| n <= it.info().largest_n() && is_quick(it.info())) {
        let (info, prepared) = (strategy.info(), strategy.prepare_puzzle(rules, rules.goal()..=n)?);
        let (name, route) = (info.name(), prepared.route(n)?.unwrap());
        prop_assert_eq!(
            makeone::verify::replay(rules, n, &route).ok(),
            prepared.cost(n)?,
            "{}",
            name
        );
        if info.is_exact() {
            let onward =
                rules.moves_from(n).filter_map(|hop| prepared.cost(hop.next).unwrap()).min();
            prop_assert_eq!(route.cost(), onward.map_or(0, |steps| steps + 1), "{}", name);
            optimal.push(route);
        } else {
            inexact.push(route);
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
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn all_that_reach_it_agree_on_large_n(rules in any_rules(4), n in 1u64 << 63.., shift in 0..30) {
        check_every_strategy(&rules, n >> shift)?;
    }
}
