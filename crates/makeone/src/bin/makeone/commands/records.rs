//! `makeone records`.

use std::io::Write;

use anyhow::Result;
use clap::{Args, ValueEnum};
use serde_json::json;

use crate::flags::{RulesFlags, Threads};
use crate::json::{self, Text};
use crate::numbers::parse_u64;
use crate::terminal::{self, Stdout};
use crate::text::grouped;

#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  makeone records
  makeone records --divisors 2,3,5 --to 10^10 --format b-file"
)]
pub(crate) struct Records {
    /// The last N [default: 2^64-1, or 10^9 with three or more divisors]
    #[arg(long, value_name = "B", value_parser = parse_u64)]
    to: Option<u64>,
    /// How to print them
    #[arg(long, value_name = "F", default_value = "text")]
    format: Layout,
    #[command(flatten)]
    threads: Threads,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesFlags,
}

#[derive(Clone, Copy, ValueEnum)]
enum Layout {
    /// A table, for people
    Text,
    /// The steps and the N on each line, as the OEIS takes a sequence
    BFile,
}

impl Records {
    pub(crate) fn run(self, out: &mut Stdout) -> Result<()> {
        let rules = self
            .rules
            .classic("records relies on each N being at most one step harder than the last")?;
        let sweeps = rules.divisors().len() > 2;
        let last = self.to.unwrap_or(if sweeps { 1_000_000_000 } else { u64::MAX });
        self.threads.start()?;
        let bar =
            if sweeps { terminal::progress("sweeping", last) } else { terminal::busy("searching") };
        let records = makeone::records(&rules, last, &|more| bar.inc(more))?;
        drop(bar);

        let mut numbered = records.iter().enumerate();
        if self.json {
            let records: Vec<_> =
                numbered.map(|(steps, n)| json!({ "n": Text(n), "steps": steps })).collect();
            return Ok(json::print(out, &json!({ "to": Text(last), "records": records }))?);
        }
        match self.format {
            Layout::BFile => numbered.try_for_each(|(steps, n)| writeln!(out, "{steps} {n}"))?,
            Layout::Text => {
                writeln!(
                    out,
                    "The least N for each number of steps, up to {}, by {rules}\n",
                    grouped(last)
                )?;
                let rows = numbered.map(|(steps, n)| vec![steps.to_string(), grouped(n)]);
                writeln!(out, "{}", terminal::table(&[">steps", ">least N"], rows))?;
            }
        }
        Ok(())
    }
}
