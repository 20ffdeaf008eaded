//! One number on the command line, with what the command has to add to a refusal.

use makeone::lattice::UBig;
use makeone::text::{Misread, parse_number};

use super::big::read_big;

/// What is wrong with a text. Each message follows the quoted text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadN {
    #[error(transparent)]
    Misread(Misread),
    #[error("negative; N must not be below the goal")]
    Negative,
    #[error("too large; the limit here is 2^64-1, and only `makeone solve` takes a larger N")]
    Past64Bits,
    #[error("too large; a number may have at most 10000 digits")]
    TooManyDigits,
}

/// An N of any size.
pub(crate) fn parse(text: &str) -> Result<UBig, BadN> {
    read_big(text).map_err(|cause| match cause {
        Misread::Negative => BadN::Negative,
        Misread::TooLarge => BadN::TooManyDigits,
        cause => BadN::Misread(cause),
    })
}

/// An N of 64 bits.
pub(crate) fn parse_u64(text: &str) -> Result<u64, BadN> {
    parse(text)?.try_into().map_err(|_| BadN::Past64Bits)
}

/// A number that is no N, such as a goal or a count.
pub(crate) fn parse_other(text: &str) -> Result<u64, Misread> {
    parse_number(text)
}
