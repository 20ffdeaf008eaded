//! The one list of strategies.

use makeone_core::Strategy;
pub use {
    makeone_backtrack as backtrack, makeone_bfs as bfs, makeone_bidirectional as bidirectional,
    makeone_deepening as deepening, makeone_dijkstra as dijkstra, makeone_greedy as greedy,
    makeone_lattice as lattice, makeone_memoized as memoized, makeone_naive as naive,
    makeone_sweep as sweep, makeone_tabulation as tabulation, makeone_zero_one as zero_one,
};

/// A line here is all it takes for the command, the verifier, the property tests and the benchmarks
/// to pick a strategy up.
static STRATEGIES: &[&dyn Strategy] = &[
    &greedy::Policy::LARGEST_FIRST,
    &memoized::Memoized,
    &tabulation::Tabulation,
    &backtrack::Backtrack,
    &bfs::Bfs,
    &naive::Naive,
    &memoized::MemoizedMap,
    &bidirectional::Bidirectional,
    &deepening::Deepening,
    &zero_one::ZeroOne,
    &dijkstra::Dijkstra,
    &lattice::Lattice,
    &sweep::Sweep,
    &bfs::BfsAnyway,
    &greedy::Policy::CHASE_LARGEST,
    &greedy::Policy::lookahead(3).expect("3 is from 1 to 8"),
];

/// Every strategy. `greedy:lookahead:3` stands for all the lookaheads.
pub fn every_strategy() -> &'static [&'static dyn Strategy] {
    STRATEGIES
}

/// The five with which the study of the problem begins: greedy, the memo, the two tables and BFS.
pub fn five() -> &'static [&'static dyn Strategy] {
    &STRATEGIES[..5]
}

/// The one of [`every_strategy`] that has this name. To follow any other policy, parse a
/// [`greedy::Policy`].
///
/// ```
/// assert!(makeone_strategies::strategy("bfs").is_some_and(|bfs| bfs.info().is_exact()));
/// ```
pub fn strategy(name: &str) -> Option<&'static dyn Strategy> {
    STRATEGIES.iter().copied().find(|strategy| strategy.info().name() == name)
}
