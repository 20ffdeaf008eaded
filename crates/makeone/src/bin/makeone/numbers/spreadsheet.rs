//! What a spreadsheet leaves in a file besides numbers.

/// Whether `text` is a cell such as `#N/A`, `#SPILL!` or `#WERT!`, which only looks like a comment.
/// In every language that is a `#` and one word in capitals.
pub(super) fn is_error(text: &str) -> bool {
    let Some(name) = text.strip_prefix('#') else { return false };
    name.contains(char::is_uppercase) && !name.contains(|c: char| c.is_lowercase() || c == ' ')
}

/// Whether `text` is what programs write in place of a value that is missing or no number.
pub(crate) fn is_missing(text: &str) -> bool {
    let letters = text.replace(|c: char| !c.is_alphabetic(), "").to_lowercase();
    matches!(letters.as_str(), "na" | "nan" | "null" | "nil" | "none" | "inf")
}

/// Whether `text` is how a spreadsheet shows a number with too many digits for its cell, such as
/// `1.23457E+18`: several digits, and then zeros that may not be the true ones.
pub(super) fn may_be_rounded(text: &str) -> bool {
    let Some((mantissa, exponent)) = text.split_once(['E', 'e']) else { return false };
    let decimals = mantissa.split_once('.').map_or(0, |(_, it)| it.trim_end_matches('0').len());
    let exponent = exponent.strip_prefix('+').and_then(|digits| digits.parse::<usize>().ok());
    decimals >= 2 && exponent.is_some_and(|exponent| exponent > decimals)
}
