//! What is held against which baseline, and what the ratio should be.

use anyhow::Result;

use super::results::{Figures, Results};
use super::units::{bytes, digits};

#[derive(Clone, Copy)]
enum Goal {
    AtLeastFaster(f64),
    AtMostTimes(f64),
}
use Goal::{AtLeastFaster, AtMostTimes};

/// The work and its benchmark, the baseline and its benchmark, what to scale that by, and the goal.
#[rustfmt::skip]
const TARGETS: [(&str, &str, &str, &str, f64, Goal); 23] = [
    ("`tabulation` at 10⁶", "solve/tabulation/1e6", "the accepted solution", "solve/accepted/1e6", 1.0, AtMostTimes(1.6)),
    ("`backtrack` at 10⁶", "solve/backtrack/1e6", "the accepted solution", "solve/accepted/1e6", 1.0, AtMostTimes(1.6)),
    ("`bfs` at 10⁶", "solve/bfs/1e6", "`pathfinding`'s BFS", "solve/pathfinding/1e6", 1.0, AtMostTimes(1.3)),
    ("`bidirectional` at 10¹⁸", "solve/bidirectional/1e18", "`pathfinding`'s BFS from both ends", "solve/pathfinding-both-ends/1e18", 1.0, AtMostTimes(1.0)),
    ("`dijkstra`, free doubling within 0..10⁵", "family/dijkstra/free", "`pathfinding`'s Dijkstra", "family/pathfinding/free", 1.0, AtMostTimes(1.0)),
    ("`zero-one`, the same", "family/zero-one/free", "our `dijkstra`", "family/dijkstra/free", 1.0, AtLeastFaster(1.3)),
    ("the costs of 10⁵ starts by +2, −3", "range-1e5/auto", "one `dijkstra_all` of `pathfinding`", "range-1e5/pathfinding", 1.0, AtMostTimes(2.0)),
    ("`lattice`, the costs of ten N near 10¹⁸ by ÷2, ÷3, ÷5, +1, −1", "priced-1e18/lattice", "the contest solution on `rustc-hash`", "priced-1e18/hash-memo", 1.0, AtLeastFaster(2.0)),
    ("`makeone solve --format count` on 1,000 such N", "scaling/priced-process/solve", "the contest solution as a program, with open addressing", "scaling/priced-process/memo", 1.0, AtLeastFaster(2.5)),
    ("`prove`, finding the loss at 2⁴³ − 1", "far-loss/prove", "`greedy` scanning the first 10⁶ starts", "far-loss/scan", 1.0, AtLeastFaster(10.0)),
    ("`greedy` scanning to 4·10⁶, two threads", "scaling/scan/threads/2", "one thread", "scaling/scan/threads/1", 1.0, AtLeastFaster(1.6)),
    ("verifying to 10⁵, two threads", "scaling/verify/threads/2", "one thread", "scaling/verify/threads/1", 1.0, AtLeastFaster(1.6)),
    ("`lattice`, the counts of 1,000 N near 10¹⁸", "near-1e18/lattice", "the recurrence on `rustc-hash`", "near-1e18/hash-memo", 1.0, AtLeastFaster(10.0)),
    ("`sweep`, filling to 10⁶", "fill-1e6/sweep", "the scalar byte loop", "fill-1e6/scalar", 1.0, AtLeastFaster(30.0)),
    ("the same", "fill-1e6/sweep", "`memset`", "fill-1e6/memset", 1.0, AtMostTimes(2.5)),
    ("filling with AVX2", "fill-1e6/sweep-avx2", "the scalar byte loop", "fill-1e6/scalar", 1.0, AtLeastFaster(30.0)),
    ("`stats` to 10¹⁰, two threads", "scaling/stats/sweep-2/1e10", "the scalar loop with a histogram, timed to 10⁸ and scaled", "scaling/stats/scalar/1e8", 100.0, AtLeastFaster(15.0)),
    ("the same", "scaling/stats/sweep-2/1e10", "one thread", "scaling/stats/sweep-1/1e10", 1.0, AtLeastFaster(1.6)),
    ("`stats` to 10¹¹, two threads", "scaling/stats/sweep-2/1e11", "to 10¹⁰", "scaling/stats/sweep-2/1e10", 1.0, AtMostTimes(12.0)),
    ("`stats` to 10¹⁰ with AVX2, two threads", "scaling/stats/avx2-2/1e10", "the scalar loop with a histogram, timed to 10⁸ and scaled", "scaling/stats/scalar/1e8", 100.0, AtLeastFaster(20.0)),
    ("all 97 records", "scaling/records/search", "`stats` to 10¹⁰, one thread", "scaling/stats/sweep-1/1e10", 1.0, AtMostTimes(2.0)),
    ("the count for 10¹⁰⁰⁰ − 1", "scaling/1000-digits/lattice", "the recurrence on big integers", "scaling/1000-digits/bigint-memo", 1.0, AtLeastFaster(100.0)),
    ("`makeone solve 1000000 --format down`", "process/solve", "the accepted solution as a program", "process/accepted", 1.0, AtLeastFaster(4.0)),
];

/// The work, its benchmark, and the most megabytes that it should hold.
pub(super) const MEMORY_TARGETS: [(&str, &str, f64); 3] = [
    ("`makeone stats --to 10^10`", "process/stats-1e10", 64.0),
    ("`makeone stats --to 10^11`", "process/stats-1e11", 64.0),
    ("`makeone solve 10^10000-1 --format down`", "process/path-10000-digits", 128.0),
];

/// A piece of work and its baseline, each with its time.
pub(super) struct Ratio {
    pub(super) work: &'static str,
    pub(super) ours: f64,
    pub(super) baseline: &'static str,
    pub(super) theirs: f64,
    goal: Goal,
}

impl Ratio {
    pub(super) fn in_words(&self) -> String {
        match self.goal {
            AtLeastFaster(_) => format!("{} × as fast", digits(self.theirs / self.ours)),
            AtMostTimes(_) => format!("{} × the time", digits(self.ours / self.theirs)),
        }
    }
}

pub(super) fn ratios(times: &Figures) -> Result<Vec<Ratio>> {
    let mut ratios = Vec::new();
    for (work, id, baseline, baseline_id, scale, goal) in TARGETS {
        // Only a processor that has AVX2 can measure it.
        if id.contains("avx2") && times.get(id).is_none() {
            continue;
        }
        let (ours, theirs) = (times.need(id)?, times.need(baseline_id)? * scale);
        ratios.push(Ratio { work, ours, baseline, theirs, goal });
    }
    Ok(ratios)
}

/// Says of each target whether the run met it.
pub(super) fn print(results: &Results) -> Result<()> {
    let verdict = |is_met| if is_met { "met   " } else { "MISSED" };
    for ratio in ratios(&results.seconds)? {
        let (is_met, wanted) = match ratio.goal {
            AtLeastFaster(least) => (ratio.theirs / ratio.ours >= least, format!("≥ {least}")),
            AtMostTimes(most) => (ratio.ours / ratio.theirs <= most, format!("≤ {most}")),
        };
        let Ratio { work, baseline, .. } = ratio;
        println!("{} {work} against {baseline}: {} ({wanted})", verdict(is_met), ratio.in_words());
    }
    for (work, id, megabytes) in MEMORY_TARGETS {
        let peak = results.peak_bytes.need(id)?;
        println!("{} {work}: {} (< {megabytes} MB)", verdict(peak < megabytes * 1e6), bytes(peak));
    }
    Ok(())
}
