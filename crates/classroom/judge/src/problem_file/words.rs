//! An output as the words that a checker reads.

use super::flaw::Flaw;

/// The most bytes that an output may have. Counting down from 10^6 by ones takes 7 MB.
pub const LONGEST_OUTPUT: usize = 16_000_000;

/// An output as text, without its byte order mark.
pub(crate) fn as_text(output: &[u8]) -> Result<&str, Flaw> {
    if output.len() > LONGEST_OUTPUT {
        return Err(Flaw::TooLong);
    }
    Ok(str::from_utf8(output).map_err(|_| Flaw::NotText)?.trim_start_matches('\u{feff}'))
}

/// White space as a contest's checker knows it, which leaves out U+00A0 and U+3000.
pub(crate) fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\t'..='\r')
}

pub(crate) fn split_words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_space).filter(|word| !word.is_empty())
}

/// As contest checkers read one: no plus sign, no leading zero, no decimals.
pub(crate) fn is_integer(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    word == "0"
        || (digits.starts_with(|c| c != '0') && digits.bytes().all(|byte| byte.is_ascii_digit()))
}
