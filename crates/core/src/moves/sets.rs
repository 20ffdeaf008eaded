//! Subtracting a member of a set, such as a square.

use std::iter::successors;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use super::Moves;
use crate::{Action, Hop, MoveKind, NumberSet, PricedMove};

/// So many of a set's first members are kept in a list. Any later one is worked out when it is wanted.
const MAX_LISTED: usize = 1 << 16;

impl NumberSet {
    /// Its members, ascending.
    pub fn members(self) -> Box<dyn Iterator<Item = u64>> {
        let counting = 1..=u64::MAX;
        match self {
            Self::Squares => Box::new(counting.map_while(|k| k.checked_pow(2))),
            Self::Cubes => Box::new(counting.map_while(|k| k.checked_pow(3))),
            Self::Triangular => {
                Box::new((1..).map_while(|k: u128| (k * (k + 1) / 2).try_into().ok()))
            }
            Self::Fibonacci => Box::new(fibonacci()),
            Self::Primes => Box::new(primal_sieve::Primes::all().map(|prime| prime as u64)),
            Self::Powers(base) => Box::new(successors(Some(1u64), move |k| k.checked_mul(base))),
        }
    }

    /// Its largest member that is at most `limit`.
    pub fn largest_up_to(self, limit: u64) -> Option<u64> {
        match self {
            _ if limit == 0 => None,
            Self::Squares => Some(limit.isqrt().pow(2)),
            Self::Cubes => {
                let roots = (1..=(limit as f64).cbrt() as u64 + 1).rev();
                roots.filter_map(|k| k.checked_pow(3)).find(|&cube| cube <= limit)
            }
            Self::Triangular => {
                let k = ((8 * u128::from(limit) + 1).isqrt() - 1) / 2;
                Some((k * (k + 1) / 2) as u64)
            }
            Self::Fibonacci => fibonacci().take_while(|&member| member <= limit).last(),
            Self::Primes => (2..=limit).rev().find(|&k| machine_prime::is_prime(k)),
            Self::Powers(base) => Some(base.pow(limit.checked_ilog(base)?)),
        }
    }

    /// About how many of its members are at most `limit`.
    pub(super) fn count_up_to(self, limit: u64) -> u64 {
        match self {
            Self::Squares => limit.isqrt(),
            Self::Cubes => (limit as f64).cbrt() as u64,
            Self::Triangular => (2.0 * limit as f64).sqrt() as u64,
            Self::Primes => (limit as f64 / ((limit as f64).ln() - 1.1).max(1.0)) as u64,
            Self::Fibonacci | Self::Powers(_) => {
                self.members().take_while(|&k| k <= limit).count() as u64
            }
        }
    }
}

fn fibonacci() -> impl Iterator<Item = u64> {
    successors(Some((1u64, 1u64)), |&(a, b)| Some((b, a.checked_add(b)?))).map(|(_, b)| b)
}

/// The moves that subtract a member of one set, the largest first.
#[derive(Clone, Debug)]
pub struct SetMoves {
    set: NumberSet,
    cost: u64,
    /// The lowest value on which a move may land.
    floor: u64,
    /// Other moves, which win where they subtract the same.
    left_out: Vec<MoveKind>,
    /// `lists[b]` has the members below 2^b, up to [`MAX_LISTED`] of them. It is made on first use.
    lists: Vec<OnceLock<Vec<u64>>>,
}

impl SetMoves {
    pub(super) fn new(set: NumberSet, cost: u64, floor: u64, left_out: Vec<MoveKind>) -> Self {
        Self { set, cost, floor, left_out, lists: vec![OnceLock::new(); 65] }
    }

    fn keeps(&self, size: u64) -> bool {
        !self.left_out.iter().any(|other| other.gives(0, Action::Subtract(size)))
    }

    /// The largest member up to `limit` that is too late for the list, which ends at `last`.
    #[cold]
    fn unlisted_up_to(&self, limit: u64, last: u64) -> Option<u64> {
        let descending =
            successors(self.set.largest_up_to(limit), |size| self.set.largest_up_to(size - 1));
        descending.take_while(|&size| size > last).find(|&size| self.keeps(size))
    }

    /// The listed members up to `limit`, ascending. If they fill the list, there may be more.
    #[inline]
    fn listed_up_to(&self, limit: u64) -> &[u64] {
        let bits = |n: u64| (u64::BITS - n.leading_zeros()) as usize;
        let list = self.lists[bits(limit)].get_or_init(|| {
            let members = self.set.members().take_while(|&k| bits(k) <= bits(limit));
            members.filter(|&size| self.keeps(size)).take(MAX_LISTED).collect()
        });
        // A sparse set has hardly any member as long as `limit`, and then needs no binary search.
        match list.split_last_chunk() {
            Some((_, &[_, largest])) if largest <= limit => list,
            Some((_, &[before, _])) if before <= limit => &list[..list.len() - 1],
            _ => &list[..list.partition_point(|&member| member <= limit)],
        }
    }

    /// Shows `visit` each move into `n` from one of `sources`, with that value.
    #[inline(always)]
    pub(super) fn try_each_into<E>(
        &self,
        n: u64,
        sources: &RangeInclusive<u64>,
        mut visit: impl FnMut(u64, Hop) -> Result<(), E>,
    ) -> Result<(), E> {
        let limit = sources.end().saturating_sub(n);
        let listed = self.listed_up_to(limit);
        let is_a_source = |size: &u64| n + size >= *sources.start();
        for size in listed.iter().copied().skip_while(|size| !is_a_source(size)) {
            visit(n + size, self.hop(size, n))?;
        }
        let Some(&last) = listed.get(MAX_LISTED - 1) else { return Ok(()) };
        let later = self.set.members().take_while(|&size| size <= limit);
        let mut later = later.filter(|&size| size > last && is_a_source(&size) && self.keeps(size));
        later.try_for_each(|size| visit(n + size, self.hop(size, n)))
    }

    #[inline]
    fn hop(&self, size: u64, next: u64) -> Hop {
        Hop::new(PricedMove::new(Action::Subtract(size), self.cost), next)
    }
}

impl Moves for SetMoves {
    #[inline(always)]
    fn try_each<E>(&self, n: u64, mut visit: impl FnMut(Hop) -> Result<(), E>) -> Result<(), E> {
        let mut limit = n.saturating_sub(self.floor);
        let listed = self.listed_up_to(limit);
        while let Some(&last) = listed.get(MAX_LISTED - 1)
            && let Some(size) = self.unlisted_up_to(limit, last)
        {
            visit(self.hop(size, n - size))?;
            limit = size - 1;
        }
        for &size in listed.iter().rev() {
            visit(self.hop(size, n - size))?;
        }
        Ok(())
    }
}
