//! Who answers, and when all give up.

use makeone_auto::{Auto, FromGoal, for_batch, route};
use makeone_core::{Error, Puzzle, Silent, Strategy};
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

/// Steps so large defeat the lattice and the searches within this limit, but a table needs no search.
fn only_a_table_answers() -> Puzzle {
    Puzzle::parse("-97:2,-101:3,-103:3", 0).unwrap().giving_up_after(1000)
}

#[test]
fn a_table_has_its_turn_only_if_it_fits_the_limit() {
    let name =
        |start| route(&only_a_table_answers(), start).map(|(it, _)| it.info().name().to_owned());
    assert_eq!(name(10_009), Ok("backtrack".into()));
    assert!(matches!(name(10_010), Err(Error::GaveUp { .. })));
}

#[test]
fn a_range_gets_a_table_only_if_it_has_starts_enough() {
    let answers = |first| {
        let range = Auto.prepare_puzzle(&only_a_table_answers(), first..=200_000).unwrap();
        range.cost(200_000).is_ok()
    };
    assert_eq!([answers(199_899), answers(199_900)], [true, false]);
}

#[test]
fn a_batch_shares_the_work_for_its_many_near_starts() {
    let shared = |moves, starts: &[u64]| {
        let (strategy, prepared) = for_batch(&Puzzle::parse(moves, 1).unwrap(), starts)?;
        let last = (1..u64::MAX).take_while(|&n| prepared.covers(n)).last()?;
        Some((strategy.info().name().to_owned(), last))
    };
    let near: Vec<u64> = (1..=40).map(|k| 1 + 20 * k).collect();
    let with_a_far_one = [&near[..], &[1 << 40]].concat();
    assert_eq!(shared("-1,/2:2", &with_a_far_one), Some(("backtrack".into(), 1001)));
    assert_eq!(shared("-1,+1,/2", &near), Some(("auto".into(), 1001)));

    // Too few starts, too far apart for a search, and under the rules of the dense grid.
    let sparse: Vec<u64> = near.iter().map(|n| 2 * n).collect();
    let not_shared =
        [shared("-1,/2:2", &near[..31]), shared("-1,+1,/2", &sparse), shared("-1,/2,/3", &near)];
    assert_eq!(not_shared, [None, None, None]);
    assert!(shared("-1,/2:2", &sparse).is_some());
}

#[test]
fn one_search_reaches_two_thousand_values_for_each_start() {
    let reaches = |start| FromGoal::reaches(&Puzzle::parse("+1,-1", 0).unwrap(), &(start..=start));
    assert_eq!([reaches(1999), reaches(2000)], [true, false]);
}

#[test]
fn the_choice_can_be_traced_like_any_strategy() {
    let route = Auto.trace_puzzle(&Puzzle::default(), 10, &mut Silent).unwrap();
    assert_eq!(route.unwrap().to_string(), "10 → 9 → 3 → 1");
}
