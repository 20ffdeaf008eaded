//! `cargo bench`: every strategy in the list, against the others and the outside baselines.

use std::hint::black_box;

use makeone_benches::{
    Bench, accepted, hashed_jumps, pathfinding_bfs, pathfinding_both_ends, record, sized,
};
use makeone_core::{Cost, Info, Observer, Puzzle, Strategy, Work};
use makeone_strategies::backtrack::Backtrack;
use makeone_strategies::{every_strategy, strategy};
use serde_json::json;

fn main() {
    let mut bench = Bench::from_args();
    record_who_applies();
    one_question(&mut bench);
    many_questions(&mut bench);
    other_problems(&mut bench);
    bench.finish(&[
        (
            "solve",
            "One path from nothing, by −1, ÷2 and ÷3. The ratio is to the fastest of its column.",
        ),
        ("many", "Prepare once, for 1 to 10⁶, and then answer many."),
        (
            "problems",
            "Other problems have other winners. One path from 9,998, by exact strategies.",
        ),
    ]);
}

/// The path for one N, from nothing.
fn one_question(bench: &mut Bench) {
    let puzzle = &black_box(Puzzle::default());
    let starts = &sized(vec![100, 10_000, 1_000_000, 10u64.pow(18)], vec![30]);
    let first_optimal = |n| pathfinding_bfs(n).unwrap();
    let mut group = bench.group("solve");

    // Under these rules `bfs:anyway` is `bfs`.
    for &strategy in every_strategy().iter().filter(|it| it.info().name() != "bfs:anyway") {
        let info = strategy.info();
        for &n in starts {
            if n > largest_timed(&info) {
                continue;
            }
            let solve = move || strategy.solve_puzzle(puzzle, black_box(n)).unwrap().unwrap();
            let timing = group.time(info.name(), n, || {
                let route = solve();
                assert!(
                    route.end() == Some(1)
                        && (!info.is_exact() || route.values().eq(first_optimal(n)))
                );
                (route, solve)
            });
            if let Some(timing) = timing {
                timing.held(peak_bytes(strategy, puzzle, n));
            }
        }
    }

    for &n in starts {
        if n <= 1_000_000
            && let Some(timing) = group
                .time("accepted", n, || (first_optimal(n), || accepted(black_box(n as usize)).0))
        {
            let (path, table_bytes) = accepted(n as usize);
            timing.held((table_bytes + size_of_val(&*path)) as u64);
        }
        group.time("pathfinding", n, || (first_optimal(n), || first_optimal(black_box(n))));
        let both_ends = || pathfinding_both_ends(black_box(n)).unwrap().len();
        group.time("pathfinding-both-ends", n, || (first_optimal(n).len(), both_ends));
    }
}

/// Past this N the strategy refuses, or its ten samples would take many seconds.
fn largest_timed(info: &Info) -> u64 {
    match info.name() {
        "naive" => 100,
        "memoized:map" => 10_000,
        "deepening" => 1_000_000,
        _ => info.largest_n(),
    }
}

/// What the strategy says that it held, and its path.
fn peak_bytes(strategy: &dyn Strategy, puzzle: &Puzzle, n: u64) -> u64 {
    struct Peak(usize);
    impl Observer for Peak {
        fn note(&mut self, work: Work) {
            if let Work::Hold { bytes } = work {
                self.0 += bytes;
            }
        }
    }
    let mut peak = Peak(0);
    let route = strategy.trace_puzzle(puzzle, n, &mut peak).unwrap().unwrap();
    (peak.0 + route.values().count() * size_of::<u64>()) as u64
}

/// Preparing once, against counting and against building the path for 1,000 N.
fn many_questions(bench: &mut Bench) {
    let (puzzle, last) = (black_box(Puzzle::default()), sized(1_000_000, 1000));
    let mut random = fastrand::Rng::with_seed(1463);
    let questions: &Vec<u64> = &(0..1000).map(|_| random.u64(1..=last)).collect();
    let fewest = |&n: &u64| Cost::from(hashed_jumps(n, &mut rustc_hash::FxHashMap::default()));
    let total: Cost = questions.iter().map(fewest).sum();

    let mut group = bench.group("many");
    for strategy in every_strategy() {
        let info = strategy.info();
        if !info.is_exact() || info.is_for_small_n() || largest_timed(&info) < last {
            continue;
        }
        let prepare = || strategy.prepare_puzzle(&puzzle, 1..=last).unwrap();
        group.time(info.name(), "prepare", || (Ok(Some(0)), || prepare().cost(1)));
        group.time(info.name(), "1,000 counts", || {
            let prepared = prepare();
            (total, move || questions.iter().map(|&n| prepared.cost(n).unwrap().unwrap()).sum())
        });
        group.time(info.name(), "1,000 paths", || {
            let prepared = prepare();
            (total, move || {
                questions.iter().map(|&n| prepared.route(n).unwrap().unwrap().cost()).sum()
            })
        });
    }
}

/// Coins, squares and digits.
fn other_problems(bench: &mut Bench) {
    let n = sized(9998, 98);
    let mut group = bench.group("problems");
    for (problem, moves) in
        [("coins 1, 3, 4", "-1,-3,-4"), ("squares", "-square"), ("digits", "-digit")]
    {
        let puzzle = &black_box(Puzzle::parse(moves, 0).unwrap());
        let cost_by = |strategy: &dyn Strategy| {
            strategy.solve_puzzle(puzzle, black_box(n)).unwrap().unwrap().cost()
        };
        for name in
            ["tabulation", "memoized", "memoized:map", "bfs", "bidirectional", "lattice", "sweep"]
        {
            if let Some(strategy) = strategy(name).filter(|it| it.accepts(puzzle).is_ok()) {
                group.time(name, problem, || (cost_by(&Backtrack), || cost_by(strategy)));
            }
        }
    }
}

/// Asks each strategy about a puzzle of each kind, for the report's table.
fn record_who_applies() {
    let kinds = [
        "-1,/2,/3",
        "-1:2,/2:3",
        "-1,+1,*2",
        "-1,+1,*2:0",
        "+1,-10,*2",
        "+1,*2:5,/3",
        "-square",
        "-digit",
    ];
    let row = |strategy: &&dyn Strategy| {
        let takes = kinds.map(|moves| strategy.accepts(&Puzzle::parse(moves, 1).unwrap()).is_ok());
        let info = strategy.info();
        json!({ "name": info.name(), "exact": info.is_exact(), "takes": takes })
    };
    let strategies: Vec<_> = every_strategy().iter().map(row).collect();
    record("lineup.json", &json!({ "kinds": kinds, "strategies": strategies }));
}
