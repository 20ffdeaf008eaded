//! Its calls, its memory, and when it stops.

use makeone_core::{Error, Puzzle, Strategy, Work};
use makeone_deepening::Deepening;

#[test]
fn makes_as_many_calls_as_a_plain_program_in_almost_no_memory() {
    let mut work = Vec::<Work>::new();
    let route = Deepening.trace_puzzle(&Puzzle::default(), 1_000_000, &mut work).unwrap();
    assert_eq!((route.unwrap().steps(), work.iter().map(Work::states).sum()), (19, 534_011u64));
    let held = work.iter().map(|work| if let Work::Hold { bytes } = work { *bytes } else { 0 });
    assert!((19 * 8..19 * 1024).contains(&held.sum::<usize>()));
}

#[test]
fn a_round_that_never_meets_its_limit_proves_that_there_is_no_route() {
    let mut work = Vec::<Work>::new();
    let puzzle = Puzzle::parse("/2,/3", 1).unwrap();
    assert_eq!(Deepening.trace_puzzle(&puzzle, 30, &mut work), Ok(None));
    let rounds = work.into_iter().filter(|work| matches!(work, Work::Deepen { .. }));
    assert!(rounds.eq((0..=3).map(|limit| Work::Deepen { limit })));
}

#[test]
fn gives_up_just_past_its_calls() {
    // The rounds make 1, 2 and 3 calls.
    let within =
        |calls| Deepening.solve_puzzle(&Puzzle::parse("-1", 1).unwrap().giving_up_after(calls), 3);
    assert_eq!(within(6).unwrap().unwrap().steps(), 2);
    assert_eq!(within(5), Err(Error::GaveUp { strategy: "deepening".into(), states: 5 }));
    let far = Deepening.solve_puzzle(&Puzzle::parse("-1", 1).unwrap(), u64::MAX);
    assert!(matches!(far, Err(Error::GaveUp { states: 5_000_000, .. })));
}

#[test]
fn declines_unequal_costs() {
    assert!(Deepening.accepts(&Puzzle::parse("-1,/2:0", 1).unwrap()).is_err());
}
