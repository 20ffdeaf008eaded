//! Greedy's losses in words.

use std::io::Write;

use anyhow::Result;
use makeone::greedy::{Loss, Losses};
use makeone::prove::Verdict;
use makeone::{Puzzle, Route};

use super::outcome::{Outcome, with_way_out};
use crate::commands::study::prove::{in_digits, introduction};
use crate::flags::{RulesFlags, width};
use crate::terminal::Stdout;
use crate::text::{counted, flag, grouped, price};

pub(super) fn print(
    out: &mut Stdout,
    outcome: &Outcome,
    rules: &RulesFlags,
    limit: u64,
) -> Result<()> {
    let Outcome { setting, policy, range, losses, .. } = outcome;
    let puzzle = &setting.puzzle;
    writeln!(out, "{}", introduction(policy, puzzle))?;
    let is_written = policy.is_written();
    let subject = if is_written { "It".to_owned() } else { policy.to_string() };
    let share = 100.0 * losses.count() as f64 / width(range) as f64;
    let range = format!("from {} to {}", grouped(range.start()), grouped(range.end()));
    if losses.count() == 0 {
        writeln!(out, "{subject} is optimal on every {} {range}.", puzzle.word_for_a_start())?;
        return Ok(writeln!(out, "{}", beyond_the_range(outcome, rules))?);
    }
    let count = counted(losses.count(), if puzzle.is_of_coins() { "amount" } else { "value" });
    writeln!(out, "{subject} loses on {count} ({share:.1}%) {range}.")?;
    let goal = puzzle.goal();
    if is_written && losses.listed().next().transpose()?.is_some_and(|first| first.n < goal) {
        writeln!(out, "That counts starts below the goal; --from {goal} leaves those out.")?;
    }
    print_losses(out, puzzle, losses, limit)
}

fn beyond_the_range(outcome: &Outcome, rules: &RulesFlags) -> String {
    let policy = flag("policy", outcome.policy.to_string());
    let command =
        [vec!["makeone prove".to_owned()], rules.given(), vec![policy]].concat().join(" ");
    match &outcome.verdict {
        Some(Verdict::Optimal(_)) => format!(
            "It is optimal for every {} from {} up. To see the proof:\n  {command} --show",
            outcome.setting.puzzle.word_for_a_start(),
            grouped(outcome.setting.puzzle.goal())
        ),
        Some(Verdict::Loses(loss)) => {
            format!("But it loses at {}. To see how:\n  {command}", in_digits(&loss.n))
        }
        Some(Verdict::Undecided(_)) => {
            "Whether it is optimal for every N, `makeone prove` cannot decide.".to_owned()
        }
        None => "That says nothing about any other N.".to_owned(),
    }
}

fn print_losses(out: &mut Stdout, puzzle: &Puzzle, losses: &Losses, limit: u64) -> Result<()> {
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
        Some(worst) if losses.count() > 1 || limit == 0 => {
            print_one(out, "The worst is ", puzzle, &worst)
        }
        _ => Ok(()),
    }
}

fn print_one(out: &mut Stdout, heading: &str, puzzle: &Puzzle, loss: &Loss) -> Result<()> {
    let Loss { n, optimal, .. } = loss;
    let (Some(greedy), Some(turn)) = (&loss.greedy, &loss.wrong_turn) else {
        writeln!(
            out,
            "\n{heading}{n}: greedy gets stuck, against {}",
            price(puzzle, optimal.cost())
        )?;
        return Ok(writeln!(out, "  optimal: {}", optimal.in_words(puzzle))?);
    };
    writeln!(
        out,
        "\n{heading}{n}: {} against {}",
        price(puzzle, greedy.cost()),
        grouped(optimal.cost())
    )?;
    // Of the optimal routes, this is the one that the advice belongs to.
    writeln!(out, "  greedy:  {}", greedy.in_words(puzzle))?;
    writeln!(out, "  optimal: {}", turn.mended.in_words(puzzle))?;
    let [taken, better] = [greedy, &turn.mended].map(|route| {
        let mut one_move = Route::starting_at(turn.at);
        route.prefix(turn.index + 1).runs().last().inspect(|run| one_move.push_run(run.via, 1));
        one_move.in_words(puzzle)
    });
    let word = if puzzle.is_of_coins() { "coin" } else { "move" };
    Ok(writeln!(out, "  {word} {} goes wrong: {taken}, not {better}", turn.index + 1)?)
}
