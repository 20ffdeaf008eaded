//! Listing the moves from a value. Each [`Shape`] of puzzle has its own quick way, and
//! [`specialize!`](crate::specialize) chooses among them once for each question.

mod closure;
mod factors;
mod fixed;
mod queries;
mod rules;
mod sets;

use std::convert::Infallible;

pub use closure::Direction;
pub(crate) use closure::{ClosureMoves, Successors};
pub(crate) use fixed::FixedMoves;
pub(crate) use rules::{RuleMoves, SimpleRuleMoves};
pub(crate) use sets::SetMoves;

use crate::{Error, Hop};

/// Whatever lists the moves from a value: a [`Puzzle`](crate::Puzzle), or one of its shapes.
pub trait Moves: Sync {
    /// Shows `visit` each move that is worth trying from `n`, and stops at its first error.
    fn try_each<E>(&self, n: u64, visit: impl FnMut(Hop) -> Result<(), E>) -> Result<(), E>;

    /// Refuses a move from `n` to `next` against the declared [`Direction`]. Only a closure has one.
    #[inline]
    fn check_order(&self, n: u64, next: u64) -> Result<(), Error> {
        let _ = (n, next);
        Ok(())
    }

    /// Shows `visit` each move from `n`.
    #[inline(always)]
    fn each(&self, n: u64, mut visit: impl FnMut(Hop)) {
        let Ok(()) = self.try_each::<Infallible>(
            n,
            #[inline(always)]
            |hop| {
                visit(hop);
                Ok(())
            },
        );
    }

    /// Shows `visit` each move from `n`, for a table, which relies on their all leading one way.
    #[inline(always)]
    fn each_in_order(&self, n: u64, mut visit: impl FnMut(Hop)) -> Result<(), Error> {
        self.try_each(
            n,
            #[inline(always)]
            |hop| {
                self.check_order(n, hop.next)?;
                visit(hop);
                Ok(())
            },
        )
    }

    /// The first move from `n` that `is_wanted`.
    #[inline(always)]
    fn find(&self, n: u64, mut is_wanted: impl FnMut(Hop) -> bool) -> Option<Hop> {
        self.try_each(
            n,
            #[inline(always)]
            |hop| if is_wanted(hop) { Err(hop) } else { Ok(()) },
        )
        .err()
    }

    /// Whether some move from `n` passes a `test` that may fail. It stops at the first that does.
    #[inline(always)]
    fn any<E>(&self, n: u64, mut test: impl FnMut(Hop) -> Result<bool, E>) -> Result<bool, E> {
        let stop = self.try_each(
            n,
            #[inline(always)]
            |hop| match test(hop) {
                Ok(false) => Ok(()),
                Ok(true) => Err(None),
                Err(error) => Err(Some(error)),
            },
        );
        match stop {
            Ok(()) => Ok(false),
            Err(None) => Ok(true),
            Err(Some(error)) => Err(error),
        }
    }
}

/// The kind of moves that a puzzle has, ready to be listed.
#[derive(Debug)]
pub enum Shape {
    /// Steps, multiplications and exact divisions that are the same at every value.
    Fixed(FixedMoves),
    /// Subtracting any member of one set.
    Set(SetMoves),
    /// Plain moves, some of which round down or have a simple condition.
    Conditional(SimpleRuleMoves<{ rules::PLAIN }>),
    /// The same, with digits or sets among them.
    Sets(SimpleRuleMoves<{ rules::SETS }>),
    /// Any other list of rules.
    Rules(RuleMoves),
    /// A function of the puzzle's author.
    Closure(ClosureMoves),
}

impl Shape {
    /// One copy of this serves for every visitor.
    fn try_each_by_pointer<E>(
        &self,
        n: u64,
        visit: &mut dyn FnMut(Hop) -> Result<(), E>,
    ) -> Result<(), E> {
        match self {
            Self::Fixed(moves) => moves.try_each(n, visit),
            Self::Set(moves) => moves.try_each(n, visit),
            Self::Conditional(SimpleRuleMoves(moves))
            | Self::Sets(SimpleRuleMoves(moves))
            | Self::Rules(moves) => moves.try_each(n, visit),
            Self::Closure(moves) => moves.try_each(n, visit),
        }
    }
}

impl Moves for Shape {
    #[inline]
    fn try_each<E>(&self, n: u64, mut visit: impl FnMut(Hop) -> Result<(), E>) -> Result<(), E> {
        match self {
            Self::Fixed(moves) => moves.try_each(n, visit),
            _ => self.try_each_by_pointer(n, &mut visit),
        }
    }

    #[inline]
    fn check_order(&self, n: u64, next: u64) -> Result<(), Error> {
        if let Self::Closure(moves) = self { moves.check_order(n, next) } else { Ok(()) }
    }
}

/// A range of values that takes one comparison to test.
#[derive(Clone, Copy, Debug)]
struct Interval {
    first: u64,
    width: u64,
}

impl Interval {
    /// The 64-bit values from `first` to `last`, if there are any.
    fn new(first: i128, last: i128) -> Option<Self> {
        let first = u64::try_from(first.max(0)).ok()?;
        let last = u64::try_from(last.min(u64::MAX.into())).ok()?;
        Some(Self { first, width: last.checked_sub(first)? })
    }

    #[inline]
    fn contains(self, n: u64) -> bool {
        n.wrapping_sub(self.first) <= self.width
    }
}
