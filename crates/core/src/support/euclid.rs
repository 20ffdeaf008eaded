//! What Euclid's algorithm gives.

/// The greatest common divisor.
pub fn gcd(a: i128, b: i128) -> i128 {
    gcd_and_inverse(a, b).0
}

/// The greatest common divisor g, and an x with `a·x ≡ g (mod modulus)`, by Euclid's algorithm.
pub fn gcd_and_inverse(a: i128, modulus: i128) -> (i128, i128) {
    // In each pair, the first number is a times the second.
    let (mut larger, mut smaller) = ((modulus, 0), (a, 1));
    while smaller.0 != 0 {
        let quotient = larger.0 / smaller.0;
        let rest = (larger.0 - quotient * smaller.0, larger.1 - quotient * smaller.1);
        (larger, smaller) = (smaller, rest);
    }
    larger
}

/// The least x from 0 on with `a·x ≡ b (mod modulus)`, if there is one, and how far apart all such x are.
pub fn solve_congruence(a: i128, b: i128, modulus: i128) -> Option<(i128, i128)> {
    let (common, inverse) = gcd_and_inverse(a.rem_euclid(modulus), modulus);
    let period = modulus / common;
    let solution = (b / common).rem_euclid(period) * inverse;
    (b % common == 0).then(|| (solution.rem_euclid(period), period))
}
