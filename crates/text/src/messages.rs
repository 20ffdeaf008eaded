//! Numbers and users' text, as messages show them.

use std::fmt::Display;

/// `1,000,000`.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}

/// `1 step`, `2 steps`.
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// A `text` of more than `most` characters, with its middle cut out.
pub fn clip(text: impl Display, most: usize) -> String {
    let letters: Vec<char> = text.to_string().chars().collect();
    if letters.len() <= most {
        return letters.into_iter().collect();
    }
    let (head, tail) = (&letters[..most / 2], &letters[letters.len() - most / 4..]);
    head.iter().chain(&['…']).chain(tail).collect()
}

/// As much of someone's text as a message of one line quotes.
pub fn quote(text: &str) -> String {
    clip(text, 48)
}
