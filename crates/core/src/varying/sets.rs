//! The members of a set of numbers, listed as far as they are needed.

use std::iter::successors;
use std::sync::OnceLock;

use super::MOST_MOVES_AT_A_VALUE;
use crate::NumberSet;

impl NumberSet {
    /// Its members, ascending.
    pub fn members(self) -> Box<dyn Iterator<Item = u64>> {
        let counting = 1..=u64::MAX;
        match self {
            Self::Squares => Box::new(counting.map_while(|k| k.checked_pow(2))),
            Self::Cubes => Box::new(counting.map_while(|k| k.checked_pow(3))),
            Self::Triangular => Box::new(counting.map_while(|k| Some(k.checked_mul(k + 1)? / 2))),
            Self::Fibonacci => {
                let pairs = successors(Some((1u64, 1u64)), |&(a, b)| Some((b, a.checked_add(b)?)));
                Box::new(pairs.map(|(_, b)| b))
            }
            Self::Primes => Box::new(primal_sieve::Primes::all().map(|prime| prime as u64)),
            Self::Powers(base) => Box::new(successors(Some(1u64), move |k| k.checked_mul(base))),
        }
    }
}

/// A set, with a list of its members for each number of bits that has been asked about.
#[derive(Debug)]
pub(super) struct Members {
    set: NumberSet,
    by_bits: Vec<OnceLock<Vec<u64>>>,
}

impl Members {
    pub(super) fn of(set: NumberSet) -> Self {
        Self { set, by_bits: vec![OnceLock::new(); 65] }
    }

    /// The members up to `largest`, ascending. None if they are too many.
    #[inline]
    pub(super) fn up_to(&self, largest: u64) -> Option<&[u64]> {
        let bits = |n: u64| (u64::BITS - n.leading_zeros()) as usize;
        let list = self.by_bits[bits(largest)].get_or_init(|| {
            let members = self.set.members().take_while(|&member| bits(member) <= bits(largest));
            members.take(MOST_MOVES_AT_A_VALUE + 1).collect()
        });
        let count = list.partition_point(|&member| member <= largest);
        (count <= MOST_MOVES_AT_A_VALUE).then(|| &list[..count])
    }

    pub(super) fn contains(&self, number: u64) -> bool {
        self.up_to(number).is_some_and(|members| members.last() == Some(&number))
    }
}
