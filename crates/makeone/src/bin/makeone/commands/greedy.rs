//! `makeone greedy`.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use makeone::greedy::{Counterexample, Findings, Policy, find_counterexamples};
use makeone::sweep::Sweep;
use serde::ser::{Error as _, Serialize, Serializer};
use serde_json::json;

use crate::flags::{RulesFlags, Threads, width};
use crate::json::{self, Streamed, Text};
use crate::numbers::parse_u64;
use crate::terminal::{self, Stdout};
use crate::text::{counted, grouped};

/// The N to list are held until the search ends.
const MOST_LISTED: u64 = 10_000_000;

#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Policies:
  divide-first   divide by the largest divisor that divides, else subtract
  chase-largest  subtract when N − 1 is a multiple of the largest divisor, else divide first
  lookahead:K    try every sequence of K moves (1 to 8), and head for the lowest value

Examples:
  makeone greedy --to 100
  makeone greedy --policy lookahead:3 --limit 1
  makeone greedy --divisors 2,5"
)]
pub(crate) struct Greedy {
    /// How greedy picks its move
    #[arg(long, value_name = "P", default_value = "divide-first")]
    policy: Policy,
    /// The first N
    #[arg(long, value_name = "A", default_value = "1", value_parser = parse_u64)]
    from: u64,
    /// The last N
    #[arg(long, value_name = "B", default_value = "1000000", value_parser = parse_u64)]
    to: u64,
    /// How many counterexamples to list; all are counted
    #[arg(long, value_name = "K", default_value = "10", value_parser = parse_u64)]
    limit: u64,
    #[command(flatten)]
    threads: Threads,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesFlags,
}

#[derive(serde::Serialize)]
struct Summary<L> {
    policy: Text<Policy>,
    count: u64,
    counterexamples: L,
    worst: Option<Entry>,
}

struct Entry(Result<Counterexample, makeone::Error>);

impl Serialize for Entry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let found = self.0.as_ref().map_err(S::Error::custom)?;
        let entry = json!({
            "n": Text(found.n),
            "greedy_steps": found.greedy.steps(),
            "optimal_steps": found.optimal.steps(),
            "greedy_path": json::values(&found.greedy),
            "optimal_path": json::values(&found.optimal),
            "wrong_move": found.wrong_move_index + 1,
        });
        entry.serialize(serializer)
    }
}

impl Greedy {
    pub(crate) fn run(self, out: &mut Stdout) -> Result<()> {
        let rules = self.rules.get()?;
        let width = width(self.from, self.to);
        anyhow::ensure!(
            self.limit.min(width) <= MOST_LISTED,
            "at most {MOST_LISTED} counterexamples can be listed; lower --limit"
        );
        self.threads.start()?;
        let bar = terminal::progress("searching", width);
        let (range, limit) = (self.from..=self.to, self.limit.min(width) as usize);
        let findings =
            find_counterexamples(self.policy, &Sweep, &rules, range, limit, &|more| bar.inc(more))?;
        drop(bar);

        if !self.json {
            return self.print(out, &findings, width);
        }
        let summary = Summary {
            policy: Text(self.policy),
            count: findings.count(),
            counterexamples: Streamed(|| findings.listed().map(Entry)),
            worst: findings.worst().transpose().map(Entry),
        };
        Ok(json::print(out, &summary)?)
    }

    fn print(&self, out: &mut Stdout, findings: &Findings, width: u64) -> Result<()> {
        let (policy, count) = (self.policy, findings.count());
        let range = format!("from {} to {}", grouped(self.from), grouped(self.to));
        let Some(worst) = findings.worst()? else {
            return Ok(writeln!(out, "{policy} is optimal on every N {range}.")?);
        };
        let share = 100.0 * count as f64 / width as f64;
        writeln!(out, "{policy} loses on {} ({share:.1}%) {range}.", counted(count, "value"))?;
        for found in findings.listed() {
            print_one(out, "", &found?)?;
        }
        if count > 1 || self.limit == 0 {
            print_one(out, "The worst is ", &worst)?;
        }
        Ok(())
    }
}

fn print_one(out: &mut Stdout, heading: &str, found: &Counterexample) -> Result<()> {
    let Counterexample { n, greedy, optimal, wrong_move_index, better, .. } = found;
    let (at, took) = (greedy.down()[*wrong_move_index], greedy.down()[wrong_move_index + 1]);
    writeln!(out, "\n{heading}{n}: {} steps against {}", greedy.steps(), optimal.steps())?;
    writeln!(out, "  greedy:  {greedy}\n  optimal: {optimal}")?;
    writeln!(
        out,
        "  move {} goes wrong: {at} → {took}, not {at} → {better}",
        wrong_move_index + 1
    )?;
    Ok(())
}
