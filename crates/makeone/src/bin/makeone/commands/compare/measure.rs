//! What one strategy does on one N.

use std::hint::black_box;
use std::time::{Duration, Instant};

use makeone::{Error, Event, Info, Observer, Puzzle, Route, Strategy, Work};

use crate::text::grouped;

/// A strategy is run again and again for about this long, and its fastest time is kept.
const TIMING: Duration = Duration::from_millis(40);

pub(super) struct Measures {
    /// None if it found the goal unreachable.
    pub(super) route: Option<Route>,
    /// None for a strategy that moved without telling its observer, as is `peak_bytes`.
    pub(super) states: Option<u64>,
    pub(super) peak_bytes: Option<u64>,
    pub(super) seconds: f64,
}

impl Measures {
    /// The cost that it found, in words.
    pub(super) fn answer(&self) -> String {
        self.route.as_ref().map_or("no route".into(), |route| grouped(route.cost()))
    }
}

pub(super) struct Row {
    pub(super) info: Info,
    pub(super) outcome: Result<Measures, Error>,
}

#[derive(Default)]
struct Counter {
    states: u64,
    bytes: u64,
}

impl Observer for Counter {
    fn on(&mut self, event: Event) {
        self.note(event.into());
    }

    fn note(&mut self, work: Work) {
        match work {
            Work::Enter { .. } => self.states += 1,
            Work::EnterMany { states } => self.states += states,
            Work::Hold { bytes } => self.bytes += bytes as u64,
            _ => {}
        }
    }
}

/// Counts in one run and times in others, since reporting slows an algorithm down.
pub(super) fn measure(strategy: &dyn Strategy, puzzle: &Puzzle, n: u64) -> Result<Measures, Error> {
    let mut counter = Counter::default();
    let route = strategy.trace_puzzle(puzzle, n, &mut counter)?;
    let has_reported = counter.states > 0 || route.as_ref().is_none_or(|route| route.steps() == 0);
    let peak_bytes = counter.bytes + route.as_ref().map_or(0, bytes_of);
    Ok(Measures {
        route,
        states: has_reported.then_some(counter.states),
        peak_bytes: has_reported.then_some(peak_bytes),
        seconds: fastest_time(|| strategy.solve_puzzle(puzzle, black_box(n)))?,
    })
}

/// An answer in its shorter form: as values, or as runs.
fn bytes_of(route: &Route) -> u64 {
    let as_values = (route.steps() + 1) * size_of::<u64>() as u128;
    as_values.min(size_of_val(route.runs()) as u128) as u64
}

fn fastest_time<T>(solve: impl Fn() -> Result<T, Error>) -> Result<f64, Error> {
    let began = Instant::now();
    let mut runs = 1;
    let mut fastest = f64::INFINITY;
    while fastest.is_infinite() || began.elapsed() < TIMING {
        let started = Instant::now();
        for _ in 0..runs {
            black_box(solve()?);
        }
        let elapsed = started.elapsed();
        // A batch that is too short times mostly the clock.
        if elapsed < Duration::from_micros(200) {
            runs *= 2;
        } else {
            fastest = fastest.min(elapsed.as_secs_f64() / f64::from(runs));
        }
    }
    Ok(fastest)
}
