//! Answers and events.

use makeone_core::Action::{Divide, Subtract};
use makeone_core::Work::{CacheHit, Enter, Follow, Hold, Store, Weigh};
use makeone_core::{Action, Hop, Observer, Puzzle, Strategy, Work};
use makeone_memoized::Memoized;

/// A move at a cost of 1, and where it leads.
fn hop(action: Action, next: u64) -> Hop {
    Hop { action, cost: 1, next }
}

#[test]
fn one_call_answers_every_smaller_n_and_ties_keep_the_earlier_move() {
    let memo = Memoized.prepare_puzzle(&Puzzle::default(), 1..=642).unwrap();
    assert_eq!([1, 10, 642].map(|n| memo.cost(n).unwrap().unwrap()), [0, 3, 10]);
    assert_eq!(memo.route(5).unwrap().unwrap().values().collect::<Vec<_>>(), [5, 4, 3, 1]);
}

#[test]
fn reports_calls_hits_and_returns() {
    let mut events = Vec::new();
    Memoized.trace_puzzle(&Puzzle::default(), 2, &mut events).unwrap();
    events.retain(|event| !matches!(event, Hold { .. } | makeone_core::Work::Stack { .. }));
    let expected = [
        Enter { n: 2 },
        Enter { n: 1 },
        Store { n: 1, cost: 0, next: None },
        Weigh { n: 2, hop: hop(Subtract(1), 1), cost: 1 },
        CacheHit { n: 1, cost: 0 },
        Weigh { n: 2, hop: hop(Divide(2), 1), cost: 1 },
        Store { n: 2, cost: 1, next: Some(1) },
        Follow { n: 2, next: 1 },
    ];
    assert_eq!(events, expected);
}

#[test]
fn an_observer_has_stack_of_its_own() {
    struct Bulky;
    impl Observer for Bulky {
        #[expect(clippy::large_stack_arrays, reason = "a large frame is the point")]
        fn note(&mut self, _: Work) {
            std::hint::black_box(&mut [0u8; 300_000]);
        }
    }
    assert_eq!(
        Memoized.trace_puzzle(&Puzzle::default(), 10, &mut Bulky).unwrap().unwrap().steps(),
        3
    );
}
