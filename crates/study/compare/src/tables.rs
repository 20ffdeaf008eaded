//! A comparison as text: one table for one N, and a table for each figure for several.

use std::fmt::{self, Formatter};

use makeone_core::text::grouped;
use makeone_core::{Error, Info, Limit, Route};

use crate::comparison::Comparison;
use crate::layout::Layout;
use crate::measure::{Figure, Measures};
use crate::race::Race;
use crate::words::{listed, outcome, ratio, short, why_skipped};

impl fmt::Display for Comparison<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.write(f, Layout::Plain)
    }
}

impl Comparison<'_> {
    /// The tables that it displays, as Markdown.
    pub fn markdown(&self) -> String {
        fmt::from_fn(|f| self.write(f, Layout::Markdown)).to_string()
    }

    fn write(&self, f: &mut Formatter<'_>, layout: Layout) -> fmt::Result {
        match self.races() {
            [] => return writeln!(f, "Nothing has been measured."),
            [race] => self.one_n(f, race, layout)?,
            _ => self.several_n(f, layout)?,
        }
        self.absences(f, layout)
    }

    fn one_n(&self, f: &mut Formatter<'_>, race: &Race, layout: Layout) -> fmt::Result {
        let heading = match &race.optimum {
            Some(route) => outcome(self.puzzle(), race.n, route.as_ref()),
            None => format!("No exact strategy answered {}", race.n),
        };
        writeln!(f, "{}", layout.text(&format!("{heading}, by {}", self.puzzle())))?;

        let figure = self.ranked_by.unwrap_or(Figure::MovesTried);
        let ranking = race.ranking(figure);
        // Those that tie share a rank.
        let rank = |info: &Info| {
            let (value, _) = ranking.iter().find(|(_, name)| *name == info.name())?;
            Some(1 + ranking.partition_point(|(less, _)| less < value))
        };
        let to_the_best = |measures: &Measures| {
            let (best, _) = ranking.first().filter(|(best, _)| *best > 0.0)?;
            Some(ratio(figure.of(measures)? / best))
        };
        let mut answers: Vec<_> = race.answers().collect();
        answers.sort_by_key(|(info, _)| rank(info).unwrap_or(usize::MAX));

        let cost = if self.puzzle().counts_steps() { ">steps" } else { ">cost" };
        let headings = [
            "strategy",
            ">rank",
            ">ratio",
            ">moves tried",
            ">states",
            ">memory",
            ">time",
            cost,
            "",
        ];
        let mut rows = Vec::new();
        for (info, measures) in answers {
            rows.push(vec![
                info.name().to_owned(),
                rank(info).map_or("-".into(), grouped),
                to_the_best(measures).unwrap_or("-".into()),
                cell(Figure::MovesTried, measures),
                measures.states.map_or("?".into(), grouped),
                cell(Figure::Memory, measures),
                cell(Figure::Time, measures),
                answer(measures.route.as_ref()),
                remark(race, info, measures),
            ]);
        }
        if !rows.is_empty() {
            writeln!(f, "\n{}", layout.table(&headings, &rows))?;
        }
        summary(&ranking, figure)
            .map_or(Ok(()), |summary| writeln!(f, "\n{}", layout.text(&summary)))
    }

    /// The places of the strategies: as given, or if a figure ranks, by that at the largest N.
    fn order(&self) -> Vec<(usize, Info)> {
        let mut order: Vec<_> = self.infos().enumerate().collect();
        if let Some(figure) = self.ranked_by {
            let last = |index| self.points(index, figure).pop().unwrap_or((0, f64::INFINITY));
            order.sort_by(|(one, _), (other, _)| {
                let (one, other) = (last(*one), last(*other));
                other.0.cmp(&one.0).then(one.1.total_cmp(&other.1))
            });
        }
        order
    }

    fn several_n(&self, f: &mut Formatter<'_>, layout: Layout) -> fmt::Result {
        let starts: Vec<String> =
            self.races().iter().map(|race| format!(">{}", short(race.n))).collect();
        let least =
            |race: &Race| race.optimum.as_ref().map_or("?".into(), |it| answer(it.as_ref()));
        let label = if self.puzzle().counts_steps() { "fewest steps" } else { "least cost" };

        for figure in Figure::ALL {
            let mut rows = Vec::new();
            for (index, info) in self.order() {
                let outcomes = self.races().iter().map(|race| &race.entries[index].outcome);
                if outcomes.clone().all(Result::is_err) {
                    continue;
                }
                let cells =
                    outcomes.map(|it| it.as_ref().map_or("-".into(), |it| cell(figure, it)));
                rows.push(row(info.name(), cells.chain(self.growths(&info, figure))));
            }
            let mut headings = vec!["N"];
            headings.extend(starts.iter().map(String::as_str));
            let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
            let growths = columns.saturating_sub(headings.len());
            headings.extend(&["measured", "claimed"][..growths]);

            if figure == Figure::MovesTried {
                rows.push(row(label, self.races().iter().map(least)));
                writeln!(
                    f,
                    "{}, by {}\n",
                    figure.title(),
                    layout.text(&self.puzzle().to_string())
                )?;
            } else {
                writeln!(f, "\n{}\n", figure.title())?;
            }
            writeln!(f, "{}", layout.table(&headings, &rows))?;
        }
        Ok(())
    }

    /// The measured growth, and beside it the claim, which is made for two divisors. Times are too
    /// unsteady for either.
    fn growths(&self, info: &Info, figure: Figure) -> Vec<String> {
        if figure == Figure::Time || self.races().len() < 3 {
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

    fn first_refusal(&self, index: usize) -> Option<String> {
        let mut races = self.races().iter();
        let (n, error) =
            races.find_map(|race| Some((race.n, race.entries[index].outcome.as_ref().err()?)))?;
        let is_about_any_n =
            matches!(error, Error::RulesDeclined { .. } | Error::Limit(Limit::TooLarge { .. }));
        Some(if is_about_any_n || self.races().len() == 1 {
            why_skipped(error)
        } else {
            format!("at N = {}, {}", short(n), why_skipped(error))
        })
    }

    /// For one N, the table itself says so.
    fn wrong_answers(&self, index: usize) -> Option<String> {
        let is_wrong = |race: &&Race| {
            race.entries[index].outcome.as_ref().is_ok_and(|it| race.excess(it) > Some(0))
        };
        let wrong: Vec<String> =
            self.races().iter().filter(is_wrong).map(|it| short(it.n)).collect();
        (!wrong.is_empty() && self.races().len() > 1)
            .then(|| format!("wrong at {}", listed(&wrong)))
    }
}

/// Says who has the least of the `figure` and who the most, with all who tie.
fn summary(ranking: &[(f64, &str)], figure: Figure) -> Option<String> {
    let [(least, _), .., (most, _)] = *ranking else { return None };
    let those_at = |value: f64| {
        let tied = ranking.iter().filter(|(own, _)| own.total_cmp(&value).is_eq());
        listed(&tied.map(|(_, name)| *name).collect::<Vec<_>>())
    };
    let (winners, losers) = (those_at(least), those_at(most));
    let (verb, the_least, amount) = match figure {
        Figure::MovesTried => ("tried", "fewest moves", makeone_core::text::counted(most, "move")),
        Figure::Memory => ("held", "least memory", figure.word(most)),
        Figure::Time => ("took", "least time", figure.word(most)),
    };
    Some(if least < most {
        format!(
            "Of the exact strategies that ran, {winners} {verb} the {the_least}, and {losers} the most."
        )
    } else {
        format!("It is a tie: {losers} each {verb} {amount}.")
    })
}

fn cell(figure: Figure, measures: &Measures) -> String {
    figure.of(measures).map_or("?".into(), |value| figure.word(value))
}

fn answer(route: Option<&Route>) -> String {
    route.map_or("no route".into(), |route| grouped(route.cost()))
}

fn remark(race: &Race, info: &Info, measures: &Measures) -> String {
    match race.excess(measures) {
        Some(0) if !info.is_exact() => "right this time".to_owned(),
        Some(0) | None => String::new(),
        Some(_) if measures.route.is_none() => "wrong: there is one".to_owned(),
        Some(excess) => format!("wrong: {} too many", grouped(excess)),
    }
}

fn row(name: &str, cells: impl IntoIterator<Item = String>) -> Vec<String> {
    [name.to_owned()].into_iter().chain(cells).collect()
}
