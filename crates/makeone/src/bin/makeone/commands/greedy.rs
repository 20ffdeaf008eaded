//! `makeone greedy`.

use std::io::Write;
use std::ops::RangeInclusive;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow};
use clap::Args;
use makeone::greedy::{
    AnyPolicy, Loss, Losses, Policy, WrittenPolicy, find_losses, find_losses_of,
};
use makeone::prove::{Verdict, prove};
use makeone::{Action, Error, Puzzle, Route, Strategy, lattice, sweep};
use serde::ser::{Error as _, Serialize, Serializer};
use serde_json::{Value, json};

use super::prove::{POLICIES, in_digits, introduction, verdict_name};
use crate::flags::{self, RangeFlags, RulesFlags, Threads, width};
use crate::json::{self, Streamed, Text};
use crate::numbers::parse_other;
use crate::terminal::{self, Stdout};
use crate::text::{counted, grouped, has_unit_costs};

const DIVIDE_FIRST: AnyPolicy = AnyPolicy::Named(Policy::DIVIDE_FIRST);
/// The N to list are held until the search ends.
const MOST_LISTED: u64 = 10_000_000;

#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = format!("{POLICIES}

Under the classic rules, --to defaults to 1,000,000.

Examples:
  makeone greedy --to 100
  makeone greedy --policy lookahead:3 --limit 1
  makeone greedy --divisors 2,5
  makeone greedy --moves /2,-1,+1 --policy \"/2; +1 if n % 4 = 3; -1\"")
)]
pub(crate) struct Greedy {
    /// How greedy picks its move
    #[arg(long, value_name = "P", default_value = "divide-first", allow_hyphen_values = true)]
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

#[derive(serde::Serialize)]
struct Summary<'a, L> {
    policy: Text<&'a AnyPolicy>,
    count: u64,
    counterexamples: L,
    worst: Option<Entry>,
    written_policy: Option<Text<WrittenPolicy>>,
    step_passed_over: Option<Text<Action>>,
    for_every_n: Option<Value>,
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
        let policy = flags::policy(&self.policy)?;
        let losses = self.search(&policy, puzzle, &range)?;
        let verdict = (losses.count() == 0).then(|| quick_verdict(puzzle, &policy)).flatten();
        let passed_over = larger_step_listed_later(puzzle).filter(|_| policy == DIVIDE_FIRST);

        if self.json {
            let entry = |loss| Entry { loss, with_costs: setting.is_general() };
            let summary = Summary {
                policy: Text(&policy),
                count: losses.count(),
                counterexamples: Streamed(|| losses.listed().map(entry)),
                worst: losses.worst().transpose().map(entry),
                written_policy: policy.written(puzzle).map(Text),
                step_passed_over: passed_over.map(|(_, larger)| Text(larger)),
                for_every_n: verdict.as_ref().map(|verdict| {
                    let n =
                        if let Verdict::Loses(loss) = verdict { Some(Text(&loss.n)) } else { None };
                    json!({ "verdict": verdict_name(verdict), "n": n })
                }),
            };
            return Ok(json::print(out, &summary)?);
        }

