//! `cargo bench`: the five strategies, their textbook programs, the other strategies, and other
//! problems. Each size stands for 16 ordinary N just below it.

use std::hint::black_box;
use std::process::Command;

use makeone_benches::{Bench, begin, classic_programs, output_of, sized};
use makeone_compare::{Comparison, Program, near, powers_of_ten};
use makeone_core::{Cost, Puzzle, Strategy};
use makeone_strategies::{five, strategy};

const MILLION: u64 = 1_000_000;

fn main() {
    let mut bench = begin!();
    the_five(&mut bench);
    textbook_programs(&mut bench);
    other_strategies(&mut bench);
    other_problems(&mut bench);
    bench.finish();
}

fn the_five(bench: &mut Bench) {
    let puzzle = Puzzle::default();
    let sizes = sized(vec![100, 10_000, MILLION], vec![100]);
    let ran = offer(bench, "five", &puzzle, five(), &sizes);
    close(bench, "five", "The five strategies:", &puzzle, &ran);
    if ran.iter().filter(|(_, strategies)| strategies.len() == 5).count() == sizes.len() {
        let mut comparison = Comparison::new(&puzzle, five()).near();
        comparison.measure_all(powers_of_ten(10..=sized(10 * MILLION, 100)));
        bench.save("How the five grow with N", "five.svg", &comparison.chart().unwrap());
    }
}

fn other_strategies(bench: &mut Bench) {
    let puzzle = Puzzle::default();
    let exact = named("memoized:map bfs bidirectional deepening zero-one dijkstra lattice sweep");
    let ran = offer(bench, "others", &puzzle, &exact, &[sized(100_000, 100)]);
    close(bench, "others", "The other exact strategies, beside BFS:", &puzzle, &ran);

    let far = named(
        "bfs bidirectional zero-one dijkstra lattice greedy greedy:chase-largest greedy:lookahead:3",
    );
    let ran = offer(bench, "far", &puzzle, &far, &[sized(10u64.pow(18), 100)]);
    close(bench, "far", "Far beyond any table, with three greedy policies:", &puzzle, &ran);
}

fn other_problems(bench: &mut Bench) {
    for (name, moves) in [("coins", "-1,-3,-4"), ("squares", "-square"), ("digits", "-digit")] {
        let puzzle = Puzzle::parse(moves, 0).unwrap();
        let ran = offer(bench, name, &puzzle, five(), &[sized(10_000, 100)]);
        close(bench, name, &format!("The five on {name}:"), &puzzle, &ran);
    }
}

fn named(names: &str) -> Vec<&'static dyn Strategy> {
    names.split(' ').map(|name| strategy(name).unwrap()).collect()
}

/// Each size, with the strategies that criterion ran on it.
type Ran = Vec<(u64, Vec<&'static dyn Strategy>)>;

fn offer(
    bench: &mut Bench,
    name: &str,
    puzzle: &Puzzle,
    strategies: &[&'static dyn Strategy],
    sizes: &[u64],
) -> Ran {
    let mut group = bench.group(name);
    let mut ran = Ran::new();
    for &size in sizes {
        let starts = near(size);
        let mut chosen = strategies.to_vec();
        chosen.retain(|strategy| {
            let solve = |index: usize| {
                black_box(strategy.solve_puzzle(puzzle, starts[index % starts.len()]).unwrap());
            };
            let is_deep = strategy.info().name().starts_with("memoized");
            let milliseconds = if is_deep { size / 10_000 } else { 0 };
            group.time((strategy.info().name(), size), milliseconds, || solve).is_some()
        });
        ran.extend((!chosen.is_empty()).then_some((size, chosen)));
    }
    ran
}

/// Ends the run with a comparison at the largest size that criterion ran.
fn close(bench: &mut Bench, name: &str, title: &str, puzzle: &Puzzle, ran: &Ran) {
    let Some((size, strategies)) = ran.last() else { return };
    let mut comparison = Comparison::new(puzzle, strategies).near();
    comparison.measure(*size);
    bench.close_with(name, title, |layout| comparison.laid_out(layout));
}

fn textbook_programs(bench: &mut Bench) {
    let size = sized(MILLION, 100);
    let starts = near(size);
    let mut group = bench.group("textbook");
    let mut baselines: Vec<Baseline> = (0..classic_programs().len()).map(Baseline::at).collect();
    baselines.retain(|baseline| {
        let run = |index: usize| baseline.run(starts[index % starts.len()]);
        let milliseconds = if baseline.is_recursive() { 100 } else { 0 };
        group.time((baseline.name, size), milliseconds, || run).is_some()
    });
    drop(group);
    if baselines.is_empty() {
        return;
    }
    let mut comparison = Comparison::new(&Puzzle::default(), &named("bfs")).near();
    for baseline in &baselines {
        comparison = comparison.with(baseline);
    }
    comparison.measure(size);
    let title = "The textbook programs and the crate `pathfinding`, beside our BFS:";
    bench.close_with("textbook", title, |layout| comparison.laid_out(layout));
}

/// One of the [`classic_programs`].
struct Baseline {
    place: usize,
    name: &'static str,
    path: makeone_benches::Program,
}

impl Baseline {
    fn at(place: usize) -> Self {
        let (name, path) = classic_programs()[place];
        Self { place, name, path }
    }

    fn is_recursive(&self) -> bool {
        self.name.ends_with("memoized")
    }
}

impl Program for Baseline {
    fn name(&self) -> &str {
        self.name
    }

    fn run(&self, n: u64) {
        black_box((self.path)(n as usize));
    }

    fn cost(&self, n: u64) -> Result<Option<Cost>, String> {
        let puzzle = Puzzle::default();
        let route = puzzle.route_through(n, (self.path)(n as usize).into_iter().skip(1));
        makeone_verify::replay(&puzzle, n, &route).map(Some).map_err(|fault| fault.to_string())
    }

    fn peak_bytes(&self, n: u64) -> Option<u64> {
        let heap = env!("CARGO_BIN_EXE_peak-heap");
        let measure = |command: &mut Command, n: u64| {
            command.args(["baselines", &self.place.to_string(), &n.to_string()]);
            output_of(command, "").trim().parse::<u64>().ok()
        };
        if !self.is_recursive() {
            return measure(&mut Command::new(heap), n);
        }
        // An allocator does not see a stack, so this is how much the whole process grows.
        let resident = |n| measure(Command::new(env!("CARGO_BIN_EXE_peak-memory")).arg(heap), n);
        Some(resident(n)?.saturating_sub(resident(2)?))
    }
}
