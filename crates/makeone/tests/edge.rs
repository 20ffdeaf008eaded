//! At the edge of 64 bits an answer is the true one, or is refused.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use makeone::{Action, Cost, Error, Limit, Puzzle, Silent};

const MAX: u64 = u64::MAX;

/// The least cost among whole numbers of any size. It gives each step at most eight turns between
/// two divisions, which is enough for the divisors here, and walks the last 200 values freely.
fn true_cost(puzzle: &Puzzle, start: u64) -> Option<Cost> {
    let mut heap = BinaryHeap::from([Reverse((0, i128::from(start), 0))]);
    let mut settled = HashSet::new();
    while let Some(Reverse((cost, n, steps))) = heap.pop() {
        if n == puzzle.goal().into() {
            return Some(cost);
        }
        if !settled.insert((n, steps)) {
            continue;
        }
        for via in puzzle.moves() {
            let (next, steps) = match (via.action, via.action.step()) {
                (Action::Divide(k), _) if n % i128::from(k) == 0 => (n / i128::from(k), 0),
                (_, Some(size)) if n < 200 => (n + size, 0),
                (_, Some(size)) if steps < 8 => (n + size, steps + 1),
                _ => continue,
            };
            if next >= 0 {
                heap.push(Reverse((cost + Cost::from(via.cost), next, steps)));
            }
        }
    }
    None
}

#[test]
fn the_default_refuses_only_a_route_that_it_cannot_hold() {
    let mut refused = 0;
    for moves in
        ["/2,+1", "/2,+1,-1", "/2,-1,+1:61", "/3,+1,-1", "/4,+3,-1:9", "/2,+2", "/5:0,+2,-3"]
    {
        let puzzle = Puzzle::parse(moves, 1).unwrap();
        let within_64_bits = puzzle.clone().within(0..=MAX).unwrap();
        let cost = |puzzle, n| Ok(makeone::solve_puzzle(puzzle, n)?.map(|route| route.cost()));
        for start in MAX - 12..=MAX {
            let least = true_cost(&puzzle, start);
            if cost(&within_64_bits, start) == Ok(least) {
                assert_eq!(cost(&puzzle, start), Ok(least), "{start} by {moves}");
            } else {
                assert_eq!(
                    cost(&puzzle, start),
                    Err(Error::Limit(Limit::PastTheEdge { start, cost: least }))
                );
                refused += 1;
            }
        }
    }
    assert!(refused >= 10, "{refused}");
}

#[test]
fn no_strategy_answers_wrongly() {
    for (moves, start, goal) in
        [("/2,+1", MAX, 1), ("*2,-1", 1, MAX), ("/2,+1,-1", MAX, 1), ("/2,-1,+1:61", MAX, 1)]
    {
        let puzzle = Puzzle::parse(moves, goal).unwrap().giving_up_after(50_000);
        for strategy in makeone::every_strategy() {
            let traced = strategy.trace_puzzle(&puzzle, start, &mut Silent);
            assert!(traced.is_err(), "{} by {moves}: {traced:?}", strategy.info().name());
            assert_eq!(strategy.solve_puzzle(&puzzle, start), traced);
        }
    }
}

#[test]
fn large_steps_can_pass_the_edge_from_a_small_start() {
    let cost = |moves, start, goal| {
        makeone::solve_puzzle(&Puzzle::parse(moves, goal)?, start).map(|it| it.map(|it| it.cost()))
    };
    // Nineteen steps lead to 19·10^18, which is a multiple of 100.
    assert!(matches!(
        cost("+999999999999999999,/100", 19, 19 * 10u64.pow(16)),
        Err(Error::Limit(Limit::PastTheEdge { .. }))
    ));
    assert_eq!(cost("+10^18,-1,/100", 5, 1), Ok(Some(4)));
}

#[test]
fn where_scalings_go_both_ways_an_answer_says_how_far_it_holds() {
    let holds_only_within = |moves, start, goal| {
        let puzzle = Puzzle::parse(moves, goal).unwrap();
        let cost = makeone::solve_puzzle(&puzzle, start).unwrap().map(|route| route.cost());
        (cost, puzzle.holds_only_within_64_bits(start, cost))
    };
    // Every value on the way is even, however large.
    assert_eq!(holds_only_within("*2,/6", 12, 1), (None, false));
    // Nothing leads to 3, though the search from the start never ends.
    assert_eq!(holds_only_within("+1,*2,/3 if n > 100", 5, 3), (None, true));
    assert_eq!(holds_only_within("*2,/6", 12, 4), (Some(2), false));
    assert_eq!(holds_only_within("*2,*10+1", 4, 42), (None, false));
}

#[test]
fn no_answer_is_given_that_a_route_past_the_edge_refutes() {
    let rows = [
        ("/2,+1 if n > 0", MAX, 1, 65),
        ("//2 if n % 2 = 0,+1", MAX, 1, 65),
        ("*10^10,/10^18", 1, 100, 3),
        ("*10^10,/10^18,+1", 1, 100, 3),
    ];
    for (moves, start, goal, cost) in rows {
        let puzzle = Puzzle::parse(moves, goal).unwrap();
        assert_eq!(makeone::auto::cost(&puzzle, start), Ok(Some(cost)), "{moves}");
        let refusal = Limit::PastTheEdge { start, cost: Some(cost) };
        assert_eq!(makeone::solve_puzzle(&puzzle, start), Err(refusal.into()), "{moves}");
    }
}
