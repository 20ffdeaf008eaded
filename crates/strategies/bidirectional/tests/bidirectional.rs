//! The two ends, their meeting, and what each can prove.

use makeone_bidirectional::Bidirectional;
use makeone_core::{Error, Puzzle, Route, Strategy, Work};

fn trace(puzzle: &Puzzle, start: u64) -> (Option<Route>, Vec<Work>) {
    let mut work = Vec::<Work>::new();
    (Bidirectional.trace_puzzle(puzzle, start, &mut work).unwrap(), work)
}

#[test]
fn the_smaller_level_goes_on_and_backward_moves_are_told_as_they_are_made() {
    let words = trace(&Puzzle::default(), 10).1.into_iter().filter_map(|work| match work {
        Work::Enter { n } => Some(format!("{n}:")),
        Work::Reach { hop, new: true, .. } => Some(format!("{}", hop.next)),
        Work::EnterBack { n } => Some(format!("to {n}:")),
        Work::ReachBack { from, hop, new: true } => Some(format!("{from}{}", hop.action)),
        Work::Meet { n } => Some(format!("meet {n}")),
        Work::Follow { n, next } => Some(format!("{n}→{next}")),
        _ => None,
    });
    let story = "10: 9 5 to 1: 2-1 3/3 9: 8 3 meet 3 9→3 10→9 3→1";
    assert_eq!(words.collect::<Vec<_>>().join(" "), story);
}

#[test]
fn works_on_as_many_states_as_a_plain_program() {
    let (route, work) = trace(&Puzzle::default(), 1_000_000);
    assert_eq!((route.unwrap().steps(), work.iter().map(Work::states).sum()), (19, 301u64));
}

#[test]
fn either_end_can_prove_that_there_is_no_route() {
    // Only multiples of 3 lead to 3, while the start has an endless way before it.
    assert_eq!(trace(&Puzzle::parse("/2,*3+1", 3).unwrap(), 27).0, None);
    assert_eq!(trace(&Puzzle::parse("/2,/3", 1).unwrap(), 35).0, None);
}

#[test]
fn meets_where_one_end_alone_would_drown() {
    let puzzle = Puzzle::parse("+1,-1,*2,/2", 1_000_000_000).unwrap();
    assert_eq!(Bidirectional.solve_puzzle(&puzzle, 1).unwrap().unwrap().cost(), 38);
}

#[test]
fn counts_both_ends_toward_its_limit_and_its_memory() {
    let puzzle = Puzzle::parse("+1,-1", 1000).unwrap().within(0..=1000).unwrap();
    let gave_up = Error::GaveUp { strategy: "bidirectional".into(), states: 900 };
    assert_eq!(Bidirectional.solve_puzzle(&puzzle.clone().giving_up_after(900), 0), Err(gave_up));
    // A value takes 4 bytes of one end's array, and 8 of the other's.
    let (_, work) = trace(&puzzle.giving_up_after(1001), 0);
    let held = work.iter().map(|work| if let Work::Hold { bytes } = work { *bytes } else { 0 });
    assert!((12_000..16_000).contains(&held.sum::<usize>()));
}

#[test]
fn a_backward_level_can_make_the_meeting_and_the_first_path_wins() {
    // Going backward, 2 is found before 3. But 4 → 3 → 1 comes first in the order of the moves.
    let (route, work) = trace(&Puzzle::default(), 4);
    assert_eq!(route.unwrap().to_string(), "4 → 3 → 1");
    assert_eq!(work.iter().map(Work::states).sum::<u64>(), 2);
    assert_eq!(trace(&Puzzle::default(), 1).0.unwrap().steps(), 0);
}

#[test]
fn declines_unequal_costs() {
    assert!(Bidirectional.accepts(&Puzzle::parse("-1,/2:0", 1).unwrap()).is_err());
}

#[test]
fn gives_up_when_the_ends_pass_the_limit_only_together() {
    let work = trace(&Puzzle::default(), 1_000_000).1;
    let forward = work.iter().filter(|it| matches!(it, Work::Reach { new: true, .. })).count();
    let backward = work.iter().filter(|it| matches!(it, Work::ReachBack { new: true, .. })).count();
    let within = |states| {
        Bidirectional.solve_puzzle(&Puzzle::default().giving_up_after(states), 1_000_000).is_ok()
    };
    assert_eq!([within(forward.max(backward) + 2), within(forward + backward + 2)], [false, true]);
}
