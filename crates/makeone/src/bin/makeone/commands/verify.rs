//! `makeone verify`.

use std::io::Write;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Result, anyhow};
use clap::Args;
use makeone::verify::{Basis, Report, Verifier, VerifyError};
use makeone::{Error, Rules, Strategy, bfs, lattice};
use serde_json::json;

use crate::flags::{Chosen, RulesFlags, StrategyName, Threads, width};
use crate::json::Text;
use crate::numbers::parse_u64;
use crate::terminal::{self, Stdout};
use crate::text::{counted, grouped, seconds};

#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  makeone verify
  makeone verify --strategy greedy
  makeone verify --from 10^18 --to 10^18+1000 --divisors 2,5"
)]
pub(crate) struct Verify {
    /// The first N. A range that starts at the goal is proved; any other is cross-checked
    #[arg(long, value_name = "A", default_value = "1", value_parser = parse_u64)]
    from: u64,
    /// The last N
    #[arg(long, value_name = "B", default_value = "1000000", value_parser = parse_u64)]
    to: u64,
    /// The strategies to check [default: every exact one that reaches the range]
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
        let (rules, strategies) = (self.rules.get()?, self.strategies());
        self.threads.start()?;
        let started = Instant::now();
        let bar = terminal::progress("verifying", width(self.from, self.to));
        let report = Verifier::new(&rules, self.from..=self.to)
            .reference(reference_for(&strategies))
            .may_skip(self.strategy.is_empty())
            .progress(&|more| bar.inc(more))
            .run(&strategies)
            .map_err(|error| match error {
                VerifyError::Core(Error::TooLarge { .. } | Error::OutOfMemory { .. }) => {
                    anyhow!("{error}; lower --to, or check --strategy lattice")
                }
                _ => error.into(),
            })?;
        drop(bar);

        let elapsed = started.elapsed().as_secs_f64();
        if self.json {
            crate::json::print(out, &self.to_json(&report, elapsed))?;
        } else {
            self.print(out, &rules, &report, elapsed)?;
        }
        Ok(ExitCode::from(u8::from(report.failure.is_some())))
    }

    fn strategies(&self) -> Vec<&'static dyn Strategy> {
        let mut chosen: Vec<&dyn Strategy> = Vec::new();
        for &named in self.strategy.iter().flatten() {
            if chosen.iter().all(|earlier| earlier.info() != named.info()) {
                chosen.push(named);
            }
        }
        if chosen.is_empty() {
            chosen.extend(makeone::strategies().iter().filter(|listed| listed.info().is_exact()));
        }
        chosen
    }

    fn to_json(&self, report: &Report, elapsed: f64) -> serde_json::Value {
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
            _ => ("proof", None),
        };
        json!({
            "ok": failure.is_none(),
            "from": Text(self.from),
            "to": Text(self.to),
            "basis": basis,
            "reference": reference,
            "strategies": strategies.collect::<Vec<_>>(),
            "failure": failure,
            "seconds": elapsed,
        })
    }

    fn print(&self, out: &mut Stdout, rules: &Rules, report: &Report, elapsed: f64) -> Result<()> {
        let (from, to) = (grouped(self.from), grouped(self.to));
        writeln!(out, "N from {from} to {to}, by {rules}\n")?;
        let rows = report.strategies.iter().map(|entry| {
            let outcome = match &entry.skipped {
                Some(reason) => format!("skipped: {reason}"),
                None => counted(entry.checked, "value"),
            };
            vec![entry.name.clone(), outcome]
        });
        writeln!(out, "{}\n", terminal::table(&["strategy", "checked"], rows))?;

        if let Some(failure) = &report.failure {
            let heading = terminal::bad(format_args!("Failed at {}", failure.n));
            return Ok(writeln!(out, "{heading}, {}: {}.", failure.strategy, failure.fault)?);
        }
        let passed = format!("{} in {}", terminal::good("Passed"), seconds(elapsed));
        match &report.basis {
            Basis::CrossCheck(reference) => writeln!(
                out,
                "{passed}: cross-checked against {reference}. A proof starts at --from {}.",
                rules.goal()
            )?,
            _ => writeln!(out, "{passed}: every path is optimal, by induction from the goal.")?,
        }
        Ok(())
    }
}

/// An exact strategy that shares no idea with at least one of those under test. `lattice` and
/// `sweep` both jump, so on their own they are held against the search.
fn reference_for(strategies: &[&dyn Strategy]) -> &'static dyn Strategy {
    let jumps = |strategy: &&dyn Strategy| matches!(strategy.info().name(), "lattice" | "sweep");
    if strategies.iter().all(jumps) { &bfs::Bfs } else { &lattice::Lattice }
}
