//! Huge N against a plain big-integer recursion.

use std::collections::HashMap;

use makeone_core::{BadInput, Error, Puzzle, Strategy};
use makeone_lattice::huge::{self, HugeError};
use makeone_lattice::{Lattice, UBig};

fn plain(divisors: &[u64], goal: u64, n: &UBig, cache: &mut HashMap<UBig, u64>) -> u64 {
    if let Some(&steps) = cache.get(n) {
        return steps;
    }
    let mut best = u64::try_from(n - goal).unwrap_or(u64::MAX);
    for &d in divisors.iter().filter(|&&d| UBig::from(d) <= *n) {
        best = best.min(n % d + 1 + plain(divisors, goal, &(n / d), cache));
    }
    cache.insert(n.clone(), best);
    best
}

fn ten_to(exponent: usize) -> UBig {
    UBig::from(10u8).pow(exponent)
}

#[test]
fn matches_known_counts() {
    for (n, steps) in [(UBig::ONE << 64, 63), (ten_to(100), 327), (ten_to(1000) - 1u8, 3355)] {
        assert_eq!(huge::steps(&Puzzle::default(), &n), Ok(steps));
        assert_eq!(huge::path(&Puzzle::default(), &n).unwrap().steps(), steps);
    }
}

#[test]
fn takes_the_first_optimal_move_at_every_value() {
    let fresh = std::env::var("PROPTEST_RNG_SEED").ok().and_then(|seed| seed.parse().ok());
    let mut random = fastrand::Rng::with_seed(fresh.unwrap_or(1463));
    for divisors in [&[2, 3][..], &[2], &[20], &[2, 4], &[3, 7], &[19, 20], &[2, 20], &[6, 10]] {
        for goal in [0, 1, 0, 1] {
            let digits: String = (0..random.usize(20..70)).map(|_| random.digit(10)).collect();
            let (n, rules) =
                (digits.parse().unwrap(), Puzzle::of_divisors(divisors, goal).unwrap());
            let mut cache = HashMap::new();
            let mut fewest = |n: &UBig| plain(divisors, goal, n, &mut cache);

            let mut expected: Vec<UBig> = vec![n];
            while let Some(n) = expected.last().filter(|&n| *n != UBig::from(goal)) {
                let quotients = divisors.iter().filter(|&&d| n % d == 0).map(|&d| n / d);
                let next = [n - 1u8].into_iter().chain(quotients).min_by_key(&mut fewest);
                expected.extend(next);
            }

            let path = huge::path(&rules, &expected[0]).unwrap();
            assert!(path.down().eq(expected.iter().cloned()), "{digits} under {rules}");
            assert!(path.up().eq(expected.iter().rev().cloned()), "{digits} under {rules}");
            assert_eq!(huge::steps(&rules, &expected[0]), Ok(expected.len() as u32 - 1));
        }
    }
}

#[test]
fn small_n_has_the_moves_of_the_64_bit_path() {
    for (divisors, goal) in [(&[2, 3][..], 1), (&[2, 3], 0), (&[2], 1), (&[2, 5], 0), (&[4, 9], 1)]
    {
        let rules = Puzzle::of_divisors(divisors, goal).unwrap();
        for n in goal..300 {
            let expected = Lattice.solve_puzzle(&rules, n).unwrap().unwrap();
            let moves: Vec<_> = expected.actions().collect();
            assert_eq!(huge::path(&rules, &n.into()).unwrap().moves(), moves, "{n} under {rules}");
            assert_eq!(huge::steps(&rules, &n.into()), Ok(expected.steps() as u32));
        }
    }
}

#[test]
fn refuses_just_past_each_limit() {
    let tens = Puzzle::of_divisors(&[10], 1).unwrap();
    assert_eq!(huge::steps(&tens, &(ten_to(10_000) - 1u8)), Ok(99_998));
    assert_eq!(huge::steps(&tens, &ten_to(10_000)), Err(HugeError::TooManyDigits));
    let three = Puzzle::of_divisors(&[2, 3, 5], 1).unwrap();
    assert_eq!(huge::path(&three, &ten_to(30)), Err(HugeError::TooManyDivisors));
    assert_eq!(
        huge::steps(&tens, &UBig::ZERO),
        Err(Error::BadInput(BadInput::BelowGoal { n: 0, goal: 1 }).into())
    );
}
