//! A comparison as text: one table for one N, and a table for each figure for several.

use std::fmt::{self, Formatter};

use makeone_core::text::{counted, grouped};
use makeone_core::{Error, Info};

use crate::comparison::Comparison;
use crate::measure::{Figure, Measures};
use crate::race::Race;
use crate::words::{listed, outcome, short, table, why_skipped};

impl fmt::Display for Comparison<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.races() {
            [] => return writeln!(f, "Nothing has been measured."),
            [race] => self.one_n(f, race)?,
            _ => self.several_n(f)?,
        }
        self.absences(f)
    }
}

impl Comparison<'_> {
    fn one_n(&self, f: &mut Formatter<'_>, race: &Race) -> fmt::Result {
        let heading = match race.cheapest() {
            Some(cheapest) => outcome(self.puzzle(), race.n, cheapest.route.as_ref()),
            None => format!("No exact strategy answered {}", race.n),
        };
        writeln!(f, "{heading}, by {}", self.puzzle())?;

        let ranking = race.ranking();
        // Those that tie share a rank.
        let rank = |info: &Info| {
            let (moves, _) = ranking.iter().find(|(_, name)| *name == info.name())?;
            Some(1 + ranking.partition_point(|(fewer, _)| fewer < moves))
        };
        let mut answers: Vec<_> = race.answers().collect();
        answers.sort_by_key(|(info, _)| rank(info).unwrap_or(usize::MAX));

        let cost = if self.puzzle().counts_steps() { ">steps" } else { ">cost" };
        let headings =
            ["strategy", ">rank", ">moves tried", ">states", ">memory", ">time", cost, ""];
        let mut rows = Vec::new();
        for (info, measures) in answers {
            rows.push(vec![
                info.name().to_owned(),
                rank(info).map_or("-".into(), grouped),
                cell(Figure::MovesTried, measures),
                measures.states.map_or("?".into(), grouped),
                cell(Figure::Memory, measures),
                cell(Figure::Time, measures),
                answer(measures),
                remark(race, info, measures),
            ]);
        }
        if !rows.is_empty() {
            writeln!(f, "\n{}", table(&headings, rows))?;
        }
        summary(f, &ranking)
    }

    fn several_n(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let starts: Vec<String> =
            self.races().iter().map(|race| format!(">{}", short(race.n))).collect();
        let least = |race: &Race| race.cheapest().map_or("?".into(), answer);
        let label = if self.puzzle().counts_steps() { "fewest steps" } else { "least cost" };

        for figure in Figure::ALL {
            let mut rows = Vec::new();
            for (index, info) in self.infos().enumerate() {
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
                writeln!(f, "{}, by {}\n", figure.title(), self.puzzle())?;
            } else {
                writeln!(f, "\n{}\n", figure.title())?;
            }
            writeln!(f, "{}", table(&headings, rows))?;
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
    fn absences(&self, f: &mut Formatter<'_>) -> fmt::Result {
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
        groups.iter().try_for_each(|(note, names)| writeln!(f, "{}\n  {note}", listed(names)))
    }

    fn first_refusal(&self, index: usize) -> Option<String> {
        let mut races = self.races().iter();
        let (n, error) =
            races.find_map(|race| Some((race.n, race.entries[index].outcome.as_ref().err()?)))?;
        let is_about_any_n = matches!(error, Error::RulesDeclined { .. } | Error::TooLarge { .. });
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

/// Says who tried the fewest moves and who the most, with all who tie.
fn summary(f: &mut Formatter<'_>, ranking: &[(u64, &str)]) -> fmt::Result {
    let [(fewest, _), .., (most, _)] = *ranking else { return Ok(()) };
    let those_at = |count: u64| {
        let tied = ranking.iter().filter(|(moves, _)| *moves == count);
        listed(&tied.map(|(_, name)| *name).collect::<Vec<_>>())
    };
    if fewest == most {
        return writeln!(
            f,
            "\nIt is a tie: {} each tried {}.",
            those_at(most),
            counted(most, "move")
        );
    }
    let (first, last) = (those_at(fewest), those_at(most));
    writeln!(f, "\nOf the exact strategies, {first} tried the fewest moves, and {last} the most.")
}

fn cell(figure: Figure, measures: &Measures) -> String {
    figure.of(measures).map_or("?".into(), |value| figure.word(value))
}

fn answer(measures: &Measures) -> String {
    measures.route.as_ref().map_or("no route".into(), |route| grouped(route.cost()))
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
