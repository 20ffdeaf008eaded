//! Which N to measure.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use makeone_core::Puzzle;

/// 10^6, or a smaller power of ten where a table that far from the goal would be a wait.
pub fn usual_distance(puzzle: &Puzzle) -> u64 {
    const MAX_MOVES: u64 = 40_000_000;
    let (low, high) = puzzle.feasible_range().into_inner();
    let is_quick = |&distance: &u64| {
        let farthest = low.saturating_add(distance).min(high);
        puzzle.max_moves_from(farthest).saturating_mul(distance) <= MAX_MOVES
    };
    [1_000_000, 100_000, 10_000].into_iter().find(is_quick).unwrap_or(1000)
}

/// The start about `distance` from the goal, on the side from which the moves lead there, or as far as the
/// bounds allow.
pub fn usual_start(puzzle: &Puzzle, distance: u64) -> u64 {
    let (low, high) = puzzle.feasible_range().into_inner();
    match puzzle.goal() {
        goal if goal == high => goal.saturating_sub(distance).max(low).max(goal.min(1)),
        0 | 1 => distance.min(high),
        goal => goal.saturating_add(distance).min(high),
    }
}

/// The ends of `range`, and the powers of ten between them.
pub fn powers_of_ten(range: RangeInclusive<u64>) -> Vec<u64> {
    let (first, last) = (*range.start(), *range.end());
    let powers = (0..20).map(|exponent| 10u64.pow(exponent));
    let mut starts: Vec<u64> = powers.chain([first, last]).filter(|n| range.contains(n)).collect();
    starts.sort_unstable();
    starts.dedup();
    starts
}

/// The 16 ordinary values that `n` stands for: a seeded draw from the tenth below it, ascending.
///
/// A power of ten is no fair question. Greedy is right on most of them, and every other one is a square.
pub fn near(n: u64) -> Vec<u64> {
    const COUNT: u64 = 16;
    let width = (n / 10).max(COUNT).min(n.saturating_sub(1)).max(1);
    let lowest = n.saturating_sub(width).max(n.min(1));
    let mut random = fastrand::Rng::with_seed(n);
    let mut values = BTreeSet::new();
    while (values.len() as u64) < COUNT.min(width) {
        values.insert(lowest + random.u64(..width));
    }
    values.into_iter().collect()
}

/// How an axis is divided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scale {
    /// Equal distances are equal ratios.
    #[default]
    Logarithmic,
    /// Equal distances are equal differences.
    Linear,
}

impl Scale {
    /// `count` values from one end of `range` to the other, evenly spread on this scale. They are
    /// fewer only if the range has fewer.
    ///
    /// ```
    /// use makeone_compare::Scale;
    ///
    /// assert_eq!(Scale::Logarithmic.spread(10..=1000, 5), [10, 32, 100, 316, 1000]);
    /// assert_eq!(Scale::Linear.spread(10..=50, 5), [10, 20, 30, 40, 50]);
    /// ```
    pub fn spread(self, range: RangeInclusive<u64>, count: u64) -> Vec<u64> {
        let (first, last) = range.into_inner();
        let Some(width) = last.checked_sub(first) else { return Vec::new() };
        let gaps = count.saturating_sub(1).min(width);
        let mut values = vec![first];
        for index in 1..=gaps {
            let share = index as f64 / gaps as f64;
            let low = first.max(1) as f64;
            let even = match self {
                _ if index == gaps => last,
                Self::Logarithmic => (low * (last as f64 / low).powf(share)).round() as u64,
                Self::Linear => first.saturating_add((width as f64 * share).round() as u64),
            };
            // Rounding must not make two of them equal.
            values.push(even.clamp(values[values.len() - 1] + 1, last - (gaps - index)));
        }
        values
    }
}
