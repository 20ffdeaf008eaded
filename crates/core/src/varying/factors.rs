//! The factors by which a value may be divided.

use std::sync::LazyLock;

use primal_sieve::Sieve;

use crate::Factors;

/// The largest value that is factored. That takes some microseconds.
pub(super) const LARGEST_FACTORED: u64 = u32::MAX as u64;

static SMALL_PRIMES: LazyLock<Sieve> = LazyLock::new(|| Sieve::new(1 << 17));

/// Each prime that divides `n`, and how often. 0 has none.
fn prime_factors(n: u64) -> Vec<(usize, usize)> {
    SMALL_PRIMES.factor(n as usize).unwrap_or_default()
}

impl Factors {
    /// Those of `n`, the largest first.
    pub(super) fn of(self, n: u64) -> Vec<u64> {
        let mut factors = Vec::new();
        if self == Self::Prime {
            factors.extend(prime_factors(n).iter().map(|&(prime, _)| prime as u64));
        } else {
            factors = all_factors(n);
            factors.retain(|&k| self.allows(n, k));
        }
        factors.sort_unstable_by(|a, b| b.cmp(a));
        factors
    }

    /// Whether `k` is one of those of `n`.
    pub(super) fn allows(self, n: u64, k: u64) -> bool {
        let is_of_this_kind = || match self {
            Self::Prime => matches!(prime_factors(k)[..], [(_, 1)]),
            Self::Proper => k < n,
            Self::Small => k <= n / k,
        };
        k >= 2 && n.is_multiple_of(k) && is_of_this_kind()
    }
}

fn all_factors(n: u64) -> Vec<u64> {
    let mut factors = vec![1];
    for (prime, times) in prime_factors(n) {
        // Each factor so far is multiplied by the prime once, then twice, and so on.
        for index in 0..factors.len() * times {
            factors.push(factors[index] * prime as u64);
        }
    }
    factors
}
