//! `makeone compare`.

use std::hint::black_box;
use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::Args;
use makeone::{Error, Event, Info, Observer, Rules, Strategy};
use serde_json::json;

use crate::flags::RulesFlags;
use crate::json::Text;
use crate::numbers::parse_u64;
use crate::terminal::{self, Stdout};
use crate::text::{bytes, counted, grouped, seconds};

/// A strategy is run again and again for about this long, and its fastest time is kept.
const TIMING: Duration = Duration::from_millis(40);

#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  makeone compare 10^6
  makeone compare 10^18 --divisors 2,3,5"
)]
pub(crate) struct Compare {
    /// The value to solve, up to 2^64-1
    #[arg(value_parser = parse_u64)]
    n: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesFlags,
}

#[derive(Default)]
struct Measures {
    steps: u32,
    states: u64,
    peak_bytes: u64,
    seconds: f64,
}

impl Measures {
    /// None for a strategy that moved without telling its observer.
    fn reported(&self, figure: u64) -> Option<u64> {
        (self.states > 0 || self.steps == 0).then_some(figure)
    }
}

impl Observer for Measures {
    fn on(&mut self, event: Event) {
        match event {
            Event::Enter { .. } => self.states += 1,
            Event::EnterMany { states } => self.states += states,
            Event::Hold { bytes } => self.peak_bytes += bytes as u64,
            _ => {}
        }
    }
}

type Row = (Info, Result<Measures, Error>);

impl Compare {
    pub(crate) fn run(self, out: &mut Stdout) -> Result<()> {
        let rules = self.rules.get()?;
        let fewest = makeone::solve(&rules, self.n)?.steps();
        let bar = terminal::progress("measuring", makeone::strategies().len() as u64);
        let rows: Vec<Row> = (bar.wrap_iter(makeone::strategies().iter()))
            .map(|strategy| (strategy.info(), measure(*strategy, &rules, self.n)))
            .collect();
        drop(bar);

        if self.json {
            let strategies: Vec<_> = rows.iter().map(|row| to_json(row, fewest)).collect();
            let summary = json!({ "n": Text(self.n), "strategies": strategies });
            return Ok(crate::json::print(out, &summary)?);
        }
        writeln!(out, "{} takes {}, by {rules}\n", self.n, counted(fewest, "step"))?;
        let headings = ["strategy", ">steps", ">states", ">memory", ">time", ""];
        let cells = rows.iter().map(|row| to_cells(row, fewest));
        writeln!(out, "{}\n", terminal::table(&headings, cells))?;
        print_ranking(out, &rows)
    }
}

/// Counts in one run and times in others, since reporting slows an algorithm down.
fn measure(strategy: &dyn Strategy, rules: &Rules, n: u64) -> Result<Measures, Error> {
    let mut measures = Measures { seconds: f64::INFINITY, ..Measures::default() };
    let path = strategy.trace(rules, n, &mut measures)?;
    measures.steps = path.steps();
    measures.peak_bytes += size_of_val(path.down()) as u64;

    let (began, mut runs) = (Instant::now(), 1);
    while measures.seconds.is_infinite() || began.elapsed() < TIMING {
        let started = Instant::now();
        for _ in 0..runs {
            black_box(strategy.solve(rules, black_box(n))?);
        }
        let elapsed = started.elapsed();
        // A batch that is too short times mostly the clock.
        if elapsed < Duration::from_micros(200) {
            runs *= 2;
        } else {
            measures.seconds = measures.seconds.min(elapsed.as_secs_f64() / f64::from(runs));
        }
    }
    Ok(measures)
}

fn to_json((info, outcome): &Row, fewest: u32) -> serde_json::Value {
    let measured = outcome.as_ref().ok();
    json!({
        "name": info.name(),
        "exact": info.is_exact(),
        "skipped": outcome.as_ref().err().map(Text),
        "steps": measured.map(|measures| measures.steps),
        "wrong": measured.map(|measures| measures.steps > fewest),
        "states": measured.and_then(|measures| measures.reported(measures.states)),
        "peak_bytes": measured.and_then(|measures| measures.reported(measures.peak_bytes)),
        "seconds": measured.map(|measures| measures.seconds),
    })
}

fn to_cells((info, outcome): &Row, fewest: u32) -> Vec<String> {
    let mut cells = vec![info.name().to_owned()];
    match outcome {
        Ok(measures) => cells.extend([
            measures.steps.to_string(),
            measures.reported(measures.states).map_or("?".into(), grouped),
            measures.reported(measures.peak_bytes).map_or("?".into(), bytes),
            seconds(measures.seconds),
            match measures.steps.saturating_sub(fewest) {
                0 if info.is_exact() => String::new(),
                0 => "right this time".to_owned(),
                excess => format!("wrong: {excess} too many"),
            },
        ]),
        Err(error) => {
            let reason = match error {
                Error::TooLarge { limit, .. } => format!("takes N up to {}", grouped(limit)),
                _ => error.to_string(),
            };
            cells.extend(["-"; 4].map(String::from));
            cells.push(format!("skipped: {reason}"));
        }
    }
    cells
}

fn print_ranking(out: &mut Stdout, rows: &[Row]) -> Result<()> {
    let exact = rows.iter().filter(|(info, _)| info.is_exact());
    let mut times: Vec<_> = exact
        .filter_map(|(info, outcome)| Some((info.name(), outcome.as_ref().ok()?.seconds)))
        .collect();
    times.sort_by(|a, b| a.1.total_cmp(&b.1));
    let Some(((fastest, best), others)) = times.split_first() else { return Ok(()) };
    writeln!(out, "Of the exact strategies, {} ran", terminal::good(fastest))?;
    for (name, time) in others {
        let ratio = time / best;
        let ratio = if ratio < 99.95 { format!("{ratio:.1}") } else { grouped(ratio.round()) };
        writeln!(out, "{ratio:>11} times faster than {name}")?;
    }
    Ok(())
}
