//! Answers, events and the limit.

use makeone_core::Action::{Divide, Subtract};
use makeone_core::Work::{Enter, Follow, Hold, Store, Weigh};
use makeone_core::{Action, Error, Hop, Limit, Puzzle, Strategy};
use makeone_tabulation::Tabulation;

/// A move at a cost of 1, and where it leads.
fn hop(action: Action, next: u64) -> Hop {
    Hop { action, cost: 1, next }
}

#[test]
fn counts_add_up_and_ties_keep_the_earlier_move() {
    let table = Tabulation.prepare_puzzle(&Puzzle::default(), 1..=1_000_000).unwrap();
    assert_eq!((1..=1_000_000).map(|n| table.cost(n).unwrap().unwrap()).sum::<u128>(), 19_117_550);
    assert_eq!(table.route(5).unwrap().unwrap().values().collect::<Vec<_>>(), [5, 4, 3, 1]);
    assert_eq!(table.route(6).unwrap().unwrap().values().collect::<Vec<_>>(), [6, 3, 1]);
}

#[test]
fn reports_each_piece_of_work() {
    let mut events = Vec::new();
    Tabulation.trace_puzzle(&Puzzle::of_divisors(&[3], 1).unwrap(), 3, &mut events).unwrap();
    let expected = [
        Store { n: 1, cost: 0, next: None },
        Enter { n: 2 },
        Weigh { n: 2, hop: hop(Subtract(1), 1), cost: 1 },
        Store { n: 2, cost: 1, next: Some(1) },
        Enter { n: 3 },
        Weigh { n: 3, hop: hop(Subtract(1), 2), cost: 2 },
        Weigh { n: 3, hop: hop(Divide(3), 1), cost: 1 },
        Store { n: 3, cost: 1, next: Some(1) },
        Hold { bytes: 3 * 5 },
        Follow { n: 3, next: 1 },
    ];
    assert_eq!(events, expected);
}

#[test]
fn refuses_past_its_limit() {
    let refusal = Tabulation.solve_puzzle(&Puzzle::default(), 100_000_001);
    assert!(matches!(refusal, Err(Error::Limit(Limit::TooLarge { limit: 100_000_000, .. }))));
}
