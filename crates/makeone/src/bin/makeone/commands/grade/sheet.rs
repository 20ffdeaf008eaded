//! The grades as a spreadsheet, and their summary.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use unicode_normalization::UnicodeNormalization;

use crate::terminal;
use crate::text::{counted, escape};

const HEADER: [&str; 7] =
    ["submission", "verdict", "passed", "cases", "input", "diagnosis", "reason"];

#[derive(Default)]
pub(super) struct Row {
    pub(super) submission: String,
    pub(super) verdict: String,
    pub(super) passed: u64,
    pub(super) cases: u64,
    /// The numbers of the smallest failing input that was found.
    pub(super) input: String,
    pub(super) diagnosis: String,
    pub(super) reason: String,
}

/// Excel reads a CSV file as UTF-8 only if it begins with a byte order mark.
pub(super) fn as_csv(rows: &[Row]) -> Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    writer.write_record(HEADER)?;
    for row in rows {
        let (passed, cases) = (row.passed.to_string(), row.cases.to_string());
        let cells = [
            &row.submission,
            &row.verdict,
            &passed,
            &cases,
            &row.input,
            &row.diagnosis,
            &row.reason,
        ];
        writer.write_record(cells.map(|cell| as_text(cell)))?;
    }
    Ok(writer.into_inner()?)
}

/// A cell that a spreadsheet shows as it is.
fn as_text(cell: &str) -> String {
    // macOS names files with Korean syllables in pieces, which Excel shows apart.
    let cell: String = escape(cell).nfc().collect();
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    // A number of over 15 digits would be rounded.
    let is_too_long = cell.len() > 15 && cell.bytes().all(|byte| byte.is_ascii_digit());
    if is_formula || is_too_long { format!("'{cell}") } else { cell }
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
        writeln!(out, "\n{}", terminal::table(&[">how many", "mistake"], lines))?;
    }
    Ok(())
}
