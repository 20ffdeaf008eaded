//! Every strategy on one N.

use makeone_core::{Cost, Error, INFINITE, Info, Puzzle, Route, Strategy};

use crate::measure::{Measures, measure};

/// What each strategy did on one N.
#[derive(Clone, Debug)]
pub struct Race {
    /// The start.
    pub n: u64,
    /// The strategies, in the order given.
    pub entries: Vec<Entry>,
}

/// One strategy in a [`Race`].
#[derive(Clone, Debug)]
pub struct Entry {
    /// What it says of itself.
    pub info: Info,
    /// What it did, or why it has no answer.
    pub outcome: Result<Measures, Error>,
}

impl Race {
    pub(crate) fn run(puzzle: &Puzzle, strategies: &[&dyn Strategy], n: u64) -> Self {
        let entry = |strategy: &&dyn Strategy| Entry {
            info: strategy.info(),
            outcome: measure(*strategy, puzzle, n),
        };
        Self { n, entries: strategies.iter().map(entry).collect() }
    }

    /// How much more `measures` paid than the cheapest strategy of the race. None if no exact
    /// strategy answered, since the least cost is then unknown.
    pub fn excess(&self, measures: &Measures) -> Option<Cost> {
        Some(cost(measures).saturating_sub(cost(self.cheapest()?)))
    }

    /// The cheapest answer, if an exact strategy has one.
    pub(crate) fn cheapest(&self) -> Option<&Measures> {
        self.answers().find(|(info, _)| info.is_exact())?;
        self.answers().map(|(_, measures)| measures).min_by_key(|measures| cost(measures))
    }

    /// The strategies that answered.
    pub(crate) fn answers(&self) -> impl Iterator<Item = (&Info, &Measures)> {
        self.entries.iter().filter_map(|entry| Some((&entry.info, entry.outcome.as_ref().ok()?)))
    }

    /// The moves tried of each exact strategy that was right and reported them, fewest first.
    pub(crate) fn ranking(&self) -> Vec<(u64, &str)> {
        let mut ranking = Vec::new();
        for (info, measures) in self.answers() {
            if info.is_exact() && self.excess(measures) == Some(0) {
                ranking.extend(measures.moves_tried.map(|moves| (moves, info.name())));
            }
        }
        ranking.sort_by_key(|&(moves, _)| moves);
        ranking
    }
}

fn cost(measures: &Measures) -> Cost {
    measures.route.as_ref().map_or(INFINITE, Route::cost)
}
