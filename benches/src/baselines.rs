//! Baselines: what people would write without makeone. Each has its moves built in, which is in its
//! favour.

#![expect(clippy::implicit_hasher, reason = "the hasher is part of each baseline")]

use std::array::IntoIter;
use std::iter::Flatten;

use dashu_int::UBig;
use rustc_hash::FxHashMap;

/// The usual accepted solution: a 32-bit table and 32-bit predecessors. Returns the path from `n`
/// down, and the bytes that its tables held.
pub fn accepted(n: usize) -> (Vec<u64>, usize) {
    let (mut steps, mut previous) = (vec![0u32; n + 1], vec![0u32; n + 1]);
    for i in 2..=n {
        steps[i] = steps[i - 1] + 1;
        previous[i] = i as u32 - 1;
        if i % 2 == 0 && steps[i / 2] + 1 < steps[i] {
            steps[i] = steps[i / 2] + 1;
            previous[i] = i as u32 / 2;
        }
        if i % 3 == 0 && steps[i / 3] + 1 < steps[i] {
            steps[i] = steps[i / 3] + 1;
            previous[i] = i as u32 / 3;
        }
    }
    let onward = |&i: &u64| (i > 1).then(|| previous[i as usize].into());
    let path = std::iter::successors(Some(n as u64), onward).collect();
    (path, size_of_val(&*steps) + size_of_val(&*previous))
}

/// The usual accepted solution for the fewest squares that add up to `n`.
pub fn accepted_squares(n: usize) -> u32 {
    let mut fewest = vec![u32::MAX; n + 1];
    fewest[0] = 0;
    for i in 1..=n {
        let mut j = 1;
        while j * j <= i {
            fewest[i] = fewest[i].min(fewest[i - j * j] + 1);
            j += 1;
        }
    }
    fewest[n]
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

/// The usual accepted solution for the number of ways to throw a sum of `n` with dice.
pub fn accepted_dice(n: usize) -> u64 {
    let mut ways = vec![0u64; n + 1];
    ways[0] = 1;
    for i in 1..=n {
        for face in 1..=i.min(6) {
            ways[i] = (ways[i] + ways[i - face]) % 1_000_000_007;
        }
    }
    ways[n]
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

fn classic_moves(n: u64) -> Flatten<IntoIter<Option<u64>, 3>> {
    let half = n.is_multiple_of(2).then_some(n / 2);
    let third = n.is_multiple_of(3).then_some(n / 3);
    [Some(n - 1), half, third].into_iter().flatten()
}

/// The path from `n` down by the `pathfinding` crate's BFS.
pub fn pathfinding_bfs(n: u64) -> Option<Vec<u64>> {
    pathfinding::prelude::bfs(&n, |&n| classic_moves(n), |&n| n == 1)
}

/// The same by its BFS from both ends, which leaves out the values above `start` as ours does.
pub fn pathfinding_both_ends(start: u64) -> Option<Vec<u64>> {
    let sources =
        |&n: &u64| [n + 1, n * 2, n * 3].map(|n| (n <= start).then_some(n)).into_iter().flatten();
    pathfinding::directed::bfs::bfs_bidirectional(&start, &1, |&n| classic_moves(n), sources)
}

/// The sum of the costs of `1..=last` to 1 by +2 and −3, from one search by `pathfinding`.
pub fn pathfinding_from_the_goal(last: u64) -> u64 {
    let sources = |&n: &u64| {
        [n.wrapping_sub(2), n + 3].into_iter().filter(move |&n| n <= last + 5).map(|n| (n, 1u32))
    };
    let found = pathfinding::prelude::dijkstra_all(&1, sources);
    (2..=last).map(|n| u64::from(found[&n].1)).sum()
}

/// Sets `table[n]` to the fewest moves from `n`, one cell at a time, and shows `each` every count.
pub fn scalar_bytes(table: &mut [u8], mut each: impl FnMut(u8)) {
    table[1] = 0;
    each(0);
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
        each(best);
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

/// The least cost from `start` to `goal` by −1, +1 and a free doubling within `0..=last`, by the
/// `pathfinding` crate's Dijkstra. It finds the path too.
pub fn pathfinding_dijkstra(start: u64, goal: u64, last: u64) -> Option<u32> {
    let successors = |&n: &u64| {
        [(n.wrapping_sub(1), 1), (n + 1, 1), (n * 2, 0)].into_iter().filter(|&(n, _)| n <= last)
    };
    Some(pathfinding::prelude::dijkstra(&start, successors, |&n| n == goal)?.1)
}

/// The contest solution of AGC044 A: from `n` to 0, where `prices` are those of ÷2, ÷3, ÷5 and ±1.
pub fn priced_jumps(n: u64, prices: &[u64; 4], cache: &mut FxHashMap<u64, u64>) -> u64 {
    let step = prices[3];
    if n < 2 {
        return n * step;
    }
    if let Some(&cost) = cache.get(&n) {
        return cost;
    }
    let mut best = n.saturating_mul(step);
    for (divisor, price) in [(2, prices[0]), (3, prices[1]), (5, prices[2])] {
        let below = n % divisor;
        best = best.min(below * step + price + priced_jumps(n / divisor, prices, cache));
        if below > 0 {
            let above = divisor - below;
            best = best.min(above * step + price + priced_jumps(n / divisor + 1, prices, cache));
        }
    }
    cache.insert(n, best);
    best
}
