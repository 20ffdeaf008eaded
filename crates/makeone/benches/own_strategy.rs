//! A benchmark to copy. Save it as `benches/own_strategy.rs` in your crate, and put your strategy
//! in the list. Your `Cargo.toml` needs `criterion` among its dev-dependencies, and these lines:
//!
//! ```toml
//! [[bench]]
//! name = "own_strategy"
//! harness = false
//! ```

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion};
use makeone::{Puzzle, Strategy};

fn main() {
    let strategies: [&dyn Strategy; _] = [&makeone::bfs::Bfs, &makeone::dijkstra::Dijkstra];
    let puzzle = Puzzle::default();

    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("own");
    for n in [100, 10_000] {
        let least = makeone::solve_puzzle(&puzzle, n).unwrap().unwrap().cost();
        for strategy in strategies {
            let solve = || strategy.solve_puzzle(&puzzle, black_box(n)).unwrap().unwrap();
            group.bench_function(BenchmarkId::new(strategy.info().name(), n), |bencher| {
                bencher.iter(|| assert_eq!(solve().cost(), least));
            });
        }
    }
    group.finish();
    criterion.final_summary();
}
