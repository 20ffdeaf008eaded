//! Reading 64-bit numbers as people write them.

/// Why a text is no 64-bit number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NumberError {
    /// It has none of the forms, or is below 0.
    #[error("it is not a whole number")]
    Malformed,
    /// It does not fit 64 bits.
    #[error("it is larger than 2^64-1")]
    TooLarge,
}

use NumberError::{Malformed, TooLarge};

/// Reads `1000`, `1,000`, `1e3` or `10^3`. A power may have a factor and a term, as in `2*10^9+7`.
pub fn parse_number(text: &str) -> Result<u64, NumberError> {
    let text = text.replace('−', "-");
    let (product, term) = text.split_at(text.find(['+', '-']).unwrap_or(text.len()));
    let (factor, power) = product.split_once('*').unwrap_or(("1", product));
    // A sum needs a power in it, so that a date such as 2026-12 is not read as 2014.
    if !term.is_empty() && !power.contains(['^', 'e', 'E']) {
        return Err(Malformed);
    }

    let mut value = digits(factor)?.checked_mul(read_power(power)?).ok_or(TooLarge)?;
    if let Some(more) = term.strip_prefix('+') {
        value = value.checked_add(digits(more)?).ok_or(TooLarge)?;
    } else if let Some(less) = term.strip_prefix('-') {
        value = value.checked_sub(digits(less)?).ok_or(Malformed)?;
    }
    value.try_into().map_err(|_| TooLarge)
}

/// The forms with no factor and no term. Inside a move, those would look like further moves.
pub(crate) fn read_power(text: &str) -> Result<u128, NumberError> {
    let raised = |base: u128, exponent| {
        let exponent = u32::try_from(digits(exponent)?).map_err(|_| TooLarge)?;
        base.checked_pow(exponent).ok_or(TooLarge)
    };
    if let Some((base, exponent)) = text.split_once('^') {
        raised(digits(base)?, exponent)
    } else if let Some((factor, exponent)) = text.split_once(['e', 'E']) {
        digits(factor)?.checked_mul(raised(10, exponent)?).ok_or(TooLarge)
    } else {
        digits(text)
    }
}

/// A comma may only separate thousands, since 1,5 is a fraction to many readers.
fn digits(text: &str) -> Result<u128, NumberError> {
    let groups: Vec<&str> = text.trim().split(',').collect();
    let is_plain = |group: &&str| !group.is_empty() && group.bytes().all(|b| b.is_ascii_digit());
    let is_grouped = groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3);
    if !groups.iter().all(is_plain) || (groups.len() > 1 && !is_grouped) {
        return Err(Malformed);
    }
    groups.concat().parse().map_err(|_| TooLarge)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_numbers_as_people_write_them() {
        let sums = ["2^10-24", "31^2 + 39", "2^10−24", "8*5^3", "3*7^3-29"];
        for text in ["1000", " 1,000 ", "1e3", "10^3"].into_iter().chain(sums) {
            assert_eq!(parse_number(text), Ok(1000), "{text}");
        }
        assert_eq!(parse_number("2^64-1"), Ok(u64::MAX));
    }

    #[test]
    fn refuses_what_could_be_misread() {
        let sums = ["10-3", "2^3-9", "1e-3", "1e+3", "2^3-1-1"];
        for text in ["", "ten", "-1", "1.5", "1,5", "1000,000", "1 0", "2^"].into_iter().chain(sums)
        {
            assert_eq!(parse_number(text), Err(Malformed), "{text}");
        }
        for text in ["2^64", "1e20", "9^9999999999", "2*2^127", &"9".repeat(99)] {
            assert_eq!(parse_number(text), Err(TooLarge), "{text}");
        }
    }
}
