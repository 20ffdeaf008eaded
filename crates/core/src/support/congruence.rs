//! Linear congruences, by the extended Euclidean algorithm.

use num_integer::{ExtendedGcd, Integer};

/// The least x from 0 on with `a·x ≡ b (mod modulus)`, if there is one, and how far apart all such x
/// are. There is none for a modulus of 0.
pub fn solve_congruence(a: i128, b: i128, modulus: u64) -> Option<(i128, i128)> {
    let modulus = i128::from(modulus);
    let ExtendedGcd { gcd, x, .. } = a.checked_rem_euclid(modulus)?.extended_gcd(&modulus);
    let period = modulus / gcd;
    let solution = (b / gcd).rem_euclid(period) * x;
    (b % gcd == 0).then(|| (solution.rem_euclid(period), period))
}
