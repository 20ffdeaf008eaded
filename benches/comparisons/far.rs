//! `lattice` against the same recurrence on a hash map.

use std::hint::black_box;

use criterion::Criterion;
use makeone::lattice::{Lattice, UBig, huge};
use makeone::{Puzzle, Strategy};
use makeone_benches::{big_jumps, hashed_jumps};
use rustc_hash::FxHashMap;

use crate::harness::{checked, group, sized};

/// The counts of 1,000 random N near 10^18.
pub(crate) fn near_the_top(criterion: &mut Criterion) {
    let mut random = fastrand::Rng::with_seed(27440);
    let range = 900_000_000_000_000_000..=1_000_000_000_000_000_000;
    let questions: Vec<u64> = (0..sized(1000, 10)).map(|_| random.u64(range.clone())).collect();
    let by_hashing = |&n: &u64| hashed_jumps(n, &mut FxHashMap::default());
    let total: u32 = questions.iter().map(by_hashing).sum();

    let mut group = group(criterion, "near-1e18");
    group.bench_function("lattice", |bencher| {
        let prepared =
            Lattice.prepare_puzzle(&black_box(Puzzle::default()), range.clone()).unwrap();
        let count = |&n: &u64| prepared.cost(n).unwrap().unwrap() as u32;
        checked(bencher, &total, || questions.iter().map(count).sum::<u32>());
    });
    group.bench_function("hash-memo", |bencher| {
        checked(bencher, &total, || black_box(&questions).iter().map(by_hashing).sum::<u32>());
    });
}

/// The count of 10^1000 − 1.
pub(crate) fn huge(criterion: &mut Criterion) {
    let ten = UBig::from(10u8);
    let (n, steps) = sized((ten.pow(1000) - 1u8, 3355), (ten.pow(100), 327));
    let rules = black_box(Puzzle::default());

    let mut group = group(criterion, "scaling/1000-digits");
    group.bench_function("lattice", |bencher| {
        checked(bencher, &Ok(steps), || huge::steps(&rules, black_box(&n)));
    });
    group.bench_function("bigint-memo", |bencher| {
        checked(bencher, &steps, || big_jumps(black_box(n.clone()), &mut FxHashMap::default()));
    });
}
