//! The Markdown tables of the performance page.

use anyhow::Result;

use super::results::{Figures, Lineup, Results};
use super::targets;
use super::units::{bytes, seconds};

pub(super) fn all(results: &Results) -> Result<Vec<(&'static str, String)>> {
    let powers = ["100", "10000", "1000000", "1000000000000000000"];
    let headings = ["N", "10²", "10⁴", "10⁶", "10¹⁸"];
    let phases = ["", "prepare 1 to 10⁶", "then 1,000 counts", "or 1,000 paths"];
    let puzzles = ["", "`-1:2,/2:3,/3:5`", "`-1,+1,*2`", "`-1,+1,*2:0`"];
    let problems = ["coins 1, 3, 4", "squares", "digits"];
    let Results { machine, seconds: times, peak_bytes, lineup } = results;
    Ok(vec![
        ("machine", format!("Measured on {machine}.\n")),
        ("ratios", ratios(times)?),
        ("processes", processes(peak_bytes)?),
        ("time", grid(lineup, &headings, times, "solve/", &powers, seconds)),
        ("memory", grid(lineup, &headings, peak_bytes, "solve/", &powers, bytes)),
        (
            "phases",
            grid(
                lineup,
                &phases,
                times,
                "many/",
                &["prepare", "1,000 counts", "1,000 paths"],
                seconds,
            ),
        ),
        (
            "family",
            grid(lineup, &puzzles, times, "family/", &["one-way", "cycles", "free"], seconds),
        ),
        (
            "problems",
            grid(lineup, &[&[""], &problems[..]].concat(), times, "problems/", &problems, seconds),
        ),
        ("applies", who_applies(lineup)),
    ])
}

fn who_applies(lineup: &Lineup) -> String {
    let kinds: Vec<String> = lineup.kinds.iter().map(|moves| format!("`{moves}`")).collect();
    let headings: Vec<&str> =
        ["moves"].into_iter().chain(kinds.iter().map(String::as_str)).collect();
    let mut rows = Vec::new();
    for listed in &lineup.strategies {
        let yes = if listed.exact { "yes" } else { "inexact" };
        let cells = listed.takes.iter().map(|&takes| if takes { yes } else { "–" }.to_owned());
        rows.push([format!("`{}`", listed.name)].into_iter().chain(cells).collect());
    }
    markdown(&headings, &rows)
}

fn ratios(times: &Figures) -> Result<String> {
    let row = |ratio: targets::Ratio| {
        let (ours, theirs) = (seconds(ratio.ours), seconds(ratio.theirs));
        vec![ratio.work.into(), ours, ratio.baseline.into(), theirs, ratio.in_words()]
    };
    let rows: Vec<_> = targets::ratios(times)?.into_iter().map(row).collect();
    Ok(markdown(&["work", "time", "baseline", "its time", "ratio"], &rows))
}

fn processes(peaks: &Figures) -> Result<String> {
    let mut rows = Vec::new();
    for (work, id, _) in targets::MEMORY_TARGETS {
        rows.push(vec![work.into(), bytes(peaks.need(id)?)]);
    }
    Ok(markdown(&["whole process", "peak resident memory"], &rows))
}

/// A row for each name under `prefix`, the baselines last, and a column for each of `columns`.
fn grid(
    lineup: &Lineup,
    headings: &[&str],
    figures: &Figures,
    prefix: &str,
    columns: &[&str],
    word: fn(f64) -> String,
) -> String {
    let mut names = figures.names_under(prefix);
    names.sort_by_key(|name| {
        lineup.strategies.iter().position(|listed| listed.name == *name).unwrap_or(usize::MAX)
    });
    let row = |name: &&str| {
        let cells = columns.iter().map(|column| {
            figures.get(&format!("{prefix}{name}/{column}")).map_or("–".into(), word)
        });
        [format!("`{name}`")].into_iter().chain(cells).collect()
    };
    markdown(headings, &names.iter().map(row).collect::<Vec<_>>())
}

fn markdown(headings: &[&str], rows: &[Vec<String>]) -> String {
    let lines = [headings.join(" | "), vec!["---"; headings.len()].join(" | ")];
    let lines: Vec<_> = lines.into_iter().chain(rows.iter().map(|row| row.join(" | "))).collect();
    format!("| {} |\n", lines.join(" |\n| "))
}