        writeln!(out, "{}", introduction(&policy, puzzle))?;
        if let Some((smaller, larger)) = passed_over {
            writeln!(
                out,
                "It tries the steps as they are listed, so it passes over {larger:#} for {smaller:#}. \
                 To take the largest, give --policy largest-first."
            )?;
        }
        let subject = match &policy {
            AnyPolicy::Named(name) => name.to_string(),
            AnyPolicy::Written(_) => "It".to_owned(),
        };
        let share = 100.0 * losses.count() as f64 / width(&range) as f64;
        let range = format!("from {} to {}", grouped(range.start()), grouped(range.end()));
        if losses.count() == 0 {
            writeln!(out, "{subject} is optimal on every N {range}.")?;
            return Ok(writeln!(out, "{}", beyond_the_range(verdict.as_ref(), puzzle))?);
        }
        let count = counted(losses.count(), "value");
        writeln!(out, "{subject} loses on {count} ({share:.1}%) {range}.")?;
        let goal = puzzle.goal();
        let is_written = matches!(policy, AnyPolicy::Written(_));
        if is_written && losses.listed().next().transpose()?.is_some_and(|first| first.n < goal) {
            writeln!(out, "That counts starts below the goal; --from {goal} leaves those out.")?;
        }
        self.print_losses(out, puzzle, &losses)
    }

    fn search(
        &self,
        policy: &AnyPolicy,
        puzzle: &Puzzle,
        range: &RangeInclusive<u64>,
    ) -> Result<Losses> {
        let limit = self.limit.min(width(range));
        anyhow::ensure!(
            limit <= MOST_LISTED,
            "at most {MOST_LISTED} counterexamples can be listed; lower --limit"
        );
        let greedy = policy.strategy();
        if let AnyPolicy::Written(written) = policy {
            written.check(puzzle)?;
        }
        greedy.accepts(puzzle).map_err(|reason| greedy.info().declines(&reason))?;

        self.threads.start()?;
        let exact = match puzzle.rules() {
            Some(_) => &sweep::Sweep,
            None => makeone::auto_for_starts(puzzle, range),
        };
        let bar = terminal::LongRun::new("searching", width(range));
        let progress = |more| bar.advance(more);
        let (starts, limit) = (range.clone(), limit as usize);
        let losses = match policy {
            AnyPolicy::Named(named) => find_losses(*named, exact, puzzle, starts, limit, &progress),
            AnyPolicy::Written(_) => {
                find_losses_of(&*greedy, exact, puzzle, starts, limit, &progress)
            }
        };
        let losses = losses.map_err(with_way_out)?;
        if puzzle.rules().is_none() {
            return Ok(losses);
        }
        let on_the_way = puzzle.values_on_the_way(range);
        Ok(losses.with_routes_from(lattice::Lattice.prepare_puzzle(puzzle, on_the_way)?))
    }

    fn print_losses(&self, out: &mut Stdout, puzzle: &Puzzle, losses: &Losses) -> Result<()> {
        for (first, others) in losses.grouped().map_err(with_way_out)?.each() {
            let first = first?;
            print_one(out, "", puzzle, &first)?;
            if others.len() > 0 {
                let alike =
                    if first.greedy.is_some() { "the same move loses" } else { "it is also stuck" };
                write!(out, "  {alike} from")?;
                for (index, n) in others.enumerate() {
                    write!(out, "{} {n}", if index == 0 { "" } else { "," })?;
                }
                writeln!(out)?;
            }
        }
        match losses.worst()? {
            Some(worst) if losses.count() > 1 || self.limit == 0 => {
                print_one(out, "The worst is ", puzzle, &worst)
            }
            _ => Ok(()),
        }
    }
}

/// This command has no `--strategy` to turn to.
fn with_way_out(error: Error) -> anyhow::Error {
    match error {
        Error::OutOfMemory { .. } => anyhow!("{error}; lower --to or --limit"),
        Error::GaveUp { .. } => anyhow!("{error}; lower --to, or narrow the puzzle with --bounds"),
        _ => error.into(),
    }
}

/// A step, and the largest of those that lead the same way and are listed after it, if that is larger.
fn larger_step_listed_later(puzzle: &Puzzle) -> Option<(Action, Action)> {
    let steps: Vec<(i128, Action)> =
        puzzle.moves().iter().filter_map(|via| Some((via.action.step()?, via.action))).collect();
    steps.iter().enumerate().find_map(|(index, &(size, step))| {
        let larger = steps[index..]
            .iter()
            .filter(|(it, _)| it.signum() == size.signum() && it.abs() > size.abs());
        larger.max_by_key(|(it, _)| it.abs()).map(|&(_, larger)| (step, larger))
    })
}

/// What `prove` says, if it takes the puzzle and needs under a second.
fn quick_verdict(puzzle: &Puzzle, policy: &AnyPolicy) -> Option<Verdict> {
    // The prover cannot stop short of memory, so it is not begun under a cap that it might meet.
    Vec::<u8>::new().try_reserve_exact(1 << 30).ok()?;
    let (sender, receiver) = mpsc::channel();
    let (puzzle, policy) = (puzzle.clone(), policy.clone());
    thread::Builder::new().spawn(move || sender.send(prove(&puzzle, &policy).ok()).is_ok()).ok()?;
    receiver.recv_timeout(Duration::from_secs(1)).ok()?
}

fn beyond_the_range(verdict: Option<&Verdict>, puzzle: &Puzzle) -> String {
    match verdict {
        Some(Verdict::Optimal(_)) => format!(
            "It is optimal for every N from {} up: `makeone prove --show` prints the proof.",
            grouped(puzzle.goal())
        ),
        Some(Verdict::Loses(loss)) => {
            format!("But it loses at {}: `makeone prove` shows how.", in_digits(&loss.n))
        }
        Some(Verdict::Undecided(_)) => {
            "Whether it is optimal for every N, `makeone prove` cannot decide.".to_owned()
        }
        None => "That says nothing about any other N.".to_owned(),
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
