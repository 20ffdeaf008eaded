//! Checks one output. Nearly every N has several optimal paths, so comparing texts will not do.

mod flaw;
pub(crate) mod path;

pub use flaw::Flaw;
use makeone_core::{Error, Path, Puzzle, Rules, Strategy};
use makeone_lattice::{Lattice, OptimalPaths};

use crate::Format;

/// The most bytes that an output may have. Counting down from 10^6 by ones takes 7 MB.
pub const LONGEST_OUTPUT: usize = 16_000_000;

/// The most characters of an output that a message quotes.
const LONGEST_QUOTE: usize = 40;

/// Accepts every optimal path, with any ASCII white space, and says what is wrong with anything else.
#[derive(Clone, Debug)]
pub struct Checker {
    pub(crate) rules: Rules,
    pub(crate) format: Format,
}

impl Checker {
    /// A checker for answers in `format`.
    pub fn new(rules: &Rules, format: Format) -> Self {
        Self { rules: rules.clone(), format }
    }

    /// The first thing that is wrong with `output` as the answer for `n`, if anything is.
    pub fn check(&self, n: u64, output: &[u8]) -> Result<Option<Flaw>, Error> {
        let fewest = self.optimal(n)?.steps();
        match read_numbers(output) {
            Ok(numbers) => self.check_numbers(n, fewest, &numbers),
            Err(flaw) => Ok(Some(flaw)),
        }
    }

    pub(crate) fn optimal(&self, n: u64) -> Result<Path, Error> {
        Lattice.solve(&self.rules, n)
    }

    /// Whether `numbers` are a right answer for `n`.
    pub(crate) fn accepts(&self, n: u64, numbers: &[u64]) -> bool {
        self.optimal(n).and_then(|path| self.check_numbers(n, path.steps(), numbers)) == Ok(None)
    }

    fn check_numbers(&self, n: u64, fewest: u32, numbers: &[u64]) -> Result<Option<Flaw>, Error> {
        let Some((&count, values)) = numbers.split_first() else { return Ok(Some(Flaw::Empty)) };
        let is_fewest = count == u64::from(fewest);
        Ok(match self.format {
            Format::Count if !is_fewest => Some(Flaw::WrongCount { count, fewest }),
            Format::Count => {
                values.first().map(|text| Flaw::TrailingNumber { text: text.to_string() })
            }
            _ => match self.follow(n, values) {
                Err(flaw) => Some(flaw),
                Ok(moves) if moves as u64 != count => {
                    Some(Flaw::CountMismatch { count, moves, fewest })
                }
                Ok(_) if is_fewest => None,
                Ok(_) => Some(self.first_detour(n, values)?),
            },
        })
    }

    /// The number of moves in `values`, if they are a legal path with the right ends.
    fn follow(&self, n: u64, values: &[u64]) -> Result<usize, Flaw> {
        path::follow(&Puzzle::from(&self.rules), n, self.format == Format::Up, values)?;
        Ok(values.len() - 1)
    }

    /// `values` is a legal path that is too long. Finds the first move that no optimal path makes.
    fn first_detour(&self, n: u64, values: &[u64]) -> Result<Flaw, Error> {
        let optimal = OptimalPaths::new(&self.rules, n)?;
        let (fewest, mut number) = (optimal.steps(), 1);
        let at_start = self.optimal(values[0])?.steps();
        // Up to a detour, each value is one move nearer the far end than the one before it.
        while optimal.pass_through(values[number])
            && self.optimal(values[number])?.steps().abs_diff(at_start) as usize == number
        {
            number += 1;
        }
        let (count, from, to) = (values.len() as u64 - 1, values[number - 1], values[number]);
        Ok(Flaw::NotOptimal { count, fewest, number, from, to })
    }
}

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

/// The numbers of an output that holds nothing else.
pub(crate) fn read_numbers(output: &[u8]) -> Result<Vec<u64>, Flaw> {
    let words = split_words(as_text(output)?);
    if let Some(stray) = words.clone().find(|word| !is_integer(word)) {
        return Err(Flaw::StrayText { text: quote(stray) });
    }
    words
        .map(|word| word.parse().map_err(|_| Flaw::ImpossibleNumber { text: quote(word) }))
        .collect()
}

/// As contest checkers read one: no plus sign, no leading zero, no decimals.
pub(crate) fn is_integer(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    word == "0"
        || (digits.starts_with(|c| c != '0') && digits.bytes().all(|byte| byte.is_ascii_digit()))
}

pub(crate) fn quote(word: &str) -> String {
    match word.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", &word[..end]),
        None => word.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_accepted_only_as_a_whole_right_answer() {
        let checker = Checker::new(&Rules::default(), Format::Down);
        assert!(checker.accepts(6, &[2, 6, 2, 1]));
        assert!(!checker.accepts(6, &[2]) && !checker.accepts(0, &[0, 0]));
    }
}
