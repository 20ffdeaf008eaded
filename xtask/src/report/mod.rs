//! Turns a benchmark run into the tables of the docs. Measuring and reporting are apart:
//! a run is first boiled down to `benches/results.json`, and everything else is made from that.

mod results;
mod tables;
mod targets;
mod units;

use std::fs;

use anyhow::{Context, Result, ensure};
use results::Results;

const RESULTS: &str = "benches/results.json";
const PAGE: &str = "docs/performance.md";

pub(crate) fn write() -> Result<()> {
    let results = Results::from_last_run()?;
    let files =
        [(PAGE, page(&results)?), (RESULTS, serde_json::to_string_pretty(&results)? + "\n")];
    for (path, content) in files {
        fs::write(crate::root().join(path), content)
            .with_context(|| format!("cannot write {path}"))?;
        println!("wrote {path}");
    }
    targets::print(&results)
}

pub(crate) fn check() -> Result<()> {
    let results = serde_json::from_str(&read(RESULTS)?)?;
    ensure!(
        read(PAGE)? == page(&results)?,
        "{PAGE} differs from what {RESULTS} gives; run `cargo xtask report`"
    );
    targets::print(&results)
}

fn read(path: &str) -> Result<String> {
    let text = fs::read_to_string(crate::root().join(path))
        .with_context(|| format!("cannot read {path}"))?;
    Ok(text.replace("\r\n", "\n"))
}

/// The page, with its tables made anew.
fn page(results: &Results) -> Result<String> {
    let mut page = read(PAGE)?;
    for (name, table) in tables::all(results)? {
        let (open, close) = (format!("<!-- generated: {name} -->\n"), "<!-- end -->");
        let start = page.find(&open).with_context(|| format!("{PAGE} lacks {open}"))? + open.len();
        let length = page[start..].find(close).with_context(|| format!("{PAGE} lacks {close}"))?;
        page.replace_range(start..start + length, &table);
    }
    Ok(page)
}
