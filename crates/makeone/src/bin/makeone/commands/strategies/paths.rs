//! `makeone paths`.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use makeone::lattice::{CheapestRoutes, UBig};
use makeone::{Cost, Puzzle, Route};
use serde::Serialize;

use crate::flags::{RulesFlags, with_way_out};
use crate::json::{self, Streamed, Text};
use crate::numbers::{parse_other, parse_u64};
use crate::terminal::{self, Stdout};
use crate::text::{counted, grouped};

#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  makeone paths 96234
  makeone paths 2^64-1 --limit 0
  makeone paths 5 --moves \"-1,+1,*2\" --goal 17"
)]
pub(crate) struct Paths {
    /// The value to start from, up to 2^64-1
    #[arg(value_parser = parse_u64)]
    n: u64,
    /// How many paths to list; all are counted
    #[arg(long, value_name = "K", default_value = "10", value_parser = parse_other)]
    limit: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesFlags,
}

#[derive(Serialize)]
struct Summary<'a, L> {
    n: Text<u64>,
    steps: Option<u64>,
    cost: Option<Text<Cost>>,
    count: Option<Text<&'a UBig>>,
    within_64_bits: bool,
    paths: L,
}

impl Paths {
    pub(crate) fn run(self, out: &mut Stdout) -> Result<()> {
        let setting = self.rules.setting()?;
        let (puzzle, n) = (&setting.puzzle, self.n);
        setting.check_starts(&(n..=n))?;
        let explained = |error| with_way_out(error, None, puzzle, &(n..=n));
        let spinner = terminal::busy("counting");
        let found = makeone::cheapest_routes(puzzle, n).map_err(explained)?;
        // Endless routes have no order to be listed in, so one stands for them.
        let example = match found.count() {
            Some(_) => None,
            None => makeone::solve_puzzle(puzzle, n).map_err(explained)?,
        };
        drop(spinner);

        let limit = self.limit.try_into().unwrap_or(usize::MAX);
        let listed = || found.list().chain(example.clone()).take(limit);
        // A route past the edge counts even if it is only as cheap.
        let is_within_64_bits = puzzle.holds_only_within_64_bits(n, found.cost().map(|it| it + 1));
        if self.json {
            let summary = Summary {
                n: Text(n),
                steps: found.cost().filter(|_| puzzle.counts_steps()).map(|cost| cost as u64),
                cost: found.cost().map(Text),
                count: found.count().map(Text),
                within_64_bits: is_within_64_bits,
                paths: Streamed(|| listed().map(|route: Route| json::route_values(&route))),
            };
            return Ok(json::print(out, &summary)?);
        }
        let limit_of_the_count = if is_within_64_bits { " within 64 bits" } else { "" };
        writeln!(out, "{n} has {}{limit_of_the_count}", heading(puzzle, &found))?;
        listed().try_for_each(|route| writeln!(out, "  {}", in_full(&route)))?;
        if let Some(count) = found.count().filter(|&it| self.limit > 0 && *it > self.limit.into()) {
            writeln!(out, "  and {} more (raise --limit)", grouped(count - self.limit))?;
        }
        Ok(())
    }
}

fn in_full(route: &Route) -> String {
    route.values().map(|value| value.to_string()).collect::<Vec<_>>().join(" → ")
}

fn heading(puzzle: &Puzzle, found: &CheapestRoutes) -> String {
    match (found.cost(), found.count()) {
        (None, _) if puzzle.is_cut_at_64_bits() => "no route".to_owned(),
        (None, _) => format!("no route: {} is unreachable", puzzle.goal()),
        (Some(cost), None) => format!(
            "endlessly many routes of cost {}, since free moves make a cycle on one",
            grouped(cost)
        ),
        (Some(steps), Some(count)) if puzzle.counts_steps() => {
            format!("{} of {}", counted(count, "optimal path"), counted(steps, "step"))
        }
        (Some(cost), Some(count)) => {
            format!("{} of cost {}", counted(count, "optimal path"), grouped(cost))
        }
    }
}
