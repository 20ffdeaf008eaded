//! The one list of strategies, and the choice among them.

use std::sync::LazyLock;

use makeone_core::{Rules, Strategy};

use crate::greedy::{Greedy, Policy};
use crate::{backtrack, bfs, lattice, memoized, sweep, tabulation};

/// A line here is all it takes for the CLI, the verifier, the property tests and the benchmarks to
/// pick a strategy up.
static STRATEGIES: &[&dyn Strategy] = &[
    &tabulation::Tabulation,
    &backtrack::Backtrack,
    &memoized::Memoized,
    &bfs::Bfs,
    &lattice::Lattice,
    &sweep::Sweep,
    &Greedy::new(Policy::DIVIDE_FIRST),
    &Greedy::new(Policy::CHASE_LARGEST),
    &Greedy::new(Policy::lookahead(3).expect("3 is from 1 to 8")),
];

/// Every strategy. `greedy:lookahead:3` stands for all the lookaheads.
pub fn strategies() -> &'static [&'static dyn Strategy] {
    STRATEGIES
}

/// The strategy of that name: one of [`strategies`], or `greedy:POLICY` for any [`Policy`].
pub fn strategy(name: &str) -> Option<&'static dyn Strategy> {
    static LOOKAHEADS: LazyLock<Vec<Greedy>> =
        LazyLock::new(|| (1..).map_while(Policy::lookahead).map(Greedy::new).collect());

    let policy = name.strip_prefix("greedy:").and_then(|policy| policy.parse().ok());
    let greedy = policy.map(|policy| Greedy::new(policy).info());
    let name = greedy.as_ref().map_or(name, |info| info.name());
    let lookaheads = LOOKAHEADS.iter().map(|greedy| greedy as &dyn Strategy);
    STRATEGIES.iter().copied().chain(lookaheads).find(|strategy| strategy.info().name() == name)
}

/// The fastest exact strategy for one `n`. All give the same path, so the choice shows only in the
/// time. The thresholds are where the curves cross in `cargo bench -- auto`.
pub fn auto(rules: &Rules, n: u64) -> &'static dyn Strategy {
    match (rules.divisors().len(), n) {
        // A table this short is filled before a hash map is set up. The dense grid needs none.
        (1 | 3.., ..=100) => &backtrack::Backtrack,
        // Vectors fill the whole table sooner than its few quotients are hashed.
        (3 | 4, ..=20_000) => &sweep::Sweep,
        // So many divisors put the goal only a few levels away, and the search stops there.
        (5.., ..=20_000_000) => &bfs::Bfs,
        _ => &lattice::Lattice,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_strategies_by_name() {
        let found = |name: &str| strategy(name).map(|found| found.info().name().to_owned());
        for listed in strategies().iter().map(|listed| listed.info()) {
            assert_eq!(found(listed.name()).as_deref(), Some(listed.name()));
        }
        assert_eq!(found("greedy:divide-first").as_deref(), Some("greedy"));
        assert_eq!(found("greedy:lookahead:8").as_deref(), Some("greedy:lookahead:8"));
        for unknown in ["auto", "greedy:", "greedy:lookahead:9", "BFS", ""] {
            assert_eq!(found(unknown), None, "{unknown}");
        }
    }
}
