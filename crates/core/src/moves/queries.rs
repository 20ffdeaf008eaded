//! What a puzzle can be asked about the moves at one value: from it, and between two.

use std::convert::Infallible;

use super::{Moves, Shape};
use crate::{Action, Error, Hop, Limit, MoveKind, PricedMove, Puzzle, Route, Rule};

/// The most moves of one value that are taken on by whoever must go through them all.
const MAX_MOVES_AT_A_VALUE: u64 = 1_000_000;

impl Puzzle {
    /// The moves worth trying from `n`. Two kinds of legal move are left out, since a cheapest
    /// route never needs them: one that passes the goal when no move leads back, and one that
    /// multiplies far above the goal when no move divides.
    ///
    /// They come in the order of the rules, and the moves of one rule with the largest first. A route
    /// ends at the goal, so a strategy should make no move from there, even if some are listed.
    #[inline]
    pub fn moves_from(&self, n: u64) -> impl Iterator<Item = Hop> + '_ {
        self.shape().iter(n)
    }

    /// Shows `visit` each of [`moves_from`](Self::moves_from), without allocating.
    #[inline]
    pub fn each_move(&self, n: u64, mut visit: impl FnMut(Hop)) {
        let Ok(()) = self.try_each::<Infallible>(n, |hop| {
            visit(hop);
            Ok(())
        });
    }

    /// Every legal move from `n`, whether or not it is worth trying.
    pub fn legal_moves(&self, n: u64) -> impl Iterator<Item = Hop> + '_ {
        (n != self.goal()).then(|| self.legal_shape().iter(n)).into_iter().flatten()
    }

    /// The cheapest legal move from `n` to `next`, and of equally cheap ones the first.
    #[inline]
    pub fn move_between(&self, n: u64, next: u64) -> Option<PricedMove> {
        let mut cheapest: Option<PricedMove> = None;
        self.each_move_between(n, next, |via| {
            if cheapest.is_none_or(|known| via.cost < known.cost) {
                cheapest = Some(via);
            }
        });
        cheapest
    }

    /// Whether two moves at different costs lead from `n` to `next`, so that values alone do not
    /// say what a route costs.
    pub fn leaves_open_which_move(&self, n: u64, next: u64) -> bool {
        let Some(cheapest) = self.move_between(n, next) else { return false };
        let mut is_open = false;
        self.each_move_between(n, next, |via| {
            is_open |= via.cost != cheapest.cost && !via.action.does_the_same_as(cheapest.action);
        });
        is_open
    }

    /// A rule is asked only about the one move that could fit, since it may have billions.
    #[inline(always)]
    fn each_move_between(&self, n: u64, next: u64, mut visit: impl FnMut(PricedMove)) {
        if n == self.goal() || n == next || !self.bounds().contains(&next) {
            return;
        }
        let mut offer = |hop: Hop| {
            if hop.next == next {
                visit(hop.via());
            }
            Ok::<(), Infallible>(())
        };
        let Ok(()) = match self.legal_shape() {
            Shape::Plain(moves) => moves.try_each(n, offer),
            Shape::Closure(moves) => moves.try_each(n, offer),
            _ => self
                .rules()
                .iter()
                .filter_map(|rule| rule.hop_between(n, next))
                .try_for_each(&mut offer),
        };
    }

    /// The route from `start` through `values`, by the cheapest legal move each time. Where there is
    /// none, the route takes a plain step, which the verifier will name as illegal.
    pub fn route_through(&self, start: u64, values: impl IntoIterator<Item = u64>) -> Route {
        let mut route = Route::starting_at(start);
        let mut n = start;
        for next in values {
            let illegal = || PricedMove::new(Action::between(n, next), 1);
            route.push_run(self.move_between(n, next).unwrap_or_else(illegal), 1);
            n = next;
        }
        route
    }

    /// About how many moves lead from a value on the way from `n`, at most.
    pub fn max_moves_from(&self, n: u64) -> u64 {
        let distance = n.abs_diff(*self.feasible_range().start());
        let of_rule = |rule: &Rule| match rule.kind {
            MoveKind::Plain(_) => 1,
            MoveKind::Subtract(set) => set.count_up_to(distance),
            MoveKind::SubtractDigit => 9,
            // Each prime that is tried counts as a move.
            MoveKind::Divide(_) => 20 + (n.isqrt() / 10).min(1000),
        };
        let of_the_closure = self.closure().map_or(0, |_| self.moves_from(n).count() as u64);
        self.rules().iter().map(of_rule).fold(of_the_closure, u64::saturating_add)
    }

    /// Refuses a value with over a million moves, for code that must go through them all.
    pub fn check_moves_from(&self, n: u64) -> Result<(), Error> {
        check_count(self.max_moves_from(n), n)
    }
}

pub(super) fn check_count(moves: u64, at: u64) -> Result<(), Error> {
    if moves > MAX_MOVES_AT_A_VALUE { Err(Limit::TooManyMoves { at }.into()) } else { Ok(()) }
}

impl Shape {
    /// The moves from `n` as an iterator.
    #[inline]
    fn iter(&self, n: u64) -> impl Iterator<Item = Hop> {
        let mut plain = if let Self::Plain(moves) = self { Some(moves.iter()) } else { None };
        let mut others =
            plain.is_none().then(|| in_batches(move |visit| self.try_each_by_pointer(n, visit)));
        std::iter::from_fn(move || match &mut plain {
            Some(moves) => moves.find_map(|it| Some(it.hop(n, it.sources.index_of(n)?))),
            None => others.as_mut()?.next(),
        })
    }
}

/// What `list` shows to its visitor, as an iterator. A listing cannot be paused, so each batch begins
/// it again and goes twice as far. A value with billions of moves then costs only what is used.
pub(super) fn in_batches<T>(
    list: impl Fn(&mut dyn FnMut(T) -> Result<(), ()>) -> Result<(), ()>,
) -> impl Iterator<Item = T> {
    let (mut given, mut has_more) = (0, true);
    let next_batch = move || {
        has_more.then(|| {
            let (mut batch, mut seen) = (Vec::new(), 0);
            let listed = list(&mut |item| {
                seen += 1;
                batch.extend((seen > given).then_some(item));
                if seen < 2 * given + 1024 { Ok(()) } else { Err(()) }
            });
            (given, has_more) = (seen, listed.is_err());
            batch
        })
    };
    std::iter::from_fn(next_batch).flatten()
}
