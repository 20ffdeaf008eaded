//! Numbers of up to 10,000 digits, which only `solve` takes.

use makeone::lattice::UBig;
use makeone::lattice::huge::MAX_DIGITS;
use makeone::text::{Misread, Whole, read_whole};

/// No part of an expression is built past this, which leaves room for `10^10000-1`.
const MAX_BITS: usize = MAX_DIGITS * 10 / 3 + 64;

pub(super) fn read_big(text: &str) -> Result<UBig, Misread> {
    let Big(value) = read_whole(text)?;
    // A digit takes over three bits, so only the longest values need the power to be built.
    if bits(&value) > 3 * MAX_DIGITS && value >= UBig::from(10u8).pow(MAX_DIGITS) {
        return Err(Misread::TooLarge);
    }
    Ok(value)
}

struct Big(UBig);

impl From<u64> for Big {
    fn from(value: u64) -> Self {
        Self(value.into())
    }
}

impl Whole for Big {
    fn of_digits(digits: &str) -> Option<Self> {
        bounded(digits.parse().ok()?)
    }
    fn small(&self) -> Option<u64> {
        (&self.0).try_into().ok()
    }
    fn plus(&self, other: &Self) -> Option<Self> {
        bounded(&self.0 + &other.0)
    }
    fn minus(&self, other: &Self) -> Option<Self> {
        (self.0 >= other.0).then(|| Self(&self.0 - &other.0))
    }
    fn times(&self, other: &Self) -> Option<Self> {
        bounded(&self.0 * &other.0)
    }
    /// Refuses a power that is too large without building it.
    fn to_the(&self, exponent: u32) -> Option<Self> {
        let at_least = bits(&self.0).saturating_sub(1).saturating_mul(exponent as usize);
        if at_least > MAX_BITS { None } else { bounded(self.0.pow(exponent as usize)) }
    }
}

fn bounded(value: UBig) -> Option<Big> {
    (bits(&value) <= MAX_BITS).then_some(Big(value))
}

fn bits(value: &UBig) -> usize {
    let words = value.as_words();
    words.last().map_or(0, |top| size_of_val(words) * 8 - top.leading_zeros() as usize)
}
