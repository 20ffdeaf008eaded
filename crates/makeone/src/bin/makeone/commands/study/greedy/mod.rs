//! `makeone greedy`.

mod fields;
mod outcome;
mod words;

use std::ops::RangeInclusive;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use makeone::greedy::{Losses, Policy, find_losses};
use makeone::prove::{Verdict, prove};
use makeone::{Puzzle, Strategy, lattice, sweep};
use outcome::{Outcome, with_way_out};

use super::prove::POLICIES;
use crate::flags::{RangeFlags, RulesFlags, Threads, width};
use crate::numbers::parse_other;
use crate::progress::Meter;
use crate::terminal::Stdout;

/// The N to list are held until the search ends.
const MAX_LISTED: u64 = 10_000_000;

#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = format!("{POLICIES}

Under the classic kind of rules, --to defaults to 1,000,000.

Examples:
  makeone greedy --to 100
  makeone greedy --policy lookahead:3 --limit 1
  makeone greedy --divisors 2,5
  makeone greedy --moves /2,-1,+1 --policy \"/2; +1 if n % 4 = 3; -1\"")
)]
pub(crate) struct Greedy {
    /// How greedy picks its move
    #[arg(long, value_name = "P", default_value = "largest-first", allow_hyphen_values = true)]
    policy: String,
    #[command(flatten)]
    range: RangeFlags,
    /// How many counterexamples to list; all are counted
    #[arg(long, value_name = "K", default_value = "10", value_parser = parse_other)]
    limit: u64,
    #[command(flatten)]
    threads: Threads,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesFlags,
}

impl Greedy {
    pub(crate) fn run(self, out: &mut Stdout) -> Result<()> {
        let setting = self.rules.setting()?;
        let range = self.range.get(&setting, Some(1_000_000))?;
        let puzzle = &setting.puzzle;
        let policy: Policy = self.policy.parse()?;
        let losses = self.search(&policy, puzzle, &range)?;
        let verdict = (losses.count() == 0).then(|| quick_verdict(puzzle, &policy)).flatten();
        let outcome = Outcome { setting, policy, range, losses, verdict };
        if self.json {
            fields::print(out, &outcome)
        } else {
            words::print(out, &outcome, &self.rules, self.limit)
        }
    }

    fn search(
        &self,
        policy: &Policy,
        puzzle: &Puzzle,
        range: &RangeInclusive<u64>,
    ) -> Result<Losses> {
        let limit = self.limit.min(width(range));
        anyhow::ensure!(
            limit <= MAX_LISTED,
            "at most {MAX_LISTED} counterexamples can be listed; lower --limit"
        );
        policy.check(puzzle)?;
        policy.accepts(puzzle).map_err(|reason| policy.info().declines(&reason))?;

        self.threads.start()?;
        let exact: &dyn Strategy = match puzzle.classic() {
            Some(_) => &sweep::Sweep,
            None => &makeone::auto::Auto,
        };
        let bar = Meter::counting("searching", width(range));
        let progress = |more| bar.inc(more);
        let losses = find_losses(policy, exact, puzzle, range.clone(), limit as usize, &progress);
        let losses = losses.map_err(with_way_out)?;
        if puzzle.classic().is_none() {
            return Ok(losses);
        }
        let on_the_way = puzzle.values_on_the_way(range);
        Ok(losses.with_routes_from(lattice::Lattice.prepare_puzzle(puzzle, on_the_way)?))
    }
}

/// What `prove` says, if it takes the puzzle and needs under a second.
fn quick_verdict(puzzle: &Puzzle, policy: &Policy) -> Option<Verdict> {
    // The prover cannot stop short of memory, so it is not begun under a cap that it might meet.
    Vec::<u8>::new().try_reserve_exact(1 << 30).ok()?;
    let (sender, receiver) = mpsc::channel();
    let (puzzle, policy) = (puzzle.clone(), policy.clone());
    thread::Builder::new().spawn(move || sender.send(prove(&puzzle, &policy).ok()).is_ok()).ok()?;
    receiver.recv_timeout(Duration::from_secs(1)).ok()?
}
