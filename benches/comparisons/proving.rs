//! `prove` against a scan, on a policy that first loses at 2^43 − 1.

use std::hint::black_box;

use criterion::Criterion;
use makeone::Puzzle;
use makeone::greedy::{AnyPolicy, Policy, find_losses};
use makeone::prove::{UBig, Verdict, prove};

use crate::harness::{checked, group, sized};

pub(crate) fn far_loss(criterion: &mut Criterion) {
    let puzzle = Puzzle::parse("/2,-1,+1:40", 1).unwrap();
    let policy = Policy::DIVIDE_FIRST;

    let mut group = group(criterion, "far-loss");
    group.bench_function("prove", |bencher| {
        checked(bencher, &Some(UBig::from((1u64 << 43) - 1)), || {
            match prove(black_box(&puzzle), &AnyPolicy::Named(policy)).unwrap() {
                Verdict::Loses(loss) => Some(loss.n),
                _ => None,
            }
        });
    });
    // As `makeone greedy` does it, on every core.
    group.bench_function("scan", |bencher| {
        let starts = 1..=sized(1_000_000, 100);
        let exact = makeone::auto_for_starts(&puzzle, &starts);
        checked(bencher, &0, || {
            find_losses(policy, exact, black_box(&puzzle), starts.clone(), 10, &|_| {})
                .unwrap()
                .count()
        });
    });
}
