//! The moves at one value: from it, into it, and between two.

use std::ops::RangeInclusive;
use std::slice;

use crate::mover::Mover;
use crate::varying::{Hops, Pending, Varying};
use crate::{Action, Classic, Hop, PricedMove, Puzzle, Route};

impl Puzzle {
    /// The moves worth trying from `n`. Two kinds of legal move are left out, since a cheapest
    /// route never needs them: one that passes the goal when no move leads back, and one that
    /// multiplies far above the goal when no move divides.
    ///
    /// They come in the order of the rules, and the moves of one rule with the largest first.
    #[inline]
    pub fn moves_from(&self, n: u64) -> impl Iterator<Item = Hop> + '_ {
        let varying = if self.has_fixed_moves() { None } else { self.varying_moves_from(n) };
        MovesFrom { n, fixed: self.movers.iter(), varying }
    }

    /// Shows `visit` each of [`moves_from`](Self::moves_from). In a loop over millions of values
    /// this is the quicker way.
    #[expect(clippy::inline_always, reason = "a call would take as long as the moves do")]
    #[inline(always)]
    pub fn each_move(&self, n: u64, mut visit: impl FnMut(Hop)) {
        if let Some(Classic { pair: Some(pair), .. }) = self.classic() {
            if n > self.goal() {
                pair.each_move(n, visit);
            }
        } else if self.has_fixed_moves() {
            for mover in self.movers.iter().filter(|mover| mover.is_legal_from(n)) {
                visit(mover.hop_from(n));
            }
        } else if let Some(Varying::Listed(listing)) = &self.varying
            && let Some((sizes, cost)) = listing.only_set(n.saturating_sub(self.goal()))
        {
            each_subtraction(n, sizes, cost, visit);
        } else {
            for hop in self.moves_from(n) {
                visit(hop);
            }
        }
    }

    /// Every legal move from `n`, whether or not it is worth trying.
    pub fn legal_moves(&self, n: u64) -> impl Iterator<Item = Hop> + '_ {
        let fixed = if self.has_fixed_moves() && n != self.goal() { self.moves() } else { &[] };
        let fixed = fixed.iter().filter_map(move |&via| {
            let next = via.action.apply(n)?;
            (next != n && self.bounds().contains(&next)).then(|| Hop::new(via, next))
        });
        fixed.chain(self.varying_moves_within(n, self.bounds()).into_iter().flatten())
    }

    /// The same moves as [`moves_from`](Self::moves_from), backward: each value from which one leads
    /// to `n`, with that move. The puzzle must have [a way back](Self::needs_a_way_back).
    ///
    /// ```
    /// let puzzle = makeone_core::Puzzle::default();
    /// assert!(puzzle.moves_into(5).map(|(from, _)| from).eq([6, 10, 15]));
    /// ```
    #[inline]
    pub fn moves_into(&self, n: u64) -> impl Iterator<Item = (u64, Hop)> + '_ {
        self.moves_into_from(n, self.bounds())
    }

    /// Those of them that lead from one of `sources`. A rule such as `-square` needs this ceiling, as
    /// it leads to `n` from endlessly many values.
    #[inline]
    pub fn moves_into_from(
        &self,
        n: u64,
        sources: RangeInclusive<u64>,
    ) -> impl Iterator<Item = (u64, Hop)> + '_ {
        let low = *sources.start().max(self.bounds().start());
        let high = *sources.end().min(self.bounds().end());
        let varying = if self.has_fixed_moves() { None } else { self.varying_moves_into(n, high) };
        let moves = MovesInto { n, fixed: self.movers.iter(), varying };
        moves.filter(move |(from, _)| (low..=high).contains(from))
    }

    /// The cheapest legal move from `n` to `next`, and of equally cheap ones the first.
    pub fn move_between(&self, n: u64, next: u64) -> Option<PricedMove> {
        let fitting = self.legal_moves(n).filter(|hop| hop.next == next);
        fitting.min_by_key(|hop| hop.cost).map(Hop::via)
    }

    /// Whether two moves at different costs lead from `n` to `next`, so that values alone do not
    /// say what a route costs.
    pub fn leaves_open_which_move(&self, n: u64, next: u64) -> bool {
        let costs = || self.legal_moves(n).filter(|hop| hop.next == next).map(|hop| hop.cost);
        !self.counts_steps() && costs().min() != costs().max()
    }

    /// The route from `start` through `values`, by the cheapest of [`moves_from`](Self::moves_from)
    /// each time. It ends early at a value that none of them leads to.
    pub fn route_through(&self, start: u64, values: impl IntoIterator<Item = u64>) -> Route {
        let mut route = Route::starting_at(start);
        let mut n = start;
        for next in values {
            let fitting = self.moves_from(n).filter(|hop| hop.next == next);
            let Some(hop) = fitting.min_by_key(|hop| hop.cost) else { break };
            route.push(hop);
            n = next;
        }
        route
    }

    /// About how many moves lead from a value on the way from `n`, at most.
    pub(crate) fn most_moves_from(&self, n: u64) -> u64 {
        match &self.varying {
            None => self.moves().len() as u64,
            Some(Varying::Listed(listing)) => listing.most_moves(n.abs_diff(self.goal())),
            Some(Varying::Closure(_)) => self.moves_from(n).count() as u64,
        }
    }

    #[inline(never)]
    fn varying_moves_from(&self, n: u64) -> Option<Hops<'_>> {
        self.varying_moves_within(n, self.hopeful_values())
    }

    fn varying_moves_within(&self, n: u64, landings: RangeInclusive<u64>) -> Option<Hops<'_>> {
        match self.varying.as_ref()? {
            _ if n == self.goal() => None,
            Varying::Listed(listing) => Some(listing.moves_from(n, landings)),
            Varying::Closure(closure) => {
                let (low, high) = landings.into_inner();
                self.hopeful_values().contains(&n).then(|| (closure.function)(n, low, high))
            }
        }
    }

    #[inline(never)]
    fn varying_moves_into(&self, n: u64, highest: u64) -> Option<Pending<'_, (u64, Hop)>> {
        let Some(Varying::Listed(listing)) = &self.varying else { return None };
        let moves = listing.moves_into(n, highest);
        self.hopeful_values().contains(&n).then(|| Pending::of(moves))
    }
}

