//! What the reader of numbers needs of the type that holds them.

/// A whole number. An operation gives None if its result does not fit the type.
#[expect(missing_docs, reason = "the names say it all")]
pub trait Whole: From<u64> {
    fn of_digits(digits: &str) -> Option<Self>;
    /// Its value, if that fits 64 bits.
    fn small(&self) -> Option<u64>;
    fn plus(&self, other: &Self) -> Option<Self>;
    fn minus(&self, other: &Self) -> Option<Self>;
    fn times(&self, other: &Self) -> Option<Self>;
    fn to_the(&self, exponent: u32) -> Option<Self>;
}

/// Wide enough for the parts of `2^64-1`.
impl Whole for u128 {
    fn of_digits(digits: &str) -> Option<Self> {
        digits.parse().ok()
    }
    fn small(&self) -> Option<u64> {
        (*self).try_into().ok()
    }
    fn plus(&self, other: &Self) -> Option<Self> {
        self.checked_add(*other)
    }
    fn minus(&self, other: &Self) -> Option<Self> {
        self.checked_sub(*other)
    }
    fn times(&self, other: &Self) -> Option<Self> {
        self.checked_mul(*other)
    }
    fn to_the(&self, exponent: u32) -> Option<Self> {
        self.checked_pow(exponent)
    }
}
