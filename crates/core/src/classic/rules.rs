//! Which moves are allowed, and where they must end.

use std::fmt;
use std::ops::RangeInclusive;

use super::divisor::Divisor;
use super::path::Move;
use crate::Error;
use crate::error::check_width;

/// The divisors and the goal. The default is the classic problem: −1, ÷2 and ÷3, down to 1.
///
/// A [`Puzzle`](crate::Puzzle) can say all of this and more, and is what a new strategy takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    divisors: Vec<Divisor>,
    goal: u64,
}

impl Rules {
    /// Rules with 1 to 6 different divisors from 2 to 20, in any order, and a goal of 0 or 1.
    pub fn new(divisors: &[u64], goal: u64) -> Result<Self, Error> {
        if !(1..=6).contains(&divisors.len()) {
            return Err(Error::DivisorCount { count: divisors.len() });
        }
        if let Some(&divisor) = divisors.iter().find(|divisor| !(2..=20).contains(*divisor)) {
            return Err(Error::DivisorOutOfRange { divisor });
        }
        let mut sorted = divisors.to_vec();
        sorted.sort_unstable();
        if let Some(pair) = sorted.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(Error::DivisorRepeated { divisor: pair[0] });
        }
        if goal > 1 {
            return Err(Error::GoalOutOfRange { goal });
        }
        Ok(Self { divisors: sorted.into_iter().map(|d| Divisor::new(d as u8)).collect(), goal })
    }

    /// The divisors, ascending.
    #[inline]
    pub fn divisors(&self) -> &[Divisor] {
        &self.divisors
    }

    /// The value at which every path ends.
    #[inline]
    pub fn goal(&self) -> u64 {
        self.goal
    }

    /// The legal moves from `n`, each with the value that it leads to, in the order in which ties
    /// are broken: subtract, then divisors ascending. There are none at the goal.
    #[inline]
    pub fn moves(&self, n: u64) -> impl Iterator<Item = (Move, u64)> + '_ {
        let mut subtraction = (n > self.goal).then(|| (Move::Subtract, n - 1));
        let mut divisors = if subtraction.is_some() { self.divisors.iter() } else { [].iter() };
        std::iter::from_fn(move || {
            subtraction.take().or_else(|| {
                divisors.find_map(|divisor| Some((divisor.as_move(), divisor.exact_quotient(n)?)))
            })
        })
    }

    /// Whether one legal move leads from `n` to `next`.
    pub fn allows(&self, n: u64, next: u64) -> bool {
        self.moves(n).any(|(_, value)| value == next)
    }

    /// Checks that `range` runs upward from the goal or above, with its ends at most `widest` apart.
    pub fn check_range(&self, range: &RangeInclusive<u64>, widest: u64) -> Result<(), Error> {
        let (from, to) = (*range.start(), *range.end());
        if from.min(to) < self.goal {
            Err(Error::BelowGoal { n: from.min(to), goal: self.goal })
        } else {
            check_width(from, to, widest)
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { divisors: vec![Divisor::new(2), Divisor::new(3)], goal: 1 }
    }
}

/// As in `−1, ÷2, ÷3 down to 1`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#}", Move::Subtract)?;
        self.divisors.iter().try_for_each(|divisor| write!(f, ", {:#}", divisor.as_move()))?;
        write!(f, " down to {}", self.goal)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn takes_divisors_in_any_order() {
        assert_eq!(Rules::new(&[3, 2], 1), Ok(Rules::default()));
        let rules = Rules::new(&[20, 2, 7, 5, 4, 3], 0).unwrap();
        assert_eq!(rules.to_string(), "−1, ÷2, ÷3, ÷4, ÷5, ÷7, ÷20 down to 0");
        assert!(rules.divisors().iter().map(Divisor::get).eq([2, 3, 4, 5, 7, 20]));
        assert_eq!((rules.goal(), Rules::default().goal()), (0, 1));
    }

    #[test]
    fn refuses_bad_rules() {
        assert_eq!(Rules::new(&[], 1), Err(Error::DivisorCount { count: 0 }));
        assert_eq!(Rules::new(&[2, 3, 4, 5, 6, 7, 8], 1), Err(Error::DivisorCount { count: 7 }));
        for divisor in [0, 1, 21, 258] {
            assert_eq!(Rules::new(&[2, divisor], 1), Err(Error::DivisorOutOfRange { divisor }));
        }
        assert_eq!(Rules::new(&[3, 2, 3], 1), Err(Error::DivisorRepeated { divisor: 3 }));
        assert_eq!(Rules::new(&[2], 2), Err(Error::GoalOutOfRange { goal: 2 }));
    }

    #[test]
    fn lists_moves_in_tie_order_and_none_at_the_goal() {
        let rules = Rules::new(&[3, 2], 0).unwrap();
        let expected = [(Move::Subtract, 5), (Move::Divide(2), 3), (Move::Divide(3), 2)];
        assert!(rules.moves(6).eq(expected));
        assert!(rules.moves(1).eq([(Move::Subtract, 0)]));
        assert_eq!(rules.moves(0).count(), 0);
        assert!(rules.allows(6, 2) && !rules.allows(6, 4) && !rules.allows(1, 1));
        assert!(!Rules::default().allows(1, 0));
    }

    #[test]
    fn checks_ranges() {
        let check = |from, to| Rules::default().check_range(&(from..=to), 10);
        assert_eq!(check(1, 1), Ok(()));
        assert_eq!(check(5, 15), Ok(()));
        assert_eq!(check(0, 5), Err(Error::BelowGoal { n: 0, goal: 1 }));
        assert_eq!(check(6, 5), Err(Error::ReversedRange { from: 6, to: 5 }));
        assert_eq!(check(5, 16), Err(Error::RangeTooWide { from: 5, to: 16, limit: 10 }));
    }
}
