//! Every strategy on one N: as a table, and as JSON.

use std::io::{self, Write};

use makeone::{Cost, INFINITE, Puzzle, Route};
use serde_json::{Value, json};

use super::measure::{Measures, Row};
use crate::json::{Text, route_steps};
use crate::terminal;
use crate::text::{bytes, grouped, has_unit_costs, outcome, seconds, why_skipped};

/// A time below this says more about allocating than about the algorithm.
const MOSTLY_SETTING_UP: f64 = 2e-6;

pub(super) struct Race<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) n: u64,
    pub(super) rows: Vec<Row>,
}

impl Race<'_> {
    /// The exact strategies that answered, each by its name.
    pub(super) fn finishers(&self) -> impl Iterator<Item = (&str, &Measures)> {
        let exact = self.rows.iter().filter(|row| row.info.is_exact());
        exact.filter_map(|row| Some((row.info.name(), row.outcome.as_ref().ok()?)))
    }

    /// How much more than the least a strategy paid. None if no exact strategy answered.
    pub(super) fn excess(&self, measures: &Measures) -> Option<Cost> {
        let cost = |measures: &Measures| measures.route.as_ref().map_or(INFINITE, Route::cost);
        let least = self.finishers().map(|(_, finisher)| cost(finisher)).min()?;
        Some(cost(measures).saturating_sub(least))
    }

    pub(super) fn to_json(&self) -> Value {
        let strategies = self.rows.iter().map(|Row { info, outcome }| {
            let measured = outcome.as_ref().ok();
            let route = measured.and_then(|measures| measures.route.as_ref());
            json!({
                "name": info.name(),
                "exact": info.is_exact(),
                "skipped": outcome.as_ref().err().map(Text),
                "steps": route.and_then(route_steps),
                "cost": route.map(|route| Text(route.cost())),
                "wrong": measured.and_then(|measures| self.excess(measures)).map(|excess| excess > 0),
                "states": measured.and_then(|measures| measures.states),
                "peak_bytes": measured.and_then(|measures| measures.peak_bytes),
                "seconds": measured.map(|measures| measures.seconds),
            })
        });
        json!({ "n": Text(self.n), "strategies": strategies.collect::<Vec<_>>() })
    }

    pub(super) fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let heading = match self.finishers().next() {
            Some((_, first)) => outcome(self.puzzle, self.n, first.route.as_ref()),
            None => format!("No exact strategy could answer {} without --bounds", self.n),
        };
        writeln!(out, "{heading}, by {}\n", self.puzzle)?;
        let cost = if has_unit_costs(self.puzzle) { ">steps" } else { ">cost" };
        let headings = ["strategy", ">states", cost, ">memory", ">time", ""];
        let cells = self.rows.iter().map(|row| self.cells(row));
        writeln!(out, "{}", terminal::table(&headings, cells))?;
        self.print_ranking(out)
    }

    fn cells(&self, row: &Row) -> Vec<String> {
        let mut cells = vec![row.info.name().to_owned()];
        match &row.outcome {
            Ok(measures) => cells.extend([
                measures.states.map_or("?".into(), grouped),
                measures.answer(),
                measures.peak_bytes.map_or("?".into(), bytes),
                seconds(measures.seconds),
                match self.excess(measures) {
                    Some(0) if !row.info.is_exact() => "right this time".to_owned(),
                    Some(0) | None => String::new(),
                    Some(excess) => format!("wrong: {} too many", grouped(excess)),
                },
            ]),
            Err(error) => {
                cells.extend(["-"; 4].map(String::from));
                cells.push(why_skipped(error));
            }
        }
        cells
    }

    /// States come first, since they are the same on every machine.
    fn print_ranking(&self, out: &mut impl Write) -> io::Result<()> {
        let mut ranked: Vec<_> = self.finishers().collect();
        ranked.sort_by(|a, b| a.1.seconds.total_cmp(&b.1.seconds));
        let [(fastest, best), others @ ..] = &ranked[..] else { return Ok(()) };
        let counted = ranked.iter().filter_map(|(name, measures)| Some((measures.states?, name)));
        let (Some(fewest), Some(most)) = (counted.clone().min(), counted.max()) else {
            return Ok(());
        };
        if others.is_empty() {
            return Ok(());
        }
        writeln!(
            out,
            "\nOf the exact strategies, {} worked on the fewest states, {}, and {} on the most, {}.",
            terminal::good(fewest.1),
            grouped(fewest.0),
            most.1,
            grouped(most.0)
        )?;

        let (clear, close): (Vec<_>, Vec<_>) =
            others.iter().partition(|(_, it)| it.seconds >= MOSTLY_SETTING_UP);
        if !clear.is_empty() {
            writeln!(out, "{fastest} ran")?;
        }
        for (name, measures) in clear {
            let ratio = measures.seconds / best.seconds;
            let ratio = if ratio < 99.95 { format!("{ratio:.1}") } else { grouped(ratio.round()) };
            writeln!(out, "{ratio:>11} times faster than {name}")?;
        }
        if !close.is_empty() {
            let limit = seconds(MOSTLY_SETTING_UP);
            writeln!(
                out,
                "Times under {limit} are not ranked: they are mostly setting up. Try a larger N."
            )?;
        }
        Ok(())
    }
}