/// Kept out of its caller, this loop has the registers to itself, and is a third quicker.
#[inline(never)]
fn each_subtraction(n: u64, sizes: &[u64], cost: u64, mut visit: impl FnMut(Hop)) {
    for &size in sizes.iter().rev() {
        visit(Hop { action: Action::Subtract(size), cost: cost.into(), next: n - size });
    }
}

/// A puzzle has moves of the one kind or of the other.
struct MovesFrom<'a> {
    n: u64,
    fixed: slice::Iter<'a, Mover>,
    varying: Option<Hops<'a>>,
}

impl Iterator for MovesFrom<'_> {
    type Item = Hop;

    #[inline]
    fn next(&mut self) -> Option<Hop> {
        match self.fixed.find(|mover| mover.is_legal_from(self.n)) {
            Some(mover) => Some(mover.hop_from(self.n)),
            None => self.varying.as_mut()?.next(),
        }
    }
}

struct MovesInto<'a> {
    n: u64,
    fixed: slice::Iter<'a, Mover>,
    varying: Option<Pending<'a, (u64, Hop)>>,
}

impl Iterator for MovesInto<'_> {
    type Item = (u64, Hop);

    #[inline]
    fn next(&mut self) -> Option<(u64, Hop)> {
        match self.fixed.find_map(|mover| Some((mover.source_of(self.n)?, mover))) {
            Some((from, mover)) => Some((from, mover.hop_from(from))),
            None => self.varying.as_mut()?.next(),
        }
    }
}
