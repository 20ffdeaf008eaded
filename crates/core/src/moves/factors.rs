//! The factors by which a value may be divided.

use std::ops::Deref;

use smallvec::{SmallVec, smallvec};

use crate::Factors;

/// Up to here, trial division is quicker than Pollard's rho.
const LAST_TRIED: u64 = 2048;

/// A list with room, off the heap, for the factors of most values. More would swell a recursion's frames.
type List = SmallVec<[u64; 16]>;

impl Factors {
    /// Those of `n`, the largest first.
    pub fn of(self, n: u64) -> impl Deref<Target = [u64]> {
        let largest = self.limit_at(n);
        let mut factors: List = smallvec![1];
        each_prime_factor(n, |prime, times| {
            if self == Self::Prime {
                return factors.push(prime);
            }
            // Each factor so far is multiplied by the prime once, then twice, and so on.
            for index in 0..factors.len() {
                let mut factor = factors[index];
                for _ in 0..times {
                    factor *= prime;
                    if factor <= largest {
                        factors.push(factor);
                    }
                }
            }
        });
        factors.swap_remove(0);
        factors.sort_unstable_by(|a, b| b.cmp(a));
        factors
    }

    /// Whether `k` is one of those of `n`.
    pub(crate) fn allows(self, n: u64, k: u64) -> bool {
        let is_a_factor = (2..=self.limit_at(n)).contains(&k) && n.is_multiple_of(k);
        is_a_factor && (self != Self::Prime || machine_prime::is_prime(k))
    }

    /// No larger factor leads to `n` from a value up to `highest`.
    pub(crate) fn largest_into(self, n: u64, highest: u64) -> u64 {
        let largest = highest.checked_div(n).unwrap_or(0);
        match self {
            Self::Proper if n == 1 => 0,
            Self::Prime | Self::Proper => largest,
            Self::Small => largest.min(n),
        }
    }

    fn limit_at(self, n: u64) -> u64 {
        match self {
            Self::Prime => n,
            Self::Proper => n / 2,
            Self::Small => n.isqrt(),
        }
    }
}

/// Shows `visit` each prime that divides `n`, and how often. 0 has none.
fn each_prime_factor(mut n: u64, mut visit: impl FnMut(u64, usize)) {
    let mut k = 2;
    while k * k <= n && k < LAST_TRIED {
        let mut times = 0;
        while n.is_multiple_of(k) {
            n /= k;
            times += 1;
        }
        if times > 0 {
            visit(k, times);
        }
        // After 2 and 3, only the neighbours of a multiple of 6 can be prime.
        k += if k % 6 == 1 { 4 } else { (k - 1).min(2) };
    }
    if k * k <= n {
        let found = machine_factor::factorize(n);
        (0..found.len).for_each(|index| visit(found.factors[index], found.powers[index].into()));
    } else if n > 1 {
        visit(n, 1);
    }
}
