//! The one way in which time is measured.
//!
//! A machine's speed drifts, so two times that were taken a second apart say little about each other.
//! Here each entrant's work is cut into short slices, and a *round* runs one slice of each, in shuffled
//! order. A ratio is taken within a round, and the median of the rounds is reported.

use std::fmt;
use std::time::{Duration, Instant};

use crate::words::ratio;

/// Short enough to fit between two interruptions.
const SLICE: Duration = Duration::from_millis(2);
/// Long enough for the clock.
const MIN_PART: Duration = Duration::from_micros(100);
const MAX_PARTS: usize = 4;
/// With fewer rounds, even the least and the largest ratio are no 95% interval.
const MIN_ROUNDS: usize = 6;
const MAX_ROUNDS: usize = 48;
/// Where code and data happen to lie in memory moves a time by this share, however long it is measured.
const MIN_DOUBT: f64 = 0.02;

/// One entrant's work. It is told which question to answer, counted from 0 without end.
pub type Entrant<'a> = Box<dyn FnMut(usize) + 'a>;

/// What one question took an entrant, in each round.
#[derive(Clone, Debug, Default)]
pub struct Timing {
    seconds: Vec<f64>,
}

/// How many times as long one entrant takes as another: the median, and its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Ratio {
    pub median: f64,
    pub low: f64,
    pub high: f64,
}

/// Times `entrants` that each have so many `questions`, for about as long as `patience` allows.
pub fn time_in_rounds(
    entrants: &mut [Entrant],
    questions: usize,
    patience: Duration,
) -> Vec<Timing> {
    let slices: Vec<Slice> =
        entrants.iter_mut().map(|work| Slice::for_work(work, questions)).collect();
    let mut timings = vec![Timing::default(); entrants.len()];
    let mut order: Vec<usize> = (0..entrants.len()).collect();
    let mut random = fastrand::Rng::with_seed(1463);
    let began = Instant::now();

    for round in 0..MAX_ROUNDS {
        if round >= MIN_ROUNDS && began.elapsed() > patience {
            break;
        }
        random.shuffle(&mut order);
        for &place in &order {
            timings[place].seconds.push(slices[place].time(&mut entrants[place], round));
        }
    }
    timings
}

/// An entrant's share of a round: so many `parts`, each of so many `runs`.
struct Slice {
    runs: usize,
    parts: usize,
}

impl Slice {
    /// If all the `questions` fit in a slice, a part asks each equally often.
    fn for_work(work: &mut Entrant, questions: usize) -> Self {
        let mut runs = 1;
        let each = loop {
            // The first run of quick work is far slower than the rest, and any run may be interrupted.
            let elapsed = time(work, 0, runs).min(time(work, 0, runs));
            if elapsed >= MIN_PART {
                break elapsed.as_secs_f64() / runs as f64;
            }
            runs *= 2;
        };
        let fitting = (SLICE.as_secs_f64() / each) as usize;
        if fitting < questions {
            return Self { runs: fitting.max(1), parts: 1 };
        }
        let runs = runs.next_multiple_of(questions.max(1));
        Self { runs, parts: (fitting / runs).clamp(1, MAX_PARTS) }
    }

    /// The seconds for one question, by the best part: a busy machine interrupts many slices. Slow work has
    /// time for only some of the questions, and takes others in the next round.
    fn time(&self, work: &mut Entrant, round: usize) -> f64 {
        let times = (0..self.parts).map(|_| time(work, round, self.runs).as_secs_f64());
        times.fold(f64::INFINITY, f64::min) / self.runs as f64
    }
}

fn time(work: &mut Entrant, first: usize, runs: usize) -> Duration {
    let began = Instant::now();
    (first..first + runs).for_each(work);
    began.elapsed()
}

impl Timing {
    /// The median time of one question.
    pub fn seconds(&self) -> f64 {
        Ratio::of(self.seconds.clone()).median
    }

    /// Its ratio to a `baseline` that was timed in the same rounds.
    pub fn ratio_to(&self, baseline: &Self) -> Ratio {
        Ratio::of(
            self.seconds.iter().zip(&baseline.seconds).map(|(own, other)| own / other).collect(),
        )
    }
}

impl Ratio {
    /// The interval is that of the sign test: it leaves out so many `samples` at each end that the true
    /// median lies beyond them in at most 5% of all runs.
    fn of(mut samples: Vec<f64>) -> Self {
        samples.sort_by(f64::total_cmp);
        let Some(last) = samples.len().checked_sub(1) else {
            return Self { median: f64::NAN, low: f64::NAN, high: f64::NAN };
        };
        let median = samples[last / 2].midpoint(samples[last.div_ceil(2)]);
        let left_out = samples_to_leave_out(samples.len());
        Self {
            median,
            low: samples[left_out].min(median / (1.0 + MIN_DOUBT)),
            high: samples[last - left_out].max(median * (1.0 + MIN_DOUBT)),
        }
    }

    /// Whether the rounds do not tell the two entrants apart.
    pub fn is_level(self) -> bool {
        (self.low..=self.high).contains(&1.0)
    }
}

/// The largest k such that k heads or fewer, in `count` tosses of a coin, have a chance of at most 2.5%.
fn samples_to_leave_out(count: usize) -> usize {
    let mut chance = 0.5f64.powi(count as i32);
    let mut at_most = chance;
    let mut heads = 0;
    loop {
        chance *= (count - heads) as f64 / (heads + 1) as f64;
        at_most += chance;
        if at_most > 0.025 {
            return heads;
        }
        heads += 1;
    }
}

/// `1.4 ±5%`, where the share reaches to the farther end of the interval.
impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let doubt = (self.high - self.median).max(self.median - self.low) / self.median;
        write!(f, "{} ±{:.0}%", ratio(self.median), 100.0 * doubt)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_that_of_the_sign_tests_table() {
        assert_eq!([6, 8, 9, 12, 20, 48].map(samples_to_leave_out), [0, 0, 1, 2, 5, 16]);
    }

    #[test]
    fn a_drift_that_slows_both_entrants_leaves_their_ratio() {
        let speeds = [1.0, 2.0, 1.0, 3.0, 2.0, 1.0, 5.0, 1.0, 1.0];
        let [quick, mut slow] =
            [1.0, 3.0].map(|work| Timing { seconds: speeds.map(|it| it * work).to_vec() });
        // One slice is interrupted.
        slow.seconds[2] *= 9.0;
        assert_eq!(slow.ratio_to(&quick).to_string(), "3.0 ±2%");
        assert!(quick.ratio_to(&quick).is_level() && !slow.ratio_to(&quick).is_level());
    }
}
