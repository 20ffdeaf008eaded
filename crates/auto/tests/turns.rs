//! Who answers, and when all give up.

use makeone_auto::{Auto, FromGoal, route};
use makeone_core::{Error, Puzzle, Strategy};
use makeone_dijkstra::Dijkstra;

fn answer(moves: &str, start: u64, goal: u64) -> (String, Option<u128>) {
    let (strategy, route) = route(&Puzzle::parse(moves, goal).unwrap(), start).unwrap();
    (strategy.info().name().to_owned(), route.map(|route| route.cost()))
}

#[test]
fn each_kind_of_puzzle_goes_to_a_strategy_that_suits_it() {
    assert_eq!(answer("*2,*3,+1,+1000", 1, 1_000_000), ("lattice".into(), Some(11)));
    assert_eq!(answer("+1,-1,*2,/2", 1, 1_000_000_000), ("bidirectional".into(), Some(38)));
    // These steps are too large for the lattice, and the question is small.
    assert_eq!(answer("+10^9,-1,/2", 5, 1), ("auto".into(), Some(3)));
}

#[test]
fn an_end_that_runs_dry_proves_that_there_is_no_route() {
    assert_eq!(answer("/2:2,*3+1", 27, 3), ("auto".into(), None));
}

#[test]
fn it_gives_up_only_at_the_limit_of_the_puzzle() {
    let puzzle = Puzzle::parse("+1,-1,*2,/2:2", 1 << 40).unwrap().giving_up_after(1000);
    let gave_up = Error::GaveUp { strategy: "auto".into(), states: 1000 };
    assert_eq!(route(&puzzle, 1).err(), Some(gave_up));
}

#[test]
fn one_search_settles_a_range_and_shows_who_has_no_route() {
    // A search for a single start gives up here, since there is always another even number.
    let puzzle = Puzzle::parse("+4,-6", 1000).unwrap().giving_up_after(5000);
    assert!(Dijkstra.solve_puzzle(&puzzle, 1).is_err());
    for strategy in [&FromGoal as &dyn Strategy, &Auto] {
        let range = strategy.prepare_puzzle(&puzzle, 0..=2000).unwrap();
        assert_eq!([0, 1, 1006].map(|n| range.cost(n).unwrap()), [Some(250), None, Some(1)]);
    }
}
