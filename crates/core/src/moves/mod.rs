//! Listing the moves from a value. Each [`Shape`] of puzzle has its own quick way, and
//! [`specialize!`](crate::specialize) chooses among them once for each question.

mod backward;
mod closure;
pub(crate) mod digits;
mod factors;
mod plain;
mod progression;
mod queries;
mod rules;
mod sets;

use closure::ClosureMoves;
pub use closure::Direction;
pub(crate) use closure::Successors;
use plain::PlainMoves;
use progression::Progression;
pub(crate) use rules::Reach;
use rules::RuleMoves;
use sets::SetMoves;

use crate::{BadInput, Error, Hop, Puzzle};

/// Whatever lists the moves from a value: a [`Puzzle`], or one of its shapes.
pub trait Moves: Sync {
    /// Shows `visit` each move that is worth trying from `n`, and stops at its first error.
    fn try_each<E>(&self, n: u64, visit: impl FnMut(Hop) -> Result<(), E>) -> Result<(), E>;

    /// Whether a move from `n` to `next` keeps to the declared [`Direction`]. Only a closure's may not.
    #[inline]
    fn is_in_order(&self, _n: u64, _next: u64) -> bool {
        true
    }

    /// Refuses a move that is not [in order](Self::is_in_order).
    #[inline]
    fn check_order(&self, n: u64, next: u64) -> Result<(), Error> {
        if self.is_in_order(n, next) { Ok(()) } else { Err(BadInput::WrongWay { n, next }.into()) }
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
    /// Each rule is one move, with no conditions but ones like `n < 9` and `n % 4 = 3`.
    Plain(PlainMoves),
    /// Subtracting any member of one set.
    Set(SetMoves),
    /// Plain moves, digits and sets, which never give the same move twice.
    Simple(RuleMoves<true>),
    /// Any other list of rules.
    Rules(RuleMoves<false>),
    /// A function of the puzzle's author.
    Closure(ClosureMoves),
}

impl Shape {
    /// Lists the moves of any shape. It takes its visitor by pointer, so one copy serves for them all.
    fn try_each_by_pointer<E>(
        &self,
        n: u64,
        visit: &mut dyn FnMut(Hop) -> Result<(), E>,
    ) -> Result<(), E> {
        match self {
            Self::Plain(moves) => moves.try_each(n, visit),
            Self::Set(moves) => moves.try_each(n, visit),
            Self::Simple(moves) => moves.try_each(n, visit),
            Self::Rules(moves) => moves.try_each(n, visit),
            Self::Closure(moves) => moves.try_each(n, visit),
        }
    }
}

impl Moves for Puzzle {
    #[inline]
    fn try_each<E>(&self, n: u64, mut visit: impl FnMut(Hop) -> Result<(), E>) -> Result<(), E> {
        match self.shape() {
            Shape::Plain(moves) => moves.try_each(n, visit),
            shape => shape.try_each_by_pointer(n, &mut visit),
        }
    }

    #[inline]
    fn is_in_order(&self, n: u64, next: u64) -> bool {
        if let Shape::Closure(moves) = self.shape() { moves.is_in_order(n, next) } else { true }
    }
}
