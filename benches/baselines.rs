//! `cargo bench --bench baselines`: other puzzles and huge N, against what people would write.

use std::hint::black_box;

use makeone_auto::Auto;
use makeone_benches::{
    Bench, accepted_coins, accepted_dice, accepted_squares, big_jumps, hashed_jumps,
    pathfinding_both_ways, pathfinding_dijkstra, pathfinding_from_the_goal, priced_jumps, sized,
};
use makeone_core::{Cost, Direction, Puzzle, Strategy};
use makeone_strategies::bfs::Bfs;
use makeone_strategies::dijkstra::Dijkstra;
use makeone_strategies::every_strategy;
use makeone_strategies::lattice::{Lattice, UBig, huge};
use makeone_strategies::sweep::InstructionSet;
use makeone_strategies::tabulation::{Tabulation, count_routes_modulo};
use rustc_hash::FxHashMap;

fn main() {
    let mut bench = Bench::from_args();
    three_puzzles(&mut bench);
    one_search_for_a_range(&mut bench);
    near_the_top(&mut bench);
    many_moves(&mut bench);
    bench.finish(&[
        ("family", "One route within 0..10⁵, under three puzzles."),
        ("range", "The costs of a whole range of starts."),
        ("moves", "Many moves, and moves that depend on the value, from 10⁶."),
        ("far", "The lattice, against the same recurrence on a hash map."),
    ]);
}

/// Each strategy that applies, on one question of each puzzle.
fn three_puzzles(bench: &mut Bench) {
    let last = sized(100_000, 1000);
    let far = last - 13;
    let puzzles = [
        ("one-way", "-1:2,/2:3,/3:5", far, 1),
        ("cycles", "-1,+1,*2", 5, far),
        ("free", "-1,+1,*2:0", 5, far),
    ];
    let mut group = bench.group("family");
    for (name, moves, start, goal) in puzzles {
        let puzzle = black_box(Puzzle::parse(moves, goal).unwrap().within(0..=last).unwrap());
        let cost_by = |strategy: &dyn Strategy| {
            strategy.solve_puzzle(&puzzle, black_box(start)).unwrap().unwrap().cost()
        };
        let cheapest = cost_by(&Dijkstra);
        for &strategy in every_strategy() {
            let info = strategy.info();
            if strategy.accepts(&puzzle).is_ok() && !info.is_for_small_n() {
                group.time(info.name(), name, || {
                    let expected =
                        if info.is_exact() { cheapest } else { cost_by(strategy).max(cheapest) };
                    (expected, || cost_by(strategy))
                });
            }
        }
        if name == "free" {
            let search = || pathfinding_dijkstra(start, goal, black_box(last));
            group.time("pathfinding", name, || (Some(cheapest as u32), search));
        }
    }
}

/// The costs of a whole range of starts, as `makeone table` finds them.
fn one_search_for_a_range(bench: &mut Bench) {
    let last = sized(100_000, 1000);
    let puzzle = black_box(Puzzle::parse("+2,-3", 1).unwrap());
    let by_pathfinding = || Cost::from(pathfinding_from_the_goal(black_box(last)));
    let by_auto = || {
        let prepared = Auto.prepare_puzzle(&puzzle, 1..=last).unwrap();
        (1..=last).map(|n| prepared.cost(n).unwrap().unwrap()).sum()
    };
    let mut group = bench.group("range");
    group.time("auto", "steps", || (by_pathfinding(), by_auto));
    group.time("pathfinding", "steps", || (by_auto(), by_pathfinding));

    let last = sized(1_000_000, 1000);
    let puzzle = black_box(Puzzle::parse("+1,-1,/2,/3", 1).unwrap());
    let table_to = |last| {
        let prepared = Auto.prepare_puzzle(&puzzle, 1..=last).unwrap();
        (1..=last).map(|n| prepared.cost(n).unwrap().unwrap()).sum::<Cost>()
    };
    let by_pathfinding = || Cost::from(pathfinding_both_ways(black_box(last)));
    group.time("auto", "both ways", || (by_pathfinding(), || table_to(last)));
    group.time("pathfinding", "both ways", || (table_to(last), by_pathfinding));
    group.time("auto", "ten times as far", || (table_to(10 * last), || table_to(10 * last)));

    let dice = black_box(Puzzle::of_coins(&[1, 2, 3, 4, 5, 6]).unwrap());
    let by_the_table =
        || count_routes_modulo(&dice, last, black_box(1_000_000_007).try_into().unwrap()).unwrap();
    let by_the_loop = || accepted_dice(black_box(last as usize));
    group.time("tabulation", "dice", || (by_the_loop(), by_the_table));
    group.time("accepted", "dice", || (by_the_table(), by_the_loop));
}

