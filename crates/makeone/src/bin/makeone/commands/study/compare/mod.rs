//! `makeone compare`.

mod fields;

use std::collections::BTreeSet;
use std::io::Write;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use makeone::compare::{Comparison, Figure, Scale, powers_of_ten, usual_distance, usual_start};
use makeone::{Decline, Error, Puzzle, Strategy};

use crate::file::Destination;
use crate::flags::{Chosen, RulesFlags, StrategyName, each_once};
use crate::numbers::{parse_u64, range_ends};
use crate::progress::Meter;
use crate::terminal::Stdout;
use crate::text::grouped;

#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
A move is tried each time that a strategy looks where it leads. A state is a value that a strategy
works on: a call, a cell, or a place in a search. A ratio is to the best of those that were right on
every N. Times are taken in rounds, and ± gives a 95% interval.

Examples:
  makeone compare
  makeone compare 160
  makeone compare 10..10^6 --near --strategy five --chart growth.svg
  makeone compare 5..100 --points 20 --strategy naive,memoized --chart calls.svg --figure moves --linear
  makeone compare 10..10^6 --format csv > growth.csv
  makeone compare 10^18 --divisors 2,3,5
  makeone compare 5 --moves \"-1,+1,*2:0\" --goal 17"
)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag of the command")]
pub(crate) struct Compare {
    /// The values to solve, each up to 2^64-1; A..B stands for A, B and the powers of ten between [default: 10^6 --near]
    #[arg(value_name = "N", value_parser = value_or_range)]
    numbers: Vec<RangeInclusive<u64>>,
    /// Each N stands for 16 ordinary values just below it, the same on every run
    #[arg(long)]
    near: bool,
    /// The strategies to compare [default: all that are quick enough; with no N, the five]
    #[arg(long, value_name = "S,...", value_delimiter = ',', value_parser = StrategyName { auto: false })]
    strategy: Vec<Chosen>,
    /// A range stands for K values, from 2 to 1,000, evenly spread on the chart's axis
    #[arg(long, value_name = "K", value_parser = points)]
    points: Option<u64>,
    /// Sort and rank the strategies by this figure
    #[arg(long, value_name = "FIGURE")]
    sort: Option<FigureFlag>,
    /// How to print the comparison
    #[arg(long, value_name = "F", default_value = "text", conflicts_with = "json")]
    format: FormatFlag,
    /// Also draw how the figures grow with N into this file, or with - in place of the text
    #[arg(long, value_name = "FILE.svg")]
    chart: Option<PathBuf>,
    /// Draw only this figure's panel
    #[arg(long, value_name = "FIGURE", requires = "chart")]
    figure: Option<FigureFlag>,
    /// Draw on plain axes, not on logarithmic ones
    #[arg(long, requires = "chart")]
    linear: bool,
    /// Overwrite that file even if it is not one of these charts
    #[arg(long)]
    force: bool,
    /// Print one line of JSON for each N
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesFlags,
}

#[derive(Clone, Copy, ValueEnum)]
enum FigureFlag {
    Moves,
    Time,
    Memory,
}

impl From<FigureFlag> for Figure {
    fn from(flag: FigureFlag) -> Self {
        match flag {
            FigureFlag::Moves => Self::MovesTried,
            FigureFlag::Time => Self::Time,
            FigureFlag::Memory => Self::Memory,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum FormatFlag {
    /// Tables, for people
    Text,
    /// A header, and one row for each N and strategy
    Csv,
    /// The same tables as text, for a notebook or a slide
    Markdown,
}

impl Compare {
    fn scale(&self) -> Scale {
        if self.linear { Scale::Linear } else { Scale::Logarithmic }
    }

    /// The N, ascending.
    fn starts(&self) -> Vec<u64> {
        let values_of = |range: &RangeInclusive<u64>| match self.points {
            Some(count) => self.scale().spread(range.clone(), count),
            None => powers_of_ten(range.clone()),
        };
        self.numbers.iter().flat_map(values_of).collect::<BTreeSet<_>>().into_iter().collect()
    }

    pub(crate) fn run(self, out: &mut Stdout) -> Result<()> {
        let setting = self.rules.setting()?;
        self.numbers.iter().try_for_each(|range| setting.check_starts(range))?;
        let starts = if self.numbers.is_empty() {
            vec![default_start(&setting.puzzle)?]
        } else {
            self.starts()
        };
        ensure!(
            starts.len() > 1 || self.chart.is_none(),
            "a chart of growth needs two or more N, as in: compare 10..1000"
        );
        let chart = self.chart.as_deref().map(|path| Destination::for_chart(path, self.force));
        let chart = chart.transpose()?;
        let may_print = !chart.as_ref().is_some_and(Destination::is_stdout);

        let named = each_once(&self.strategy);
        check_policies(&named, &setting.puzzle)?;
        let usual =
            if self.numbers.is_empty() { makeone::five() } else { makeone::every_strategy() };
        let mut comparison = match named[..] {
            [] => Comparison::new(&setting.puzzle, usual).skipping_the_slow(),
            _ => Comparison::new(&setting.puzzle, &named),
        };
        if self.near || self.numbers.is_empty() {
            comparison = comparison.near();
        }
        if let Some(figure) = self.sort {
            comparison = comparison.ranked_by(figure.into());
        }
        let mut printed = Ok(());
        let bar = Meter::busy("measuring");
        for (n, place) in starts.iter().copied().zip(1..) {
            bar.set_message(format!("measuring {}, N {place} of {}", grouped(n), starts.len()));
            let race = comparison.measure(n);
            if self.json && may_print && printed.is_ok() {
                let line = fields::to_json(race);
                printed = bar.suspend(|| crate::json::print(out, &line).and_then(|()| out.flush()));
            }
            if printed.is_err() && chart.is_none() {
                break;
            }
        }
        bar.finish_and_clear();

        // Neither output is lost because the other fails.
        let charted = chart.map_or(Ok(()), |chart| {
            chart.write(out, comparison.chart_of(self.figure.map(Figure::from), self.scale())?)
        });
        let printed = match self.format {
            _ if self.json || !may_print => printed.map_err(Into::into),
            FormatFlag::Text => write!(out, "{comparison}").map_err(Into::into),
            FormatFlag::Markdown => write!(out, "{}", comparison.markdown()).map_err(Into::into),
            FormatFlag::Csv => fields::write_csv(out, comparison.races()),
        };
        charted.and(printed)
    }
}

fn default_start(puzzle: &Puzzle) -> Result<u64> {
    let (start, goal) = (usual_start(puzzle, usual_distance(puzzle)), puzzle.goal());
    ensure!(
        start != goal,
        "no start but the goal itself leads to {goal}; give N, or another --goal"
    );
    Ok(start)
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

fn points(text: &str) -> Result<u64, &'static str> {
    let count = parse_u64(text).ok().filter(|count| (2..=1000).contains(count));
    count.ok_or("give a whole number from 2 to 1000")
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
