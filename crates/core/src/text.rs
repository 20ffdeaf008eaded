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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_numbers() {
        assert_eq!([grouped(999), grouped(1_000_000)], ["999", "1,000,000"]);
        assert_eq!([counted(1, "step"), counted(1001, "step")], ["1 step", "1,001 steps"]);
    }
}
