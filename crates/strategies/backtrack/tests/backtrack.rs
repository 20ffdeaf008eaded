//! Answers, events and the limit.

use makeone_backtrack::Backtrack;
use makeone_core::Action::{Divide, Subtract};
use makeone_core::Work::{Enter, Follow, Hold, Store, Test, Weigh};
use makeone_core::{Action, Error, Hop, Limit, Puzzle, Strategy};

/// A move at a cost of 1, and where it leads.
fn hop(action: Action, next: u64) -> Hop {
    Hop { action, cost: 1, next }
}

#[test]
fn rebuilds_paths_from_the_counts() {
    let counts = Backtrack.prepare_puzzle(&Puzzle::default(), 1..=96_234).unwrap();
    assert_eq!([1, 10, 96_234].map(|n| counts.cost(n).unwrap().unwrap()), [0, 3, 14]);
    assert_eq!(
        counts.route(642).unwrap().unwrap().values().collect::<Vec<_>>(),
        [642, 321, 320, 160, 80, 40, 20, 10, 9, 3, 1]
    );
}

#[test]
fn reports_each_test_and_holds_one_byte_a_state() {
    let mut events = Vec::new();
    Backtrack.trace_puzzle(&Puzzle::of_divisors(&[3], 1).unwrap(), 3, &mut events).unwrap();
    let expected = [
        Store { n: 1, cost: 0, next: None },
        Enter { n: 2 },
        Weigh { n: 2, hop: hop(Subtract(1), 1), cost: 1 },
        Store { n: 2, cost: 1, next: None },
        Enter { n: 3 },
        Weigh { n: 3, hop: hop(Subtract(1), 2), cost: 2 },
        Weigh { n: 3, hop: hop(Divide(3), 1), cost: 1 },
        Store { n: 3, cost: 1, next: None },
        Hold { bytes: 3 },
        Test { n: 3, hop: hop(Subtract(1), 2), fits: false },
        Test { n: 3, hop: hop(Divide(3), 1), fits: true },
        Follow { n: 3, next: 1 },
    ];
    assert_eq!(events, expected);
}

#[test]
fn refuses_past_its_limit() {
    let refusal = Backtrack.solve_puzzle(&Puzzle::default(), 1_000_000_001);
    assert!(matches!(refusal, Err(Error::Limit(Limit::TooLarge { limit: 1_000_000_000, .. }))));
}
