//! The Markdown tables of the performance page.

use anyhow::Result;

use super::results::{Figures, Lineup, Results};

#[derive(Clone, Copy)]
enum Goal {
    AtLeastFaster(f64),
    AtMostTimes(f64),
}
use Goal::{AtLeastFaster, AtMostTimes};

/// The work and its benchmark, the baseline and its benchmark, what to scale that by, and the goal.
#[rustfmt::skip]
const TARGETS: [(&str, &str, &str, &str, f64, Goal); 19] = [
    ("`tabulation` at 10⁶", "solve/tabulation/1e6", "the accepted solution", "solve/accepted/1e6", 1.0, AtMostTimes(2.0)),
    ("`backtrack` at 10⁶", "solve/backtrack/1e6", "the accepted solution", "solve/accepted/1e6", 1.0, AtMostTimes(2.0)),
    ("`bfs` at 10⁶", "solve/bfs/1e6", "`pathfinding`'s BFS", "solve/pathfinding/1e6", 1.0, AtMostTimes(1.3)),
    ("`dijkstra`, free doubling within 0..10⁵", "family/dijkstra/free", "`pathfinding`'s Dijkstra", "family/pathfinding/free", 1.0, AtMostTimes(1.0)),
    ("`lattice`, the costs of ten N near 10¹⁸ by ÷2, ÷3, ÷5, +1, −1", "priced-1e18/lattice", "the contest solution on `rustc-hash`", "priced-1e18/hash-memo", 1.0, AtLeastFaster(2.0)),
    ("`prove`, finding the loss at 2⁴³ − 1", "far-loss/prove", "`greedy` scanning the first 10⁶ starts", "far-loss/scan", 1.0, AtLeastFaster(10.0)),
    ("verifying to 10⁵, two threads", "scaling/verify/threads/2", "one thread", "scaling/verify/threads/1", 1.0, AtLeastFaster(1.6)),
    ("`lattice`, the counts of 1,000 N near 10¹⁸", "near-1e18/lattice", "the recurrence on `rustc-hash`", "near-1e18/hash-memo", 1.0, AtLeastFaster(10.0)),
    ("`sweep`, filling to 10⁶", "fill-1e6/sweep", "the scalar byte loop", "fill-1e6/scalar", 1.0, AtLeastFaster(30.0)),
    ("the same", "fill-1e6/sweep", "`memset`", "fill-1e6/memset", 1.0, AtMostTimes(2.5)),
    ("filling with AVX2", "fill-1e6/sweep-avx2", "the scalar byte loop", "fill-1e6/scalar", 1.0, AtLeastFaster(30.0)),
    ("`stats` to 10¹⁰, two threads", "scaling/stats/sweep-2/1e10", "the scalar loop with a histogram, timed to 10⁸ and scaled", "scaling/stats/scalar/1e8", 100.0, AtLeastFaster(15.0)),
    ("the same", "scaling/stats/sweep-2/1e10", "one thread", "scaling/stats/sweep-1/1e10", 1.0, AtLeastFaster(1.6)),
    ("`stats` to 10¹¹, two threads", "scaling/stats/sweep-2/1e11", "to 10¹⁰", "scaling/stats/sweep-2/1e10", 1.0, AtMostTimes(12.0)),
    ("`stats` to 10¹⁰ with AVX2, two threads", "scaling/stats/avx2-2/1e10", "the scalar loop with a histogram, timed to 10⁸ and scaled", "scaling/stats/scalar/1e8", 100.0, AtLeastFaster(20.0)),
    ("all 97 records", "scaling/records/search", "`stats` to 10¹⁰, one thread", "scaling/stats/sweep-1/1e10", 1.0, AtMostTimes(2.0)),
    ("the count for 10¹⁰⁰⁰ − 1", "scaling/1000-digits/lattice", "the recurrence on big integers", "scaling/1000-digits/bigint-memo", 1.0, AtLeastFaster(100.0)),
    ("`makeone solve 1000000 --format down`", "process/solve", "the accepted solution as a program", "process/accepted", 1.0, AtLeastFaster(4.0)),
    ("judging a program to 10⁴", "judge/judge", "the same processes from a bare loop", "judge/bare-loop", 1.0, AtMostTimes(1.5)),
];

