//! `makeone paths`.

use std::cell::Cell;
use std::io::Write;
use std::num::NonZeroU64;

use anyhow::{Result, anyhow, bail};
use clap::Args;
use makeone::lattice::{CheapestRoutes, UBig};
use makeone::tabulation::{count_combinations_modulo, count_routes_modulo};
use makeone::{Cost, Error, Limit, Puzzle, Route};
use serde::Serialize;

use crate::flags::{RulesFlags, with_way_out};
use crate::json::{self, Streamed, Text};
use crate::numbers::{parse_other, parse_u64};
use crate::progress::Meter;
use crate::terminal::Stdout;
use crate::text::{counted, grouped};

#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  makeone paths 96234
  makeone paths 2^64-1 --limit 0
  makeone paths 5 --moves \"-1,+1,*2\" --goal 17
  makeone paths 10^6 --coins 1,2,3,4,5,6 --all --mod 10^9+7"
)]
pub(crate) struct Paths {
    /// The value to start from, up to 2^64-1
    #[arg(value_parser = parse_u64)]
    n: u64,
    /// How many paths to list; all are counted [default: 10, or 0 with --mod]
    #[arg(long, value_name = "K", value_parser = parse_other)]
    limit: Option<u64>,
    /// Count every route, not only the cheapest; for coins, both in order and as combinations. The moves must all lead one way
    #[arg(long)]
    all: bool,
    /// Give those counts' remainders by M
    #[arg(long = "mod", value_name = "M", value_parser = modulus, requires = "all")]
    modulus: Option<NonZeroU64>,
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
    count_by_moves: Option<Text<UBig>>,
    combinations: Option<Text<UBig>>,
    modulus: Option<Text<NonZeroU64>>,
    within_64_bits: bool,
    paths: L,
}

impl Paths {
    pub(crate) fn run(self, out: &mut Stdout) -> Result<()> {
        let setting = self.rules.setting()?;
        let (puzzle, n) = (&setting.puzzle, self.n);
        setting.check_starts(&(n..=n))?;
        if self.all {
            return self.count_all(out, puzzle);
        }
        let explained = |error| with_way_out(error, None, puzzle, &(n..=n));
        let spinner = Meter::busy("counting");
        let found = makeone::cheapest_routes(puzzle, n).map_err(explained)?;
        // Endless routes have no order to be listed in, so one stands for them.
        let example = match found.count() {
            Some(_) => None,
            None => makeone::solve_puzzle(puzzle, n).map_err(explained)?,
        };
        drop(spinner);

        let listed = || found.list().chain(example.clone()).take(self.limit());
        // A route past the edge counts even if it is only as cheap.
        let is_within_64_bits = puzzle.holds_only_within_64_bits(n, found.cost().map(|it| it + 1));
        if self.json {
            let summary = Summary {
                n: Text(n),
                steps: found.cost().filter(|_| puzzle.counts_steps()).map(|cost| cost as u64),
                cost: found.cost().map(Text),
                count: found.count().map(Text),
                count_by_moves: found.count_by_moves().map(Text),
                combinations: None,
                modulus: None,
                within_64_bits: is_within_64_bits,
                paths: Streamed(|| listed().map(|route: Route| json::route_values(&route))),
            };
            return Ok(json::print(out, &summary)?);
        }
        let limit_of_the_count = if is_within_64_bits { " within 64 bits" } else { "" };
        writeln!(out, "{n} has {}{limit_of_the_count}", heading(puzzle, n, &found))?;
        if let Some(count) = found.count_by_moves().filter(|it| Some(it) != found.count()) {
            writeln!(out, "As sequences of moves they are {}.", grouped(count))?;
        }
        listed().try_for_each(|route| writeln!(out, "  {}", in_full(puzzle, &route)))?;
        found.count().map_or(Ok(()), |count| self.say_how_many_more(out, count))
    }

