//! Baselines: what people would write without makeone. Each has its moves built in, which is in its
//! favour.

#![expect(clippy::implicit_hasher, reason = "the hasher is part of each baseline")]

use dashu_int::UBig;
use makeone_strategies::{backtrack, bfs, greedy, memoized, tabulation};
use rustc_hash::FxHashMap;

use crate::{Program, ten_problems};

/// Programs for the classic problem: the five textbook ones, and then the searches of `pathfinding`.
pub fn classic_programs() -> [(&'static str, Program); 7] {
    let [(_, search), (_, from_both_ends), _] = ten_problems()[0].peers;
    [
        ("textbook greedy", |n| greedy::textbook::path(n as u64)),
        ("textbook memoized", |n| memoized::textbook::path(n as u64)),
        ("textbook tabulation", |n| tabulation::textbook::path(n as u64)),
        ("textbook backtrack", |n| backtrack::textbook::path(n as u64)),
        ("textbook bfs", |n| bfs::textbook::path(n as u64)),
        ("pathfinding bfs", search),
        ("pathfinding both ends", from_both_ends),
    ]
}

/// The usual accepted table of the fewest squares that add up to each amount up to `n`.
pub fn accepted_squares(n: usize) -> Vec<u32> {
    let mut fewest = vec![u32::MAX; n + 1];
    fewest[0] = 0;
    for i in 1..=n {
        let mut j = 1;
        while j * j <= i {
            fewest[i] = fewest[i].min(fewest[i - j * j] + 1);
            j += 1;
        }
    }
    fewest
}

/// The usual accepted solution for the fewest `coins` that add up to `amount`.
pub fn accepted_coins(coins: &[usize], amount: usize) -> u32 {
    let mut fewest = vec![1_000_000_000; amount + 1];
    fewest[0] = 0;
    for i in 1..=amount {
        for &coin in coins {
            if coin <= i {
                fewest[i] = fewest[i].min(fewest[i - coin] + 1);
            }
        }
    }
    fewest[amount]
}

/// The sum of the costs of `1..=last` to 1 by +1, −1, ÷2 and ÷3, from one search by `pathfinding`.
pub fn pathfinding_both_ways(last: u64) -> u64 {
    let sources = |&n: &u64| {
        [n.wrapping_sub(1), n + 1, n * 2, n * 3]
            .into_iter()
            .filter(move |&n| n <= last + 2)
            .map(|n| (n, 1u32))
    };
    let found = pathfinding::prelude::dijkstra_all(&1, sources);
    (2..=last).map(|n| u64::from(found[&n].1)).sum()
}

/// Sets `table[n]` to the fewest moves from `n`, one cell at a time.
pub fn scalar_bytes(table: &mut [u8]) {
    table[1] = 0;
    let mut best = 0;
    for n in 2..table.len() {
        if n % 2 == 0 {
            best = best.min(table[n / 2]);
        }
        if n % 3 == 0 {
            best = best.min(table[n / 3]);
        }
        best += 1;
        table[n] = best;
    }
}

/// The jump recurrence, memoized on `rustc-hash`.
pub fn hashed_jumps(n: u64, cache: &mut FxHashMap<u64, u32>) -> u32 {
    if n < 3 {
        return n as u32 - 1;
    }
    if let Some(&steps) = cache.get(&n) {
        return steps;
    }
    let halving = (n % 2) as u32 + hashed_jumps(n / 2, cache);
    let steps = 1 + halving.min((n % 3) as u32 + hashed_jumps(n / 3, cache));
    cache.insert(n, steps);
    steps
}

/// The same on big integers.
pub fn big_jumps(n: UBig, cache: &mut FxHashMap<UBig, u32>) -> u32 {
    if let Ok(small @ ..3) = u32::try_from(&n) {
        return small - 1;
    }
    if let Some(&steps) = cache.get(&n) {
        return steps;
    }
    let halving = (&n & 1u32) + big_jumps(&n >> 1, cache);
    let (third, remainder) = dashu_int::ops::DivRem::div_rem(&n, 3u32);
    let steps = 1 + halving.min(remainder + big_jumps(third, cache));
    cache.insert(n, steps);
    steps
}
