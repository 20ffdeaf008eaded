//! A comparison as text: one table for one N, and a table for each figure for several.

use std::fmt::{self, Formatter};

use makeone_core::text::grouped;
use makeone_core::{Cost, Error, Info, Limit};

use crate::comparison::Comparison;
use crate::findings;
use crate::layout::Layout;
use crate::measure::{Figure, Measures};
use crate::race::Race;
use crate::words::{listed, outcome, ratio, short, why_skipped};

/// The strategies that the workspace is first about.
const FIVE: [&str; 5] = ["greedy", "memoized", "tabulation", "backtrack", "bfs"];
/// Of more strategies than this, the five get a table of their own.
const MAX_IN_ONE_TABLE: usize = 7;

impl fmt::Display for Comparison<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.write(f, Layout::Plain)
    }
}

impl Comparison<'_> {
    /// The tables that it displays, as Markdown.
    pub fn markdown(&self) -> String {
        self.laid_out(Layout::Markdown)
    }

    /// The tables that it displays, in that `layout`.
    pub fn laid_out(&self, layout: Layout) -> String {
        fmt::from_fn(|f| self.write(f, layout)).to_string()
    }

    fn write(&self, f: &mut Formatter<'_>, layout: Layout) -> fmt::Result {
        let findings = match self.races() {
            [] => return writeln!(f, "Nothing has been measured."),
            [race] => {
                self.one_n(f, race, layout).map(|()| findings::of_one(self.puzzle(), race))?
            }
            races => {
                self.several_n(f, layout).map(|()| Vec::from_iter(findings::of_several(races)))?
            }
        };
        self.absences(f, layout)?;
        if !findings.is_empty() {
            writeln!(f)?;
        }
        findings.iter().try_for_each(|finding| writeln!(f, "{}", layout.sentence(finding)))
    }

    fn one_n(&self, f: &mut Formatter<'_>, race: &Race, layout: Layout) -> fmt::Result {
        let heading = match (&race.starts[..], &race.least_costs) {
            ([first, .., last], _) => {
                format!("{} N from {} to {}", race.starts.len(), grouped(first), grouped(last))
            }
            (starts, Some(_)) => outcome(self.puzzle(), starts[0], race.best_route.as_ref()),
            (starts, None) => format!("No exact strategy answered {}", starts[0]),
        };
        writeln!(f, "{}", layout.text(&format!("{heading}, by {}", self.puzzle())))?;

        let answer = match race.starts.len() {
            1 if self.puzzle().counts_steps() => ">steps",
            1 => ">cost",
            _ => ">right",
        };
        let figures =
            [answer, ">time", ">ratio", ">memory", ">ratio", ">moves tried", ">ratio", ">states"];
        let headings: Vec<&str> = ["strategy"]
            .into_iter()
            .chain(self.ranked_by.map(|_| ">rank"))
            .chain(figures)
            .collect();
        for group in self.groups() {
            let answers = group.iter().filter_map(|(index, info)| {
                Some((info, race.entries[*index].outcome.as_ref().ok()?))
            });
            let rows: Vec<_> =
                answers.map(|(info, measures)| self.row_of_one_n(race, info, measures)).collect();
            if !rows.is_empty() {
                writeln!(f, "\n{}", layout.table(&headings, &rows))?;
            }
        }
        Ok(())
    }

    fn row_of_one_n(&self, race: &Race, info: &Info, measures: &Measures) -> Vec<String> {
        // Those that tie share a rank.
        let rank = self.ranked_by.map(|figure| {
            let ahead = race
                .ranking(figure)
                .into_iter()
                .filter(|(_, it)| figure.of(it) < figure.of(measures));
            let is_ranked = measures.is_right() && figure.of(measures).is_some();
            if is_ranked { grouped(1 + ahead.count()) } else { "-".into() }
        });
        let answer = match (&measures.costs[..], measures.right) {
            (&[cost], _) => answer(cost),
            (_, None) => "?".into(),
            (_, Some(_)) if measures.is_right() => "all".into(),
            (all, Some(right)) => format!("{right} of {}", all.len()),
        };
        let figures = [Figure::Time, Figure::Memory, Figure::MovesTried];
        let figures =
            figures.into_iter().flat_map(|it| [cell(it, measures), ratio_cell(race, it, measures)]);
        let states = measures.states.map_or("?".into(), grouped);
        row(info.name(), rank.into_iter().chain([answer]).chain(figures).chain([states]))
    }

    /// The places of the strategies, table by table: as given, or if a figure ranks, by that at the
    /// largest N.
    fn groups(&self) -> Vec<Vec<(usize, Info)>> {
        let mut order: Vec<_> = self.infos().enumerate().collect();
        if let Some(figure) = self.ranked_by {
            let last = |index: usize| {
                let is_wrong = |race: &Race| {
                    race.entries[index].outcome.as_ref().is_ok_and(|it| !it.is_right())
                };
                let (n, value) = self.points(index, figure).pop().unwrap_or((0, f64::INFINITY));
                ((self.races().iter().any(is_wrong), std::cmp::Reverse(n)), value)
            };
            order.sort_by(|(one, _), (other, _)| {
                let (one, other) = (last(*one), last(*other));
                one.0.cmp(&other.0).then(one.1.total_cmp(&other.1))
            });
        } else if order.len() > MAX_IN_ONE_TABLE {
            let place = |info: &Info| FIVE.iter().position(|name| *name == info.name());
            let (mut five, rest): (Vec<_>, Vec<_>) =
                order.into_iter().partition(|(_, info)| place(info).is_some());
            five.sort_by_key(|(_, info)| place(info));
            return vec![five, rest];
        }
        vec![order]
    }

    fn several_n(&self, f: &mut Formatter<'_>, layout: Layout) -> fmt::Result {
        let is_near = self.races().iter().any(Race::is_near);
        for figure in Figure::ALL {
            let mut rows =
                self.rows(|_, measures| cell(figure, measures), |info| self.growths(info, figure));
            if figure == Figure::MovesTried {
                let label =
                    if self.puzzle().counts_steps() { "fewest steps" } else { "least cost" };
                let least =
                    |race: &Race| race.least_costs.as_ref().map_or("?".into(), |it| answer(it[0]));
                rows.extend((!is_near).then(|| row(label, self.races().iter().map(least))));
                writeln!(
                    f,
                    "{}, by {}\n",
                    figure.title(),
                    layout.text(&self.puzzle().to_string())
                )?;
            } else {
                writeln!(f, "\n{}\n", figure.title())?;
            }
            self.write_rows(f, layout, &rows)?;
        }
        if self.infos().count() > 1 {
            writeln!(f, "\nTime, as a ratio to the fastest that was right\n")?;
            let cell = |race: &Race, measures: &Measures| match measures.right {
                Some(right) if !measures.is_right() && is_near => format!("right on {right}"),
                Some(_) if !measures.is_right() => "wrong".to_owned(),
                _ => ratio_cell(race, Figure::Time, measures),
            };
            self.write_rows(f, layout, &self.rows(cell, |_| Vec::new()))?;
        }
        Ok(())
    }

    /// A row for each strategy that answered some N: a `cell` for each N, and then `more`.
    fn rows(
        &self,
        cell: impl Fn(&Race, &Measures) -> String,
        more: impl Fn(&Info) -> Vec<String>,
    ) -> Vec<Vec<String>> {
        let mut rows = Vec::new();
        for (index, info) in self.groups().concat() {
            let cells = self
                .races()
                .iter()
                .map(|race| Some(cell(race, race.entries[index].outcome.as_ref().ok()?)));
            if cells.clone().any(|cell| cell.is_some()) {
                rows.push(row(
                    info.name(),
                    cells.map(|it| it.unwrap_or("-".into())).chain(more(&info)),
                ));
            }
        }
        rows
    }

    fn write_rows(
        &self,
        f: &mut Formatter<'_>,
        layout: Layout,
        rows: &[Vec<String>],
    ) -> fmt::Result {
        let starts: Vec<String> =
            self.races().iter().map(|race| format!(">{}", short(race.n))).collect();
        let mut headings =
            vec![if self.races().iter().any(Race::is_near) { "16 N near" } else { "N" }];
        headings.extend(starts.iter().map(String::as_str));
        let growths = rows.iter().map(Vec::len).max().unwrap_or(0).saturating_sub(headings.len());
        headings.extend(&["measured", "claimed"][..growths]);
        writeln!(f, "{}", layout.table(&headings, rows))
    }

    /// The measured growth, and beside it the claim, which is made for two divisors. Times are too
    /// unsteady for either.
    fn growths(&self, info: &Info, figure: Figure) -> Vec<String> {
        if figure == Figure::Time || self.races().len() < 3 || info.time().is_empty() {
            return Vec::new();
        }
        let measured = self.growth(info.name(), figure).map_or("?".into(), |it| it.to_string());
        let claimed = if figure == Figure::Memory { info.space() } else { info.time() };
        match self.puzzle().classic().map(|rules| rules.divisors().len()) {
            Some(2) => vec![measured, claimed.to_owned()],
            _ => vec![measured],
        }
    }

    /// Why a strategy first had no answer, and where it was wrong. A reason is given once, for all
    /// the strategies that share it.
    fn absences(&self, f: &mut Formatter<'_>, layout: Layout) -> fmt::Result {
        let mut groups: Vec<(String, Vec<String>)> = Vec::new();
        for (index, info) in self.infos().enumerate() {
            for note in [self.first_refusal(index), self.wrong_answers(index)].into_iter().flatten()
            {
                match groups.iter_mut().find(|(shared, _)| *shared == note) {
                    Some((_, names)) => names.push(info.name().to_owned()),
                    None => groups.push((note, vec![info.name().to_owned()])),
                }
            }
        }
        if !groups.is_empty() {
            writeln!(f)?;
        }
        groups
            .iter()
            .try_for_each(|(note, names)| writeln!(f, "{}", layout.note(&listed(names), note)))
    }

    pub(crate) fn first_refusal(&self, index: usize) -> Option<String> {
        let mut races = self.races().iter();
        let (n, error) =
            races.find_map(|race| Some((race.n, race.entries[index].outcome.as_ref().err()?)))?;
        let is_about_any_n =
            matches!(error, Error::RulesDeclined { .. } | Error::Limit(Limit::TooLarge { .. }));
        let is_over_budget =
            matches!(error, Error::GaveUp { .. } | Error::Limit(Limit::TooMuchWork { .. }));
        // Greedy's own limit is below the budget, so to name it would not help.
        let is_exact = self.races()[0].entries[index].info.is_exact();
        let advice = if is_over_budget && self.is_hurried && is_exact {
            "; if it is named, it has a larger budget"
        } else {
            ""
        };
        Some(if is_about_any_n || self.races().len() == 1 {
            format!("{}{advice}", why_skipped(error))
        } else {
            format!("at N = {}, {}{advice}", short(n), why_skipped(error))
        })
    }

    /// For one N, the findings say so.
    fn wrong_answers(&self, index: usize) -> Option<String> {
        let is_wrong = |race: &&Race| {
            race.entries[index].outcome.as_ref().is_ok_and(|it| race.excess(it) > Some(0))
        };
        let wrong: Vec<String> =
            self.races().iter().filter(is_wrong).map(|it| short(it.n)).collect();
        let place = if self.races().iter().any(Race::is_near) { "on some N near" } else { "at" };
        (!wrong.is_empty() && self.races().len() > 1)
            .then(|| format!("wrong {place} {}", listed(&wrong)))
    }
}

fn cell(figure: Figure, measures: &Measures) -> String {
    figure.of(measures).map_or("?".into(), |value| figure.word(value))
}

/// The ratio of a `figure` to the least among those that were right on every start.
fn ratio_cell(race: &Race, figure: Figure, measures: &Measures) -> String {
    let best = race.ranking(figure).first().map(|&(_, best)| best);
    match (best, measures.time_ratio) {
        (Some(best), _) if std::ptr::eq(best, measures) => "1".into(),
        (_, Some(time)) if figure == Figure::Time && time.is_level() => "level".into(),
        (_, Some(time)) if figure == Figure::Time => time.to_string(),
        _ => match (figure.of(measures), best.and_then(|best| figure.of(best))) {
            (Some(own), Some(least)) if least > 0.0 => ratio(own / least),
            _ => "-".into(),
        },
    }
}

fn answer(cost: Option<Cost>) -> String {
    cost.map_or("no route".into(), grouped)
}

fn row(name: &str, cells: impl IntoIterator<Item = String>) -> Vec<String> {
    [name.to_owned()].into_iter().chain(cells).collect()
}
