//! Every strategy in the list, against the others and the outside baselines.

use std::cell::{LazyCell, OnceCell};
use std::hint::black_box;

use criterion::{BenchmarkId, Criterion};
use makeone::{Observer, Puzzle, Work};
use makeone_benches::{accepted, hashed_jumps, pathfinding_bfs, pathfinding_both_ends};

use crate::harness::{checked, exact, group, record_peak, sized};

struct Peak(usize);

impl Observer for Peak {
    fn note(&mut self, event: Work) {
        if let Work::Hold { bytes } = event {
            self.0 += bytes;
        }
    }
}

/// The path for one N, from nothing.
pub(crate) fn one_question(criterion: &mut Criterion) {
    let rules = black_box(Puzzle::default());
    let mut group = group(criterion, "solve");
    for power in sized(&[2, 4, 6, 7, 12, 18][..], &[2, 12]) {
        let n = 10u64.pow(*power);
        let first_optimal = pathfinding_bfs(n).unwrap();
        let id = |name: &str| BenchmarkId::new(name, format!("1e{power}"));
        let note_peak =
            |name: &str, bytes| record_peak(&format!("solve/{name}/1e{power}"), bytes as u64);

        for strategy in makeone::every_strategy() {
            let info = strategy.info();
            // Past these a table, or a strategy for small N, only takes longer.
            let is_slow = (*power > 7 && info.largest_n() < u64::MAX)
                || (*power > 6 && info.is_for_small_n());
            // Under these rules `bfs:anyway` is `bfs`.
            if is_slow
                || info.name() == "bfs:anyway"
                || strategy.prepare_puzzle(&rules, n..=n).is_err()
            {
                continue;
            }
            let expected = LazyCell::new(|| {
                let mut peak = Peak(0);
                let path = strategy.trace_puzzle(&rules, n, &mut peak).unwrap().unwrap();
                assert!(if info.is_exact() {
                    path.values().collect::<Vec<_>>() == first_optimal
                } else {
                    path.end() == Some(1)
                });
                note_peak(info.name(), peak.0 + size_of::<u64>() * path.values().count());
                Ok(Some(path))
            });
            group.bench_function(id(info.name()), |bencher| {
                checked(bencher, &*expected, || strategy.solve_puzzle(&rules, black_box(n)));
            });
        }

        if *power <= 7 {
            let noted = OnceCell::new();
            group.bench_function(id("accepted"), |bencher| {
                noted.get_or_init(|| {
                    note_peak("accepted", accepted(n as usize).1 + size_of_val(&*first_optimal));
                });
                checked(bencher, &first_optimal, || accepted(black_box(n as usize)).0);
            });
        }
        group.bench_function(id("pathfinding"), |bencher| {
            checked(bencher, &first_optimal, || pathfinding_bfs(black_box(n)).unwrap());
        });
        group.bench_function(id("pathfinding-both-ends"), |bencher| {
            let values = || pathfinding_both_ends(black_box(n)).unwrap().len();
            checked(bencher, &first_optimal.len(), values);
        });
    }
}

/// Preparing once, against counting and against building the path for 1,000 N.
pub(crate) fn phases(criterion: &mut Criterion) {
    let (rules, last) = (black_box(Puzzle::default()), sized(1_000_000, 1000));
    let mut random = fastrand::Rng::with_seed(1463);
    let questions: Vec<u64> = (0..1000).map(|_| random.u64(1..=last)).collect();
    let fewest = |n: u64| hashed_jumps(n, &mut rustc_hash::FxHashMap::default());
    let total: u32 = questions.iter().map(|&n| fewest(n)).sum();

    let mut group = group(criterion, "phases");
    for strategy in exact() {
        let id = |phase: &str| BenchmarkId::new(strategy.info().name(), phase);
        let prepare = || strategy.prepare_puzzle(&rules, 1..=last).unwrap();
        let prepared = LazyCell::new(prepare);
        group.bench_function(id("prepare"), |bencher| {
            checked(bencher, &Ok(Some(0)), || prepare().cost(1));
        });
        group.bench_function(id("count"), |bencher| {
            let prepared = &*prepared;
            checked(bencher, &total, || {
                questions.iter().map(|&n| prepared.cost(n).unwrap().unwrap() as u32).sum::<u32>()
            });
        });
        group.bench_function(id("path"), |bencher| {
            let prepared = &*prepared;
            let walk = |&n: &u64| prepared.route(n).unwrap().unwrap().steps() as u32;
            checked(bencher, &total, || questions.iter().map(walk).sum::<u32>());
        });
    }
}
