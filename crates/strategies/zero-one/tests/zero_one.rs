//! The deque, and the costs that it can keep in order.

use makeone_core::{Decline, Puzzle, Strategy, Work};
use makeone_zero_one::ZeroOne;

#[test]
fn a_free_move_joins_the_front_and_a_beaten_arrival_is_passed_over() {
    let mut work = Vec::<Work>::new();
    let puzzle = Puzzle::parse("+1:7,*2:0", 5).unwrap();
    assert_eq!(ZeroOne.trace_puzzle(&puzzle, 1, &mut work).unwrap().unwrap().cost(), 7);
    let words = work.iter().filter_map(|work| match work {
        Work::Enter { n } => Some(format!("{n}:")),
        Work::Relax { cost, cheaper: true, .. } => Some(format!("@{cost}")),
        Work::Push { n, to_front } => Some(format!("{}{n}", if *to_front { '<' } else { '>' })),
        _ => None,
    });
    let story = "1: @7 >2 @0 <2 2: @7 >3 @0 <4 4: @7 >5 3: 5:";
    assert_eq!(words.collect::<Vec<_>>().join(" "), story);
    assert!(work.iter().any(|work| matches!(work, Work::Hold { bytes: 100..2000 })));
}

#[test]
fn declines_two_prices() {
    let accepts = |moves| ZeroOne.accepts(&Puzzle::parse(moves, 1).unwrap());
    assert_eq!([accepts("-1:3,/2:0,/3:3"), accepts("-1:0")], [Ok(()), Ok(())]);
    assert!(matches!(accepts("-1:3,/2:0,/3:4"), Err(Decline::SeveralPrices { .. })));
}
