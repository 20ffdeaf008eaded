//! The search for records against the sweep, with which it shares nothing.

use makeone::{Puzzle, lattice, sweep};

#[test]
fn the_search_finds_what_the_sweep_finds_under_every_pair_of_divisors() {
    for (p, q) in (2..=20).flat_map(|p| (p..=20).map(move |q| (p, q))) {
        let divisors = if p == q { vec![p] } else { vec![p, q] };
        for (goal, last) in [(0, 3_000_000), (1, 1_000_000), (1, p), (0, 0)] {
            let rules = Puzzle::of_divisors(&divisors, goal).unwrap();
            let swept = sweep::stats(&rules, goal..=last, &|_| {}).unwrap().records;
            let swept: Vec<u64> = swept.iter().map(|record| record.n).collect();
            assert_eq!(lattice::records(&rules, last), Ok(swept), "to {last} by {rules}");
        }
    }
}

#[test]
fn the_last_n_is_included_and_more_divisors_are_swept() {
    let up_to =
        |last| makeone::cost_records(&Puzzle::default(), last, &|_| {}).unwrap().pop().unwrap().0;
    assert_eq!([up_to(933_118), up_to(933_119)], [933_118, 933_119]);
    let three = Puzzle::of_divisors(&[2, 3, 5], 1).unwrap();
    assert_eq!(
        makeone::cost_records(&three, 20, &|_| {}),
        Ok(vec![(1, 0), (2, 1), (4, 2), (7, 3), (13, 4)])
    );
    assert!(lattice::records(&three, 20).is_err());
}
