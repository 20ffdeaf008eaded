//! A plain function of your own, checked and timed.

mod answers;
mod check;

use std::hint::black_box;
use std::thread;
use std::time::{Duration, Instant};

use answers::Answer;
pub use answers::Count;
pub use check::{Checked, SolutionError};
use makeone_compare::{Comparison, Program, usual_distance, usual_start};
use makeone_core::{Cost, Error, Limit, Puzzle};
use makeone_verify::catch;

/// Room for a recursion a million deep, even in an unoptimized build. What is not touched costs nothing.
const STACK_BYTES: usize = 1 << 30;

/// A plain function that solves a puzzle: the classic one, unless [`on`](Self::on) names another.
///
/// ```
/// fn min_steps(n: u64) -> u64 {
///     if n < 3 { n - 1 } else { 1 + (n % 2 + min_steps(n / 2)).min(n % 3 + min_steps(n / 3)) }
/// }
///
/// let mine = makeone::Solution::from_count("mine", min_steps);
/// println!("{}", mine.check()?);
/// # Ok::<(), makeone::SolutionError>(())
/// ```
pub struct Solution<'a> {
    name: String,
    puzzle: Puzzle,
    patience: Duration,
    /// The function as it is, for timing, and with its answer in one form, for checking.
    run: Box<dyn Fn(u64) + Send + Sync + 'a>,
    answer: Box<dyn Fn(u64) -> Answer + Send + Sync + 'a>,
}

impl<'a> Solution<'a> {
    /// A `function` that gives the least cost from N, which is the fewest moves if each costs 1.
    pub fn from_count<T: Count + 'a>(
        name: &str,
        function: impl Fn(u64) -> T + Send + Sync + 'a,
    ) -> Self {
        Self::new(name, function, |count| Answer::Count(count.cost()))
    }

    /// A `function` that gives the values of a cheapest route, from N to the goal or the other way. Where
    /// there is no route, it gives none.
    pub fn from_path(name: &str, function: impl Fn(u64) -> Vec<u64> + Send + Sync + 'a) -> Self {
        Self::new(name, function, Answer::Path)
    }

    /// A `function` that gives the count for every index up to N.
    pub fn from_table<T: Count + 'a>(
        name: &str,
        function: impl Fn(u64) -> Vec<T> + Send + Sync + 'a,
    ) -> Self {
        Self::new(name, function, |table| {
            Answer::Table(table.into_iter().map(Count::cost).collect())
        })
    }

    fn new<T: 'a>(
        name: &str,
        function: impl Fn(u64) -> T + Send + Sync + 'a,
        read: fn(T) -> Answer,
    ) -> Self {
        let function = std::sync::Arc::new(function);
        let timed = function.clone();
        Self {
            name: name.to_owned(),
            puzzle: Puzzle::default(),
            patience: Duration::from_secs(20),
            run: Box::new(move |n| drop(black_box(timed(n)))),
            answer: Box::new(move |n| read(function(n))),
        }
    }

    /// The same function, as a solution of `puzzle`.
    pub fn on(self, puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.clone(), ..self }
    }

    /// Makes a check ask no further N after so much `time`. That is 20 seconds by default.
    pub fn with_patience(self, time: Duration) -> Self {
        Self { patience: time, ..self }
    }

    /// Checks it on every small N, on those where the usual mistakes show, and on a seeded spread up
    /// to 10^6. The error names the least N that was found to fail, and shows the right path.
    pub fn check(&self) -> Result<Checked, SolutionError> {
        on_a_large_stack(|| check::run(self))?
    }

    /// Times it beside [the five](crate::five), on ordinary N near 10^6, or lower if it is slow.
    pub fn compare(&self) -> Result<Comparison<'_>, SolutionError> {
        Ok(on_a_large_stack(|| {
            let comparison = Comparison::new(&self.puzzle, crate::five()).with(self);
            let mut comparison = comparison.near().skipping_the_slow();
            comparison.measure(self.largest_quick_start());
            comparison
        })?)
    }

    /// Goes outward from the goal until the function is slow, and then back to a power of ten.
    fn largest_quick_start(&self) -> u64 {
        const QUICK: Duration = Duration::from_millis(100);
        let start_at = |distance: u64| usual_start(&self.puzzle, distance);
        let is_quick = |&distance: &u64| {
            let began = Instant::now();
            _ = catch(|| (self.run)(start_at(distance)));
            began.elapsed() < QUICK
        };
        // Unoptimized, a memo of a million takes seconds and over a gigabyte.
        let limit = if cfg!(debug_assertions) { 10_000 } else { u64::MAX };
        let farthest = usual_distance(&self.puzzle).min(limit);
        let distances = std::iter::successors(Some(10), |&it| {
            (it < farthest).then(|| farthest.min(it * 3 / 2))
        });
        let reached = distances.take_while(is_quick).last().unwrap_or(10);
        start_at(10u64.pow(reached.ilog10()))
    }
}

impl Program for Solution<'_> {
    fn name(&self) -> &str {
        &self.name
    }

    fn run(&self, n: u64) {
        (self.run)(n);
    }

    fn cost(&self, n: u64) -> Result<Option<Cost>, String> {
        let answer = catch(|| (self.answer)(n)).map_err(|fault| fault.to_string())?;
        answer.cost(&self.puzzle, n)
    }
}

fn on_a_large_stack<T: Send>(work: impl FnOnce() -> T + Send) -> Result<T, Error> {
    thread::scope(|scope| {
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        let joined = thread.map_err(|_| Limit::OutOfMemory)?.join();
        Ok(joined.unwrap_or_else(|payload| std::panic::resume_unwind(payload)))
    })
}
