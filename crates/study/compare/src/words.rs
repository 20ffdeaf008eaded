//! Numbers, outcomes and tables, worded for people.

use std::borrow::Borrow;

use comfy_table::{CellAlignment, Table, presets};
use makeone_core::text::{counted, grouped};
use makeone_core::{Error, Puzzle, Route};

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
        Error::TooLarge { limit, .. } => format!("skipped: takes N up to {}", grouped(limit)),
        Error::TooFar { limit, .. } => {
            format!("skipped: takes a start up to {} from the goal", grouped(limit))
        }
        Error::TooManyCalls { calls, .. } => format!("skipped: would need {calls} calls"),
        Error::GaveUp { states, .. } => {
            format!("skipped: gave up after {} states", grouped(states))
        }
        Error::TooDeep { .. } => "skipped: its recursion would go too deep".to_owned(),
        Error::TooMuchWork { .. } => "skipped: it would try too many moves".to_owned(),
        Error::Stuck { at, .. } => format!("skipped: stuck at {at}"),
        Error::Faulty { fault, .. } => format!("wrong: {fault}"),
        _ => format!("skipped: {error}"),
    }
}

/// `250 µs`.
pub fn seconds(seconds: f64) -> String {
    scaled(seconds * 1e9, &["ns", "µs", "ms", "s"])
}

/// `12.3 kB`.
pub fn bytes(bytes: u64) -> String {
    scaled(bytes as f64, &["B", "kB", "MB", "GB"])
}

/// `×1.0`, `×12`, `×5,840`.
pub fn ratio(ratio: f64) -> String {
    match ratio {
        ..0.001 => "<0.001".to_owned(),
        ..0.095 => format!("×{ratio:.3}"),
        ..9.95 => format!("×{ratio:.1}"),
        _ => format!("×{}", grouped(ratio.round())),
    }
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
        assert_eq!([seconds(0.000_25), seconds(4000.0)], ["250 µs", "4000 s"]);
        assert_eq!([1000, 10_000, 20_000].map(short), ["1,000", "10⁴", "20,000"]);
    }
}
