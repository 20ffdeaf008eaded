//! Cuts a stream of bytes into the texts of its numbers, in bounded memory.

use encoding_rs::{Decoder, UTF_8};
use makeone::text::{LONGEST_NUMBER, is_group_space};

use super::header::Header;
use super::spreadsheet;
use super::token::Token;

/// Enough of a comment to tell it from a spreadsheet's error cell, in bytes.
const LONGEST_ERROR_CELL: usize = 40;

/// The most tokens of an unfinished line that are held back.
const MAX_WAITING: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Within {
    Text,
    Quotes,
    Comment,
}

/// It is fed whatever has arrived, so that a line typed at a terminal is answered at once.
pub(crate) struct Scanner {
    /// UTF-8, or UTF-16 if the stream starts with its mark.
    decoder: Decoder,
    within: Within,
    after_cr: bool,
    line: u64,
    text: String,
    chars: usize,
    /// Whether a line with a digit has been seen. The lines before it are the header.
    past_header: bool,
    /// Before that, the first word of the current line.
    word: Option<Token>,
    /// An empty cell there, which is a row unless more of the header follows it.
    empty_cell: Option<Token>,
    header: Header,
    ready: Vec<Token>,
}

impl Scanner {
    pub(crate) fn new() -> Self {
        Self {
            decoder: UTF_8.new_decoder(),
            within: Within::Text,
            after_cr: false,
            line: 1,
            text: String::new(),
            chars: 0,
            past_header: false,
            word: None,
            empty_cell: None,
            header: Header::default(),
            ready: Vec::new(),
        }
    }

    /// The tokens of the lines that `bytes` completes. Empty `bytes` end the stream.
    pub(crate) fn feed(&mut self, bytes: &[u8]) -> Vec<Token> {
        let room = self.decoder.max_utf8_buffer_length(bytes.len()).expect("a buffer is small");
        let mut decoded = String::with_capacity(room);
        // Bytes of another encoding become U+FFFD, which does no harm in a header or a comment.
        _ = self.decoder.decode_to_string(bytes, &mut decoded, bytes.is_empty());
        decoded.chars().for_each(|c| self.push(c));
        if bytes.is_empty() {
            self.end_line();
        }
        // A line is judged as a whole, so its first tokens wait for its end.
        let unfinished = self.ready.iter().rev().take_while(|token| token.line == self.line);
        let is_refused =
            |token: &Token| token.text.len() > LONGEST_NUMBER || token.text.contains('\0');
        let may_wait = !unfinished.clone().any(is_refused);
        let waiting = unfinished.take(if may_wait { MAX_WAITING } else { 0 }).count();
        self.ready.drain(..self.ready.len() - waiting).collect()
    }

    /// The lines that were skipped as a header, in words.
    pub(crate) fn header(&self) -> Option<String> {
        self.header.in_words()
    }

    /// The header's last line, if it shows more than one column.
    pub(crate) fn columns(&self) -> Option<&Token> {
        self.header.with_columns()
    }

    fn push(&mut self, c: char) {
        let after_cr = std::mem::replace(&mut self.after_cr, c == '\r');
        if !self.past_header && self.within != Within::Comment && !matches!(c, '#' | '\n' | '\r') {
            self.header.read(c, self.within == Within::Quotes);
        }
        // Such a space after a digit groups thousands, and the parser sees to it that it does.
        let may_group = is_group_space(c) && self.text.ends_with(is_digit);
        match (self.within, c) {
            (_, '\n') if after_cr => {}
            (_, '\n' | '\r') => self.end_line(),
            (Within::Comment, _) => {
                self.text.extend((self.text.len() <= LONGEST_ERROR_CELL).then_some(c));
            }
            (Within::Text, '#') => {
                self.end_token();
                self.within = Within::Comment;
                self.text.push(c);
            }
            // Joining files leaves their marks in the middle.
            (Within::Text, _) if (c.is_whitespace() && !may_group) || c == '\u{feff}' => {
                self.end_token();
            }
            (within, _) => {
                if c == '"' {
                    let opens = within == Within::Text && self.text.is_empty();
                    self.within = if opens { Within::Quotes } else { Within::Text };
                }
                self.text.push(c);
                self.chars += 1;
                // The parser will refuse it, so there is no need to wait for its end.
                if self.chars > LONGEST_NUMBER + 2 || c == '\0' {
                    self.past_header = true;
                    self.end_token();
                }
            }
        }
    }

    fn end_token(&mut self) {
        if self.text.is_empty() {
            return;
        }
        let raw = std::mem::take(&mut self.text);
        self.chars = 0;
        let cell = raw.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let text = cell.unwrap_or(&raw).trim().to_owned();
        // To skip a failed cell would shift every later answer by a row.
        let is_missing = self.word.is_none() && spreadsheet::is_missing(&text);
        let is_a_row = text.contains(is_digit) || spreadsheet::is_error(&text) || is_missing;
        self.past_header = self.past_header || is_a_row;
        let token = Token { text, line: self.line };
        if self.past_header {
            self.ready.extend(self.empty_cell.take());
            self.ready.extend(self.word.take().into_iter().chain([token]));
        } else if token.text.is_empty() {
            self.empty_cell.get_or_insert(token);
        } else {
            self.empty_cell = None;
            self.word.get_or_insert(token);
        }
    }

    fn end_line(&mut self) {
        let is_cut_short = self.text.len() > LONGEST_ERROR_CELL;
        if self.within == Within::Comment
            && (is_cut_short || !spreadsheet::is_error(self.text.trim_end()))
        {
            self.text.clear();
        }
        self.end_token();
        self.header.end_line(self.word.take());
        self.within = Within::Text;
        self.line += 1;
    }
}

/// Of any script, so that a number which cannot be read is refused and not skipped.
fn is_digit(c: char) -> bool {
    c.is_numeric()
}
