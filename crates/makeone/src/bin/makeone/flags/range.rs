//! The flags that give a range of starts.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, ensure};
use clap::Args;
use makeone::{Action, MoveKind, NumberSet, Puzzle, Rule};

use super::Setting;
use crate::numbers::parse_u64;
use crate::text::grouped;

/// Beyond the classic kind each start may need a search of its own, so few are taken unasked.
const USUAL_WIDTH: u64 = 2000;
/// However large the moves are, a default range is no wider. Its routes may be as long, and `verify`
/// walks each of them.
const MAX_DEFAULT_WIDTH: u64 = 100_000;

#[derive(Args)]
pub(crate) struct RangeFlags {
    /// The first N [default: 1, but see --to]
    #[arg(long, value_name = "A", value_parser = parse_u64)]
    from: Option<u64>,
    /// The last N. Beyond the classic kind of rules, the default range is about 2,000 values around the goal, or more if the moves are large
    #[arg(long, value_name = "B", value_parser = parse_u64)]
    to: Option<u64>,
}

impl RangeFlags {
    /// The range. Under classic rules `classic_to` stands in for `--to`, which is needed if it is None.
    pub(crate) fn get(
        &self,
        setting: &Setting,
        classic_to: Option<u64>,
    ) -> Result<RangeInclusive<u64>> {
        let puzzle = &setting.puzzle;
        let (low, high) = puzzle.bounds().into_inner();
        let range = match (self.from, self.to) {
            (from, to) if puzzle.classic().is_some() => {
                from.unwrap_or(1)..=to.or(classic_to).context("give the last N with --to")?
            }
            (Some(from), Some(to)) => from..=to,
            (Some(from), None) => from..=from.saturating_add(default_width(puzzle)).min(high),
            (None, Some(to)) => to.min(1).max(low)..=to,
            (None, None) => around_the_goal(puzzle),
        };
        setting.check_starts(&range)?;
        Ok(range)
    }

    /// Refuses a default range that is too narrow to put the largest moves to the test.
    pub(crate) fn check_default(&self, puzzle: &Puzzle) -> Result<()> {
        let wanted = width_for_the_moves(puzzle).min(width(&puzzle.feasible_range()));
        ensure!(
            self.to.is_some() || wanted <= MAX_DEFAULT_WIDTH,
            "moves so large are tested only by a range of about {} values, and a default range \
             has at most {}; choose one with --to",
            grouped(wanted),
            grouped(MAX_DEFAULT_WIDTH)
        );
        Ok(())
    }
}

/// How far from the goal the moves begin to interact. For coins, greedy's first loss is below the sum
/// of the two largest (Kozen and Zaks), so this is twice the largest number in a move.
fn width_for_the_moves(puzzle: &Puzzle) -> u64 {
    let largest_number = |rule: &Rule| {
        let size = match rule.kind {
            MoveKind::Plain(
                Action::Add(k) | Action::Subtract(k) | Action::Divide(k) | Action::DivideDown(k),
            ) => k,
            MoveKind::Plain(Action::Multiply { by, plus }) => by.max(plus),
            MoveKind::Subtract(NumberSet::Powers(base)) => base,
            _ => 0,
        };
        let conditions = rule.conditions.iter();
        conditions
            .map(|it| it.modulus.unwrap_or(it.number.abs_diff(puzzle.goal())))
            .fold(size, u64::max)
    };
    puzzle.rules().iter().map(largest_number).max().unwrap_or(0).saturating_mul(2)
}

fn default_width(puzzle: &Puzzle) -> u64 {
    match width_for_the_moves(puzzle) {
        // No default range would reach such moves.
        wanted if wanted > MAX_DEFAULT_WIDTH => USUAL_WIDTH,
        wanted => wanted.max(USUAL_WIDTH),
    }
}

/// All the values that may have a route if they are few, or else those nearest the goal.
fn around_the_goal(puzzle: &Puzzle) -> RangeInclusive<u64> {
    let (low, high) = puzzle.feasible_range().into_inner();
    // Where the moves lead both ways, they must have room on each side of the goal.
    let each_side = default_width(puzzle).min(width_for_the_moves(puzzle).max(USUAL_WIDTH / 2));
    let width = if puzzle.leads_both_ways() { 2 * each_side } else { default_width(puzzle) };
    let from = puzzle.goal().saturating_sub(width / 2).max(low);
    let to = from.saturating_add(width).min(high);
    to.saturating_sub(width).max(low)..=to
}

/// How many values a range has.
pub(crate) fn width(range: &RangeInclusive<u64>) -> u64 {
    range.end().saturating_sub(*range.start()).saturating_add(1)
}
