//! `makeone greedy`.

use std::io::Write;
use std::ops::RangeInclusive;

use anyhow::Result;
use clap::Args;
use makeone::greedy::{self, Loss, Losses, Policy, find_losses};
use makeone::{Error, Puzzle, Route, Strategy, lattice, sweep};
use serde::ser::{Error as _, Serialize, Serializer};
use serde_json::json;

use crate::flags::{RangeFlags, RulesFlags, Threads, width, with_way_out};
use crate::json::{self, Streamed, Text};
use crate::numbers::parse_u64;
use crate::terminal::{self, Stdout};
use crate::text::{counted, grouped, has_unit_costs};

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

Under the classic rules, --to defaults to 1,000,000. Beyond them only divide-first applies.

Examples:
  makeone greedy --to 100
  makeone greedy --policy lookahead:3 --limit 1
  makeone greedy --divisors 2,5
  makeone greedy --moves \"/2,-1,+1\""
)]
pub(crate) struct Greedy {
    /// How greedy picks its move
    #[arg(long, value_name = "P", default_value = "divide-first")]
    policy: Policy,
    #[command(flatten)]
    range: RangeFlags,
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

struct Entry {
    loss: Result<Loss, Error>,
    with_costs: bool,
}

impl Serialize for Entry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let loss = self.loss.as_ref().map_err(S::Error::custom)?;
        let greedy = loss.greedy.as_ref();
        let wrong_move =
            loss.wrong_turn.as_ref().and_then(|turn| u64::try_from(turn.index + 1).ok());
        let mut entry = json!({
            "n": Text(loss.n),
            "greedy_steps": greedy.and_then(json::route_steps),
            "optimal_steps": json::route_steps(&loss.optimal),
            "greedy_path": greedy.and_then(json::route_values),
            "optimal_path": json::route_values(&loss.optimal),
            "wrong_move": wrong_move,
        });
        if self.with_costs {
            entry["greedy_cost"] = json!(greedy.map(|route| Text(route.cost())));
            entry["optimal_cost"] = json!(Text(loss.optimal.cost()));
        }
        entry.serialize(serializer)
    }
}

impl Greedy {
    pub(crate) fn run(self, out: &mut Stdout) -> Result<()> {
        let setting = self.rules.setting()?;
        let range = self.range.get(&setting, Some(1_000_000))?;
        let puzzle = &setting.puzzle;
        let limit = self.limit.min(width(&range));
        anyhow::ensure!(
            limit <= MOST_LISTED,
            "at most {MOST_LISTED} counterexamples can be listed; lower --limit"
        );
        let policy = greedy::Greedy::new(self.policy);
        policy.accepts(puzzle).map_err(|reason| policy.info().declines(&reason))?;

        self.threads.start()?;
        let exact = match puzzle.rules() {
            Some(_) => &sweep::Sweep,
            None => makeone::auto_for_starts(puzzle, &range),
        };
        let bar = terminal::LongRun::new("searching", width(&range));
        let progress = |more| bar.advance(more);
        let mut losses =
            find_losses(self.policy, exact, puzzle, range.clone(), limit as usize, &progress)
                .map_err(|error| with_way_out(error, exact.info().name(), puzzle))?;
        drop(bar);
        if puzzle.rules().is_some() {
            let on_the_way = puzzle.values_on_the_way(&range);
            losses = losses.with_routes_from(lattice::Lattice.prepare_puzzle(puzzle, on_the_way)?);
        }

        if !self.json {
            return self.print(out, puzzle, &losses, &range);
        }
        let entry = |loss| Entry { loss, with_costs: setting.is_general() };
        let summary = Summary {
            policy: Text(self.policy),
            count: losses.count(),
            counterexamples: Streamed(|| losses.listed().map(entry)),
            worst: losses.worst().transpose().map(entry),
        };
        Ok(json::print(out, &summary)?)
    }

    fn print(
        &self,
        out: &mut Stdout,
        puzzle: &Puzzle,
        losses: &Losses,
        range: &RangeInclusive<u64>,
    ) -> Result<()> {
        let (policy, count) = (self.policy, losses.count());
        let share = 100.0 * count as f64 / width(range) as f64;
        let range = format!("from {} to {}", grouped(range.start()), grouped(range.end()));
        let Some(worst) = losses.worst()? else {
            return Ok(writeln!(out, "{policy} is optimal on every N {range}.")?);
        };
        writeln!(out, "{policy} loses on {} ({share:.1}%) {range}.", counted(count, "value"))?;
        for loss in losses.listed() {
            print_one(out, "", puzzle, &loss?)?;
        }
        if count > 1 || self.limit == 0 {
            print_one(out, "The worst is ", puzzle, &worst)?;
        }
        Ok(())
    }
}

fn print_one(out: &mut Stdout, heading: &str, puzzle: &Puzzle, loss: &Loss) -> Result<()> {
    let price = |route: &Route| {
        if has_unit_costs(puzzle) {
            counted(route.cost(), "step")
        } else {
            format!("a cost of {}", grouped(route.cost()))
        }
    };
    let Loss { n, optimal, .. } = loss;
    let (Some(greedy), Some(turn)) = (&loss.greedy, &loss.wrong_turn) else {
        writeln!(out, "\n{heading}{n}: greedy gets stuck, against {}", price(optimal))?;
        return Ok(writeln!(out, "  optimal: {optimal}")?);
    };
    writeln!(out, "\n{heading}{n}: {} against {}", price(greedy), grouped(optimal.cost()))?;
    // Of the optimal routes, this is the one that the advice belongs to.
    writeln!(out, "  greedy:  {greedy}\n  optimal: {}", turn.mended)?;
    let (number, at) = (turn.index + 1, turn.at);
    writeln!(out, "  move {number} goes wrong: {at} → {}, not {at} → {}", turn.taken, turn.better)?;
    Ok(())
}
