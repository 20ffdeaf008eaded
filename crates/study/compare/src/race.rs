//! Every strategy on one N.

use makeone_core::{Cost, Error, INFINITE, Info, Puzzle, Route, Strategy};

use crate::measure::{Figure, Measures, measure};

/// What each strategy did on one N.
#[derive(Clone, Debug)]
pub struct Race {
    /// The start.
    pub n: u64,
    /// The strategies, in the order given.
    pub entries: Vec<Entry>,
    /// The cheapest answer, if an exact strategy has one.
    pub(crate) optimum: Option<Answer>,
}

/// A route, or None if there is none.
type Answer = Option<Route>;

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
            info: strategy.info().under(puzzle),
            outcome: measure(*strategy, puzzle, n),
        };
        let mut race = Self { n, entries: strategies.iter().map(entry).collect(), optimum: None };
        race.optimum = if race.answers().any(|(info, _)| info.is_exact()) {
            race.answers()
                .map(|(_, measures)| measures.route.clone())
                .min_by_key(|route| cost(route.as_ref()))
        } else {
            // Nobody asked for this search, so it is kept short.
            let hurried = puzzle.clone().giving_up_after(puzzle.max_states().min(1_000_000));
            makeone_auto::route(&hurried, n).ok().map(|(_, route)| route)
        };
        race
    }

    /// How much more `measures` paid than the least. None if no exact strategy can tell.
    pub fn excess(&self, measures: &Measures) -> Option<Cost> {
        Some(cost(measures.route.as_ref()).saturating_sub(cost(self.optimum.as_ref()?.as_ref())))
    }

    /// The strategies that answered.
    pub(crate) fn answers(&self) -> impl Iterator<Item = (&Info, &Measures)> {
        self.entries.iter().filter_map(|entry| Some((&entry.info, entry.outcome.as_ref().ok()?)))
    }

    /// The `figure` of each exact strategy that was right and reported it, least first.
    pub(crate) fn ranking(&self, figure: Figure) -> Vec<(f64, &str)> {
        let mut ranking = Vec::new();
        for (info, measures) in self.answers() {
            if info.is_exact() && self.excess(measures) == Some(0) {
                ranking.extend(figure.of(measures).map(|value| (value, info.name())));
            }
        }
        ranking.sort_by(|one, other| one.0.total_cmp(&other.0));
        ranking
    }
}

fn cost(route: Option<&Route>) -> Cost {
    route.map_or(INFINITE, Route::cost)
}
