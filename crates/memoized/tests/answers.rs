//! Answers and events.

use makeone_core::Event::{CacheHit, Enter, Follow, Hold, Store, Weigh};
use makeone_core::Move::{Divide, Subtract};
use makeone_core::{Event, Observer, Rules, Strategy};
use makeone_memoized::Memoized;

#[test]
fn one_call_answers_every_smaller_n_and_ties_keep_the_earlier_move() {
    let memo = Memoized.prepare(&Rules::default(), 1..=642).unwrap();
    assert_eq!([1, 10, 642].map(|n| memo.steps(n).unwrap()), [0, 3, 10]);
    assert_eq!(memo.path(5).unwrap().down(), [5, 4, 3, 1]);
}

#[test]
fn reports_calls_hits_and_returns() {
    let mut events = Vec::new();
    Memoized.trace(&Rules::default(), 2, &mut events).unwrap();
    events.retain(|event| !matches!(event, Hold { .. }));
    let expected = [
        Enter { n: 2 },
        Enter { n: 1 },
        Store { n: 1, steps: 0, next: None },
        Weigh { n: 2, via: Subtract, next: 1, steps: 1 },
        CacheHit { n: 1, steps: 0 },
        Weigh { n: 2, via: Divide(2), next: 1, steps: 1 },
        Store { n: 2, steps: 1, next: Some(1) },
        Follow { n: 2, next: 1 },
    ];
    assert_eq!(events, expected);
}

#[test]
fn an_observer_has_stack_of_its_own() {
    struct Bulky;
    impl Observer for Bulky {
        #[expect(clippy::large_stack_arrays, reason = "a large frame is the point")]
        fn on(&mut self, _: Event) {
            std::hint::black_box(&mut [0u8; 300_000]);
        }
    }
    assert_eq!(Memoized.trace(&Rules::default(), 10, &mut Bulky).unwrap().steps(), 3);
}
