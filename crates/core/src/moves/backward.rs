//! The moves into a value, for a search from the goal.

use std::ops::RangeInclusive;

use super::Shape;
use super::queries::{check_count, in_batches};
use crate::{Action, Error, Hop, MoveKind, Puzzle, Rule};

impl Puzzle {
    /// The same moves as [`moves_from`](Self::moves_from), backward: each value from which one leads
    /// to `n`, with that move. The puzzle must have [a way back](Self::needs_a_way_back).
    ///
    /// ```
    /// let puzzle = makeone_core::Puzzle::default();
    /// assert!(puzzle.moves_into(5).map(|(from, _)| from).eq([6, 10, 15]));
    /// ```
    pub fn moves_into(&self, n: u64) -> impl Iterator<Item = (u64, Hop)> + '_ {
        self.moves_into_from(n, self.bounds())
    }

    /// The moves into `n` from one of `sources`. A rule such as `-square` needs this ceiling, as it
    /// leads to `n` from endlessly many values.
    pub fn moves_into_from(
        &self,
        n: u64,
        sources: RangeInclusive<u64>,
    ) -> impl Iterator<Item = (u64, Hop)> + '_ {
        in_batches(move |visit| self.try_each_into(n, &sources, |from, hop| visit((from, hop))))
    }

    /// Shows `visit` each of [`moves_into_from`](Self::moves_into_from), and stops at its first error.
    #[inline(always)]
    pub fn try_each_into<E>(
        &self,
        n: u64,
        sources: &RangeInclusive<u64>,
        mut visit: impl FnMut(u64, Hop) -> Result<(), E>,
    ) -> Result<(), E> {
        let lowest = *sources.start().max(self.bounds().start());
        let highest = *sources.end().min(self.bounds().end());
        let sources = lowest..=highest;
        match self.shape() {
            Shape::Plain(moves) => {
                for plain in moves.iter() {
                    plain.try_each_into(n, &sources, &mut visit)?;
                }
                Ok(())
            }
            _ if !self.feasible_range().contains(&n) => Ok(()),
            Shape::Set(moves) => moves.try_each_into(n, &sources, visit),
            Shape::Simple(moves) => moves.try_each_into(n, &sources, visit),
            Shape::Rules(moves) => moves.try_each_into(n, &sources, visit),
            Shape::Closure(_) => self.reverse_of().map_or(Ok(()), |forward| {
                forward.shape().try_each_by_pointer(n, &mut |Hop { cost, next: from, .. }| {
                    let hop = Hop { action: Action::between(from, n), cost, next: n };
                    if sources.contains(&from) { visit(from, hop) } else { Ok(()) }
                })
            }),
        }
    }

    /// Refuses an `n` into which over a million moves may lead from the values up to `highest`.
    #[inline]
    pub fn check_moves_into(&self, n: u64, highest: u64) -> Result<(), Error> {
        if self.has_fixed_moves() {
            return Ok(());
        }
        let of_rule = |rule: &Rule| match rule.kind {
            MoveKind::Plain(Action::DivideDown(k)) => {
                k.min(highest.saturating_sub(n.saturating_mul(k)))
            }
            MoveKind::Plain(_) | MoveKind::SubtractDigit => 0,
            MoveKind::Subtract(set) => set.count_up_to(highest.saturating_sub(n)),
            MoveKind::Divide(factors) => factors.largest_into(n, highest),
        };
        check_count(self.rules().iter().map(of_rule).max().unwrap_or(0), n)
    }
}
