//! The decimal digits of a value, other than 0.

/// For each number below 1000, its digits as a set. That has the bit 9 − d for the digit d, since the
/// lowest bit is the quickest to find.
static OF_THREE_DIGITS: [u16; 1000] = {
    let (mut table, mut k) = ([0; 1000], 0);
    while k < 1000 {
        table[k] = (512 >> (k / 100) | 512 >> (k / 10 % 10) | 512 >> (k % 10)) % 512;
        k += 1;
    }
    table
};

#[inline]
fn digit_set(mut n: u64) -> u32 {
    let mut digits = 0;
    while n > 0 {
        digits |= u32::from(OF_THREE_DIGITS[(n % 1000) as usize]);
        n /= 1000;
    }
    digits
}

#[inline]
pub(crate) fn has_digit(n: u64, digit: u64) -> bool {
    digit <= 9 && digit_set(n) & (512 >> digit) != 0
}

/// The different digits of `n` from `largest` down to 1.
#[inline]
pub fn digits_of(n: u64, largest: u64) -> impl Iterator<Item = u64> {
    let mut digits = digit_set(n) & (u32::MAX << 9u64.saturating_sub(largest));
    std::iter::from_fn(move || {
        let digit = (digits != 0).then(|| 9 - digits.trailing_zeros())?;
        digits &= digits - 1;
        Some(digit.into())
    })
}
