//! What a spreadsheet leaves in a file besides numbers.

use super::token::Token;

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

/// The lines above the first number.
#[derive(Default)]
pub(super) struct Header {
    /// The first words of its first and last lines.
    words: Option<(Token, Token)>,
    /// The start of the line in hand, and whether a separator stands in it outside quotes.
    line: (String, bool),
    last_line_with_columns: Option<Token>,
}

impl Header {
    pub(super) fn read(&mut self, c: char, is_quoted: bool) {
        // A comma and a space are prose, as in "N, the value".
        let follows_a_separator = self.line.0.ends_with([',', ';', '\t']) && !c.is_whitespace();
        self.line.1 |= !is_quoted && follows_a_separator;
        self.line.0.extend((self.line.0.len() < 1000).then_some(c));
    }

    /// `word` is the line's first word, if it is part of the header.
    pub(super) fn end_line(&mut self, word: Option<Token>) {
        let (text, has_columns) = std::mem::take(&mut self.line);
        let Some(word) = word else { return };
        let has_columns = has_columns && (text.contains([',', ';']) || text.trim().contains('\t'));
        self.last_line_with_columns = has_columns.then_some(Token { text, line: word.line });
        let first = self.words.take().map_or_else(|| word.clone(), |(first, _)| first);
        self.words = Some((first, word));
    }

    /// A first cell that is a word is taken for a header too, so the last line is also named.
    pub(super) fn in_words(&self) -> Option<String> {
        let (first, last) = self.words.as_ref()?;
        Some(if first == last { first.to_string() } else { format!("{first} to {last}") })
    }

    pub(super) fn with_columns(&self) -> Option<&Token> {
        self.last_line_with_columns.as_ref()
    }
}
