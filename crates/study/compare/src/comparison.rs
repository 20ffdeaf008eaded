//! The same strategies on several N.

use std::time::Duration;

use makeone_core::{Info, Puzzle, Strategy};

use crate::contestant::{Contestant, Program};
use crate::growth::Growth;
use crate::measure::Figure;
use crate::race::Race;
use crate::starts::near;

/// How long each strategy is timed on each N, about.
const PATIENCE: Duration = Duration::from_millis(120);

/// Strategies, and what has been measured of them. It displays as tables, and ends in what they show.
#[derive(Clone)]
pub struct Comparison<'a> {
    puzzle: Puzzle,
    contestants: Vec<Contestant<'a>>,
    races: Vec<Race>,
    /// The figure that ranks, if one was chosen.
    pub(crate) ranked_by: Option<Figure>,
    is_near: bool,
    pub(crate) is_hurried: bool,
}

impl<'a> Comparison<'a> {
    /// A comparison in which nothing has been measured yet.
    pub fn new(puzzle: &Puzzle, strategies: &[&'a dyn Strategy]) -> Self {
        let contestant = |&strategy| Contestant::Strategy(strategy, Box::new(puzzle.clone()));
        Self {
            puzzle: puzzle.clone(),
            contestants: strategies.iter().map(contestant).collect(),
            races: Vec::new(),
            ranked_by: None,
            is_near: false,
            is_hurried: false,
        }
    }

    /// Adds a plain function, and forgets what has been measured without it.
    pub fn with(mut self, program: &'a dyn Program) -> Self {
        self.contestants.push(Contestant::Program(program));
        Self { races: Vec::new(), ..self }
    }

    /// Sorts and ranks the strategies by `figure`. Otherwise they keep their order.
    pub fn ranked_by(self, figure: Figure) -> Self {
        Self { ranked_by: Some(figure), ..self }
    }

    /// Makes each N stand for the ordinary values [`near`] it.
    pub fn near(self) -> Self {
        Self { is_near: true, ..self }
    }

    /// Skips a strategy on any N that would take it more than a few tenths of a second. That is told
    /// by counting its work, so it is the same on every machine.
    pub fn skipping_the_slow(mut self) -> Self {
        self.contestants.iter_mut().for_each(Contestant::hurry);
        Self { is_hurried: true, ..self }
    }

    /// Runs every strategy on `n`, and times them in rounds.
    pub fn measure(&mut self, n: u64) -> &Race {
        let mut starts = if self.is_near { near(n) } else { Vec::new() };
        starts.retain(|start| self.puzzle.bounds().contains(start));
        if starts.is_empty() {
            starts.push(n);
        }
        let patience = PATIENCE * self.contestants.len() as u32;
        let place = self.races.partition_point(|race| race.n <= n);
        self.races.insert(place, Race::run(&self.puzzle, &self.contestants, n, starts, patience));
        &self.races[place]
    }

    /// What has been measured on `n` alone.
    pub fn only(&self, n: u64) -> Self {
        let mut only = self.clone();
        only.races.retain(|race| race.n == n);
        only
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
        self.contestants.iter().map(Contestant::info)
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
