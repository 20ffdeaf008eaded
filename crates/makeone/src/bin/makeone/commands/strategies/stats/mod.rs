//! `makeone stats`.

mod chart;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use makeone::sweep;
use serde_json::json;

use crate::file::Destination;
use crate::flags::{RangeFlags, RulesFlags, Threads, width};
use crate::json::Text;
use crate::progress::Meter;
use crate::terminal::Stdout;
use crate::text::{grouped, table};

const BAR_WIDTH: f64 = 36.0;

#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    mut_arg("from", |from| from.help("The first N [default: 1]")),
    mut_arg("to", |to| to.help("The last N")),
    mut_arg("moves", |moves| moves.help("The moves instead, if they are -1 and such divisions, at a cost of 1 each")),
    mut_arg("goal", |goal| goal.help("The value to reach, 0 or 1 [default: 1]")),
    mut_arg("bounds", |bounds| bounds.hide(true)),
    after_help = "\
It takes only the classic kind of rules. For any other puzzle, `makeone table` gives every cost.

Examples:
  makeone stats --to 10^10
  makeone stats --from 10^18 --to 10^18+10^9 --chart steps.svg"
)]
pub(crate) struct Stats {
    #[command(flatten)]
    range: RangeFlags,
    /// Also draw the histogram into this file, or with - in place of the text
    #[arg(long, value_name = "FILE.svg")]
    chart: Option<PathBuf>,
    /// Overwrite that file even if it is not one of these charts
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    threads: Threads,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesFlags,
}

impl Stats {
    pub(crate) fn run(self, out: &mut Stdout) -> Result<()> {
        let setting = self.rules.setting()?;
        let puzzle = &setting.puzzle;
        puzzle.classic().context(
            "stats tallies with the sweep, whose tiles are built on −1 and small divisors, so it \
             needs the classic kind of rules: −1 and 1 to 6 divisors from 2 to 20, at a cost of 1 \
             each, with a goal of 0 or 1 and no bounds",
        )?;
        let range = self.range.get(&setting, None)?;
        let chart = self
            .chart
            .as_deref()
            .map(|path| Destination::for_chart(path, self.force))
            .transpose()?;
        self.threads.start()?;
        let bar = Meter::counting("sweeping", width(&range));
        let stats = sweep::stats(puzzle, range.clone(), &|more| bar.inc(more))?;
        drop(bar);

        let (from, to) = range.into_inner();
        let title = format!("N from {} to {}, by {puzzle}", grouped(from), grouped(to));
        // Neither output is lost because the other fails.
        let charted = chart
            .as_ref()
            .map_or(Ok(()), |chart| chart.write(out, chart::draw(&title, &stats.histogram)?));
        if chart.is_some_and(|chart| chart.is_stdout()) {
            return charted;
        }
        let printed =
            if self.json { print_json(out, from, to, &stats) } else { print(out, &title, &stats) };
        charted.and(printed)
    }
}

fn print_json(out: &mut Stdout, from: u64, to: u64, stats: &sweep::Stats) -> Result<()> {
    let records = stats.records.iter().map(|r| json!({ "n": Text(r.n), "steps": r.steps }));
    let summary = json!({
        "from": Text(from),
        "to": Text(to),
        "mean": mean(&stats.histogram),
        "histogram": stats.histogram,
        "records": records.collect::<Vec<_>>(),
    });
    Ok(crate::json::print(out, &summary)?)
}

fn print(out: &mut Stdout, title: &str, stats: &sweep::Stats) -> Result<()> {
    let tallest = stats.histogram.iter().copied().max().unwrap_or(1);
    let occurring = (0..).zip(&stats.histogram).skip_while(|&(_, &tally)| tally == 0);
    let rows = occurring.map(|(steps, &tally): (u32, _)| {
        let record = stats.records.iter().find(|record| record.steps == steps);
        let record = record.map(|record| record.n.to_string()).unwrap_or_default();
        vec![steps.to_string(), record, grouped(tally), bar(tally as f64 / tallest as f64)]
    });
    writeln!(out, "{title}\n\n{}\n", table(&[">steps", ">record", ">how many", ""], rows))?;
    let mean = mean(&stats.histogram);
    writeln!(
        out,
        "The mean is {mean:.2} steps. A record is harder than every earlier N of the range."
    )?;
    Ok(())
}

fn mean(histogram: &[u64]) -> f64 {
    let steps: u64 = histogram.iter().zip(0..).map(|(tally, steps)| tally * steps).sum();
    steps as f64 / histogram.iter().sum::<u64>() as f64
}

/// Rounded up to an eighth of a character, so that whatever occurs shows.
fn bar(share: f64) -> String {
    let eighths = (share * BAR_WIDTH * 8.0).ceil() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}
