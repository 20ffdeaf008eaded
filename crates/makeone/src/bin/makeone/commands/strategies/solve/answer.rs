//! How one answer is printed.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use makeone::lattice::huge::HugePath;
use makeone::{Cost, Info, PreparedPuzzle, Puzzle, Route};
use makeone_judge::Format;
use serde::Serialize;
use serde_json::json;

use super::any_route::AnyRoute;
use crate::json::{self, Streamed, Text};
use crate::text::{clip, counted, grouped, outcome};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum FormatFlag {
    /// The count, the path and its moves, for people
    Text,
    /// The number of steps or the cost; -1 if there is no route
    Count,
    /// That, then the path from N to the goal (also called `path`)
    #[value(alias = "path")]
    Down,
    /// That, then the path from the goal to N
    Up,
}

impl From<Format> for FormatFlag {
    fn from(format: Format) -> Self {
        match format {
            Format::Down => Self::Down,
            Format::Up => Self::Up,
            Format::Count => Self::Count,
        }
    }
}

impl FormatFlag {
    pub(super) fn for_programs(self) -> Result<Format> {
        Ok(match self {
            Self::Text => {
                bail!("this problem prints for programs; give --format count, down or up")
            }
            Self::Count => Format::Count,
            Self::Down => Format::Down,
            Self::Up => Format::Up,
        })
    }
}

#[derive(Serialize)]
struct Answer<'a, P, M, R> {
    n: String,
    strategy: &'a str,
    optimal: bool,
    steps: Option<u64>,
    path: Option<P>,
    moves: Option<M>,
    goal: Text<u64>,
    reachable: bool,
    cost: Option<Text<Cost>>,
    runs: Option<R>,
    within_64_bits: bool,
}

/// Longer values are shortened in text, and so are their paths. 2^64 has 20 digits.
const MAX_DIGITS_SHOWN: usize = 30;

/// No optimal path of the classic kind is longer.
const MAX_STEPS_IN_FULL: u128 = 300;

pub(super) struct Printer<'a, W> {
    out: W,
    puzzle: &'a Puzzle,
    layout: FormatFlag,
    json: bool,
    /// Whether the answer in hand has been shown only for the routes within 64 bits.
    is_within_64_bits: bool,
}

impl<'a, W: Write> Printer<'a, W> {
    pub(super) fn new(out: W, puzzle: &'a Puzzle, layout: FormatFlag, json: bool) -> Self {
        Self { out, puzzle, layout, json, is_within_64_bits: false }
    }

    pub(super) fn wants_a_path(&self) -> bool {
        self.json || self.layout != FormatFlag::Count
    }

    pub(super) fn look_up(&mut self, info: &Info, prepared: &PreparedPuzzle, n: u64) -> Result<()> {
        if self.wants_a_path() {
            self.route(info, n, prepared.route(n)?.as_ref())
        } else {
            Ok(self.cost(prepared.cost(n)?)?)
        }
    }

    pub(super) fn cost(&mut self, cost: Option<Cost>) -> io::Result<()> {
        match cost {
            Some(cost) => writeln!(self.out, "{cost}"),
            None => writeln!(self.out, "-1"),
        }
    }

    pub(super) fn route(&mut self, info: &Info, n: u64, route: Option<&Route>) -> Result<()> {
        self.is_within_64_bits = self.puzzle.holds_only_within_64_bits(n, route.map(Route::cost));
        if self.json || self.layout != FormatFlag::Text {
            return self.for_programs(info, &n, route);
        }
        let puzzle = self.puzzle;
        let Some(route) = route else {
            write!(self.out, "{}", outcome(puzzle, n, None))?;
            if !self.is_within_64_bits && !puzzle.is_of_coins() {
                write!(self.out, ": {} is unreachable", puzzle.goal())?;
            }
            return Ok(writeln!(self.out)?);
        };
        let best = if puzzle.counts_steps() { "fewest" } else { "cheapest" };
        let doubt = format!(" by {}, which may not be the {best}", info.name());
        let doubt = if info.is_exact() { "" } else { &doubt };
        writeln!(self.out, "{}{doubt}", outcome(puzzle, n, Some(route)))?;
        if puzzle.is_of_coins() {
            return Ok(writeln!(self.out, "  coins: {}", route.coins_in_words())?);
        }
        if route.steps() > MAX_STEPS_IN_FULL {
            return Ok(writeln!(
                self.out,
                "  path:  {route}\n  moves: {}",
                route.moves_in_words()
            )?);
        }
        Ok(self.in_full(route)?)
    }

