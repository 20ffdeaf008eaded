//! What a comparison shows, in sentences: who wins on each figure, by how much, and why.

use makeone_core::support::Descent;
use makeone_core::text::{counted, grouped};
use makeone_core::{Action, Info, Puzzle};

use crate::measure::{Figure, Measures};
use crate::race::Race;
use crate::words::{bytes, listed, ratio, short};

type Row<'a> = (&'a Info, &'a Measures);

/// The findings on one N.
pub(crate) fn of_one(puzzle: &Puzzle, race: &Race) -> Vec<String> {
    let winners = [fastest(race), leanest(race, Figure::Memory), leanest(race, Figure::MovesTried)];
    let mut findings: Vec<String> = winners.into_iter().flatten().collect();
    findings.extend(race.answers().filter_map(|row| wrong_answers(race, row)));
    findings.extend(few_values(puzzle, race));
    findings.extend(race.answers().filter_map(|row| deep_calls(race, row)));
    findings.extend(every_value(puzzle, race));
    findings.extend(many_questions(race));
    if cfg!(debug_assertions) {
        findings
            .push("This build is not optimized, so its times say little. Add --release.".into());
    }
    findings
}

/// Those whose time the rounds do not tell from that of the fastest, and then the others.
fn by_time(race: &Race) -> (Vec<Row<'_>>, Vec<Row<'_>>) {
    let is_level =
        |(_, measures): &Row| measures.time_ratio.is_some_and(super::rounds::Ratio::is_level);
    race.ranking(Figure::Time).into_iter().partition(is_level)
}

fn names(rows: &[Row]) -> String {
    listed(&rows.iter().map(|(info, _)| info.name()).collect::<Vec<_>>())
}

/// Of whom a finding speaks, if that is not everyone.
fn field(race: &Race) -> &'static str {
    match race.ranking(Figure::Time).len() {
        right if right == race.entries.len() => "",
        right if right == race.answers().count() => " of those that ran",
        _ => " of those that were right",
    }
}

fn fastest(race: &Race) -> Option<String> {
    let (level, slower) = by_time(race);
    let who = match level.len() {
        1 => format!("{} is the fastest{}", names(&level), field(race)),
        _ => format!("{} are level", names(&level)),
    };
    let Some(&(next, measures)) = slower.first() else {
        return (level.len() > 1).then(|| format!("Time: {who}."));
    };
    let times = ratio(measures.time_ratio?.median);
    let mut sentences = vec![format!("Time: {who}, {times} times as fast as {}.", next.name())];
    if let Some(wins) = race.wins.filter(|_| level.len() == 1) {
        let (count, next) = (race.starts.len(), next.name());
        sentences
            .push(format!("It won on {wins} of the {count} N, and {next} on {}.", count - wins));
    }
    for &[one, other] in slower.array_windows() {
        if one.1.timing.ratio_to(&other.1.timing).is_level() {
            sentences.push(format!("{} are level.", names(&[one, other])));
            break;
        }
    }
    Some(sentences.join(" "))
}

/// Who has the least of a `figure` that is counted, with all who have as little.
fn leanest(race: &Race, figure: Figure) -> Option<String> {
    let ranking = race.ranking(figure);
    let least = figure.of(ranking.first().filter(|_| ranking.len() > 1)?.1)?;
    let times = |(_, measures): &Row| figure.of(measures).unwrap_or(0.0) / least.max(1.0);
    let (level, others): (Vec<Row>, Vec<Row>) = ranking.iter().partition(|row| times(row) < 1.05);
    let (title, verb, verbs, the_least, as_much) = match figure {
        Figure::Memory => ("Memory", "hold", "holds", "least", "much"),
        _ => ("Moves", "try", "tries", "fewest", "many"),
    };
    let is_same = level.iter().all(|(_, it)| figure.of(it) == Some(least));
    let who = match (level.len(), is_same) {
        (1, _) => format!("{} {verbs} the {the_least}{}", names(&level), field(race)),
        (_, true) => format!("{} {verb} the same", names(&level)),
        (_, false) => format!("{} {verb} about the same", names(&level)),
    };
    Some(match others.first().filter(|_| least > 0.0) {
        Some(next) => format!(
            "{title}: {who}, and {} {} times as {as_much}.",
            next.0.name(),
            ratio(times(next))
        ),
        None => format!("{title}: {who}."),
    })
}

fn wrong_answers(race: &Race, (info, measures): Row) -> Option<String> {
    let name = info.name();
    let excess = race.excess(measures).filter(|&excess| excess > 0)?;
    Some(match (&measures.costs[..], race.least_costs.as_deref()?) {
        ([None], _) => format!("{name} is wrong: there is a route."),
        ([_], [None]) => format!("{name} is wrong: there is no route."),
        ([own], [least]) if own < least => format!("{name} is wrong: {} too few.", grouped(excess)),
        ([_], _) => format!("{name} is wrong: {} too many.", grouped(excess)),
        (all, _) => {
            format!("{name} is wrong on {} of the {} N.", all.len() - measures.right?, all.len())
        }
    })
}

