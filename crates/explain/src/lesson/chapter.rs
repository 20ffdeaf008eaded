//! One strategy's part of a lesson: its run, within what a page can draw.

use makeone_core::{Error, Event, Info, Observer, Puzzle, Strategy, Work};
use makeone_naive::Calls;
use serde::Serialize;

use super::absence::Absence;
use super::optimum::nearest_loss;
use crate::LARGEST_N;
use crate::frames::{self, Ending, Frame, Number, Run, View};

/// A tree of more calls or values is a blur.
const MOST_NODES: usize = 1000;
/// The grid of 2^64 has 1,345 cells.
const MOST_CELLS: usize = 1500;
/// A run that is drawn has far fewer reports than this.
const MOST_REPORTS: usize = 20_000;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Chapter {
    name: String,
    view: View,
    is_outside: bool,
    /// How its time and its memory grow, which is known for the classic kind.
    growth: Option<[String; 2]>,
    formula: String,
    variables: &'static [&'static str],
    /// Empty if there is an absence.
    frames: Vec<Frame>,
    absence: Option<Absence>,
    /// For greedy, the nearest other start on which it loses.
    loses_at: Option<Number>,
}

impl Chapter {
    pub(super) fn new(strategy: &dyn Strategy, puzzle: &Puzzle, start: u64) -> Self {
        let info = strategy.info();
        let own_view = View::named(info.name());
        let (view, frames, absence) = match draw(strategy, own_view, puzzle, start) {
            Ok((view, frames)) => (view, frames, None),
            Err(absence) => (own_view.unwrap_or(View::Route), Vec::new(), Some(absence)),
        };
        let can_lose = own_view == Some(View::Greedy) && absence.is_none();
        Self {
            name: info.name().to_owned(),
            view,
            is_outside: own_view.is_none(),
            growth: growth(&info, puzzle),
            formula: view.formula(puzzle),
            variables: view.variables(),
            frames,
            absence,
            loses_at: can_lose.then(|| nearest_loss(strategy, puzzle, start)).flatten(),
        }
    }
}

fn draw(
    strategy: &dyn Strategy,
    own_view: Option<View>,
    puzzle: &Puzzle,
    start: u64,
) -> Result<(View, Vec<Frame>), Absence> {
    strategy.accepts(puzzle)?;
    check_size(own_view, puzzle, start)?;
    let too_many = || Absence::TooManyStates { limit: MOST_NODES };

    // The lattice's route is drawn even where its work is not, so it gets more room.
    let limit =
        if own_view == Some(View::Lattice) { super::optimum::MOST_STATES } else { MOST_NODES };
    let mut reports = Reports::default();
    let ending =
        match strategy.trace_puzzle(&puzzle.clone().giving_up_after(limit), start, &mut reports) {
            Ok(Some(route)) => Ending::Found(route),
            Ok(None) => Ending::Unreachable,
            Err(Error::Stuck { at, .. }) => Ending::Stuck { at },
            Err(Error::GaveUp { .. }) => return Err(too_many()),
            Err(error) => return Err(Absence::Other { reason: error.to_string() }),
        };

    let info = strategy.info();
    let view = match own_view.unwrap_or_else(|| View::fitting(&info, &reports.work)) {
        View::Lattice if puzzle.rules().is_none() || !reports.fit(MOST_CELLS) => View::Route,
        View::Lattice => View::Lattice,
        View::Route => View::Route,
        view if reports.fit(MOST_NODES) => view,
        _ => return Err(too_many()),
    };
    if matches!(&ending, Ending::Found(route) if route.runs().len() > MOST_NODES) {
        return Err(too_many());
    }

    let is_outside = own_view.is_none();
    let work = &reports.work;
    let states = reports.states;
    let run = Run { info: &info, view, is_outside, puzzle, start, work, states, ending: &ending };
    Ok((view, frames::of(&run)))
}

/// A table or a recursion cannot be told to give up, so its size is checked first.
fn check_size(view: Option<View>, puzzle: &Puzzle, start: u64) -> Result<(), Absence> {
    match view {
        Some(View::Naive) => {
            let calls = Calls::count(puzzle, start);
            let limit = MOST_NODES;
            match calls.exactly() {
                Some(count) if count <= limit as u64 => Ok(()),
                Some(_) => Err(Absence::TooManyCalls { calls: calls.to_string(), limit }),
                None => Err(Absence::UncountedCalls { calls: calls.to_string(), limit }),
            }
        }
        Some(View::Tabulation | View::Backtrack | View::Memoized)
            if puzzle.hopeful_values().contains(&start)
                && start.abs_diff(puzzle.goal()) > LARGEST_N =>
        {
            Err(Absence::TooFar { limit: LARGEST_N })
        }
        _ => Ok(()),
    }
}

/// An `Info` speaks of two divisors. Each further one adds a power of log N.
fn growth(info: &Info, puzzle: &Puzzle) -> Option<[String; 2]> {
    const POWERS: [&str; 8] = ["", "", "²", "³", "⁴", "⁵", "⁶", "⁷"];
    let divisors = puzzle.rules()?.divisors().len();
    Some([info.time(), info.space()].map(|text| {
        if text.contains('³') {
            text.replace('³', POWERS[divisors + 1])
        } else {
            text.replace('²', POWERS[divisors])
        }
    }))
}

/// Records the start of a run, and counts the states of all of it.
#[derive(Default)]
struct Reports {
    work: Vec<Work>,
    states: u64,
}

impl Reports {
    fn fit(&self, most_states: usize) -> bool {
        self.work.len() < MOST_REPORTS && self.states <= most_states as u64
    }
}

impl Observer for Reports {
    fn on(&mut self, event: Event) {
        self.note(event.into());
    }

    fn note(&mut self, work: Work) {
        match work {
            Work::Enter { .. } => self.states += 1,
            Work::EnterMany { states } => self.states = self.states.saturating_add(states),
            _ => {}
        }
        if self.work.len() < MOST_REPORTS {
            self.work.push(work);
        }
    }
}
