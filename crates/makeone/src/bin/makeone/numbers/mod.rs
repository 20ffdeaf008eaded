//! Numbers as people type and save them. One parser serves every N, and no value passes through a
//! float.

mod parse;
mod scan;
mod spreadsheet;

pub(crate) use parse::{parse, parse_u64, to_ascii};
pub(crate) use scan::{Scanner, Token};
pub(crate) use spreadsheet::may_be_rounded;

/// The most bytes of an input that is read whole.
pub(crate) const LONGEST_INPUT: usize = 16_000_000;

/// Every number of one whole input.
pub(crate) fn all_in(bytes: &[u8]) -> anyhow::Result<Vec<u64>> {
    anyhow::ensure!(bytes.len() <= LONGEST_INPUT, "it is longer than 16 MB");
    let mut scanner = Scanner::new();
    let tokens = bytes.chunks(4096).chain([&[][..]]).flat_map(|piece| scanner.feed(piece));
    let number = |token: Token| {
        parse_u64(&token.text).map_err(|cause| anyhow::anyhow!("{token} is {cause}"))
    };
    tokens.map(number).collect()
}

#[cfg(test)]
mod tests;
