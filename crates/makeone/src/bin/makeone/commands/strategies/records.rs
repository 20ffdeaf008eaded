//! `makeone records`.

use std::io::Write;

use anyhow::Result;
use clap::{Args, ValueEnum};
use makeone::{Cost, Puzzle};
use serde::Serialize;
use serde_json::json;

use crate::flags::{RulesFlags, Threads, with_way_out};
use crate::json::{self, Streamed, Text};
use crate::numbers::parse_u64;
use crate::terminal::{self, Stdout};
use crate::text::grouped;

#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  makeone records
  makeone records --divisors 2,3,5 --to 10^10 --format b-file
  makeone records --moves \"+1,-1,/3\" --goal 0"
)]
pub(crate) struct Records {
    /// The last N [default: 2^64-1; 10^9 with three or more divisors; 10^6 beyond the classic kind of rules]
    #[arg(long, value_name = "B", value_parser = parse_u64)]
    to: Option<u64>,
    /// How to print them
    #[arg(long, value_name = "F", default_value = "text")]
    format: FormatFlag,
    /// Start from S, and take N for the goal
    #[arg(long, value_name = "S", value_parser = parse_u64, conflicts_with = "goal")]
    start: Option<u64>,
    #[command(flatten)]
    threads: Threads,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesFlags,
}

#[derive(Clone, Copy, ValueEnum)]
enum FormatFlag {
    /// A table, for people
    Text,
    /// The steps or the cost, and the N, on each line, as the OEIS takes a sequence
    BFile,
}

#[derive(Serialize)]
struct Summary<R> {
    to: Text<u64>,
    records: R,
}

impl Records {
    pub(crate) fn run(self, out: &mut Stdout) -> Result<()> {
        let (setting, rules) = self.rules.setting_from(self.start)?;
        let puzzle = &setting.puzzle;
        let divisors = puzzle.classic().map(|rules| rules.divisors().len());
        let last = self.to.unwrap_or(match divisors {
            Some(..=2) => u64::MAX,
            Some(_) => 1_000_000_000,
            None => 1_000_000.min(*puzzle.bounds().end()),
        });
        self.threads.start()?;
        let records = if let Some(..=2) = divisors {
            let _spinner = terminal::busy("searching");
            makeone::cost_records(puzzle, last, &|_| {})
        } else {
            let bar = terminal::LongRun::new("trying every N", last);
            makeone::cost_records(puzzle, last, &|more| bar.advance(more))
        };
        let records = records.map_err(|error| with_way_out(error, None, puzzle, &(0..=last)))?;

        if self.json {
            let record = |&(n, cost): &(u64, Cost)| {
                let steps = puzzle.counts_steps().then_some(cost as u64);
                json!({ "n": Text(n), "steps": steps, "cost": Text(cost) })
            };
            let records = Streamed(|| records.iter().map(record));
            return Ok(json::print(out, &Summary { to: Text(last), records })?);
        }
        match self.format {
            FormatFlag::BFile => {
                records.iter().try_for_each(|(n, cost)| writeln!(out, "{cost} {n}"))?;
            }
            FormatFlag::Text => print(out, puzzle, &rules, last, &records)?,
        }
        Ok(())
    }
}

/// There may be millions of rows, so they are not gathered into a table first.
fn print(
    out: &mut Stdout,
    puzzle: &Puzzle,
    rules: &str,
    last: u64,
    records: &[(u64, Cost)],
) -> Result<()> {
    let (title, n_heading) = match puzzle.classic() {
        Some(_) => ("The least N for each number of steps", "least N"),
        None if puzzle.is_of_coins() => {
            ("Each amount that takes more coins than all before it", "amount")
        }
        None => ("Each N that costs more than all before it", "N"),
    };
    writeln!(out, "{title}, up to {}, by {rules}\n", grouped(last))?;
    let cost_heading = if puzzle.counts_steps() {
        format!("{}s", puzzle.word_for_a_move())
    } else {
        "cost".to_owned()
    };
    let (largest, dearest) = records.last().copied().unwrap_or_default();
    let left = grouped(dearest).len().max(cost_heading.len());
    let right = grouped(largest).len().max(n_heading.len());
    writeln!(out, "{cost_heading:>left$}  {n_heading:>right$}")?;
    for (n, cost) in records {
        writeln!(out, "{:>left$}  {:>right$}", grouped(cost), grouped(n))?;
    }
    Ok(())
}