/// The work, its benchmark, and the most megabytes that it should hold.
const MEMORY_TARGETS: [(&str, &str, f64); 3] = [
    ("`makeone stats --to 10^10`", "process/stats-1e10", 64.0),
    ("`makeone stats --to 10^11`", "process/stats-1e11", 64.0),
    ("`makeone solve 10^10000-1 --format down`", "process/path-10000-digits", 128.0),
];

pub(super) fn all(results: &Results) -> Result<Vec<(&'static str, String)>> {
    let powers = ["1e2", "1e4", "1e6", "1e7", "1e12", "1e18"];
    let headings = ["N", "10²", "10⁴", "10⁶", "10⁷", "10¹²", "10¹⁸"];
    let phases = ["", "prepare 1 to 10⁶", "then 1,000 counts", "or 1,000 paths"];
    let puzzles = ["", "`-1:2,/2:3,/3:5`", "`-1,+1,*2`", "`-1,+1,*2:0`"];
    let Results { machine, seconds: times, peak_bytes, lineup } = results;
    Ok(vec![
        ("machine", format!("Measured on {machine}.\n")),
        ("targets", targets(times)?),
        ("memory-targets", memory_targets(peak_bytes)?),
        ("time", grid(lineup, &headings, times, "solve/", &powers, seconds)),
        ("memory", grid(lineup, &headings, peak_bytes, "solve/", &powers, bytes)),
        ("phases", grid(lineup, &phases, times, "phases/", &["prepare", "count", "path"], seconds)),
        (
            "family",
            grid(lineup, &puzzles, times, "family/", &["one-way", "cycles", "free"], seconds),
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

fn targets(times: &Figures) -> Result<String> {
    let mut rows = Vec::new();
    for (work, id, baseline, baseline_id, scale, goal) in TARGETS {
        // Only a processor that has AVX2 can measure it.
        if id.contains("avx2") && times.get(id).is_none() {
            continue;
        }
        let (ours, theirs) = (times.need(id)?, times.need(baseline_id)? * scale);
        let (measured, wanted, is_met) = match goal {
            AtLeastFaster(least) => (
                format!("{} × as fast", digits(theirs / ours)),
                format!("≥ {least}"),
                theirs / ours >= least,
            ),
            AtMostTimes(most) => (
                format!("{} × the time", digits(ours / theirs)),
                format!("≤ {most}"),
                ours / theirs <= most,
            ),
        };
        let target = verdict(&wanted, is_met);
        rows.push(vec![
            work.into(),
            seconds(ours),
            baseline.into(),
            seconds(theirs),
            measured,
            target,
        ]);
    }
    Ok(markdown(&["work", "time", "baseline", "its time", "ratio", "target"], &rows))
}

fn memory_targets(peaks: &Figures) -> Result<String> {
    let mut rows = Vec::new();
    for (work, id, megabytes) in MEMORY_TARGETS {
        let peak = peaks.need(id)?;
        rows.push(vec![
            work.into(),
            bytes(peak),
            verdict(&format!("< {megabytes} MB"), peak < megabytes * 1e6),
        ]);
    }
    Ok(markdown(&["whole process", "peak resident memory", "target"], &rows))
}

fn verdict(wanted: &str, is_met: bool) -> String {
    format!("{wanted}: {}", if is_met { "met" } else { "**missed**" })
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

pub(super) fn seconds(seconds: f64) -> String {
    in_units(seconds * 1e9, ["ns", "µs", "ms", "s"])
}

pub(super) fn bytes(bytes: f64) -> String {
    in_units(bytes, ["B", "kB", "MB", "GB"])
}

fn in_units(value: f64, units: [&str; 4]) -> String {
    let unit = (((value * 1.0005).log10() / 3.0) as usize).min(3);
    format!("{} {}", digits(value / 1000f64.powi(unit as i32)), units[unit])
}

/// Three significant digits, without trailing zeros.
fn digits(value: f64) -> String {
    format!("{value:.2e}").parse::<f64>().unwrap_or(value).to_string()
}
