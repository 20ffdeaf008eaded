//! Numbers and users' text, worded for people.

use std::fmt::Display;

use makeone::{Error, Puzzle, Route};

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

/// Cuts the middle out of a text that is too long to quote.
pub(crate) fn clip(text: &str) -> String {
    let chars: Vec<char> = text.chars().collect();
    if chars.len() <= 48 {
        return text.to_owned();
    }
    chars[..24].iter().chain(&['…']).chain(&chars[chars.len() - 12..]).collect()
}

/// `1,000,000`.
pub(crate) fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}

/// `1 step`, `2 steps`.
pub(crate) fn counted(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// Whether a route's cost is simply its number of steps.
pub(crate) fn has_unit_costs(puzzle: &Puzzle) -> bool {
    puzzle.moves().iter().all(|via| via.cost == 1)
}

/// `10 takes 3 steps`, `5 costs 2, in 4 steps`, or that there is no route.
pub(crate) fn outcome(puzzle: &Puzzle, start: u64, route: Option<&Route>) -> String {
    let Some(route) = route else { return format!("{start} has no route") };
    let steps = counted(route.steps(), "step");
    if has_unit_costs(puzzle) {
        format!("{start} takes {steps}")
    } else {
        format!("{start} costs {}, in {steps}", grouped(route.cost()))
    }
}

/// Why a strategy has no answer, for a row that already names it.
pub(crate) fn why_skipped(error: &Error) -> String {
    match error {
        Error::RulesDeclined { reason, .. } => format!("declines: {reason}"),
        Error::TooLarge { limit, .. } => format!("skipped: takes N up to {}", grouped(limit)),
        Error::TooFar { limit, .. } => {
            format!("skipped: takes a start up to {} from the goal", grouped(limit))
        }
        Error::TooManyCalls { calls, .. } => format!("skipped: would need {calls} calls"),
        Error::GaveUp { states, .. } => {
            format!("skipped: gave up after {} states", grouped(states))
        }
        Error::Stuck { at, .. } => format!("skipped: stuck at {at}"),
        _ => format!("skipped: {error}"),
    }
}

pub(crate) fn seconds(seconds: f64) -> String {
    scaled(seconds * 1e9, &["ns", "µs", "ms", "s"])
}

pub(crate) fn bytes(bytes: u64) -> String {
    scaled(bytes as f64, &["B", "kB", "MB", "GB"])
}

/// Three significant digits, in the largest of `units` that leaves at least 1.
fn scaled(mut value: f64, units: &[&str]) -> String {
    let mut unit = 0;
    while value >= 999.5 && unit + 1 < units.len() {
        (value, unit) = (value / 1000.0, unit + 1);
    }
    let decimals =
        if unit == 0 { 0 } else { usize::from(value < 99.95) + usize::from(value < 9.995) };
    format!("{value:.decimals$} {}", units[unit])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_stay_text() {
        assert_eq!(escape("한\u{1b}[2J\r\u{202e}\"ok\""), r#"한\u{1b}[2J\r\u{202e}"ok""#);
    }

    #[test]
    fn words_numbers() {
        assert_eq!([grouped(999), grouped(1_000_000)], ["999", "1,000,000"]);
        assert_eq!([counted(1, "step"), counted(1001, "step")], ["1 step", "1,001 steps"]);
        assert_eq!([bytes(999), bytes(999_600), bytes(12_340)], ["999 B", "1.00 MB", "12.3 kB"]);
        assert_eq!([seconds(0.000_25), seconds(4000.0)], ["250 µs", "4000 s"]);
        assert_eq!(clip(&"é".repeat(100)).chars().count(), 37);
    }
}
