//! Numbers as people type and save them. `core` reads each one; here they are cut out of a file.

mod big;
mod grouping;
mod header;
mod parse;
mod scan;
mod spreadsheet;
mod token;

pub(crate) use grouping::{check_neighbours, list_items};
pub(crate) use makeone::text::{range_ends, to_ascii};
pub(crate) use parse::{parse, parse_other, parse_u64};
pub(crate) use scan::Scanner;
pub(crate) use spreadsheet::is_missing;
pub(crate) use token::{Token, lines};

/// The most bytes of an input that is read whole.
pub(crate) const LONGEST_INPUT: usize = 16_000_000;

/// Every number of one whole input.
pub(crate) fn all_in(bytes: &[u8]) -> anyhow::Result<Vec<u64>> {
    anyhow::ensure!(bytes.len() <= LONGEST_INPUT, "it is longer than 16 MB");
    let mut scanner = Scanner::new();
    let tokens = bytes.chunks(4096).chain([&[][..]]).flat_map(|piece| scanner.feed(piece));
    let tokens: Vec<Token> = tokens.collect();
    lines(&tokens).try_for_each(Token::check_line)?;
    let number = |token: &Token| {
        token.check_for_rounding()?;
        parse_u64(&token.text).map_err(|cause| anyhow::anyhow!("{token} is {cause}"))
    };
    tokens.iter().map(number).collect()
}

#[cfg(test)]
mod tests;
