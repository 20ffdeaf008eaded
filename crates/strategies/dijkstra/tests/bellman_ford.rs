//! Dijkstra against Bellman and Ford's algorithm, which shares neither its idea nor its arithmetic.

use makeone_core::support::MAX_STATES;
use makeone_core::{Error, Puzzle, Strategy, Work};
use makeone_dijkstra::Dijkstra;

/// `PROPTEST_RNG_SEED` gives these tests a fresh seed, as it does those of proptest.
fn seeded(usual: u64) -> fastrand::Rng {
    let fresh = std::env::var("PROPTEST_RNG_SEED").ok().and_then(|seed| seed.parse().ok());
    fastrand::Rng::with_seed(fresh.unwrap_or(usual))
}

/// A sign, k, r and a cost.
type Move = (char, i64, i64, u128);

/// The least cost from each of `low..=high`: improve every value by every move until none improves.
fn bellman_ford(moves: &[Move], goal: i64, low: i64, high: i64) -> Vec<Option<u128>> {
    let mut costs = vec![None; high as usize + 1];
    costs[goal as usize] = Some(0);
    loop {
        let before = costs.clone();
        for n in low..=high {
            for &(sign, k, r, cost) in moves {
                let next = match sign {
                    '+' => n + k,
                    '-' => n - k,
                    '*' => n * k + r,
                    _ if n % k == 0 => n / k,
                    _ => continue,
                };
                if let Some(onward) =
                    (low..=high).contains(&next).then(|| costs[next as usize]).flatten()
                    && costs[n as usize].is_none_or(|known| cost + onward < known)
                {
                    costs[n as usize] = Some(cost + onward);
                }
            }
        }
        if costs == before {
            return costs;
        }
    }
}

#[test]
fn agrees_on_every_start_of_random_bounded_puzzles() {
    let mut random = seeded(13549);
    for _ in 0..1500 {
        let mut any_move = || {
            let sign = random.choice(['+', '-', '-', '*', '*', '/']).unwrap();
            let least = i64::from(sign == '*' || sign == '/');
            let r = if sign == '*' { random.i64(-3..4).max(0) } else { 0 };
            (sign, random.i64(least..7), r, random.choice([0, 1, 1, 2, 5, 30]).unwrap())
        };
        let moves: Vec<Move> = std::iter::repeat_with(&mut any_move).take(5).collect();
        let moves = &moves[..random.usize(1..=5)];
        let low = random.i64(-10..15).max(0);
        let high = low + random.i64(0..90);
        let goal = random.i64(low..=high);

        let spell = |&(sign, k, r, cost): &Move| match sign {
            '*' => format!("*{k}+{r}:{cost}"),
            _ => format!("{sign}{k}:{cost}"),
        };
        let list = moves.iter().map(spell).collect::<Vec<_>>().join(",");
        let puzzle = Puzzle::parse(&list, goal as u64).unwrap();
        let puzzle = puzzle.within(low as u64..=high as u64).unwrap();
        let expected = bellman_ford(moves, goal, low, high);
        for start in puzzle.bounds() {
            let route = Dijkstra.solve_puzzle(&puzzle, start).unwrap();
            let found = route.map(|route| (route.cost(), route.end()));
            let least = expected[start as usize].map(|cost| (cost, Some(goal as u64)));
            assert_eq!(found, least, "{start} by {puzzle}");
        }
    }
}

#[test]
fn settles_each_value_once_and_cheapest_first() {
    let mut work = Vec::<Work>::new();
    let puzzle = Puzzle::parse("+1:5,+2:1,-1:1", 1).unwrap().within(0..=3).unwrap();
    assert_eq!(Dijkstra.trace_puzzle(&puzzle, 0, &mut work).unwrap().unwrap().cost(), 2);
    let words = work.into_iter().filter_map(|work| match work {
        Work::Enter { n } => Some(format!("{n}:")),
        Work::Relax { hop, cost, cheaper: true, .. } => Some(format!("{}@{cost}", hop.next)),
        Work::Follow { n, next } => Some(format!("{n}→{next}")),
        _ => None,
    });
    assert_eq!(words.collect::<Vec<_>>().join(" "), "0: 1@5 2@1 2: 3@6 1@2 1: 2→1 0→2");
}

#[test]
fn passes_over_an_arrival_that_has_been_beaten_and_reports_its_memory() {
    let mut work = Vec::<Work>::new();
    let puzzle = Puzzle::parse("+1:5,+2:1,-1:1", 999).unwrap().within(0..=999).unwrap();
    Dijkstra.trace_puzzle(&puzzle, 0, &mut work).unwrap();
    let entered = work.iter().filter(|work| matches!(work, Work::Enter { .. }));
    assert_eq!(entered.count(), 1000);
    // Each value takes 8 bytes of an array, and some wait in the heap.
    let is_the_map = |work: &Work| matches!(work, Work::Hold { bytes: 8000..20_000 });
    assert!(work.iter().any(is_the_map));
}

#[test]
fn gives_up_where_there_is_no_route_and_no_end() {
    let puzzle = Puzzle::parse("+4,-6", 100).unwrap();
    let gave_up = Error::GaveUp { strategy: "dijkstra".into(), states: MAX_STATES as u64 };
    assert_eq!(Dijkstra.solve_puzzle(&puzzle, 1), Err(gave_up));
    assert_eq!(Dijkstra.solve_puzzle(&puzzle.within(0..=999).unwrap(), 1), Ok(None));
}
