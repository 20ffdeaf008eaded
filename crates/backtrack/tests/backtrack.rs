//! Answers, events and the limit.

use makeone_backtrack::Backtrack;
use makeone_core::Event::{Enter, Follow, Hold, Store, Test, Weigh};
use makeone_core::Move::{Divide, Subtract};
use makeone_core::{Error, Rules, Strategy};

#[test]
fn rebuilds_paths_from_the_counts() {
    let counts = Backtrack.prepare(&Rules::default(), 1..=96_234).unwrap();
    assert_eq!([1, 10, 96_234].map(|n| counts.steps(n).unwrap()), [0, 3, 14]);
    assert_eq!(counts.path(642).unwrap().down(), [642, 321, 320, 160, 80, 40, 20, 10, 9, 3, 1]);
}

#[test]
fn reports_each_test_and_holds_one_byte_a_state() {
    let mut events = Vec::new();
    Backtrack.trace(&Rules::new(&[3], 1).unwrap(), 3, &mut events).unwrap();
    let expected = [
        Store { n: 1, steps: 0, next: None },
        Enter { n: 2 },
        Weigh { n: 2, via: Subtract, next: 1, steps: 1 },
        Store { n: 2, steps: 1, next: None },
        Enter { n: 3 },
        Weigh { n: 3, via: Subtract, next: 2, steps: 2 },
        Weigh { n: 3, via: Divide(3), next: 1, steps: 1 },
        Store { n: 3, steps: 1, next: None },
        Hold { bytes: 4 },
        Test { n: 3, via: Subtract, next: 2, fits: false },
        Test { n: 3, via: Divide(3), next: 1, fits: true },
        Follow { n: 3, next: 1 },
    ];
    assert_eq!(events, expected);
}

#[test]
fn refuses_past_its_limit() {
    let refusal = Backtrack.solve(&Rules::default(), 1_000_000_001);
    assert!(matches!(refusal, Err(Error::TooLarge { limit: 1_000_000_000, .. })));
}
