//! Finding the least loss by trying starts one by one: near the goal, or just below a far loss.

use dashu_int::UBig;
use makeone_core::{Action, Cost, Puzzle};

use crate::check::Flaw;
use crate::limits::Obstacle;
use crate::numbers::{apply, lowest_value, rise, values};
use crate::route::BigRoute;
use crate::table::{Table, ceiling};
use crate::walker::Walker;

/// Holds the policy against `table` on each start after `checked_to`, up to `last`, and raises
/// `checked_to` as it goes. Returns a cheaper route from the first start on which it loses.
pub(crate) fn scan(
    table: &Table,
    walker: &mut Walker,
    checked_to: &mut UBig,
    last: &UBig,
) -> Result<Option<BigRoute>, Obstacle> {
    for n in values(&*checked_to + 1u8, last) {
        if table.cost(&n) < walker.cost(&n)? {
            return Ok(Some(table.route(&n)));
        }
        *checked_to = n;
    }
    Ok(None)
}

/// A value past which no move leads to one below the goal, or comes from one.
pub(crate) fn last_next_to_the_values_below(puzzle: &Puzzle) -> UBig {
    let goal = UBig::from(puzzle.goal());
    if lowest_value(puzzle) == puzzle.goal() {
        return goal;
    }
    let reach = |action: Action| match action {
        Action::Divide(divisor) => (&goal - 1u8) * divisor,
        _ => &goal + action.step().unwrap_or(0).unsigned_abs(),
    };
    puzzle.moves().iter().map(|via| reach(via.action)).fold(goal.clone(), UBig::max)
}

/// A cheaper route from the least start that loses. `improvable` is the least start that a single
/// move improves on, and none up to `checked_to` loses.
///
/// A lower start can lose only by climbing to `improvable` or beyond, and every value on its way
/// there loses too. So look ever farther down, until there is a gap that no step up can cross.
pub(crate) fn least_loss(
    puzzle: &Puzzle,
    walker: &mut Walker,
    improvable: &UBig,
    checked_to: &UBig,
) -> Result<BigRoute, Obstacle> {
    let longest_step = puzzle.moves().iter().map(|via| rise(via.action)).max().unwrap_or(0);
    let unchecked = improvable - checked_to - 1u8;
    let last = ceiling(puzzle, improvable);
    let mut depth = UBig::from(longest_step);
    loop {
        let first = improvable - (&depth).min(&unchecked);
        let better = least_loss_among(puzzle, walker, &first, &last)?;
        if depth >= unchecked || better.start >= first + longest_step {
            return Ok(better);
        }
        depth *= 2u8;
    }
}

/// A cheaper route from the least start that has one of this kind: it moves freely from `first` to
/// `last`, and then follows the policy. Some start there must be improvable.
pub(crate) fn least_loss_among(
    puzzle: &Puzzle,
    walker: &mut Walker,
    first: &UBig,
    last: &UBig,
) -> Result<BigRoute, Obstacle> {
    let table = costs_among(puzzle, walker, first, last)?;
    let loses = |n: &UBig| table.cost(n) < walker.costs[n];
    let start = values(first.clone(), last).find(loses);
    let mut better = table.route(&start.ok_or(Flaw::NoLoss)?);
    better.moves.extend(walker.route(&better.end())?.0.moves);
    Ok(better)
}

/// The least costs from `first` to `last`, of the routes that follow the policy once they leave.
pub(crate) fn costs_among<'a>(
    puzzle: &'a Puzzle,
    walker: &mut Walker,
    first: &UBig,
    last: &UBig,
) -> Result<Table<'a>, Obstacle> {
    let goal = UBig::from(puzzle.goal());
    let mut table = Table::empty(puzzle, first.clone()..=last.clone())?;
    for n in values(first.clone(), last) {
        table.offer(&n, walker.cost(&n)?, None);
        for (place, via) in (0..).zip(puzzle.moves()) {
            if let Some(next) = apply(via.action, &n).filter(|next| *next >= goal) {
                table.offer(&n, Cost::from(via.cost) + walker.cost(&next)?, Some(place));
            }
        }
    }
    table.spread();
    Ok(table)
}
