//! Every strategy on one N.

use std::time::Duration;

use makeone_core::{Cost, Error, INFINITE, Info, Puzzle, Route};

use crate::contestant::Contestant;
use crate::measure::{Figure, Measures, measure};
use crate::rounds::{Entrant, Timing, time_in_rounds};

/// What each strategy did on one N.
#[derive(Clone, Debug)]
pub struct Race {
    /// The N that was asked for.
    pub n: u64,
    /// The starts that it stands for: itself, or some values just below it.
    pub starts: Vec<u64>,
    /// The strategies, in the order given.
    pub entries: Vec<Entry>,
    /// The least cost from each start, if an exact strategy has it.
    pub(crate) least_costs: Option<Vec<Option<Cost>>>,
    /// Where the fastest strategy's work is uneven: on how many of the starts it beat the second.
    pub(crate) wins: Option<usize>,
    /// With one start, a cheapest route.
    pub(crate) best_route: Option<Route>,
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
    pub(crate) fn run(
        puzzle: &Puzzle,
        contestants: &[Contestant],
        n: u64,
        starts: Vec<u64>,
        patience: Duration,
    ) -> Self {
        let entry = |contestant: &Contestant| Entry {
            info: contestant.info(),
            outcome: measure(contestant, &starts),
        };
        let entries = contestants.iter().map(entry).collect();
        let mut race = Self { n, starts, entries, least_costs: None, wins: None, best_route: None };
        race.mark_the_answers(puzzle);
        race.time(contestants, patience);
        race.wins = race.count_the_wins(contestants);
        race
    }

    fn mark_the_answers(&mut self, puzzle: &Puzzle) {
        if self.answers().any(|(info, _)| info.is_exact()) {
            let least = |index: usize| self.answers().filter_map(|(_, it)| it.costs[index]).min();
            self.least_costs = Some((0..self.starts.len()).map(least).collect());
            self.best_route =
                self.answers().filter_map(|(_, it)| it.route.clone()).min_by_key(Route::cost);
        } else {
            // Nobody asked for this search, so it is kept short.
            let hurried = puzzle.clone().giving_up_after(puzzle.max_states().min(1_000_000));
            let routes =
                self.starts.iter().map(|&n| Some(makeone_auto::route(&hurried, n).ok()?.1));
            let Some(mut routes) = routes.collect::<Option<Vec<_>>>() else { return };
            self.least_costs = Some(routes.iter().map(|it| it.as_ref().map(Route::cost)).collect());
            self.best_route = routes.swap_remove(0);
        }
        for measures in self.entries.iter_mut().filter_map(|entry| entry.outcome.as_mut().ok()) {
            let least_costs = self.least_costs.iter().flatten();
            measures.right = Some(least_costs.zip(&measures.costs).filter(|(a, b)| a == b).count());
        }
    }

    fn time(&mut self, contestants: &[Contestant], patience: Duration) {
        let answering = contestants.iter().zip(&self.entries).filter(|(_, it)| it.outcome.is_ok());
        let timings =
            time_together(answering.map(|(contestant, _)| contestant), &self.starts, patience);
        let answers = self.entries.iter_mut().filter_map(|entry| entry.outcome.as_mut().ok());
        for (measures, timing) in answers.zip(timings) {
            (measures.seconds, measures.timing) = (timing.seconds(), timing);
        }
        let Some(fastest) = self.ranking(Figure::Time).first().map(|(_, it)| it.timing.clone())
        else {
            return;
        };
        for measures in self.entries.iter_mut().filter_map(|entry| entry.outcome.as_mut().ok()) {
            measures.time_ratio = Some(measures.timing.ratio_to(&fastest));
        }
    }

    fn count_the_wins(&self, contestants: &[Contestant]) -> Option<usize> {
        let [first, second, ..] = self.ranking(Figure::Time)[..] else { return None };
        let named = |(info, _): (&Info, _)| contestants.iter().find(|it| it.info() == *info);
        let pair = [named(first)?, named(second)?];
        let first_wins = |&&n: &&u64| {
            let timings = time_together(pair, &[n], Duration::ZERO);
            timings[0].ratio_to(&timings[1]).median < 1.0
        };
        (first.1.is_uneven || second.1.is_uneven)
            .then(|| self.starts.iter().filter(first_wins).count())
    }

    /// How much more `measures` paid than the least, in all. None if no exact strategy can tell.
    pub fn excess(&self, measures: &Measures) -> Option<Cost> {
        let pairs = measures.costs.iter().zip(self.least_costs.as_ref()?);
        let excesses =
            pairs.map(|(own, least)| own.unwrap_or(INFINITE).abs_diff(least.unwrap_or(INFINITE)));
        Some(excesses.fold(0, Cost::saturating_add))
    }

    /// Whether N stands for other values than itself.
    pub(crate) fn is_near(&self) -> bool {
        self.starts != [self.n]
    }

    /// The strategies that answered.
    pub(crate) fn answers(&self) -> impl Iterator<Item = (&Info, &Measures)> {
        self.entries.iter().filter_map(|entry| Some((&entry.info, entry.outcome.as_ref().ok()?)))
    }

    /// Those that were right on every start and have that `figure`, the least first.
    pub(crate) fn ranking(&self, figure: Figure) -> Vec<(&Info, &Measures)> {
        let mut ranking: Vec<_> =
            self.answers().filter(|(_, it)| it.is_right() && figure.of(it).is_some()).collect();
        let value = |measures| figure.of(measures).unwrap_or(0.0);
        ranking.sort_by(|one, other| value(one.1).total_cmp(&value(other.1)));
        ranking
    }
}

fn time_together<'a>(
    contestants: impl IntoIterator<Item = &'a Contestant<'a>>,
    starts: &'a [u64],
    patience: Duration,
) -> Vec<Timing> {
    // Slow work gets to only the first few questions, so those are spread over all the starts.
    let stride = if starts.len().is_multiple_of(7) { 1 } else { 7 };
    let entrant = |contestant: &'a Contestant| -> Entrant<'a> {
        Box::new(move |question| contestant.run(starts[question * stride % starts.len()]))
    };
    let mut entrants: Vec<Entrant> = contestants.into_iter().map(entrant).collect();
    time_in_rounds(&mut entrants, starts.len(), patience)
}
