//! The calls that it makes, and those that it refuses to make.

use makeone_core::{Error, Limit, Puzzle, Strategy, Work};
use makeone_naive::{Calls, Naive};

#[test]
fn makes_the_known_numbers_of_calls() {
    for (n, calls) in [(1, 1), (10, 47), (20, 247), (30, 802), (100, 58_140)] {
        let mut events = Vec::new();
        Naive.trace_puzzle(&Puzzle::default(), n, &mut events).unwrap();
        assert_eq!(
            events.iter().filter(|event| matches!(event, Work::Enter { .. })).count(),
            calls
        );
    }
    assert_eq!(
        Naive.solve_puzzle(&Puzzle::default(), 5).unwrap().unwrap().values().collect::<Vec<_>>(),
        [5, 4, 3, 1]
    );
}

#[test]
fn refuses_with_the_calls_that_it_would_need() {
    let refusal = |n| Naive.solve_puzzle(&Puzzle::default(), n).unwrap_err().to_string();
    assert!(refusal(1000).starts_with("naive would need 15,121,683,370 calls"));
    assert!(refusal(50_000).starts_with("naive would need about 10^"), "{}", refusal(50_000));
    assert!(refusal(u64::MAX).starts_with("naive would need over "), "{}", refusal(u64::MAX));
    let floor = Calls::count(&Puzzle::default(), u64::MAX);
    assert!(floor.exactly().is_none() && floor.to_string().starts_with("10^"), "{floor}");
}

#[test]
fn goes_as_deep_as_its_limit_and_as_far_as_few_calls_reach() {
    let countdown = Puzzle::parse("-1:2", 1).unwrap();
    assert_eq!(Naive.solve_puzzle(&countdown, 100_000).unwrap().unwrap().cost(), 199_998);
    assert!(matches!(
        Naive.solve_puzzle(&countdown, 100_001),
        Err(Error::Limit(Limit::TooManyValues { .. }))
    ));
    let halving = Puzzle::parse("/2", 1).unwrap();
    assert_eq!(Naive.solve_puzzle(&halving, 1 << 60).unwrap().unwrap().steps(), 60);
    assert_eq!(Naive.solve_puzzle(&halving, 3 << 60), Ok(None));
}
