//! A table of targets, each a ratio to a baseline that is timed in the same rounds.

use std::fmt::Debug;
use std::time::Duration;

use makeone_compare::words::seconds;
use makeone_compare::{Entrant, time_in_rounds};

use crate::{Bench, sized};

/// What a ratio should be.
#[derive(Clone, Copy)]
pub enum Target {
    /// Our work takes at most so many times as long as the baseline.
    AtMostTimes(f64),
    /// It is at least so many times as fast.
    AsFast(f64),
}

/// Work that must give the `expected` answer each time.
pub fn always<'a, T: PartialEq + Debug + 'a>(
    expected: T,
    mut work: impl FnMut() -> T + 'a,
) -> Entrant<'a> {
    Box::new(move |_| assert_eq!(work(), expected))
}

/// The targets of one benchmark program.
pub struct Ratios {
    bench: Bench,
    rows: Vec<Vec<String>>,
}

impl Ratios {
    /// No targets yet.
    pub fn new(bench: Bench) -> Self {
        Self { bench, rows: Vec::new() }
    }

    /// Times our work, which takes up to `milliseconds`, against the baseline. Criterion knows it as
    /// `id`, and neither side is set up unless criterion's filter lets that through.
    pub fn hold<'a>(
        &mut self,
        (id, milliseconds): (&str, u64),
        (work, ours): (&str, impl Fn() -> Entrant<'a>),
        target: Target,
        (baseline, theirs): (&str, impl FnOnce() -> Entrant<'a>),
    ) {
        let (group, row) = id.split_once('/').unwrap();
        let Some(ours) = self.bench.group(group).time((row, "time"), milliseconds, ours) else {
            return;
        };
        let patience = Duration::from_secs(sized(2, 0));
        let [ours, theirs] = &time_in_rounds(&mut [ours, theirs()], 1, patience)[..] else {
            return;
        };
        let (slower, faster) = (ours.ratio_to(theirs), theirs.ratio_to(ours));
        let (ratio, wanted, is_met) = match target {
            Target::AtMostTimes(most) => (
                format!("{slower} times the time"),
                format!("at most {most}"),
                slower.median <= most,
            ),
            Target::AsFast(least) => (
                format!("{faster} times as fast"),
                format!("at least {least}"),
                faster.median >= least,
            ),
        };
        let verdict = if is_met { wanted } else { format!("{wanted}: MISSED") };
        self.rows.push(vec![work.into(), seconds(ours.seconds()), baseline.into(), ratio, verdict]);
    }

    /// The run, with the table of the targets among its closing tables, under `name`.
    pub fn close(mut self, name: &str) -> Bench {
        if !self.rows.is_empty() {
            let headings = ["work", ">time", "baseline", "ratio", "target"];
            self.bench.close_with(name, "Against baselines:", |layout| {
                layout.table(&headings, &self.rows)
            });
        }
        self.bench
    }
}
