//! The choice and the lattice against plain Dijkstra, on puzzles with several steps, free moves and
//! tight bounds.

use std::ops::RangeInclusive;

use makeone_auto::{Auto, FromGoal};
use makeone_core::{Action, Error, PricedMove, Puzzle, Route, Strategy as _};
use makeone_dijkstra::Dijkstra;
use makeone_lattice::Lattice;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn any_moves() -> impl Strategy<Value = Vec<PricedMove>> {
    let signs = select(&["+-", "-", "++--/", "++--*", "--/", "++/", "--*", "++*", "+-*/"][..]);
    let costs = select(vec![vec![1], vec![0, 1], vec![0, 1, 2, 3, 7, 40]]);
    (signs, costs, select(&[2, 3, 8, 30u64][..])).prop_flat_map(|(signs, costs, largest)| {
        let parts = (select(signs.as_bytes()), 1..=largest, 2..8u64, 0..12u64, select(costs));
        let one = parts.prop_map(|(sign, size, k, r, cost)| {
            let action = match sign {
                b'+' => Action::Add(size),
                b'-' => Action::Subtract(size),
                b'*' => Action::Multiply { by: k, plus: r.saturating_sub(7) },
                _ => Action::Divide(k),
            };
            PricedMove::new(action, cost)
        });
        prop::collection::vec(one, 2..=5)
    })
}

/// A puzzle, and a few neighbouring starts.
fn any_question() -> impl Strategy<Value = (Puzzle, RangeInclusive<u64>)> {
    let ends = prop_oneof![
        (0..20u64, 0..40u64).prop_map(|(low, width)| (low, low + width, width)),
        (0..60u64, 0..500u64).prop_map(|(low, width)| (low, low + width, width)),
        (select(&[0, 0, 1, 8][..]), 0..200u64).prop_map(|(low, near)| (low, 3000, near)),
        (0..200u64).prop_map(|width| (u64::MAX - width, u64::MAX, width)),
    ];
    ends.prop_flat_map(|(low, high, near)| {
        (any_moves(), low..=low + near, low..=low + near).prop_map(move |(moves, goal, start)| {
            let puzzle = Puzzle::new(&moves, goal).unwrap().within(low..=high).unwrap();
            (puzzle, start..=start.saturating_add(2).min(high))
        })
    })
}

/// The cost of a route, after a check of every value on it.
fn replayed(puzzle: &Puzzle, start: u64, route: Option<Route>) -> Option<u128> {
    let route = route?;
    let values: Vec<u64> = route.values().collect();
    let (last, earlier) = values.split_last().unwrap();
    assert_eq!((values[0], *last, earlier.len() as u128), (start, puzzle.goal(), route.steps()));
    assert!(!earlier.contains(last) && values.iter().all(|n| puzzle.bounds().contains(n)));
    Some(route.cost())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(5247),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn all_find_the_least_cost((puzzle, starts) in any_question()) {
        for strategy in [&Auto as &dyn makeone_core::Strategy, &FromGoal, &Lattice] {
            let name = strategy.info().name().to_owned();
            let together = match strategy.prepare_puzzle(&puzzle, starts.clone()) {
                Err(Error::RulesDeclined { .. }) if name == "lattice" => continue,
                prepared => prepared?,
            };
            for start in starts.clone() {
                let least = Dijkstra.solve_puzzle(&puzzle, start)?.map(|route| route.cost());
                let alone = replayed(&puzzle, start, strategy.solve_puzzle(&puzzle, start)?);
                let shared = replayed(&puzzle, start, together.route(start)?);
                let found = [alone, shared, together.cost(start)?];
                prop_assert_eq!(found, [least; 3], "{} from {} by {}", name, start, puzzle);
            }
        }
    }

    #[test]
    fn one_that_is_cut_short_is_right_or_gives_up((puzzle, starts) in any_question(), states in 1..60usize) {
        let hurried = puzzle.clone().giving_up_after(states);
        for strategy in [&Auto as &dyn makeone_core::Strategy, &FromGoal] {
            let together = strategy.prepare_puzzle(&hurried, starts.clone())?;
            for start in starts.clone() {
                match together.cost(start) {
                    Err(Error::GaveUp { .. }) => {}
                    cost => prop_assert_eq!(cost?, Dijkstra.solve_puzzle(&puzzle, start)?.map(|it| it.cost())),
                }
            }
        }
    }
}
