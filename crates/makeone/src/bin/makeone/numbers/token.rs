//! The text of one number, and where it stands.

use std::fmt;

use super::grouping::check_neighbours;
use super::spreadsheet::may_be_rounded;
use crate::text::quote;

/// A run of text between white space, or a quoted cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Token {
    pub(crate) text: String,
    pub(crate) line: u64,
}

/// The `tokens` of each line.
pub(crate) fn lines(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    tokens.chunk_by(|one, other| one.line == other.line)
}

impl Token {
    /// Refuses a line that may hold one number with spaces between its thousands.
    pub(crate) fn check_line(line: &[Self]) -> anyhow::Result<()> {
        let [first, _, ..] = line else { return Ok(()) };
        let checked = check_neighbours(line.iter().map(|token| token.text.as_str()));
        checked.map_err(|cause| anyhow::anyhow!("line {}: {cause}", first.line))
    }

    /// Refuses a cell whose last digits may be lost, since one digit can change the answer.
    pub(crate) fn check_for_rounding(&self) -> anyhow::Result<()> {
        anyhow::ensure!(
            !may_be_rounded(&self.text),
            "{self} is ambiguous, as a spreadsheet may have rounded it; store the column as text, \
             or write every digit"
        );
        Ok(())
    }
}

/// As messages name it: `line 3: 'ten'`.
impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: '{}'", self.line, quote(&self.text))
    }
}
