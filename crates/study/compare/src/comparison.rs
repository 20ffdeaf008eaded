//! The same strategies on several N.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use makeone_core::{Info, Puzzle, Strategy};

use crate::growth::Growth;
use crate::measure::Figure;
use crate::race::Race;

/// Strategies, and what has been measured of them. It displays as tables.
pub struct Comparison<'a> {
    puzzle: Puzzle,
    strategies: Vec<&'a dyn Strategy>,
    races: Vec<Race>,
    /// The figure that ranks, if one was chosen.
    pub(crate) ranked_by: Option<Figure>,
}

impl<'a> Comparison<'a> {
    /// A comparison in which nothing has been measured yet.
    pub fn new(puzzle: &Puzzle, strategies: &[&'a dyn Strategy]) -> Self {
        Self {
            puzzle: puzzle.clone(),
            strategies: strategies.to_vec(),
            races: Vec::new(),
            ranked_by: None,
        }
    }

    /// Ranks the strategies by `figure`, in place of their moves tried.
    pub fn ranked_by(self, figure: Figure) -> Self {
        Self { ranked_by: Some(figure), ..self }
    }

    /// Runs every strategy on `n`, one after another.
    pub fn measure(&mut self, n: u64) -> &Race {
        let place = self.races.partition_point(|race| race.n <= n);
        self.races.insert(place, Race::run(&self.puzzle, &self.strategies, n));
        &self.races[place]
    }

    /// The same for each of `starts`.
    pub fn measure_all(&mut self, starts: impl IntoIterator<Item = u64>) {
        for n in starts {
            self.measure(n);
        }
    }

    /// What has been measured, by ascending N.
    pub fn races(&self) -> &[Race] {
        &self.races
    }

    /// How `figure` grew for the strategy of that name. None if the N that were measured do not tell.
    pub fn growth(&self, name: &str, figure: Figure) -> Option<Growth> {
        let index = self.infos().position(|info| info.name() == name)?;
        Growth::fit(&self.points(index, figure))
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(crate) fn infos(&self) -> impl Iterator<Item = Info> {
        self.strategies.iter().map(|strategy| strategy.info().under(&self.puzzle))
    }

    /// Each N with the figure that one strategy had there, ascending. Logarithms are taken of both,
    /// so zeros are left out.
    pub(crate) fn points(&self, index: usize, figure: Figure) -> Vec<(u64, f64)> {
        let point = |race: &Race| {
            let measures = race.entries[index].outcome.as_ref().ok()?;
            Some((race.n, figure.of(measures)?))
        };
        let mut points: Vec<_> = self.races.iter().filter_map(point).collect();
        points.retain(|&(n, value)| n > 0 && value > 0.0);
        points.dedup_by_key(|&mut (n, _)| n);
        points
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
