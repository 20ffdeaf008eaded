//! Answers, events and the limit.

use makeone_core::Event::{Enter, Follow, Hold, Store, Weigh};
use makeone_core::Move::{Divide, Subtract};
use makeone_core::{Error, Rules, Strategy};
use makeone_tabulation::Tabulation;

#[test]
fn counts_add_up_and_ties_keep_the_earlier_move() {
    let table = Tabulation.prepare(&Rules::default(), 1..=1_000_000).unwrap();
    assert_eq!((1..=1_000_000).map(|n| table.steps(n).unwrap()).sum::<u32>(), 19_117_550);
    assert_eq!(table.path(5).unwrap().down(), [5, 4, 3, 1]);
    assert_eq!(table.path(6).unwrap().down(), [6, 3, 1]);
}

#[test]
fn reports_each_piece_of_work() {
    let mut events = Vec::new();
    Tabulation.trace(&Rules::new(&[3], 1).unwrap(), 3, &mut events).unwrap();
    let expected = [
        Store { n: 1, steps: 0, next: None },
        Enter { n: 2 },
        Weigh { n: 2, via: Subtract, next: 1, steps: 1 },
        Store { n: 2, steps: 1, next: Some(1) },
        Enter { n: 3 },
        Weigh { n: 3, via: Subtract, next: 2, steps: 2 },
        Weigh { n: 3, via: Divide(3), next: 1, steps: 1 },
        Store { n: 3, steps: 1, next: Some(1) },
        Hold { bytes: 4 * 5 },
        Follow { n: 3, next: 1 },
    ];
    assert_eq!(events, expected);
}

#[test]
fn refuses_past_its_limit() {
    let refusal = Tabulation.solve(&Rules::default(), 100_000_001);
    assert!(matches!(refusal, Err(Error::TooLarge { limit: 100_000_000, .. })));
}
