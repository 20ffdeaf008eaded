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
const TARGETS: [(&str, &str, &str, &str, f64, Goal); 30] = [
    ("`tabulation` at 10⁶", "solve/tabulation/1000000", "the accepted solution", "solve/accepted/1000000", 1.0, AtMostTimes(1.6)),
    ("`backtrack` at 10⁶", "solve/backtrack/1000000", "the accepted solution", "solve/accepted/1000000", 1.0, AtMostTimes(1.6)),
    ("`bfs` at 10⁶", "solve/bfs/1000000", "`pathfinding`'s BFS", "solve/pathfinding/1000000", 1.0, AtMostTimes(1.3)),
    ("`bidirectional` at 10¹⁸", "solve/bidirectional/1000000000000000000", "`pathfinding`'s BFS from both ends", "solve/pathfinding-both-ends/1000000000000000000", 1.0, AtMostTimes(1.0)),
    ("`dijkstra`, free doubling within 0..10⁵", "family/dijkstra/free", "`pathfinding`'s Dijkstra", "family/pathfinding/free", 1.0, AtMostTimes(1.0)),
    ("`zero-one`, the same", "family/zero-one/free", "our `dijkstra`", "family/dijkstra/free", 1.0, AtLeastFaster(1.3)),
    ("`sweep`, squares to 10⁶, with AVX2", "moves/sweep/squares", "the usual accepted loop", "moves/accepted/squares", 1.0, AtLeastFaster(12.0)),
    ("`sweep`, 100 coins to 10⁶, with AVX2", "moves/sweep/100 coins", "the usual accepted loop", "moves/accepted/100 coins", 1.0, AtLeastFaster(5.0)),
    ("`tabulation`, squares to 10⁶", "moves/tabulation/squares", "the usual accepted loop", "moves/accepted/squares", 1.0, AtMostTimes(2.0)),
    ("`bfs` from 10⁶ on a closure that subtracts a digit", "moves/bfs/closure", "`pathfinding`'s BFS on that closure", "moves/pathfinding/closure", 1.0, AtMostTimes(1.5)),
    ("the costs of 10⁵ starts by +2, −3", "range/auto/steps", "one `dijkstra_all` of `pathfinding`", "range/pathfinding/steps", 1.0, AtMostTimes(2.0)),
    ("the costs of 10⁶ starts by +1, −1, ÷2, ÷3", "range/auto/both ways", "one `dijkstra_all` of `pathfinding`", "range/pathfinding/both ways", 1.0, AtLeastFaster(3.0)),
    ("the same to 10⁷", "range/auto/ten times as far", "to 10⁶", "range/auto/both ways", 1.0, AtMostTimes(12.0)),
    ("counting the sums of dice to 10⁶, modulo 10⁹+7", "range/tabulation/dice", "the usual accepted loop", "range/accepted/dice", 1.0, AtMostTimes(3.0)),
    ("`lattice`, the costs of ten N near 10¹⁸ by ÷2, ÷3, ÷5, +1, −1", "far/lattice/priced", "the contest solution on `rustc-hash`", "far/hash-memo/priced", 1.0, AtLeastFaster(2.0)),
    ("`makeone solve --format count` on 1,000 such N", "process/makeone/priced", "the contest solution as a program, with open addressing", "process/contest/priced", 1.0, AtLeastFaster(2.5)),
    ("`prove`, finding the loss at 2⁴³ − 1", "loss/prove/far", "`greedy` scanning the first 10⁵ starts by ÷2, −1 and +1 at a cost of 40", "loss/scan/far", 1.0, AtLeastFaster(10.0)),
    ("`greedy` scanning to 4·10⁶ by −1, ÷2, ÷3, two threads", "threads/two/scan", "one thread", "threads/one/scan", 1.0, AtLeastFaster(1.6)),
    ("verifying to 2·10⁴, two threads", "threads/two/verify", "one thread", "threads/one/verify", 1.0, AtLeastFaster(1.6)),
    ("`lattice`, the counts of 1,000 N near 10¹⁸", "far/lattice/counts", "the recurrence on `rustc-hash`", "far/hash-memo/counts", 1.0, AtLeastFaster(10.0)),
    ("`sweep`, filling to 10⁶", "fill/sweep/1000000", "the scalar byte loop", "fill/scalar/1000000", 1.0, AtLeastFaster(30.0)),
    ("the same", "fill/sweep/1000000", "`memset`", "fill/memset/1000000", 1.0, AtMostTimes(2.5)),
    ("filling with AVX2", "fill/sweep-avx2/1000000", "the scalar byte loop", "fill/scalar/1000000", 1.0, AtLeastFaster(30.0)),
    ("`stats` to 10⁹, two threads", "stats/sweep-2/1000000000", "the scalar loop with a histogram, timed to 10⁸ and scaled", "stats/scalar/100000000", 10.0, AtLeastFaster(15.0)),
    ("the same", "stats/sweep-2/1000000000", "one thread", "stats/sweep-1/1000000000", 1.0, AtLeastFaster(1.6)),
    ("`stats` to 10¹⁰, two threads", "stats/sweep-2/10000000000", "to 10⁹", "stats/sweep-2/1000000000", 1.0, AtMostTimes(12.0)),
    ("`stats` to 10⁹ with AVX2, two threads", "stats/avx2-2/1000000000", "the scalar loop with a histogram, timed to 10⁸ and scaled", "stats/scalar/100000000", 10.0, AtLeastFaster(20.0)),
    ("all 97 records", "stats/records/18446744073709551615", "`stats` to 10⁹, one thread, times ten", "stats/sweep-1/1000000000", 10.0, AtMostTimes(2.0)),
    ("the count for 10⁵⁰⁰ − 1", "far/lattice/huge", "the recurrence on big integers", "far/hash-memo/huge", 1.0, AtLeastFaster(100.0)),
    ("`makeone solve 1000000 --format down`", "process/makeone/path", "the accepted solution as a program", "process/contest/path", 1.0, AtLeastFaster(4.0)),
];

/// The work, its benchmark, and the most megabytes that it should hold.
pub(super) const MEMORY_TARGETS: [(&str, &str, f64); 2] = [
    ("`makeone stats --to 10^10`", "command/stats/time", 64.0),
    ("`makeone solve 10^10000-1`", "command/huge/time", 128.0),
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
