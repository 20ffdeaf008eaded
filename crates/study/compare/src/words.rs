//! Numbers, outcomes and tables, worded for people.

use std::borrow::Borrow;

use comfy_table::{CellAlignment, Table, presets};
use makeone_core::text::{counted, grouped};
use makeone_core::{Error, Limit, Puzzle, Route};

/// `10 takes 3 steps`, `5 costs 2, in 4 steps`, or that there is no route.
pub fn outcome(puzzle: &Puzzle, start: u64, route: Option<&Route>) -> String {
    let answer = match route {
        None if puzzle.is_of_coins() => "cannot be paid in these coins".to_owned(),
        None => "has no route".to_owned(),
        Some(route) if puzzle.counts_steps() => {
            format!("takes {}", counted(route.steps(), puzzle.word_for_a_move()))
        }
        Some(route) => {
            format!("costs {}, in {}", grouped(route.cost()), counted(route.steps(), "step"))
        }
    };
    let is_limited = puzzle.holds_only_within_64_bits(start, route.map(Route::cost));
    format!("{start} {answer}{}", if is_limited { " within 64 bits" } else { "" })
}

/// Why a strategy has no answer, for a row that already names it.
pub fn why_skipped(error: &Error) -> String {
    match error {
        Error::RulesDeclined { reason, .. } => format!("declines: {reason}"),
        Error::Limit(Limit::TooLarge { limit, .. }) => {
            format!("skipped: takes N up to {}", grouped(limit))
        }
        Error::Limit(Limit::TooFar { limit, .. }) => {
            format!("skipped: takes a start up to {} from the goal", grouped(limit))
        }
        Error::Limit(Limit::TooManyCalls { calls, .. }) => {
            format!("skipped: would need {calls} calls")
        }
        Error::GaveUp { states, .. } => {
            format!("skipped: gave up after {} states", grouped(states))
        }
        Error::Limit(Limit::TooDeep { .. }) => {
            "skipped: its recursion would go too deep".to_owned()
        }
        Error::Limit(Limit::TooMuchWork { moves, .. }) => {
            format!("skipped: it would try up to {} moves", grouped(moves))
        }
        Error::Stuck { at, .. } => format!("skipped: stuck at {at}"),
        Error::Faulty { fault, .. } => format!("wrong: {fault}"),
        _ => format!("skipped: {error}"),
    }
}

/// `250 µs`. No time is known to more than two digits.
pub fn seconds(seconds: f64) -> String {
    scaled(seconds * 1e9, 2, &["ns", "µs", "ms", "s"])
}

/// `12.3 kB`.
pub fn bytes(bytes: u64) -> String {
    scaled(bytes as f64, 3, &["B", "kB", "MB", "GB"])
}

/// A ratio to two digits: `0.046`, `1.0`, `12`, `5,800`.
pub fn ratio(ratio: f64) -> String {
    if ratio < 0.001 { "<0.001".to_owned() } else { to_digits(ratio, 2) }
}

fn rounded(value: f64, digits: usize) -> f64 {
    format!("{value:.*e}", digits - 1).parse().unwrap_or(value)
}

/// `value` with so many significant `digits`.
fn to_digits(value: f64, digits: usize) -> String {
    let value = rounded(value, digits);
    match (digits as f64 - 1.0 - value.log10().floor()).clamp(0.0, 9.0) as usize {
        0 => grouped(value),
        decimals => format!("{value:.decimals$}"),
    }
}

/// So many significant `digits`, in the largest of `units` that leaves at least 1.
fn scaled(mut value: f64, digits: usize, units: &[&str]) -> String {
    let mut unit = 0;
    while rounded(value, digits) >= 1000.0 && unit + 1 < units.len() {
        (value, unit) = (value / 1000.0, unit + 1);
    }
    let number = if unit == 0 {
        rounded(value, digits).round().to_string()
    } else {
        to_digits(value, digits)
    };
    format!("{number} {}", units[unit])
}

/// A plain table. A heading that starts with `>` has its column aligned right.
pub fn table(headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING);
    table.set_header(headings.iter().map(|heading| heading.trim_start_matches('>')));
    table.add_rows(rows);
    for (column, heading) in table.column_iter_mut().zip(headings) {
        column.set_padding((0, 2));
        if heading.starts_with('>') {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}

/// `a`, `a and b`, `a, b and c`.
pub(crate) fn listed<S: Borrow<str>>(items: &[S]) -> String {
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {}", others.join(", "), last.borrow()),
        _ => items.concat(),
    }
}

/// `n`, as a power of ten if it is one.
pub fn short(n: u64) -> String {
    let exponent = n.checked_ilog10().filter(|&exponent| 10u64.pow(exponent) == n);
    exponent.map_or_else(|| grouped(n), power_of_ten)
}

/// `1,000`, `10⁴`.
pub(crate) fn power_of_ten(exponent: u32) -> String {
    if exponent < 4 {
        return grouped(10u32.pow(exponent));
    }
    let raised = |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize);
    "10".chars().chain(exponent.to_string().chars().filter_map(raised)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_numbers() {
        assert_eq!([bytes(999), bytes(999_600), bytes(12_340)], ["999 B", "1.00 MB", "12.3 kB"]);
        assert_eq!([seconds(0.000_25), seconds(4000.0)], ["250 µs", "4,000 s"]);
        assert_eq!([0.0456, 1.04, 9.96, 5840.0].map(ratio), ["0.046", "1.0", "10", "5,800"]);
        assert_eq!([1000, 10_000, 20_000].map(short), ["1,000", "10⁴", "20,000"]);
    }
}
