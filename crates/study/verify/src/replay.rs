//! Makes a route again, move by move, in the verifier's own arithmetic.

use makeone_core::{Cost, Puzzle, Route, Run};

use crate::arithmetic::{illegal, make, price_of};
use crate::report::Fault;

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
    let mut times_left = run.times;
    while times_left > 0 {
        match price_of(puzzle, n, action) {
            None => return Err(illegal(action, n)),
            Some(cost) if cost != run.via.cost => {
                return Err(Fault::WrongPrice { claimed: run.via, cost });
            }
            Some(_) => n = make(puzzle, action, n)?,
        }
        times_left -= 1;

        if let Some(size) = action.step().filter(|_| times_left > 1 && puzzle.has_fixed_moves()) {
            // A run may be 10^18 long, so skip the part that meets neither a bound nor the goal.
            let skipped = steps_in_the_clear(puzzle, n, size).min(times_left);
            n = (i128::from(n) + size * i128::from(skipped)) as u64;
            times_left -= skipped;
        }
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