    fn count_all(&self, out: &mut Stdout, puzzle: &Puzzle) -> Result<()> {
        let n = self.n;
        if puzzle.leads_both_ways() {
            bail!(
                "--all needs moves that all lead one way, since with others the routes may be endless"
            );
        }
        let spinner = Meter::busy("counting");
        let (count, combinations) = match self.modulus {
            Some(modulus) => (
                count_routes_modulo(puzzle, n, modulus).map(UBig::from),
                count_combinations_modulo(puzzle, n, modulus).map(|it| it.map(UBig::from)),
            ),
            None => (makeone::count_routes(puzzle, n), makeone::count_combinations(puzzle, n)),
        };
        drop(spinner);
        // The count in order is the larger by far, and may be the only one that is too large.
        if let (Err(_), Ok(Some(combinations)), false) = (&count, &combinations, self.json) {
            self.print_combinations(out, puzzle, combinations)?;
        }
        let explained = |error| match error {
            Error::Limit(Limit::CountTooLarge) => {
                anyhow!("{error}; ask for its remainder, as with --mod 10^9+7")
            }
            _ => error.into(),
        };
        let (count, combinations) = (count.map_err(explained)?, combinations.map_err(explained)?);
        let routes = (self.limit() > 0).then(|| makeone::all_routes(puzzle, n)).transpose()?;
        let routes = routes.into_iter().flatten().take(self.limit());

        if self.json {
            let routes = Cell::new(Some(routes));
            let summary = Summary {
                n: Text(n),
                steps: None,
                cost: None,
                count: Some(Text(&count)),
                count_by_moves: Some(Text(count.clone())),
                combinations: combinations.map(Text),
                modulus: self.modulus.map(Text),
                within_64_bits: false,
                paths: Streamed(|| {
                    routes.take().into_iter().flatten().map(|it| json::route_values(&it))
                }),
            };
            return Ok(json::print(out, &summary)?);
        }
        let meaning = if combinations.is_some() { ", if order matters" } else { "" };
        match self.modulus {
            Some(modulus) => writeln!(
                out,
                "The number of routes from {n} is {} modulo {}{meaning}",
                grouped(&count),
                grouped(modulus)
            )?,
            None => writeln!(out, "{n} has {} in all{meaning}", counted(&count, "route"))?,
        }
        for route in routes {
            let moves =
                if puzzle.is_of_coins() { route.coins_in_words() } else { route.moves_in_words() };
            writeln!(out, "  {moves}")?;
        }
        if self.modulus.is_none() {
            self.say_how_many_more(out, &count)?;
        }
        combinations.map_or(Ok(()), |count| self.print_combinations(out, puzzle, &count))
    }

    fn print_combinations(&self, out: &mut Stdout, puzzle: &Puzzle, count: &UBig) -> Result<()> {
        let (n, noun) = (self.n, puzzle.word_for_a_move());
        let count = match self.modulus {
            Some(modulus) => {
                format!(
                    "The number of combinations is {} modulo {}",
                    grouped(count),
                    grouped(modulus)
                )
            }
            None => format!("{n} has {} of {noun}s", counted(count, "combination")),
        };
        Ok(writeln!(out, "{count}, if order does not matter")?)
    }

    fn limit(&self) -> usize {
        let usual = if self.modulus.is_some() { 0 } else { 10 };
        self.limit.unwrap_or(usual).try_into().unwrap_or(usize::MAX)
    }

    fn say_how_many_more(&self, out: &mut Stdout, count: &UBig) -> Result<()> {
        if self.limit() > 0 && *count > self.limit().into() {
            writeln!(out, "  and {} more (raise --limit)", grouped(count - self.limit()))?;
        }
        Ok(())
    }
}

fn modulus(text: &str) -> Result<NonZeroU64, String> {
    let number = parse_other(text).map_err(|cause| cause.to_string())?;
    NonZeroU64::new(number).ok_or("nothing can be divided by 0".to_owned())
}

fn in_full(puzzle: &Puzzle, route: &Route) -> String {
    if puzzle.is_of_coins() {
        return route.coins_in_words();
    }
    route.values().map(|value| value.to_string()).collect::<Vec<_>>().join(" → ")
}

fn heading(puzzle: &Puzzle, n: u64, found: &CheapestRoutes) -> String {
    match (found.cost(), found.count()) {
        (None, _) if puzzle.holds_only_within_64_bits(n, None) => "no route".to_owned(),
        (None, _) => format!("no route: {} is unreachable", puzzle.goal()),
        (Some(cost), None) => format!(
            "endlessly many routes of cost {}, since free moves make a cycle on one",
            grouped(cost)
        ),
        (Some(steps), Some(count)) if puzzle.counts_steps() => {
            format!(
                "{} of {}",
                counted(count, "optimal path"),
                counted(steps, puzzle.word_for_a_move())
            )
        }
        (Some(cost), Some(count)) => {
            format!("{} of cost {}", counted(count, "optimal path"), grouped(cost))
        }
    }
}
