//! The same strategies on several N.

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
}

impl<'a> Comparison<'a> {
    /// A comparison in which nothing has been measured yet.
    pub fn new(puzzle: &Puzzle, strategies: &[&'a dyn Strategy]) -> Self {
        Self { puzzle: puzzle.clone(), strategies: strategies.to_vec(), races: Vec::new() }
    }

    /// Runs every strategy on `n`, one after another.
    pub fn measure(&mut self, n: u64) -> &Race {
        self.races.push(Race::run(&self.puzzle, &self.strategies, n));
        &self.races[self.races.len() - 1]
    }

    /// The same for each of `starts`.
    pub fn measure_all(&mut self, starts: impl IntoIterator<Item = u64>) {
        for n in starts {
            self.measure(n);
        }
    }

    /// What has been measured, in that order.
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
        self.strategies.iter().map(|strategy| strategy.info())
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
        points.sort_by_key(|&(n, _)| n);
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