fn near_the_top(bench: &mut Bench) {
    let mut random = fastrand::Rng::with_seed(27440);
    let range = 900_000_000_000_000_000..=1_000_000_000_000_000_000;
    let puzzle = black_box(Puzzle::default());
    let mut group = bench.group("far");

    // The counts of 1,000 random N near 10^18.
    let starts: Vec<u64> = (0..sized(1000, 10)).map(|_| random.u64(range.clone())).collect();
    let prepared = Lattice.prepare_puzzle(&puzzle, range.clone()).unwrap();
    let by_lattice =
        || starts.iter().map(|&n| prepared.cost(n).unwrap().unwrap() as u32).sum::<u32>();
    let by_hashing =
        || black_box(&starts).iter().map(|&n| hashed_jumps(n, &mut FxHashMap::default())).sum();
    group.time("lattice", "counts", || (by_hashing(), by_lattice));
    group.time("hash-memo", "counts", || (by_lattice(), by_hashing));

    // Ten such N, each under prices of its own, as in the contest problem AGC044 A.
    let question = |_| (random.u64(range.clone()), [(); 4].map(|()| random.u64(1..=1_000_000_000)));
    let questions: Vec<(u64, [u64; 4])> = (0..sized(10, 1)).map(question).collect();
    let one = |&(n, [a, b, c, d]): &(u64, [u64; 4])| {
        let puzzle = Puzzle::parse(&format!("/2:{a},/3:{b},/5:{c},+1:{d},-1:{d}"), 0).unwrap();
        Lattice.solve_puzzle(&puzzle, n).unwrap().unwrap().cost() as u64
    };
    let by_lattice = || black_box(&questions).iter().map(one).sum::<u64>();
    let by_hashing = || {
        black_box(&questions)
            .iter()
            .map(|(n, prices)| priced_jumps(*n, prices, &mut FxHashMap::default()))
            .sum()
    };
    group.time("lattice", "priced", || (by_hashing(), by_lattice));
    group.time("hash-memo", "priced", || (by_lattice(), by_hashing));

    let n = UBig::from(10u8).pow(sized(500, 50)) - 1u8;
    let by_lattice = || huge::steps(&puzzle, black_box(&n)).unwrap();
    let by_hashing = || big_jumps(black_box(n.clone()), &mut FxHashMap::default());
    group.time("lattice", "huge", || (by_hashing(), by_lattice));
    group.time("hash-memo", "huge", || (by_lattice(), by_hashing));
}

fn many_moves(bench: &mut Bench) {
    let n = sized(1_000_000, 20_000);
    let cost_by = |strategy: &dyn Strategy, puzzle| {
        strategy.solve_puzzle(puzzle, black_box(n)).unwrap().unwrap().cost()
    };
    let vectors = InstructionSet::avx2().unwrap_or_else(InstructionSet::best);
    let swept = |puzzle| vectors.subtractions(puzzle, &(0..=black_box(n))).unwrap()(n).unwrap();
    let mut group = bench.group("moves");

    let squares = Puzzle::parse("-square", 0).unwrap();
    let by_the_loop = || Cost::from(accepted_squares(black_box(n as usize)));
    group.time("accepted", "squares", || (swept(&squares), by_the_loop));
    group.time("sweep", "squares", || (by_the_loop(), || swept(&squares)));
    group.time("tabulation", "squares", || (swept(&squares), || cost_by(&Tabulation, &squares)));

    let mut random = fastrand::Rng::with_seed(1634);
    let coins: Vec<usize> = (0..100).map(|_| random.usize(1..=10_000)).collect();
    let moves: Vec<String> = coins.iter().map(|coin| format!("-{coin}")).collect();
    let hundred = Puzzle::parse(&moves.join(","), 0).unwrap();
    let by_the_loop = || Cost::from(accepted_coins(black_box(&coins), n as usize));
    group.time("accepted", "100 coins", || (swept(&hundred), by_the_loop));
    group.time("sweep", "100 coins", || (by_the_loop(), || swept(&hundred)));

    let less_a_digit = |n: u64| {
        let shifted = std::iter::successors(Some(n), |rest| Some(rest / 10).filter(|&it| it > 0));
        shifted.map(move |rest| n - rest % 10)
    };
    let own = Puzzle::from_successors(0, Direction::Down, less_a_digit);
    let by_pathfinding = || {
        let path = pathfinding::prelude::bfs(&black_box(n), |&n| less_a_digit(n), |&n| n == 0);
        path.unwrap().len() as Cost - 1
    };
    group.time("pathfinding", "closure", || (cost_by(&Bfs, &own), by_pathfinding));
    group.time("bfs", "closure", || (by_pathfinding(), || cost_by(&Bfs, &own)));
}
