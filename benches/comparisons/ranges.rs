//! Whole ranges: filling, tallying and verifying.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion};
use makeone::sweep::InstructionSet;
use makeone::verify::Verifier;
use makeone::{Puzzle, sweep};
use makeone_benches::scalar_bytes;

use crate::harness::{checked, exact, group, pool, sized};

/// The table to 10^6, into memory that is already there.
pub(crate) fn fill(criterion: &mut Criterion) {
    let rules = black_box(Puzzle::default());
    let mut table = vec![0; 1_000_001];
    let mut group = group(criterion, "fill-1e6");
    let mut bench = |name: &str, total: u64, fill: &dyn Fn(&mut [u8])| {
        group.bench_function(name, |bencher| {
            table.fill(u8::MAX);
            bencher.iter(|| fill(black_box(&mut table)));
            assert_eq!(table[1..].iter().map(|&steps| u64::from(steps)).sum::<u64>(), total);
        });
    };
    bench("sweep", 19_117_550, &|table| sweep::fill(&rules, table).unwrap());
    if let Some(avx2) = InstructionSet::avx2() {
        bench("sweep-avx2", 19_117_550, &|table| avx2.fill(&rules, table).unwrap());
    }
    bench("scalar", 19_117_550, &|table| scalar_bytes(table, |_| {}));
    bench("memset", 1_000_000, &|table| table.fill(black_box(1)));
}

/// The histogram of a range. The scalar loop needs a byte for each N, so it stops at 10^8.
pub(crate) fn stats(criterion: &mut Criterion) {
    let rules = black_box(Puzzle::default());
    let weigh =
        |histogram: &[u64]| histogram.iter().zip(0..).map(|(n, steps)| n * steps).sum::<u64>();
    let mut group = group(criterion, "scaling/stats");

    let (power, total) = sized((8, 2_598_856_827), (6, 19_117_550));
    group.bench_function(BenchmarkId::new("scalar", format!("1e{power}")), |bencher| {
        let mut table = vec![1; 10usize.pow(power) + 1];
        checked(bencher, &total, || {
            let mut histogram = [0; 256];
            scalar_bytes(black_box(&mut table), |steps| histogram[usize::from(steps)] += 1);
            weigh(&histogram)
        });
    });

    let (large, larger) = sized((10, 11), (6, 7));
    let best = InstructionSet::best();
    let mut runs =
        vec![("sweep", best, 1, large), ("sweep", best, 2, large), ("sweep", best, 2, larger)];
    runs.extend(InstructionSet::avx2().map(|avx2| ("avx2", avx2, 2, large)));
    for (name, instructions, threads, power) in runs {
        let (last, pool) = (10u64.pow(power), pool(threads));
        group.bench_function(
            BenchmarkId::new(format!("{name}-{threads}"), format!("1e{power}")),
            |bencher| {
                checked(bencher, &(last, true), || {
                    let found =
                        pool.install(|| instructions.stats(&rules, 1..=last, &|_| {})).unwrap();
                    let holds = |record: &sweep::Record| {
                        makeone::auto::cost(&rules, record.n) == Ok(Some(record.steps.into()))
                    };
                    (found.histogram.iter().sum(), found.records.iter().all(holds))
                });
            },
        );
    }
}

/// All the classic records, on one thread.
pub(crate) fn records(criterion: &mut Criterion) {
    let rules = black_box(Puzzle::default());
    let (last, count) = sized((u64::MAX, 97), (1_000_000, 31));
    group(criterion, "scaling/records").bench_function("search", |bencher| {
        checked(bencher, &count, || makeone::cost_records(&rules, last, &|_| {}).unwrap().len());
    });
}

/// Every exact strategy on one thread and on two.
pub(crate) fn verify(criterion: &mut Criterion) {
    let exact: Vec<_> = exact().collect();
    let mut group = group(criterion, "scaling/verify");
    for threads in [1, 2] {
        let pool = pool(threads);
        let run = || {
            Verifier::of_puzzle(&Puzzle::default(), 1..=sized(100_000, 1000)).run(&exact).unwrap()
        };
        group.bench_function(BenchmarkId::new("threads", threads), |bencher| {
            checked(bencher, &None, || pool.install(run).failure);
        });
    }
}
