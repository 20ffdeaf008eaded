//! `makeone verify`.

use std::io::Write;
use std::ops::RangeInclusive;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Result, anyhow};
use clap::Args;
use makeone::auto::FromGoal;
use makeone::verify::{Basis, Report, Verifier, VerifyError};
use makeone::{Error, Info, Limit, Puzzle, Strategy, bfs, dijkstra, lattice};
use serde_json::json;

use crate::flags::{
    Chosen, RangeFlags, RulesFlags, StrategyName, Threads, each_once, width, with_way_out,
};
use crate::json::Text;
use crate::progress::Meter;
use crate::terminal::{self, Stdout};
use crate::text::{counted, escape, grouped, seconds, table, why_skipped};

#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
A range is proved if it holds every value on the way to the goal. Any other is cross-checked.
Under the classic kind of rules, --to defaults to 1,000,000.

Examples:
  makeone verify
  makeone verify --strategy greedy
  makeone verify --from 10^18 --to 10^18+1000 --divisors 2,5
  makeone verify --moves \"-1,+1,*2:0\" --goal 17 --bounds 0..500"
)]
pub(crate) struct Verify {
    #[command(flatten)]
    range: RangeFlags,
    /// The strategies to check [default: every exact one that reaches the range, except naive and deepening]
    #[arg(long, value_name = "S,...", value_delimiter = ',', value_parser = StrategyName { auto: false })]
    strategy: Vec<Chosen>,
    #[command(flatten)]
    threads: Threads,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesFlags,
}

impl Verify {
    pub(crate) fn run(self, out: &mut Stdout) -> Result<ExitCode> {
        let setting = self.rules.setting()?;
        let range = self.range.get(&setting, Some(1_000_000))?;
        let puzzle = &setting.puzzle;
        self.range.check_default(puzzle)?;
        let strategies = self.strategies();
        if self.strategy.is_empty() {
            warn_of_large_tables(&strategies, puzzle, &range);
        }
        self.threads.start()?;
        let started = Instant::now();
        let bar = Meter::counting("verifying", width(&range));
        let report = Verifier::of_puzzle(puzzle, range.clone())
            .reference(reference_for(&strategies, puzzle, &range))
            .may_skip(self.strategy.is_empty())
            .progress(&|more| bar.inc(more))
            .run(&strategies)
            .map_err(|error| match error {
                VerifyError::Core(Error::Limit(
                    Limit::TooLarge { .. } | Limit::OutOfMemory | Limit::TooManyCalls { .. },
                )) => {
                    anyhow!("{error}; lower --to, or check --strategy lattice")
                }
                VerifyError::Core(Error::GaveUp { .. } | Error::Limit(Limit::TooDeep { .. }))
                    if puzzle.classic().is_some() =>
                {
                    anyhow!("{error}; lower --to")
                }
                VerifyError::Core(error) => with_way_out(error, None, puzzle, &range),
                _ => error.into(),
            })?;
        drop(bar);

        let elapsed = started.elapsed().as_secs_f64();
        if self.json {
            crate::json::print(out, &to_json(&report, &range, elapsed))?;
        } else {
            print(out, puzzle, &report, &range, elapsed)?;
        }
        Ok(match report.failure {
            Some(_) => ExitCode::FAILURE,
            None if report.has_passed() => ExitCode::SUCCESS,
            None => ExitCode::from(crate::REFUSED),
        })
    }

    fn strategies(&self) -> Vec<&dyn Strategy> {
        let mut chosen = each_once(&self.strategy);
        if chosen.is_empty() {
            let goes_far = |info: Info| info.is_exact() && !info.is_for_small_n();
            chosen
                .extend(makeone::every_strategy().iter().filter(|listed| goes_far(listed.info())));
        }
        chosen
    }
}

/// A table reaches from the goal to the range, however few values the range has.
fn warn_of_large_tables(
    strategies: &[&dyn Strategy],
    puzzle: &Puzzle,
    range: &RangeInclusive<u64>,
) {
    const NOTICEABLE_CELLS: u64 = 10_000_000;
    let cells = width(&puzzle.values_on_the_way(range));
    let taking_part = strategies.iter().filter(|it| it.accepts(puzzle).is_ok()).map(|it| it.info());
    let tables = taking_part.filter(|info| (cells..u64::MAX).contains(&info.largest_n()));
    let names: Vec<String> = tables.map(|info| info.name().to_owned()).collect();
    if cells > NOTICEABLE_CELLS.max(width(range).saturating_mul(10)) && !names.is_empty() {
        terminal::note(&format!(
            "{} may fill {} cells to check {}; to save that memory, name the others with --strategy",
            names.join(" and "),
            grouped(cells),
            counted(width(range), "value")
        ));
    }
}

