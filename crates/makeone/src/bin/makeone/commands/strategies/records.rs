//! `makeone records`.

use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::{Args, ValueEnum};
use makeone::{Cost, Puzzle};
use serde::Serialize;
use serde_json::json;

use crate::flags::{RulesFlags, Threads, with_way_out};
use crate::json::{self, Streamed, Text};
use crate::numbers::parse_u64;
use crate::progress::Meter;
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
    /// The last N [default: 2^64-1; 10^9 with three or more divisors; beyond the classic kind of rules 10^6, or less if that would be a wait]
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
        self.threads.start()?;
        let (last, records) = match (self.to, puzzle.classic()) {
            (Some(last), _) => (last, search(puzzle, last)?),
            (None, Some(rules)) => {
                let last = if rules.divisors().len() <= 2 { u64::MAX } else { 1_000_000_000 };
                (last, search(puzzle, last)?)
            }
            (None, None) => as_far_as_is_quick(puzzle)?,
        };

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

fn search(puzzle: &Puzzle, last: u64) -> Result<Vec<(u64, Cost)>> {
    let meter = match puzzle.classic() {
        Some(rules) if rules.divisors().len() <= 2 => Meter::busy("searching"),
        _ => Meter::counting("trying every N", last),
    };
    let records = makeone::cost_records(puzzle, last, &|more| meter.inc(more));
    records.map_err(|error| with_way_out(error, None, puzzle, &(0..=last)))
}

/// The records up to 10^6, with that end. Each N may need a search of its own, so the range grows
/// fourfold at a time, and stops once a search has been slow.
fn as_far_as_is_quick(puzzle: &Puzzle) -> Result<(u64, Vec<(u64, Cost)>)> {
    const SLOW: Duration = Duration::from_secs(2);
    let end = 1_000_000.min(*puzzle.bounds().end());
    let first = puzzle.goal().saturating_add(1000);
    let mut quarterings = (end / first).checked_ilog(4).unwrap_or(0);
    loop {
        let (last, began) = (end / 4u64.pow(quarterings), Instant::now());
        let records = search(puzzle, last)?;
        if quarterings == 0 {
            return Ok((last, records));
        }
        if began.elapsed() > SLOW {
            terminal::note("a wider range would be a wait; to go on, give --to");
            return Ok((last, records));
        }
        quarterings -= 1;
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