/// The values between the goal and a usual start.
fn span(puzzle: &Puzzle, race: &Race) -> u64 {
    race.starts[race.starts.len() / 2].abs_diff(puzzle.goal())
}

/// The fastest exact strategy may win by leaving most values out.
fn few_values(puzzle: &Puzzle, race: &Race) -> Option<String> {
    let (info, measures) =
        race.ranking(Figure::Time).into_iter().find(|(info, _)| info.is_exact())?;
    let (states, span) = (measures.states?, span(puzzle, race));
    let has_a_table = race.answers().any(|(_, it)| it.states.is_some_and(|it| it >= span / 10 * 9));
    (has_a_table && states < span / 3).then(|| {
        format!(
            "{} works on only {}, where a table fills {}.",
            info.name(),
            counted(states, "value"),
            counted(span, "cell")
        )
    })
}

fn deep_calls(race: &Race, (info, measures): Row) -> Option<String> {
    let (depth, peak) = (measures.depth?, measures.peak_bytes?);
    let is_twin =
        |(other, it): &Row| !other.is_recursive() && it.moves_tried == measures.moves_tried;
    let twin = race.answers().find(is_twin).filter(|_| measures.stack_bytes > peak / 2);
    let opening = twin.map_or(String::new(), |(twin, _)| {
        format!("tries the same moves as {}, but ", twin.name())
    });
    Some(format!(
        "{} {opening}goes {} deep: {} of its {} is stack.",
        info.name(),
        counted(depth, "call"),
        bytes(measures.stack_bytes),
        bytes(peak)
    ))
}

fn every_value(puzzle: &Puzzle, race: &Race) -> Option<String> {
    let (_, memo) = race.answers().find(|(info, _)| info.name().starts_with("memoized"))?;
    let has_jumps = Descent::of(puzzle).is_ok_and(|descent| !descent.shrinks.is_empty())
        && puzzle.moves().iter().any(|via| via.action == Action::Subtract(1));
    let meets_all = memo.depth? >= 1000 && memo.states? >= span(puzzle, race) / 10 * 9;
    (has_jumps && meets_all).then(|| {
        "The memo meets every value. The top-down program that beats a table jumps past the −1s, and is lattice.".to_owned()
    })
}

/// A table is filled once, and a search begins afresh for each question.
fn many_questions(race: &Race) -> Option<String> {
    let ranking = race.ranking(Figure::Time);
    let (table, filling) =
        ranking.iter().find(|(info, _)| info.fills_a_table() && !info.is_recursive())?;
    let (_, search) = ranking.iter().find(|(info, _)| info.name() == "bfs")?;
    let questions = filling.timing.ratio_to(&search.timing).median;
    (questions >= 10.0).then(|| {
        format!(
            "From about {} questions on, one table of {} is quicker than bfs on each.",
            ratio(questions),
            table.name()
        )
    })
}

/// The finding on several N: who is the fastest where.
pub(crate) fn of_several(races: &[Race]) -> Option<String> {
    let winner = |race: &Race| {
        let (mut level, slower) = by_time(race);
        level.sort_by_key(|(info, _)| race.entries.iter().position(|entry| entry.info == **info));
        let words =
            if level.len() > 1 { format!("{}, level,", names(&level)) } else { names(&level) };
        (level.len() + slower.len() > 0).then_some((words, race.n))
    };
    let winners: Vec<(String, u64)> = races.iter().filter_map(winner).collect();
    let stretches: Vec<_> = winners.chunk_by(|one, other| one.0 == other.0).collect();
    let mut distinct: Vec<&str> = Vec::new();
    for (name, _) in &winners {
        distinct.extend((!distinct.contains(&&name[..])).then_some(&name[..]));
    }
    if winners.is_empty() || races[0].entries.len() < 2 {
        return None;
    }

    let parts: Vec<String> = if stretches.len() > distinct.len() {
        // The lead goes back and forth, so N's size is not what decides.
        let share = |name: &&str| {
            let won: Vec<String> =
                winners.iter().filter(|(it, _)| it == name).map(|(_, n)| short(*n)).collect();
            let which = if won.len() <= 3 { format!(" ({})", listed(&won)) } else { String::new() };
            format!("{name} on {} of the {} N{which}", won.len(), races.len())
        };
        distinct.iter().map(share).collect()
    } else {
        let stretch = |stretch: &&[(String, u64)]| match stretch {
            [(name, first), .., (_, last)] => {
                format!(
                    "{name} on the {} N from {} to {}",
                    stretch.len(),
                    short(*first),
                    short(*last)
                )
            }
            _ => format!("{} at {}", stretch[0].0, short(stretch[0].1)),
        };
        stretches.iter().map(stretch).collect()
    };
    Some(format!("The fastest that was right: {}.", parts.join("; ")))
}
