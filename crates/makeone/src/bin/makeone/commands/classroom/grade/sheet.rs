//! The grades as a spreadsheet, and their summary.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;

use anyhow::Result;

use crate::text::{counted, spreadsheet_cell, table};

const HEADER: [&str; 7] =
    ["submission", "verdict", "passed", "cases", "input", "diagnosis", "reason"];

/// The words that a spreadsheet allows in a number, a date or a time, besides the months.
const WORDS_OF_VALUES: [&str; 5] = ["e", "t", "am", "pm", "sept"];
const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

#[derive(Default)]
pub(super) struct Row {
    pub(super) submission: String,
    pub(super) verdict: String,
    /// None if it was not judged, which is not the same as passing nothing.
    pub(super) passed: Option<u64>,
    pub(super) cases: u64,
    /// The numbers of the smallest failing input that was found.
    pub(super) input: String,
    pub(super) diagnosis: String,
    pub(super) reason: String,
    /// The report for its author, which is no part of the sheet.
    pub(super) feedback: String,
}

pub(super) fn is_a_sheet(head: &[u8]) -> bool {
    head.starts_with(format!("\u{feff}{}", HEADER.join(",")).as_bytes())
}

/// Excel reads a CSV file as UTF-8 only if it begins with a byte order mark.
pub(super) fn as_csv(rows: &[Row]) -> Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    writer.write_record(HEADER)?;
    let mut names = BTreeSet::new();
    for row in rows {
        // Two names may differ only in what a cell cannot show.
        let mut name = as_name(&row.submission);
        for twin in 2.. {
            if names.insert(name.clone()) {
                break;
            }
            name = as_name(&format!("{} ({twin})", row.submission));
        }
        let passed = row.passed.map(|passed| passed.to_string()).unwrap_or_default();
        let cells = [
            &row.verdict,
            &passed,
            &row.cases.to_string(),
            &row.input,
            &row.diagnosis,
            &row.reason,
        ];
        writer.write_record([name].into_iter().chain(cells.map(|cell| spreadsheet_cell(cell))))?;
    }
    Ok(writer.into_inner()?)
}

/// A name that a spreadsheet does not turn into a number, a date or a truth value.
fn as_name(name: &str) -> String {
    let cell = spreadsheet_cell(name);
    let lower = cell.to_lowercase();
    let is_a_month = |word: &str| MONTHS.iter().any(|month| *month == word || month[..3] == *word);
    let mut words = lower.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let is_a_value = lower.contains(char::is_numeric)
        && words.all(|word| WORDS_OF_VALUES.contains(&word) || is_a_month(word));
    // A plain number of up to 11 digits is shown as it is written.
    let is_plain = cell.len() <= 11 && cell.parse::<u64>().is_ok_and(|it| it.to_string() == cell);
    let changes = (is_a_value && !is_plain) || ["true", "false"].contains(&lower.trim());
    if changes && !cell.starts_with('\'') { format!("'{cell}") } else { cell }
}

pub(super) fn print_summary(out: &mut impl Write, rows: &[Row]) -> Result<()> {
    let mut mistakes = BTreeMap::<&str, usize>::new();
    for row in rows.iter().filter(|row| row.verdict != "accepted") {
        let name = if row.diagnosis.is_empty() { &row.verdict } else { &row.diagnosis };
        *mistakes.entry(name).or_default() += 1;
    }
    let accepted = rows.len() - mistakes.values().sum::<usize>();
    writeln!(out, "\nAccepted {accepted} of {}.", counted(rows.len(), "submission"))?;

    let mut mistakes: Vec<_> = mistakes.into_iter().collect();
    mistakes.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let lines = mistakes.iter().map(|(name, count)| vec![count.to_string(), (*name).to_owned()]);
    if !mistakes.is_empty() {
        writeln!(out, "\n{}", table(&[">how many", "mistake, or verdict"], lines))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_names_that_a_spreadsheet_would_change_are_marked() {
        for name in ["0012345", "12e3", "12-3", "MAR1", "1 May", "3.10", "TRUE", "202312345678"] {
            assert_eq!(as_name(name), format!("'{name}"));
        }
        for name in ["20231234", "0012345.py", "May", "e", "kim12", "12-3 Lee"] {
            assert_eq!(as_name(name), name);
        }
    }
}