    pub(super) fn huge_path(
        &mut self,
        info: &Info,
        n: &impl Display,
        path: &HugePath,
    ) -> Result<()> {
        if self.json || self.layout != FormatFlag::Text {
            return self.for_programs(info, n, Some(path));
        }
        writeln!(self.out, "{} takes {}", shorten(n), counted(path.steps(), "step"))?;
        if n.to_string().len() <= MAX_DIGITS_SHOWN {
            return Ok(self.in_full(path)?);
        }
        // So large an N is at least 23 moves from the goal.
        let (first, last) = (2, 8);
        let mut end: Vec<_> = path.up().take(last + 1).map(|value| value.to_string()).collect();
        end.reverse();
        let values: Vec<_> = path.down().take(first + 1).map(shorten).collect();
        let mut moves: Vec<_> = path.moves().iter().map(|via| format!("{via:#}")).collect();
        let hidden = first..moves.len() - last;
        moves.splice(hidden.clone(), [format!("… {} more …", grouped(hidden.len()))]);
        writeln!(self.out, "  path:  {} → … → {}", values.join(" → "), end.join(" → "))?;
        writeln!(self.out, "  moves: {}", moves.join(" "))?;
        Ok(writeln!(self.out, "  (--format down prints every value in full)")?)
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    fn in_full(&mut self, route: &impl AnyRoute) -> io::Result<()> {
        let values: Vec<_> = route.down().map(|value| value.to_string()).collect();
        let moves: Vec<_> = route.moves().map(|via| format!("{via:#}")).collect();
        writeln!(self.out, "  path:  {}", values.join(" → "))?;
        if !moves.is_empty() {
            writeln!(self.out, "  moves: {}", moves.join(" "))?;
        }
        Ok(())
    }

    fn for_programs(
        &mut self,
        info: &Info,
        n: &impl Display,
        route: Option<&impl AnyRoute>,
    ) -> Result<()> {
        if self.json {
            return Ok(self.as_json(info, n, route)?);
        }
        let (format, route) = match (self.layout, route) {
            (FormatFlag::Down, Some(route)) => (Format::Down, route),
            (FormatFlag::Up, Some(route)) => (Format::Up, route),
            _ => return Ok(self.cost(route.map(AnyRoute::cost))?),
        };
        ensure!(
            route.steps() <= Route::MAX_STEPS_LISTED,
            "the route from {n} has {}, and at most {} are listed; use --format text, count or --json",
            counted(route.steps(), "move"),
            grouped(Route::MAX_STEPS_LISTED)
        );
        Ok(format.write(&mut self.out, route.cost(), || route.down(), || route.up())?)
    }

    fn as_json(
        &mut self,
        info: &Info,
        n: &impl Display,
        route: Option<&impl AnyRoute>,
    ) -> io::Result<()> {
        let listed = route.filter(|route| route.steps() <= Route::MAX_STEPS_LISTED);
        let run = |(action, times)| json!({ "move": Text(action), "times": Text(times) });
        let answer = Answer {
            n: n.to_string(),
            strategy: info.name(),
            optimal: info.is_exact(),
            steps: listed.map(|route| route.steps() as u64),
            path: listed.map(|route| Streamed(|| route.down().map(Text))),
            moves: listed.map(|route| Streamed(|| route.moves().map(Text))),
            goal: Text(self.puzzle.goal()),
            reachable: route.is_some(),
            cost: route.map(|route| Text(route.cost())),
            runs: route.map(|route| Streamed(move || route.runs().map(run))),
            within_64_bits: self.is_within_64_bits,
        };
        json::print(&mut self.out, &answer)
    }
}

fn shorten(value: impl Display) -> String {
    match value.to_string().len() {
        ..=MAX_DIGITS_SHOWN => value.to_string(),
        digits => format!("{} ({})", clip(value, MAX_DIGITS_SHOWN), counted(digits, "digit")),
    }
}
