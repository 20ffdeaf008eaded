//! Numbers as people and spreadsheets write them, and text as messages show it. Nothing here knows of
//! puzzles.

mod messages;
mod reader;
mod whole;

pub use messages::{clip, counted, grouped, quote};
pub use reader::{LONGEST_NUMBER, Misread, is_group_space, read_whole, to_ascii};
pub use whole::Whole;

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
