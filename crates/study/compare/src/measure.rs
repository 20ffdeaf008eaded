//! What one strategy does on one N.

use std::fmt::Display;
use std::hint::black_box;
use std::time::{Duration, Instant};

use makeone_core::text::grouped;
use makeone_core::{Error, Observer, Puzzle, Route, Strategy, Work};
use makeone_verify::{Fault, catch, replay};

use crate::words::{bytes, seconds};

/// A strategy is run again and again for about this long, and its fastest time is kept.
const TIMING: Duration = Duration::from_millis(40);

/// What one strategy did on one N. A count is None if the strategy does not report it.
#[derive(Clone, Debug)]
pub struct Measures {
    /// Its answer; None if it found the goal unreachable.
    pub route: Option<Route>,
    /// See [`Work::moves_tried`].
    pub moves_tried: Option<u64>,
    /// See [`Work::states`].
    pub states: Option<u64>,
    /// What its structures, its stack and its answer held.
    pub peak_bytes: Option<u64>,
    /// The time of its fastest run.
    pub seconds: f64,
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
}

impl Observer for Counter {
    fn note(&mut self, work: Work) {
        self.moves_tried = self.moves_tried.saturating_add(work.moves_tried());
        self.states = self.states.saturating_add(work.states());
        if let Work::Hold { bytes } = work {
            self.bytes += bytes as u64;
        }
    }
}

/// Counts in one run and times in others, since reporting slows an algorithm down.
pub(crate) fn measure(strategy: &dyn Strategy, puzzle: &Puzzle, n: u64) -> Result<Measures, Error> {
    let faulty = |fault: &dyn Display| Error::Faulty {
        strategy: strategy.info().name().to_owned(),
        fault: fault.to_string(),
    };
    let mut counter = Counter::default();
    let traced = catch(|| strategy.trace_puzzle(puzzle, n, &mut counter));
    let route = traced.map_err(|fault| faulty(&fault))??;
    let timed = catch(|| fastest_time(|| strategy.solve_puzzle(puzzle, black_box(n))));
    let (timed_route, seconds) = timed.map_err(|fault| faulty(&fault))??;

    // An illegal route could undercut the right ones, and have them called wrong.
    for answer in route.iter().chain(&timed_route) {
        replay(puzzle, n, answer).map_err(|fault| faulty(&fault))?;
    }
    if route.as_ref().map(Route::cost) != timed_route.as_ref().map(Route::cost) {
        return Err(faulty(&Fault::ReportingChangesIt));
    }

    // A strategy that moved, and yet counted nothing, does not report.
    let has_moved = route.as_ref().is_some_and(|route| route.steps() > 0);
    let reported = |count: u64| (count > 0 || !has_moved).then_some(count);
    let answer_bytes = route.as_ref().map_or(0, bytes_of);
    Ok(Measures {
        route,
        moves_tried: reported(counter.moves_tried),
        states: reported(counter.states),
        peak_bytes: reported(counter.states.max(counter.bytes))
            .map(|_| counter.bytes + answer_bytes),
        seconds,
    })
}

/// An answer in its shorter form: as values, or as runs.
fn bytes_of(route: &Route) -> u64 {
    let as_values = (route.steps() + 1) * size_of::<u64>() as u128;
    as_values.min(size_of_val(route.runs()) as u128) as u64
}

/// What `solve` answers, and the least time that it took.
fn fastest_time<T>(solve: impl Fn() -> Result<T, Error>) -> Result<(T, f64), Error> {
    let began = Instant::now();
    let mut runs = 1;
    let mut fastest = f64::INFINITY;
    loop {
        let started = Instant::now();
        for _ in 1..runs {
            black_box(solve()?);
        }
        let answer = black_box(solve()?);
        let elapsed = started.elapsed();
        // A batch that is too short times mostly the clock.
        if elapsed < Duration::from_micros(200) {
            runs *= 2;
            continue;
        }
        fastest = fastest.min(elapsed.as_secs_f64() / f64::from(runs));
        if began.elapsed() >= TIMING {
            return Ok((answer, fastest));
        }
    }
}
