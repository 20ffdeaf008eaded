//! The lines above the first number.

use super::token::Token;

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
