//! The flags that give a range of starts.

use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use clap::Args;
use makeone::Puzzle;

use super::Setting;
use crate::numbers::parse_u64;

/// Beyond the classic kind each start may need a search of its own, so few are taken unasked.
const DEFAULT_WIDTH: u64 = 2000;

#[derive(Args)]
pub(crate) struct RangeFlags {
    /// The first N [default: 1, but see --to]
    #[arg(long, value_name = "A", value_parser = parse_u64)]
    from: Option<u64>,
    /// The last N. Beyond the classic kind of rules, the default range is about 2,000 values around the goal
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
            (Some(from), None) => from..=from.saturating_add(DEFAULT_WIDTH).min(high),
            (None, Some(to)) => to.min(1).max(low)..=to,
            (None, None) => around_the_goal(puzzle),
        };
        setting.check_starts(&range)?;
        Ok(range)
    }
}

/// All the values that may have a route if they are few, or else those nearest the goal.
fn around_the_goal(puzzle: &Puzzle) -> RangeInclusive<u64> {
    let (low, high) = puzzle.hopeful_values().into_inner();
    let from = puzzle.goal().saturating_sub(DEFAULT_WIDTH / 2).max(low);
    let to = from.saturating_add(DEFAULT_WIDTH).min(high);
    to.saturating_sub(DEFAULT_WIDTH).max(low)..=to
}

/// How many values a range has.
pub(crate) fn width(range: &RangeInclusive<u64>) -> u64 {
    range.end().saturating_sub(*range.start()).saturating_add(1)
}
