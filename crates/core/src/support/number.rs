//! Reading 64-bit numbers as people write them.

use super::reader::{Misread, read_whole};
use super::whole::Whole;
use crate::text::to_ascii;

/// Reads a number of 64 bits, written as `1000000`, `1,000,000`, `1.5e3`, `10⁶` or `2^64-1`.
pub fn parse_number(text: &str) -> Result<u64, Misread> {
    read_whole::<u128>(text)?.small().ok_or(Misread::TooLarge)
}

/// The texts around the `..` or `..=` of a range, with `None` for an end that is left out.
pub fn range_ends(text: &str) -> Option<[Option<String>; 2]> {
    let text = to_ascii(text);
    let (low, high) = text.split_once("..")?;
    let ends = [low.trim(), high.trim_start_matches('=').trim()];
    Some(ends.map(|end| (!end.is_empty()).then(|| end.to_owned())))
}

#[cfg(test)]
mod tests {
    use super::Misread::TooLarge;
    use super::*;

    #[test]
    fn reads_numbers_as_people_write_them() {
        let sums = ["2^10-24", "31^2 + 39", "2^10−24", "8*5^3", "3*7^3-29", "1e+3", "2^10-20-4"];
        for text in ["1000", " 1,000 ", "1_000", "0.1e4", "1e3", "10^3", "10³", "2¹⁰ − 24"]
            .into_iter()
            .chain(sums)
        {
            assert_eq!(parse_number(text), Ok(1000), "{text}");
        }
        assert_eq!(parse_number("2^64-1"), Ok(u64::MAX));
    }

    #[test]
    fn refuses_what_could_be_misread() {
        let sums = ["10-3", "2^3-9", "1e-3", "³", "10¹2", "2^3²"];
        for text in ["", "ten", "-1", "1.5", "1,5", "1000,000", "1 0", "2^"].into_iter().chain(sums)
        {
            assert!(parse_number(text).is_err_and(|cause| cause != TooLarge), "{text}");
        }
        for text in ["2^64", "1e20", "9^9999999999", "2*2^127", &"9".repeat(99)] {
            assert_eq!(parse_number(text), Err(TooLarge), "{text}");
        }
    }
}
