//! The verifier's own arithmetic. It uses plain `%` and `/` on wide numbers, not the puzzle's
//! `moves_from`, so that a fault in the code that the strategies share cannot hide.

use makeone_core::{Action, Cost, PricedMove, Puzzle, Route, Run};

use crate::report::Fault;

/// Every legal move from `n`, with the value that it leads to. There are none at the goal.
pub(crate) fn successors(puzzle: &Puzzle, n: u64) -> impl Iterator<Item = (PricedMove, u64)> + '_ {
    let moves = if n == puzzle.goal() { &[] } else { puzzle.moves() };
    moves.iter().filter_map(move |&via| Some((via, make(puzzle, via.action, n).ok()?)))
}

/// The cost of `route`, if it leads legally from `n` to the goal.
pub fn replay(puzzle: &Puzzle, n: u64, route: &Route) -> Result<Cost, Fault> {
    if route.start() != n {
        return Err(Fault::WrongStart { start: route.start() });
    }
    let mut value = n;
    let mut cost: Cost = 0;
    for run in route.runs() {
        value = replay_run(puzzle, value, run)?;
        cost = cost.saturating_add(Cost::from(run.via.cost) * Cost::from(run.times));
    }
    if value == puzzle.goal() { Ok(cost) } else { Err(Fault::WrongEnd { end: value }) }
}

fn replay_run(puzzle: &Puzzle, mut n: u64, run: &Run) -> Result<u64, Fault> {
    let action = run.via.action;
    match puzzle.moves().iter().find(|via| via.action == action) {
        None => return Err(illegal(action, n)),
        Some(via) if via.cost != run.via.cost => {
            return Err(Fault::WrongPrice { claimed: run.via, cost: via.cost });
        }
        Some(_) => {}
    }

    let mut times_left = run.times;
    if let Some(size) = action.step().filter(|_| run.times > 2) {
        // A run may be 10^18 long, so skip the part that meets neither a bound nor the goal.
        let skipped = steps_in_the_clear(puzzle, n, size).min(run.times);
        n = (i128::from(n) + size * i128::from(skipped)) as u64;
        times_left -= skipped;
    }
    for _ in 0..times_left {
        n = make(puzzle, action, n)?;
    }
    Ok(n)
}

fn steps_in_the_clear(puzzle: &Puzzle, n: u64, size: i128) -> u64 {
    let bound = if size > 0 { *puzzle.bounds().end() } else { *puzzle.bounds().start() };
    let to_goal = i128::from(puzzle.goal()) - i128::from(n);
    let meets_goal = to_goal % size == 0 && to_goal / size >= 0;
    let distance = if meets_goal { to_goal } else { i128::from(bound) - i128::from(n) };
    (distance / size) as u64
}

/// One move from `n`, if it is legal. A route ends as soon as it reaches the goal.
fn make(puzzle: &Puzzle, action: Action, n: u64) -> Result<u64, Fault> {
    let next = result_of(action, n);
    let is_whole = !matches!(action, Action::Divide(k) if !n.is_multiple_of(k));
    if !is_whole || n == puzzle.goal() || next == n.into() {
        return Err(illegal(action, n));
    }
    let within = u64::try_from(next).ok().filter(|next| puzzle.bounds().contains(next));
    within.ok_or(Fault::LeavesBounds { from: n, action })
}

fn result_of(action: Action, n: u64) -> i128 {
    match action {
        Action::Multiply { by, plus } => {
            i128::from(n).saturating_mul(by.into()).saturating_add(plus.into())
        }
        Action::Divide(k) => n.checked_div(k).unwrap_or(n).into(),
        step => i128::from(n) + step.step().unwrap_or(0),
    }
}

fn illegal(action: Action, from: u64) -> Fault {
    match u64::try_from(result_of(action, from)) {
        Ok(to) => Fault::IllegalMove { from, to },
        Err(_) => Fault::LeavesBounds { from, action },
    }
}
