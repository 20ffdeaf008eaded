//! The one list of strategies.

use std::sync::{LazyLock, Mutex, PoisonError};

use makeone_core::Strategy;

use crate::greedy::{AnyPolicy, Greedy, Policy};
use crate::{
    backtrack, bfs, bidirectional, deepening, dijkstra, lattice, memoized, naive, sweep,
    tabulation, zero_one,
};

/// A line here is all it takes for the CLI, the verifier, the property tests and the benchmarks to
/// pick a strategy up.
static STRATEGIES: &[&dyn Strategy] = &[
    &naive::Naive,
    &tabulation::Tabulation,
    &backtrack::Backtrack,
    &memoized::Memoized,
    &bfs::Bfs,
    &bidirectional::Bidirectional,
    &deepening::Deepening,
    &zero_one::ZeroOne,
    &dijkstra::Dijkstra,
    &lattice::Lattice,
    &sweep::Sweep,
    &bfs::BfsAnyway,
    &Greedy::new(Policy::LARGEST_FIRST),
    &Greedy::new(Policy::CHASE_LARGEST),
    &Greedy::new(Policy::lookahead(3).expect("3 is from 1 to 8")),
];

/// Every strategy. `greedy:lookahead:3` stands for all the lookaheads.
pub fn every_strategy() -> &'static [&'static dyn Strategy] {
    STRATEGIES
}

/// Every strategy that answers all N up to its [`largest_n`](crate::Info::largest_n). That leaves
/// out those that say they are [for small N](crate::Info::for_small_n): `naive` and `deepening`.
pub fn strategies() -> &'static [&'static dyn Strategy] {
    static FAR_REACHING: LazyLock<Vec<&dyn Strategy>> = LazyLock::new(|| {
        STRATEGIES.iter().copied().filter(|strategy| !strategy.info().is_for_small_n()).collect()
    });
    &FAR_REACHING
}

/// The strategy of that name: one of [`every_strategy`], or `greedy:POLICY` for any [`AnyPolicy`].
///
/// Each new policy is kept until the program ends. To try a great many, parse them yourself.
pub fn strategy(name: &str) -> Option<&'static dyn Strategy> {
    static POLICIES: Mutex<Vec<&dyn Strategy>> = Mutex::new(Vec::new());

    let named = |list: &[&'static dyn Strategy], name: &str| {
        list.iter().copied().find(|strategy| strategy.info().name() == name)
    };
    let Some(policy) = name.strip_prefix("greedy:") else { return named(STRATEGIES, name) };
    let greedy = policy.parse::<AnyPolicy>().ok()?.strategy();
    let mut kept = POLICIES.lock().unwrap_or_else(PoisonError::into_inner);
    named(&kept, greedy.info().name()).or_else(|| {
        kept.push(Box::leak(greedy));
        kept.last().copied()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_strategies_by_name() {
        let found = |name: &str| strategy(name).map(|found| found.info().name().to_owned());
        for listed in every_strategy().iter().map(|listed| listed.info()) {
            assert_eq!(found(listed.name()).as_deref(), Some(listed.name()));
        }
        assert_eq!(found("greedy:divide-first").as_deref(), Some("greedy:divide-first"));
        assert_eq!(found("greedy:lookahead:8").as_deref(), Some("greedy:lookahead:8"));
        assert_eq!(found("greedy:largest-first").as_deref(), Some("greedy"));
        assert_eq!(found("greedy:/2;-1 if N>1").as_deref(), Some("greedy:/2; -1 if n > 1"));
        for unknown in ["auto", "greedy:", "greedy:lookahead:9", "BFS", ""] {
            assert_eq!(found(unknown), None, "{unknown}");
        }
    }
}
