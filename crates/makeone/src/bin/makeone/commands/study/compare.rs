//! `makeone compare`.

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use makeone::compare::{Comparison, Entry, Race, powers_of_ten};
use makeone::{Decline, Error, Puzzle, Strategy};
use serde_json::{Value, json};

use crate::file::Destination;
use crate::flags::{Chosen, RulesFlags, StrategyName, each_once};
use crate::json::{Text, route_steps};
use crate::numbers::{parse_u64, range_ends};
use crate::terminal::{self, Stdout};

#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Strategies are ranked by their moves tried. A move is tried each time that a strategy looks where
it leads. A state is a value that a strategy works on: a call, a cell, or a place in a search.

Examples:
  makeone compare 160
  makeone compare 10..10^6 --strategy memoized,tabulation,backtrack,bfs --chart growth.svg
  makeone compare 10^18 --divisors 2,3,5
  makeone compare 5 --moves \"-1,+1,*2:0\" --goal 17"
)]
pub(crate) struct Compare {
    /// The values to solve, each up to 2^64-1; A..B stands for A, B and the powers of ten between
    #[arg(value_name = "N", value_parser = value_or_range, required = true)]
    numbers: Vec<RangeInclusive<u64>>,
    /// The strategies to compare [default: all]
    #[arg(long, value_name = "S,...", value_delimiter = ',', value_parser = StrategyName { auto: false })]
    strategy: Vec<Chosen>,
    /// Also draw how the figures grow with N into this file, or with - in place of the text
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
        self.numbers.iter().try_for_each(|range| setting.check_starts(range))?;
        let starts: Vec<u64> = self.numbers.iter().cloned().flat_map(powers_of_ten).collect();
        ensure!(
            starts.iter().any(|&n| n != starts[0]) || self.chart.is_none(),
            "a chart of growth needs two or more N, as in: compare 10..1000"
        );
        let chart = self.chart.as_deref().map(|path| Destination::for_chart(path, self.force));
        let chart = chart.transpose()?;
        let may_print = !chart.as_ref().is_some_and(Destination::is_stdout);

        let named = each_once(&self.strategy);
        check_policies(&named, &setting.puzzle)?;
        let strategies = if named.is_empty() { makeone::every_strategy() } else { &named };
        let mut comparison = Comparison::new(&setting.puzzle, strategies);
        let mut printed = Ok(());
        let bar = terminal::progress("measuring", starts.len() as u64);
        for n in bar.wrap_iter(starts.into_iter()) {
            let race = comparison.measure(n);
            if self.json && may_print && printed.is_ok() {
                let line = to_json(race);
                printed = bar.suspend(|| crate::json::print(out, &line).and_then(|()| out.flush()));
            }
            if printed.is_err() && chart.is_none() {
                break;
            }
        }
        bar.finish_and_clear();

        // Neither output is lost because the other fails.
        let charted = chart.map_or(Ok(()), |chart| chart.write(out, comparison.chart()?));
        if !self.json && may_print {
            printed = write!(out, "{comparison}");
        }
        charted.and(printed.map_err(Into::into))
    }
}

/// A written policy that names a move which the puzzle lacks is a typing mistake, and no result.
fn check_policies(named: &[&dyn Strategy], puzzle: &Puzzle) -> Result<(), Error> {
    for strategy in named {
        if let Err(reason @ Decline::Other(_)) = strategy.accepts(puzzle) {
            return Err(strategy.info().declines(&reason));
        }
    }
    Ok(())
}

fn value_or_range(text: &str) -> Result<RangeInclusive<u64>, String> {
    let Some([first, last]) = range_ends(text) else {
        return parse_u64(text).map(|n| n..=n).map_err(|cause| cause.to_string());
    };
    let end = |name: &str, text: Option<String>| match text {
        None => Err(format!("the range has no {name}; give both, as in 10..10^6")),
        Some(text) => parse_u64(&text).map_err(|cause| format!("its {name} is {cause}")),
    };
    Ok(end("start", first)?..=end("end", last)?)
}

fn to_json(race: &Race) -> Value {
    let strategies = race.entries.iter().map(|Entry { info, outcome, .. }| {
        let measured = outcome.as_ref().ok();
        let route = measured.and_then(|measures| measures.route.as_ref());
        json!({
            "name": info.name(),
            "exact": info.is_exact(),
            "skipped": outcome.as_ref().err().map(Text),
            "steps": route.and_then(route_steps),
            "cost": route.map(|route| Text(route.cost())),
            "wrong": measured.and_then(|measures| race.excess(measures)).map(|excess| excess > 0),
            "moves_tried": measured.and_then(|measures| measures.moves_tried),
            "states": measured.and_then(|measures| measures.states),
            "peak_bytes": measured.and_then(|measures| measures.peak_bytes),
            "seconds": measured.map(|measures| measures.seconds),
        })
    });
    json!({ "n": Text(race.n), "strategies": strategies.collect::<Vec<_>>() })
}
