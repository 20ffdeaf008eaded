//! The table in which a run ends.

use makeone_compare::words;

/// One cell of a table.
pub struct Timing {
    pub(crate) group: &'static str,
    pub(crate) row: String,
    pub(crate) column: String,
    /// The median of its samples.
    pub(crate) seconds: f64,
    pub(crate) bytes: Option<u64>,
}

/// For each row and column: the time, its ratio to the fastest of the column, and any memory.
pub(crate) fn table(timings: &[&Timing]) -> String {
    let rows = each_once(timings.iter().map(|it| it.row.as_str()));
    let mut columns = each_once(timings.iter().map(|it| it.column.as_str()));
    columns.sort_by_key(|column| column.parse::<u64>().ok());
    let has_memory = timings.iter().any(|it| it.bytes.is_some());

    let mut headings = vec![String::new()];
    let mut lines: Vec<Vec<String>> = rows.iter().map(|row| vec![(*row).to_owned()]).collect();
    for column in columns {
        let title =
            column.parse().map_or(column.to_owned(), |n| format!("N = {}", words::short(n)));
        headings.extend([format!(">{title}"), ">ratio".to_owned()]);
        headings.extend(has_memory.then(|| ">memory".to_owned()));

        let cells = || timings.iter().filter(|it| it.column == column);
        let fastest = cells().map(|it| it.seconds).fold(f64::INFINITY, f64::min);
        for (row, line) in rows.iter().zip(&mut lines) {
            if let Some(timing) = cells().find(|it| it.row == *row) {
                line.extend([
                    words::seconds(timing.seconds),
                    words::ratio(timing.seconds / fastest),
                ]);
                line.extend(has_memory.then(|| timing.bytes.map_or("?".to_owned(), words::bytes)));
            } else {
                line.push("-".to_owned());
            }
            line.resize(headings.len(), String::new());
        }
    }
    words::table(&headings.iter().map(String::as_str).collect::<Vec<_>>(), lines)
}

fn each_once<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut seen = std::collections::HashSet::new();
    names.filter(|name| seen.insert(*name)).collect()
}
