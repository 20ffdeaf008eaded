//! The two ways to find where greedy loses: `prove`, and a scan.

use std::hint::black_box;

use criterion::Criterion;
use makeone::backtrack::Backtrack;
use makeone::greedy::{Policy, find_losses};
use makeone::prove::{UBig, Verdict, prove};
use makeone::sweep::Sweep;
use makeone::{Puzzle, Strategy};

use crate::harness::{checked, group, pool, sized};

/// The policy first loses at 2^43 − 1.
pub(crate) fn far_loss(criterion: &mut Criterion) {
    let puzzle = Puzzle::parse("/2,-1,+1:40", 1).unwrap();
    let policy = Policy::DIVIDE_FIRST;

    let mut group = group(criterion, "far-loss");
    group.bench_function("prove", |bencher| {
        checked(bencher, &Some(UBig::from((1u64 << 43) - 1)), || {
            match prove(black_box(&puzzle), &policy).unwrap() {
                Verdict::Loses(loss) => Some(loss.n),
                _ => None,
            }
        });
    });
    // As `makeone greedy` does it, on every core.
    group.bench_function("scan", |bencher| {
        let starts = 1..=sized(1_000_000, 100);
        let exact = &makeone::auto::Auto;
        checked(bencher, &0, || {
            find_losses(&policy, exact, black_box(&puzzle), starts.clone(), 10, &|_| {})
                .unwrap()
                .count()
        });
    });
}

/// The scan under the classic rules, as `makeone greedy` does it, on one thread and on two.
pub(crate) fn scan(criterion: &mut Criterion) {
    let (puzzle, last) = (Puzzle::default(), sized(4_000_000, 100));
    let count = |exact: &dyn Strategy| {
        find_losses(&Policy::DIVIDE_FIRST, exact, &puzzle, 1..=last, 0, &|_| {}).unwrap().count()
    };
    let expected = count(&Backtrack);
    let mut group = group(criterion, "scaling/scan");
    for threads in [1, 2] {
        let pool = pool(threads);
        group.bench_function(format!("threads/{threads}"), |bencher| {
            checked(bencher, &expected, || pool.install(|| count(&Sweep)));
        });
    }
}
