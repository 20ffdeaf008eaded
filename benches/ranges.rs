//! `cargo bench --bench ranges`: filling, tallying, searching and verifying whole ranges.

use std::hint::black_box;

use makeone_benches::{Bench, scalar_bytes, sized};
use makeone_core::{Puzzle, Strategy};
use makeone_strategies::greedy::{Policy, find_losses};
use makeone_strategies::sweep::{InstructionSet, Record, Sweep};
use makeone_strategies::{backtrack, every_strategy, lattice};
use makeone_verify::Verifier;
use rayon::ThreadPool;

fn main() {
    let mut bench = Bench::from_args();
    let puzzle = black_box(Puzzle::default());
    fill(&mut bench, &puzzle);
    stats(&mut bench, &puzzle);
    on_threads(&mut bench, &puzzle);
    bench.finish(&[
        ("fill", "The table, into memory that is already there."),
        ("stats", "The histogram of a range, and the search for records."),
        ("threads", "Verifying to 2·10⁴, and finding greedy's losses to 4·10⁶."),
    ]);
}

fn pool(threads: usize) -> ThreadPool {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap()
}

fn fill(bench: &mut Bench, puzzle: &Puzzle) {
    let mut group = bench.group("fill");
    let mut time = |name: &str, total: u64, fill: &dyn Fn(&mut [u8])| {
        group.time(name, 1_000_000, || {
            let mut table = vec![u8::MAX; 1_000_001];
            fill(&mut table);
            // Adding up the cells takes longer than filling them, so each run checks only one.
            assert_eq!(table[1..].iter().map(|&steps| u64::from(steps)).sum::<u64>(), total);
            (table[933_119], move || {
                table[933_119] = 0;
                fill(black_box(&mut table));
                table[933_119]
            })
        });
    };
    time("sweep", 19_117_550, &|table| InstructionSet::best().fill(puzzle, table).unwrap());
    if let Some(avx2) = InstructionSet::avx2() {
        time("sweep-avx2", 19_117_550, &|table| avx2.fill(puzzle, table).unwrap());
    }
    time("scalar", 19_117_550, &|table| scalar_bytes(table, |_| {}));
    time("memset", 1_000_000, &|table| table.fill(black_box(1)));
}

fn stats(bench: &mut Bench, puzzle: &Puzzle) {
    let mut group = bench.group("stats");
    // The scalar loop needs a byte for each N, so it stops early.
    let (last, total) = sized((100_000_000, 2_598_856_827), (1_000_000, 19_117_550));
    group.time("scalar", last, || {
        let mut table = vec![1; last + 1];
        (total, move || {
            let mut histogram = [0u64; 256];
            scalar_bytes(black_box(&mut table), |steps| histogram[usize::from(steps)] += 1);
            histogram.iter().zip(0..).map(|(count, steps)| count * steps).sum::<u64>()
        })
    });

    let (large, best) = (sized(1_000_000_000, 100_000), InstructionSet::best());
    let mut runs = vec![
        ("sweep-1", best, 1, large),
        ("sweep-2", best, 2, large),
        ("sweep-2", best, 2, 10 * large),
    ];
    runs.extend(InstructionSet::avx2().map(|avx2| ("avx2-2", avx2, 2, large)));
    for (name, instructions, threads, last) in runs {
        let pool = pool(threads);
        let holds =
            |record: &Record| makeone_auto::cost(puzzle, record.n) == Ok(Some(record.steps.into()));
        let tally = || {
            let found = pool.install(|| instructions.stats(puzzle, 1..=last, &|_| {})).unwrap();
            (found.histogram.iter().sum(), found.records.iter().all(holds))
        };
        group.time(name, last, || ((last, true), tally));
    }

    let (last, count) = sized((u64::MAX, 97), (1_000_000, 31));
    group.time("records", last, || (count, || lattice::records(puzzle, last).unwrap().len()));
}

fn on_threads(bench: &mut Bench, puzzle: &Puzzle) {
    let mut exact = every_strategy().to_vec();
    exact.retain(|it| it.info().is_exact() && !it.info().is_for_small_n());
    let verify =
        || Verifier::of_puzzle(puzzle, 1..=sized(20_000, 100)).run(&exact).unwrap().failure;
    let losses = |exact: &dyn Strategy| {
        let starts = 1..=sized(4_000_000, 100);
        find_losses(&Policy::default(), exact, puzzle, starts, 0, &|_| {}).unwrap().count()
    };
    let mut group = bench.group("threads");
    for (name, threads) in [("one", 1), ("two", 2)] {
        let pool = pool(threads);
        group.time(name, "verify", || (None, || pool.install(verify)));
        group.time(name, "scan", || {
            (losses(&backtrack::Backtrack), || pool.install(|| losses(&Sweep)))
        });
    }
}
