//! `cargo bench --bench prover`: the two ways to find where greedy loses, `prove` and a scan.

use std::hint::black_box;

use makeone_auto::Auto;
use makeone_benches::{Bench, sized};
use makeone_core::Puzzle;
use makeone_prove::{UBig, Verdict, prove};
use makeone_strategies::greedy::{Policy, find_losses};

fn main() {
    let puzzle = Puzzle::parse("/2,-1,+1:40", 1).unwrap();
    let policy = Policy::default();
    let least_loss = || match prove(black_box(&puzzle), &policy).unwrap() {
        Verdict::Loses(loss) => Some(loss.n),
        Verdict::Optimal(_) | Verdict::Undecided(_) => None,
    };
    // As `makeone greedy` does it, on every core.
    let scan = || {
        let starts = 1..=sized(100_000, 100);
        find_losses(&policy, &Auto, black_box(&puzzle), starts, 10, &|_| {}).unwrap().count()
    };

    let mut bench = Bench::from_args();
    let mut group = bench.group("loss");
    group.time("prove", "far", || (Some(UBig::from((1u64 << 43) - 1)), least_loss));
    group.time("scan", "far", || (0, scan));
    drop(group);
    bench.finish(&[(
        "loss",
        "Finding the loss at 2⁴³ − 1, against missing it on the first 10⁵ starts.",
    )]);
}
