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
use makeone::compare::{Comparison, near};
use makeone::{Puzzle, Strategy};

fn main() {
    let strategies: [&dyn Strategy; _] = [&makeone::bfs::Bfs, &makeone::dijkstra::Dijkstra];
    let puzzle = Puzzle::default();
    let n = 10_000;

    let mut criterion = Criterion::default().configure_from_args();
    let mut chosen = Vec::new();
    for strategy in strategies {
        let mut starts = near(n).into_iter().cycle();
        let mut has_run = false;
        criterion.benchmark_group("own").bench_function(
            BenchmarkId::new(strategy.info().name(), n),
            |bencher| {
                has_run = true;
                bencher.iter(|| strategy.solve_puzzle(&puzzle, black_box(starts.next().unwrap())));
            },
        );
        chosen.extend(has_run.then_some(strategy));
    }
    criterion.final_summary();

    // Those that criterion ran are checked, and timed again in turns, which makes their ratios steady.
    if !chosen.is_empty() {
        let mut comparison = Comparison::new(&puzzle, &chosen).near();
        comparison.measure(n);
        println!("\n{comparison}");
    }
}
