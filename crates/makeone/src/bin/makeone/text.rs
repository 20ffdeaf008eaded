//! Numbers and users' text, worded for people.

use std::ffi::OsStr;

pub(crate) use makeone::compare::words::{bytes, outcome, seconds, table, why_skipped};
pub(crate) use makeone::text::{clip, counted, grouped, quote};
use makeone::{Cost, Puzzle};
use unicode_normalization::UnicodeNormalization;

/// Spells out whatever could steer a terminal or hide from the eye.
pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        let invisible = matches!(c, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}' | '\u{feff}');
        if c.is_control() || invisible {
            escaped.extend(c.escape_default());
        } else {
            escaped.push(c);
        }
    }
    escaped
}

/// One word for the shell. What a terminal cannot show is spelled in octal, for `printf` to restore.
pub(crate) fn shell_word(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref();
    // `shlex` would quote a list of divisors for its commas.
    let is_plain = |byte: &u8| byte.is_ascii_digit() || *byte == b',';
    if !word.is_empty() && word.as_encoded_bytes().iter().all(is_plain) {
        return word.display().to_string();
    }
    let showable = word.to_str().filter(|text| escape(text) == *text);
    if let Some(Ok(quoted)) = showable.map(shlex::try_quote) {
        return quoted.into_owned();
    }
    let spell = |&byte: &u8| match byte {
        b'.' | b'/' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    let spelled: String = word.as_encoded_bytes().iter().map(spell).collect();
    format!("\"$(printf '{spelled}')\"")
}

/// A cell that a spreadsheet shows as it is.
pub(crate) fn spreadsheet_cell(cell: &str) -> String {
    // macOS names files with Korean syllables in pieces, which Excel shows apart.
    let cell: String = escape(cell).nfc().collect();
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    // A number of over 15 digits would be rounded.
    let is_too_long = cell.len() > 15 && cell.bytes().all(|byte| byte.is_ascii_digit());
    if is_formula || is_too_long { format!("'{cell}") } else { cell }
}

/// `3 steps`, or where moves have prices, `a cost of 3`.
pub(crate) fn price(puzzle: &Puzzle, cost: Cost) -> String {
    if puzzle.counts_steps() {
        counted(cost, puzzle.word_for_a_move())
    } else {
        format!("a cost of {}", grouped(cost))
    }
}

/// `--name value`, as a shell takes it.
pub(crate) fn flag(name: &str, value: impl AsRef<OsStr>) -> String {
    format!("--{name} {}", shell_word(value))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_stay_text() {
        assert_eq!(escape("한\u{1b}[2J\r\u{202e}\"ok\""), r#"한\u{1b}[2J\r\u{202e}"ok""#);
    }
}
