//! The text of one number, and where it stands.

use std::fmt;

use crate::text::clip;

/// A run of text between white space, or a quoted cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Token {
    pub(crate) text: String,
    pub(crate) line: u64,
}

/// As messages name it: `line 3: 'ten'`.
impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: '{}'", self.line, clip(&self.text))
    }
}
