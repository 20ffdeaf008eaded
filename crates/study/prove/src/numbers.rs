//! Arithmetic on numbers of any size, and on classes of them.

use dashu_int::UBig;
use dashu_int::ops::Gcd;
use makeone_core::{Action, Puzzle};

use crate::proof::{Class, Reason};

impl Class {
    pub(crate) fn new(gap: impl Into<UBig>, first: impl Into<UBig>) -> Self {
        Self { gap: gap.into(), first: first.into() }
    }

    pub(crate) fn member(&self, k: u64) -> UBig {
        &self.first + &self.gap * k
    }

    /// The class without its first `count` members.
    pub(crate) fn shifted(&self, count: u64) -> Self {
        Self::new(self.gap.clone(), self.member(count))
    }

    /// The members whose k leaves `remainder` when it is divided by `parts`.
    pub(crate) fn part(&self, parts: u64, remainder: u64) -> Self {
        Self::new(&self.gap * parts, self.member(remainder))
    }

    /// The members that case number `index` of `reason` is about.
    pub(crate) fn within(&self, reason: Reason, index: u64) -> Self {
        match reason {
            Reason::Shift(count) => self.shifted(count),
            Reason::Split(parts) => self.part(parts, index),
            _ => self.clone(),
        }
    }

    /// How far apart the members' remainders by `modulus` lie.
    pub(crate) fn gap_between_remainders(&self, modulus: u64) -> u64 {
        (&self.gap % modulus).gcd(modulus)
    }

    /// Where `action` leads. It must be legal from every member.
    pub(crate) fn after(&self, action: Action) -> Self {
        let gap = match action {
            Action::Divide(divisor) => &self.gap / divisor,
            _ => self.gap.clone(),
        };
        Self::new(gap, apply(action, &self.first).expect("the move is legal"))
    }
}

/// What `action` makes of `n`, if that is a whole number.
pub(crate) fn apply(action: Action, n: &UBig) -> Option<UBig> {
    match action {
        Action::Add(size) => Some(n + size),
        Action::Subtract(size) => (*n >= UBig::from(size)).then(|| n - size),
        Action::Divide(divisor) => (n % divisor == 0).then(|| n / divisor),
        Action::DivideDown(divisor) => Some(n / divisor),
        Action::Multiply { by, plus } => Some(n * by + plus),
    }
}

/// The lowest value that a route may pass.
pub(crate) fn lowest_value(puzzle: &Puzzle) -> u64 {
    *puzzle.feasible_range().start()
}

pub(crate) fn least_common_multiple(numbers: impl Iterator<Item = u64>) -> UBig {
    numbers.map(UBig::from).fold(UBig::ONE, |all, number| &all / (&all).gcd(&number) * number)
}

/// The values from `first` to `last`.
pub(crate) fn values(first: UBig, last: &UBig) -> impl Iterator<Item = UBig> {
    std::iter::successors(Some(first), |n| Some(n + 1u8)).take_while(move |n| n <= last)
}

/// By how much `action` raises a value: 0 if it leads down.
pub(crate) fn rise(action: Action) -> u64 {
    action.step().map_or(0, |size| size.max(0) as u64)
}
