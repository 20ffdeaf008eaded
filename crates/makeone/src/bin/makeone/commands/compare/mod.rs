//! `makeone compare`.

mod chart;
mod growth;
mod measure;
mod race;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use makeone::Strategy;
use measure::{Row, measure};
use race::Race;

use crate::file::Destination;
use crate::flags::RulesFlags;
use crate::numbers::parse_u64;
use crate::terminal::{self, Stdout};

#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
A state is a value that a strategy works on: a call, a cell, or a value whose moves a search tries.

Examples:
  makeone compare 160
  makeone compare 10 100 1e4 1e6 1e12 --chart growth.svg
  makeone compare 10^18 --divisors 2,3,5
  makeone compare 5 --moves \"-1,+1,*2:0\" --goal 17"
)]
pub(crate) struct Compare {
    /// The values to solve, each up to 2^64-1
    #[arg(value_name = "N", value_parser = parse_u64, required = true)]
    numbers: Vec<u64>,
    /// Also draw the states and the time against N into this file, or with - in place of the text
    #[arg(long, value_name = "FILE.svg")]
    chart: Option<PathBuf>,
    /// Overwrite that file even if it is not one of these charts
    #[arg(long)]
    force: bool,
    /// Print one line of JSON for each N
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesFlags,
}

impl Compare {
    pub(crate) fn run(self, out: &mut Stdout) -> Result<()> {
        let setting = self.rules.setting()?;
        let puzzle = &setting.puzzle;
        self.numbers.iter().try_for_each(|&n| setting.check_starts(&(n..=n)))?;
        let has_several = self.numbers.iter().any(|&n| n != self.numbers[0]);
        ensure!(
            has_several || self.chart.is_none(),
            "a chart of growth needs two or more N, as in: compare 10 100 1000"
        );
        let chart = self
            .chart
            .as_deref()
            .map(|path| Destination::for_chart(path, self.force))
            .transpose()?;

        let strategies = makeone::every_strategy();
        let bar = terminal::progress("measuring", (strategies.len() * self.numbers.len()) as u64);
        let race = |&n: &u64| {
            let row =
                |it: &&dyn Strategy| Row { info: it.info(), outcome: measure(*it, puzzle, n) };
            Race { puzzle, n, rows: bar.wrap_iter(strategies.iter()).map(row).collect() }
        };
        let races: Vec<Race<'_>> = self.numbers.iter().map(race).collect();
        bar.finish_and_clear();

        // Neither output is lost because the other fails.
        let charted =
            chart.as_ref().map_or(Ok(()), |chart| chart.write(out, chart::draw(puzzle, &races)?));
        if chart.is_some_and(|chart| chart.is_stdout()) {
            return charted;
        }
        let printed = match &races[..] {
            _ if self.json => {
                races.iter().try_for_each(|it| crate::json::print(out, &it.to_json()))
            }
            [race] => race.print(out),
            _ => growth::print(out, puzzle, &races),
        };
        charted.and(printed.map_err(Into::into))
    }
}
