//! Beyond the classic rules.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion};
use makeone::lattice::Lattice;
use makeone::{Puzzle, Strategy};
use makeone_benches::{pathfinding_dijkstra, pathfinding_from_the_goal, priced_jumps};
use rustc_hash::FxHashMap;
use serde_json::json;

use crate::harness::{checked, group, record, sized};

/// Each strategy that applies, on one question of each puzzle.
pub(crate) fn three_puzzles(criterion: &mut Criterion) {
    let last = sized(100_000, 1000);
    let far = last - 13;
    let puzzles = [
        ("one-way", "-1:2,/2:3,/3:5", far, 1),
        ("cycles", "-1,+1,*2", 5, far),
        ("free", "-1,+1,*2:0", 5, far),
    ];
    let mut group = group(criterion, "family");
    for (name, moves, start, goal) in puzzles {
        let puzzle = black_box(Puzzle::parse(moves, goal).unwrap().within(0..=last).unwrap());
        let cost_by = |strategy: &dyn Strategy| {
            strategy.solve_puzzle(&puzzle, black_box(start)).unwrap().unwrap().cost()
        };
        let cheapest = cost_by(&makeone::dijkstra::Dijkstra);
        for strategy in crate::harness::far_reaching().filter(|it| it.accepts(&puzzle).is_ok()) {
            let info = strategy.info();
            let expected = if info.is_exact() { cheapest } else { cost_by(strategy).max(cheapest) };
            group.bench_function(BenchmarkId::new(info.name(), name), |bencher| {
                checked(bencher, &expected, || cost_by(strategy));
            });
        }
        if name == "free" {
            group.bench_function(BenchmarkId::new("pathfinding", name), |bencher| {
                checked(bencher, &Some(cheapest as u32), || {
                    pathfinding_dijkstra(start, goal, black_box(last))
                });
            });
        }
    }
}

/// The costs of a whole range of starts, as `makeone table` finds them.
pub(crate) fn one_search_for_a_range(criterion: &mut Criterion) {
    let last = sized(100_000, 1000);
    let puzzle = black_box(Puzzle::parse("+2,-3", 1).unwrap());
    let total = pathfinding_from_the_goal(last);

    let mut group = group(criterion, "range-1e5");
    group.bench_function("auto", |bencher| {
        checked(bencher, &u128::from(total), || {
            let strategy = makeone::auto::Auto;
            let prepared = strategy.prepare_puzzle(&puzzle, 1..=last).unwrap();
            (1..=last).map(|n| prepared.cost(n).unwrap().unwrap()).sum::<u128>()
        });
    });
    group.bench_function("pathfinding", |bencher| {
        checked(bencher, &total, || pathfinding_from_the_goal(black_box(last)));
    });
}

/// The costs of ten random N near 10^18, each under prices of its own,
/// as in the contest problem AGC044 A.
pub(crate) fn pay_to_win(criterion: &mut Criterion) {
    let mut random = fastrand::Rng::with_seed(44);
    let mut question = || {
        let n = random.u64(900_000_000_000_000_000..=1_000_000_000_000_000_000);
        (n, [(); 4].map(|()| random.u64(1..=1_000_000_000)))
    };
    let questions: Vec<_> = std::iter::repeat_with(&mut question).take(sized(10, 1)).collect();
    let by_hashing =
        |(n, prices): &(u64, [u64; 4])| priced_jumps(*n, prices, &mut FxHashMap::default());
    let by_lattice = |&(n, [a, b, c, d]): &(u64, [u64; 4])| {
        let puzzle = Puzzle::parse(&format!("/2:{a},/3:{b},/5:{c},+1:{d},-1:{d}"), 0).unwrap();
        Lattice.solve_puzzle(&puzzle, n).unwrap().unwrap().cost() as u64
    };
    let total: u64 = questions.iter().map(by_hashing).sum();

    let mut group = group(criterion, "priced-1e18");
    group.bench_function("lattice", |bencher| {
        checked(bencher, &total, || black_box(&questions).iter().map(by_lattice).sum::<u64>());
    });
    group.bench_function("hash-memo", |bencher| {
        checked(bencher, &total, || black_box(&questions).iter().map(by_hashing).sum::<u64>());
    });
}

/// Asks each strategy about a puzzle of each kind, for the report's table.
pub(crate) fn record_who_applies() {
    let kinds = ["-1,/2,/3", "-1:2,/2:3", "-1,+1,*2", "-1,+1,*2:0", "+1,-10,*2", "+1,*2:5,/3"];
    let row = |strategy: &&dyn Strategy| {
        let takes = kinds.map(|moves| strategy.accepts(&Puzzle::parse(moves, 1).unwrap()).is_ok());
        let info = strategy.info();
        json!({ "name": info.name(), "exact": info.is_exact(), "takes": takes })
    };
    let strategies: Vec<_> = makeone::every_strategy().iter().map(row).collect();
    record("lineup.json", &json!({ "kinds": kinds, "strategies": strategies }));
}
