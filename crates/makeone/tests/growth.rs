//! A growth is named rightly, or not at all.

use makeone::compare::Growth;
use makeone::{Puzzle, Work};

#[derive(Clone, Copy, Debug)]
enum Known {
    Log,
    Power(f64),
    /// A power that is not known exactly.
    SomePower,
    Exponential(f64),
    /// More than any power, and less than any exponential.
    Between,
}

const COINS: &str = "-1,-5,-10,-25";

fn powers(base: u64, last: u64) -> Vec<u64> {
    std::iter::successors(Some(1u64), |n| n.checked_mul(base)).take_while(|&n| n <= last).collect()
}

/// Each strategy with its moves and goal, its growth, and the N that it is measured on.
fn table() -> Vec<(&'static str, &'static str, u64, Known, Vec<u64>)> {
    let mut rows = vec![
        ("naive", "-1,-2", 0, Known::Exponential(1.618), (1..=8).map(|n| 3 * n).collect()),
        ("naive", "-1,-2", 0, Known::Exponential(1.618), vec![1, 2, 3, 5, 10, 20, 25]),
        ("naive", "-1,-2,-3", 0, Known::Exponential(1.839), (1..=10).map(|n| 2 * n).collect()),
        ("naive", "-1,/2,/3", 1, Known::Between, vec![2, 3, 5, 10, 15, 20, 30, 50, 100, 150]),
        ("naive", "-1,/2", 1, Known::Between, powers(2, 128)),
    ];
    for base in [2, 3, 10] {
        for strategy in ["bfs", "dijkstra", "tabulation", "greedy"] {
            rows.push((strategy, COINS, 0, Known::Power(1.0), powers(base, 100_000)));
        }
        rows.push(("memoized", "-1,/2,/3", 1, Known::Power(1.0), powers(base, 100_000)));
        rows.push(("deepening", "-1,/2,/3", 1, Known::SomePower, powers(base, 100_000)));
    }
    for base in [5, 7, 10, 100] {
        for strategy in ["bfs", "bidirectional", "dijkstra", "lattice", "greedy"] {
            for moves in ["-1,/2,/3", "-1,/2"] {
                rows.push((strategy, moves, 1, Known::Log, powers(base, u64::MAX)));
            }
        }
    }
    rows
}

fn points(strategy: &str, moves: &str, goal: u64, starts: &[u64]) -> Vec<(u64, f64)> {
    let puzzle = Puzzle::parse(moves, goal).unwrap();
    let point = |&n: &u64| {
        let mut reports = Vec::<Work>::new();
        makeone::strategy(strategy).unwrap().trace_puzzle(&puzzle, n, &mut reports).unwrap();
        (n, reports.iter().map(Work::moves_tried).sum::<u64>() as f64)
    };
    starts.iter().map(point).filter(|&(_, tried)| tried > 0.0).collect()
}

#[test]
fn no_range_gets_a_curve_of_the_wrong_kind() {
    let mut wrong = Vec::new();
    for (strategy, moves, goal, known, starts) in table() {
        let points = points(strategy, moves, goal, &starts);
        for range in (1..=points.len()).flat_map(|length| points.windows(length)) {
            let Some(growth) = Growth::fit(range) else { continue };
            let is_right = match (known, growth) {
                (Known::Log, Growth::Log(_)) | (Known::SomePower, Growth::Power(_)) => true,
                (Known::Power(true_power), Growth::Power(power)) => {
                    (power - true_power).abs() < 0.15
                }
                (Known::Exponential(true_base), Growth::Exponential(base)) => {
                    (base - true_base).abs() < 0.05
                }
                _ => false,
            };
            if !is_right {
                wrong.push(format!("{strategy} by {moves}: {growth} on {range:?}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_long_range_is_named() {
    let named = |strategy, moves, goal, starts: &[u64]| {
        Growth::fit(&points(strategy, moves, goal, starts)).map(|growth| growth.to_string())
    };
    assert_eq!(named("bfs", COINS, 0, &powers(10, 100_000)).unwrap(), "N^1.0");
    assert_eq!(named("tabulation", "-1,/2,/3", 1, &[100, 1000, 10_000]).unwrap(), "N^1.0");
    assert_eq!(named("naive", "-1,-2", 0, &[1, 5, 10, 15, 20, 25]).unwrap(), "1.62^N");
    assert_eq!(named("lattice", "-1,/2,/3", 1, &powers(10, u64::MAX)).unwrap(), "log^1.9 N");
    assert!(named("bfs", "-1,/2,/3", 1, &powers(10, u64::MAX)).unwrap().starts_with("log^2."));
}