fn to_json(report: &Report, range: &RangeInclusive<u64>, elapsed: f64) -> serde_json::Value {
    let strategies = report.strategies.iter().map(|entry| {
        let skipped = entry.skipped.as_ref().map(Text);
        json!({ "name": entry.name, "checked": entry.checked, "skipped": skipped })
    });
    let failure = report.failure.as_ref().map(|failure| {
        let (n, reason) = (Text(failure.n), Text(&failure.fault));
        json!({ "n": n, "strategy": failure.strategy, "reason": reason })
    });
    let (basis, reference) = match &report.basis {
        Basis::CrossCheck(reference) => ("cross-checked", Some(reference)),
        Basis::Proof => ("proof", None),
    };
    json!({
        "ok": report.has_passed(),
        "from": Text(range.start()),
        "to": Text(range.end()),
        "basis": basis,
        "reference": reference,
        "independent": report.is_independent(),
        "strategies": strategies.collect::<Vec<_>>(),
        "failure": failure,
        "seconds": elapsed,
    })
}

fn print(
    out: &mut Stdout,
    puzzle: &Puzzle,
    report: &Report,
    range: &RangeInclusive<u64>,
    elapsed: f64,
) -> Result<()> {
    writeln!(out, "N from {} to {}, by {puzzle}\n", grouped(range.start()), grouped(range.end()))?;
    let rows = report.strategies.iter().map(|entry| {
        let outcome = match &entry.skipped {
            Some(Error::GaveUp { .. }) if entry.checked > 0 => format!(
                "{}, up to {}: its budget of work ran out, and is larger if it is named",
                counted(entry.checked, "value"),
                grouped(range.start() + entry.checked - 1)
            ),
            Some(reason) if entry.checked > 0 => {
                format!("{}, and the rest {}", counted(entry.checked, "value"), why_skipped(reason))
            }
            Some(reason) => why_skipped(reason),
            None => counted(entry.checked, "value"),
        };
        vec![entry.name.clone(), outcome]
    });
    writeln!(out, "{}\n", table(&["strategy", "checked"], rows))?;

    if let Some(failure) = &report.failure {
        let heading = terminal::bad(format_args!("Failed at {}", failure.n));
        let fault = escape(&failure.fault.to_string());
        return Ok(writeln!(out, "{heading}, {}: {fault}.", failure.strategy)?);
    }
    let span = format!("from {} to {}", grouped(range.start()), grouped(range.end()));
    let basis = match &report.basis {
        Basis::CrossCheck(reference) if report.is_independent() => {
            format!(
                "every N {span} is cross-checked against {reference}. {}",
                way_to_a_proof(puzzle, range)
            )
        }
        Basis::CrossCheck(reference) => format!(
            "every route {span} is legal, but only {reference} answers them all, so nothing shows that \
             they are the cheapest. {}",
            way_to_a_proof(puzzle, range)
        ),
        Basis::Proof if puzzle.classic().is_some() => {
            format!("every path is optimal for N {span}, by induction from the goal.")
        }
        Basis::Proof => format!(
            "every route achieves its cost and no move improves one, so all are optimal for N {span}."
        ),
    };
    let has_stops = report.strategies.iter().any(|it| it.skipped.is_some() && it.checked > 0);
    let caveat = if has_stops {
        " Those that stopped were checked only as far as their rows say."
    } else {
        ""
    };
    let verdict =
        if report.has_passed() { terminal::good("Passed") } else { terminal::bad("Inconclusive") };
    Ok(writeln!(out, "{verdict} in {}: {basis}{caveat}", seconds(elapsed))?)
}

fn way_to_a_proof(puzzle: &Puzzle, range: &RangeInclusive<u64>) -> String {
    let (from, to) = puzzle.values_on_the_way(range).into_inner();
    if to == *range.end() {
        format!("A proof starts at --from {from}.")
    } else if to == u64::MAX {
        "A proof needs --bounds, and a range that covers them.".to_owned()
    } else {
        format!("A proof needs --from {from} --to {to}.")
    }
}

/// An exact strategy that shares no idea with at least one of those under test, if there is one.
/// `lattice` and `sweep` both jump, so on their own they are held against a search.
fn reference_for(
    strategies: &[&dyn Strategy],
    puzzle: &Puzzle,
    range: &RangeInclusive<u64>,
) -> &'static dyn Strategy {
    let all_are = |names: &[&str]| {
        let mut taking_part = strategies.iter().filter(|strategy| strategy.accepts(puzzle).is_ok());
        taking_part.all(|strategy| names.contains(&strategy.info().name()))
    };
    // With no table, a wide range would leave the lattice alone once the searches had stopped.
    let is_wide =
        puzzle.leads_both_ways() && width(range) > 4000 && FromGoal::reaches(puzzle, range);
    if lattice::Lattice.accepts(puzzle).is_ok() && !all_are(&["lattice", "sweep"]) && !is_wide {
        &lattice::Lattice
    } else if puzzle.classic().is_none() && FromGoal::reaches(puzzle, range) {
        &FromGoal
    } else if bfs::Bfs.accepts(puzzle).is_ok() && !all_are(&["bfs"]) {
        &bfs::Bfs
    } else {
        &dijkstra::Dijkstra
    }
}
