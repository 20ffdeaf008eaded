//! Several N side by side: a table of states, and one of times.

use std::io::{self, Write};

use makeone::{Error, Puzzle};

use super::measure::Measures;
use super::race::Race;
use crate::terminal;
use crate::text::{grouped, has_unit_costs, seconds, why_skipped};

pub(super) fn print(out: &mut impl Write, puzzle: &Puzzle, races: &[Race<'_>]) -> io::Result<()> {
    let answer =
        |race: &Race<'_>| race.finishers().next().map_or("?".into(), |(_, it)| it.answer());
    let label = if has_unit_costs(puzzle) { "fewest steps" } else { "least cost" };
    let answers = [label.to_owned()].into_iter().chain(races.iter().map(answer)).collect();
    let mut states = rows(races, |measures| measures.states.map_or("?".into(), grouped));
    for (index, row) in states.iter_mut().enumerate() {
        row.push(remark(races, index));
    }
    states.push(answers);

    writeln!(out, "States worked on, by {puzzle}\n\n{}", table(races, states))?;
    let times = rows(races, |measures| seconds(measures.seconds));
    writeln!(out, "\nTime\n\n{}", table(races, times))
}

/// A row for each strategy, with a cell for each N.
fn rows(races: &[Race<'_>], cell: impl Fn(&Measures) -> String) -> Vec<Vec<String>> {
    let mut rows: Vec<_> =
        races[0].rows.iter().map(|row| vec![row.info.name().to_owned()]).collect();
    for race in races {
        for (cells, row) in rows.iter_mut().zip(&race.rows) {
            cells.push(row.outcome.as_ref().map_or("-".into(), &cell));
        }
    }
    rows
}

/// Where the strategy of that `index` is wrong, or else why it first has no answer.
fn remark(races: &[Race<'_>], index: usize) -> String {
    let is_wrong = |race: &&Race<'_>| {
        race.rows[index].outcome.as_ref().is_ok_and(|measures| race.excess(measures) > Some(0))
    };
    let wrong = races.iter().filter(is_wrong).count();
    if wrong > 0 {
        return format!("wrong on {wrong} of {}", races.len());
    }
    let refusal =
        races.iter().find_map(|race| Some((race.n, race.rows[index].outcome.as_ref().err()?)));
    match refusal {
        None => String::new(),
        Some((_, error @ (Error::RulesDeclined { .. } | Error::TooLarge { .. }))) => {
            why_skipped(error)
        }
        Some((n, error)) => format!("{} at {}", why_skipped(error), grouped(n)),
    }
}

fn table(races: &[Race<'_>], rows: Vec<Vec<String>>) -> String {
    let columns: Vec<String> = races.iter().map(|race| format!(">{}", grouped(race.n))).collect();
    let headings: Vec<&str> = ["N"].into_iter().chain(columns.iter().map(String::as_str)).collect();
    terminal::table(&headings, rows)
}
