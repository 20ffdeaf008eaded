//! What one strategy does on one N: its answers, its counts and its memory.

use makeone_core::text::grouped;
use makeone_core::{Cost, Error, Observer, Route, Work};
use makeone_verify::Fault;

use crate::contestant::{Contestant, unless_stuck};
use crate::rounds::{Ratio, Timing};
use crate::words::{bytes, seconds};

/// Counting is slow, so work of more moves than this is counted on one start alone.
const MAX_MOVES_TO_COUNT_AGAIN: u64 = 200_000;

/// What one strategy did on one N. Where that stands for several starts, a count is their mean. A count
/// is None if the strategy does not report it.
#[derive(Clone, Debug, Default)]
pub struct Measures {
    /// Its answer, if it was asked about one start and found a route.
    pub route: Option<Route>,
    /// What it paid from each start, or None where it found no route.
    pub costs: Vec<Option<Cost>>,
    /// On how many of the starts that was the least. None if no exact strategy can tell.
    pub right: Option<usize>,
    /// See [`Work::moves_tried`].
    pub moves_tried: Option<u64>,
    /// See [`Work::states`].
    pub states: Option<u64>,
    /// What its structures, its stack and its answer held.
    pub peak_bytes: Option<u64>,
    /// How much of that was stack.
    pub stack_bytes: u64,
    /// How many calls were open at once, if it is a recursion that says when each ends.
    pub depth: Option<u64>,
    /// The median time for one start.
    pub seconds: f64,
    /// That time against the fastest that was right on every start.
    pub time_ratio: Option<Ratio>,
    pub(crate) timing: Timing,
    /// Whether some start took it ten times the moves of a usual one.
    pub(crate) is_uneven: bool,
}

impl Measures {
    /// Whether it paid the least from every start.
    pub fn is_right(&self) -> bool {
        self.right == Some(self.costs.len())
    }
}

/// A measure whose growth is followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// [`Measures::moves_tried`].
    MovesTried,
    /// [`Measures::peak_bytes`].
    Memory,
    /// [`Measures::seconds`].
    Time,
}

impl Figure {
    pub(crate) const ALL: [Self; 3] = [Self::MovesTried, Self::Memory, Self::Time];

    pub(crate) fn of(self, measures: &Measures) -> Option<f64> {
        match self {
            Self::MovesTried => Some(measures.moves_tried? as f64),
            Self::Memory => Some(measures.peak_bytes? as f64),
            Self::Time => Some(measures.seconds),
        }
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::MovesTried => "Moves tried",
            Self::Memory => "Memory",
            Self::Time => "Time",
        }
    }

    pub(crate) fn word(self, value: f64) -> String {
        match self {
            Self::MovesTried => grouped(value),
            Self::Memory => bytes(value as u64),
            Self::Time => seconds(value),
        }
    }
}

#[derive(Default)]
struct Counter {
    moves_tried: u64,
    states: u64,
    bytes: u64,
    stack_bytes: u64,
    open_calls: u64,
    depth: u64,
    says_when_calls_end: bool,
}

impl Observer for Counter {
    fn note(&mut self, work: Work) {
        self.moves_tried = self.moves_tried.saturating_add(work.moves_tried());
        self.states = self.states.saturating_add(work.states());
        match work {
            Work::Hold { bytes } => self.bytes += bytes as u64,
            Work::Stack { bytes } => self.stack_bytes = bytes as u64,
            Work::Enter { .. } => {
                self.open_calls += 1;
                self.depth = self.depth.max(self.open_calls);
            }
            Work::Store { .. } | Work::Return { .. } => {
                self.open_calls = self.open_calls.saturating_sub(1);
                self.says_when_calls_end = true;
            }
            _ => {}
        }
    }
}

/// Everything but the time, which is taken in other runs, since reporting slows an algorithm down.
pub(crate) fn measure(contestant: &Contestant, starts: &[u64]) -> Result<Measures, Error> {
    let costs = contestant.costs(starts)?;
    let middle = starts.len() / 2;
    let (strategy, puzzle) = match contestant {
        Contestant::Strategy(strategy, puzzle) => (strategy, puzzle),
        Contestant::Program(program) => {
            let peak_bytes = program.peak_bytes(starts[middle]);
            return Ok(Measures { costs, peak_bytes, ..Measures::default() });
        }
    };
    let count = |index: usize| {
        let mut counter = Counter::default();
        let trace = || unless_stuck(strategy.trace_puzzle(puzzle, starts[index], &mut counter));
        let route = contestant.without_a_panic(trace)?;
        if contestant.cost_of(puzzle, starts[index], route.as_ref())? != costs[index] {
            return Err(contestant.fault(&Fault::ReportingChangesIt));
        }
        Ok((counter, route))
    };
    let mut runs = vec![count(middle)?];
    // A table's work hardly depends on the start, but a search's may.
    let is_heavy = runs[0].0.moves_tried > MAX_MOVES_TO_COUNT_AGAIN;
    if !is_heavy || runs[0].0.states < starts[middle].abs_diff(puzzle.goal()) / 2 {
        for index in (0..starts.len()).filter(|&index| index != middle) {
            runs.push(count(index)?);
        }
    }

    let mean = |of: fn(&Counter, Option<&Route>) -> u64| {
        let total: u128 =
            runs.iter().map(|(counter, route)| u128::from(of(counter, route.as_ref()))).sum();
        ((total + runs.len() as u128 / 2) / runs.len() as u128) as u64
    };
    // A strategy that moved, and yet counted nothing, does not report.
    let has_moved = runs.iter().any(|(_, route)| route.as_ref().is_some_and(|it| it.steps() > 0));
    let reported = |count: u64| (count > 0 || !has_moved).then_some(count);
    let (states, bytes) = (mean(|it, _| it.states), mean(|it, _| it.bytes));
    let route_bytes = mean(|_, route| route.map_or(0, Route::bytes) as u64);
    let has_a_depth = contestant.info().is_recursive() && runs[0].0.says_when_calls_end;
    let mut moves: Vec<u64> = runs.iter().map(|(it, _)| it.moves_tried).collect();
    moves.sort_unstable();
    Ok(Measures {
        moves_tried: reported(mean(|it, _| it.moves_tried)),
        states: reported(states),
        peak_bytes: reported(states.max(bytes)).map(|_| bytes + route_bytes),
        stack_bytes: mean(|it, _| it.stack_bytes),
        depth: has_a_depth.then(|| mean(|it, _| it.depth)),
        is_uneven: moves[moves.len() - 1] / 10 > moves[moves.len() / 2],
        route: runs.swap_remove(0).1.filter(|_| starts.len() == 1),
        costs,
        ..Measures::default()
    })
}
